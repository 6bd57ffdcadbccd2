# A regional daily newspaper.
brands: [The Tamsford Post, Harbor Dispatch, The Daily Lantern, Vale Courier, The Morning Tide, Northwold Herald, The Estuary Times, Alderwick Gazette, The Plain Record, Fernmouth Ledger]
about:
  - Independent reporting on the city and the coast since 1894, paid for by the people who read it.
  - A newsroom of sixty journalists covering local government, business, science, culture and sports every day.
  - We attend the meetings, read the documents and ask the questions that you would ask yourself.
nav: [Columns, Local, Politics, Business, Science, Culture, Sports]
actions: [Subscribe now, Read today's edition, Support our work, Get the briefing]
item_action: Read column
search: Search stories and topics
notices:
  - Live updates as the council votes on next year's budget
  - Flood warning in effect for the lower river until Sunday
  - Get your first three months of digital access for $3
  - Our guide to every candidate on the ballot is out now
heroes:
  - Know what is happening where you live | Clear, checked reporting from city hall, the courts and the schools, published from six every morning.
  - Who owns the waterfront? | Our six-month investigation traces forty empty buildings to three companies that share a single mailbox.
  - The whole story, without the shouting | We take the time to find out what happened, and we tell you when we do not know yet.
  - A year after the flood | Residents of the lower town talk about what has been rebuilt and what they are still waiting for.
  - Your morning, in five minutes | The overnight news, the weather and one good long read, chosen by an editor before you wake.
  - Local news needs local readers | Subscriptions pay for four in every five of our reporters. Help keep them on the beat.
  - Where your tax money goes | We went through all 612 pages of the city budget so that you can explore it street by street.
  - Every vote, every ward | Follow the count with live maps and reporters in each of the region's nine districts.
item_headings: [Columns and series, From our writers, Regular features, Editors' picks]
categories: [Politics, Business, Science, Culture, Sports, City life]
items:
  - City Hall Notebook | What was decided, what was delayed and who left before the vote. | Politics | Mondays | landmark
  - The Bottom Line | Prices, wages and interest rates, explained from the kitchen table up. | Business | Weekdays | coins
  - Field Notes | A naturalist reports from the marshes, woods and vacant lots nearby. | Science | Saturdays | forest
  - Opening Night | Frank reviews of theater and dance, filed before the cast party ends. | Culture | Fridays | stage
  - Extra Time | Tactics, transfers and the long suffering of the home supporter. | Sports | After every match | sport
  - Table for Two | Our critic books under another name and always pays the bill. | City life | Thursdays | dish
  - The Commuter | Your questions about buses, bridges and roadwork, put to those in charge. | City life | Twice a week | train
  - On the Record | One public figure, one hour and no questions agreed in advance. | Politics | Podcast | person
  - Dock Report | Cargo, jobs and deals at the port that drives the regional economy. | Business | Tuesdays | ship
  - Second Opinion | A family doctor reads the studies behind this week's health headlines. | Science | Every other week | medical
  - Shelf Life | New fiction, overlooked classics and what the library cannot keep in stock. | Culture | Sundays | books
  - Chart of the Week | One local trend in a single picture, with the data to download. | Business | Newsletter | chart
  - This Old Street | The history of the city, told one address at a time. | City life | Monthly | house
  - The Back Row | Which films deserve a ticket and which can wait for the sofa. | Culture | Wednesdays | film
features:
  - Independent ownership | A reader trust owns the paper, so no advertiser or party can steer it. | shield
  - Reporters nearby | Our journalists live in the nine districts that they cover and shop where you do. | pin
  - Checked twice | Every investigation is verified line by line by an editor who did not write it. | check
  - Alerts that matter | We only buzz your phone for news that could change your day. | bell
  - Listen on the go | Our main stories are read aloud each morning by the people who reported them. | play
  - A century of archives | Search every page that we have printed, including births, weddings and box scores. | book
  - Open corrections | When we get something wrong, we fix it and say so at the top. | refresh
  - Civil comments | Discussions are open to subscribers and moderated by members of the newsroom. | chat
articles:
  - Council approves riverside tram line after nine-hour debate | Construction of the six-mile route will begin in May, though two stops were dropped to keep it within budget. | train
  - Rents rise for a fifth straight quarter as building slows | A typical one-bedroom apartment now takes 38 percent of the median wage, new county figures show. | apartments
  - Port lands offshore wind contract, promising 600 jobs | Turbine towers will be assembled at the former coal dock, which has stood idle for a decade. | ship
  - Otters return to the upper river after forty years | Volunteers' cameras caught a mother and two pups less than a mile from the old dye works. | forest
  - Late header sends Rovers into first cup final since 1987 | A nineteen-year-old substitute settled a tense semifinal in the fourth minute of stoppage time. | sport
  - Emergency room waits fall as new clinic opens | Patients were seen 35 minutes sooner on average, but nurses warn that winter will be the real test. | medical
  - Shuttered movie palace to reopen as a concert hall | A neighborhood campaign raised $2.4 million to repair the roof and restore the painted ceiling. | stage
  - Dry spring leaves barley growers facing a thin harvest | Some farms have had a third of their usual rain, and brewers are already looking elsewhere. | fields
  - Audit finds parking fines were miscalculated for three years | About 18,000 drivers are owed refunds after a software error added the late fee twice. | car
  - Libraries drop overdue fees and 9,000 books come back | Among the returns was an atlas borrowed in 1974, along with a note of apology. | books
  - University team develops a ten-minute test for well water | The paper strip detects nitrates and lead, and could sell for less than a dollar. | lab
  - Bike lane doubles ridership but divides shop owners | Counters recorded 3,100 trips a day in June, while merchants say deliveries have become harder. | bicycle
  - Glassworks to close its last furnace in December | The company blamed energy prices for the decision, which ends 130 years of production in the valley. | factory
  - Storm strips sand from beaches weeks before the season | Engineers say replacing it would cost more than the town spends on its roads in a year. | beach
  - Bakery run by three sisters takes national pastry prize | The line reached the corner by seven, and the winning plum tart was gone by eight. | cake
  - New ward map would split the old town in three | Residents have until the end of the month to comment on the boundary commission's draft. | map
stories:
  - head: The bridge repair that took eleven years and four contractors | Records obtained by our reporters show how a $6 million job grew to $41 million with little public scrutiny. | city
    body:
      - An early warning | Inspectors first reported corrosion in the eastern span in a memo that never reached the council. By the time bids were invited, the drawings were four years old and described a structure in far better shape than the real one.
      - Change after change | The contract was amended 63 times. Each increase fell just below the amount that requires a public vote, a pattern that one former auditor called hard to explain by chance. The works department said it had followed the rules.
      - Still waiting | Buses continue to take a twenty-minute detour, and five businesses on the far bank have closed. Officials now expect all lanes to open in October. An independent review is due to report the month after.
  - head: On the night shift with the last harbor pilots | As ships grow larger and the channel silts up, seven people guide every vessel in and out of port. | ship
    body:
      - Two in the morning | The launch pulls alongside a wall of black steel moving at eight knots. The pilot waits for the top of a swell, steps onto a rope ladder and climbs thirty feet with a radio and a sandwich in her coat.
      - A moving channel | Winter storms can shift the sandbar by the length of a football field. Charts are redrawn every month, but the crew still trusts the color of the water and the way a hull begins to feel heavy in the shallows.
      - Who comes next | Training takes six years, and four of the seven will retire within five. The port authority has advertised twice for apprentices. It received three applications, one of them from the senior pilot's own grandson.
stats:
  - 84,000 | Subscribers
  - 60 | Journalists
  - 1894 | First edition
  - 1.9M | Monthly readers
  - 412 | Records requests filed
  - 27 | Reporting awards
metrics: [Page views, New subscribers, Stories published, Comments, Newsletter opens, Reader tips]
quotes:
  - It is the only place where I can find out what the school board really decided, and why.
  - I disagree with the editorials about half the time, and I would not dream of canceling.
  - Your reporting got the lights on our street fixed after two years of unanswered letters.
  - I moved overseas a decade ago and still read the morning briefing before anything else.
  - During the flood, your live page was how we knew which roads were safe.
faq:
  - How do I send a confidential tip? | Write to the investigations desk or leave documents at our front counter. We never name a source without consent.
  - Can I pause delivery while I am away? | Yes. Set the dates in your account two days ahead and we will credit the missed papers.
  - How do I report an error? | Use the link beneath any story. An editor reviews every report, usually on the same day.
  - Will you publish my letter? | We print about a third of them. Keep it under 250 words and include your neighborhood.
  - Can my family share one subscription? | The household plan gives four people their own logins, newsletters and saved stories.
  - Why are some stories free to read? | Coverage of emergencies, public health and how to vote is always open to everyone.
  - Where can I find an old article? | Subscribers can search the full archive online, and the central library keeps bound copies.
steps:
  - Pick a subscription | Choose digital only, or add the printed paper on weekends.
  - Follow your topics | Select the neighborhoods, teams and writers that you care about.
  - Get the briefing | A short summary reaches your inbox at six each morning.
  - Have your say | Comment on stories and put questions to our reporters.
forms:
  - Send us a tip | Seen something that we should look into? Tell us what you know and how to reach you.
  - Write to the editor | Respond to a story or raise something new. We will check with you before publishing.
  - Advertise with us | Describe your business and our team will suggest print, web and newsletter options.
plans:
  - Digital | For reading on any screen
  - Weekend | For those who like Sundays in print
  - Patron | For readers who want to fund investigations
perks: [Unlimited articles, Subscriber newsletters, Daily crossword, Full archive access, Home delivery, Invitations to newsroom events]
roles: [Editor in chief, City reporter, Data journalist, Photo editor, Sports correspondent]
