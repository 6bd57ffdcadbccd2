# A small design studio showing its work.
brands: [Studio Pellerin, Odd Margin, Quillon & Kowan, Soft Corner, Paper Heron, Atelier Nevitt, Second Draft, North of Plain, Inkwell Yard, Low Sun Studio]
about:
  - A five-person design studio making identities, books and websites for people who care how things are made.
  - We work from a former print shop and take on about a dozen projects a year.
  - Independent design and art direction for cultural institutions, food makers and the occasional brave bank.
nav: [Work, Studio, Services, Process, Journal, Clients, Print shop]
actions: [See our work, Start a project, Say hello, Get the portfolio]
item_action: View project
search: Search the archive
notices:
  - Now booking new projects for September and beyond
  - Our poster show runs at the old depot until May 18
  - Applications for our paid summer internship close on Friday
  - The studio is closed for the first two weeks of August
heroes:
  - We make good things easier to notice | Names, identities and websites for organizations that have something to say and little patience for jargon.
  - Small studio. Close attention. | The people you meet on the first call are the ones who will draw every letter.
  - Design that wears in well | We aim for work that looks better in its tenth year than it did at the launch party.
  - Pencil first, pixels later | Every project starts with a long conversation, a site visit and a wall full of bad sketches.
  - Hello. Here is what we have been making. | A ferry line, a cookbook, a museum and a very stubborn jar of mustard, among other things.
  - From shop sign to phone screen | One clear idea, carried patiently through every place where your customers will meet it.
  - Ink on our sleeves since 2011 | We still check each print run in person and test each website on an old, slow phone.
  - Bring us the awkward problem | Our favorite commissions began with someone saying that they were not sure this was a design job.
item_headings: [Selected work, Recent projects, From the archive, Case studies]
categories: [Identity, Packaging, Digital, Editorial, Spaces, Photography]
items:
  - Kestrel Bay Ferries | A livery and timetable system that stays legible through sea fog. | Identity | 2024 | ship
  - Slow Morning Coffee | Twelve origins, two inks and a bag that goes in the compost. | Packaging | 12 labels | coffee
  - Pocket Tide Tables | An app for swimmers that can be read with wet hands. | Digital | Mobile app | phone
  - The Allotment Year | A cookbook arranged by month and bound to lie flat. | Editorial | 288 pages | books
  - Museum of Work Signage | Enamel signs that lead visitors through five floors of a former mill. | Spaces | 140 signs | factory
  - Night Shift Portraits | Bakers, porters and pilots, photographed in the hour before sunrise. | Photography | Personal project | person
  - Fernmouth Jazz Weekend | Cut-paper lettering that rearranges itself for each year's lineup. | Identity | Fifth edition | music
  - Hedgerow Cordials | Labels printed from real leaves gathered on the maker's farm. | Packaging | Linocut | bottle
  - River Data Atlas | Thirty years of water readings turned into maps anyone can explore. | Digital | Website | map
  - Threshold Quarterly | A redesign for an architecture journal, with room for long reads. | Editorial | 16 issues | document
  - Corner Bookshop Interior | Shelving, lighting and a painted fascia for a very narrow store. | Spaces | 600 sq ft | interior
  - Bentwood Catalog | Nine chairs, one window and three days of waiting for clouds. | Photography | Art direction | chair
  - Spoke Cargo Bikes | A name, a badge and an owner's manual worth keeping. | Identity | Naming | bicycle
  - Playhouse Box Office | Choosing a seat now takes three taps instead of eleven. | Digital | 2023 | stage
features:
  - Brand identity | Logos, color and type, with guidelines short enough that people will read them. | star
  - Naming and voice | We find the words first, then check that you can legally own them. | chat
  - Websites | Designed and built in the studio to be quick, accessible and easy to edit. | code
  - Books and print | From the first grid to the press check, including all the paper samples. | book
  - Packaging | Structures and labels tested on a real shelf beside your real competitors. | box
  - Art direction | We cast, plan and run shoots that give you years of usable pictures. | camera
  - Signs and wayfinding | We get lost in your building so that your visitors never have to. | pin
  - Custom lettering | A wordmark or a whole alphabet, drawn for you and nobody else. | layers
articles:
  - Why we show clients only one direction | Three options invite a blend of all three. We would rather explain one idea properly. | abstract
  - Notes from a week of photographing old shop signs | Four towns, six hundred pictures and a new respect for the painted ampersand. | city
  - How to write a design brief on one page | Tell us the problem, the budget and who decides. Leave the mood board for later. | document
  - Choosing paper when the budget is tight | Trimming a quarter inch from the page can pay for a much nicer cover. | books
  - Our new website weighs less than one photograph | What we removed, what we kept and why nobody has missed the opening animation. | laptop
  - Eleven logos that never made it | A tour of the rejects drawer, with an honest note on what was wrong with each. | abstract
  - A year of closing the studio on Fridays | Income held steady, deadlines were met and one of us learned to sail. | team
  - Testing color palettes with people who see differently | An afternoon with six volunteers changed how we draw every map and chart. | chart
stories:
  - head: Drawing an alphabet for a fleet of ferries | The letters had to work six feet tall on a hull and two millimeters tall on a ticket. | ship
    body:
      - Riding every route | We spent the first week on board, watching people work out which boat was theirs. Most ignored the signs and asked a deckhand. In drizzle, from the end of the pier, the old threes and eights looked exactly alike.
      - Borrowing from the boatyard | In a shed we found the plywood stencils once used to number lifeboats. Their flat tops and wide openings became the basis of the new figures, which we tested by carrying painted boards across a parking lot.
      - Launch day | The first repainted vessel entered service in April, and the rest will follow as they come in for maintenance. The deckhands report that they are now mostly asked where to find the coffee.
  - head: Photographing a cookbook in real time | Nothing was bought out of season, so the shoot took twelve months and depended heavily on the slugs. | dish
    body:
      - One day each month | The author cooked whatever was ready on her plot, and we photographed it on the shed table using the light available. February produced four leeks. August produced so much that we had to come back the next morning.
      - A page for the kitchen | Each recipe fits on one spread, in type large enough to read from the stove. Ingredients sit in the outer margin in the order they are needed, and nobody has to turn a page with floury hands.
      - On press | We chose an uncoated paper that takes a splash gracefully, then spent two days at the printer keeping the greens from turning gray. The first run of five thousand sold out before the next year's beans were in.
stats:
  - 148 | Projects finished
  - 5 | People
  - 2011 | Studio founded
  - 80% | Of clients return
  - 23 | Design awards
  - 9 | Typefaces drawn
metrics: [Active projects, Inquiries, Proofs sent, Files shared, Portfolio views, Approvals]
quotes:
  - They asked better questions about our business than our own board does, then drew the answer.
  - Shops that had ignored us for years started calling. The recipe had not changed, only the label.
  - On time, on budget and politely immovable about the things that mattered.
  - Six years later we still use the identity every day and have not tired of it.
  - It looks like us, only on a day when we have slept well.
faq:
  - What does a project cost? | Identities start at about $18,000. We quote a fixed fee once we understand what you need.
  - How long will it take? | Allow ten to twelve weeks for an identity, and another eight if a website follows.
  - Do you take part in free pitches? | No, but we will gladly talk through similar work and introduce you to past clients.
  - Who owns the finished work? | You do. All rights and source files pass to you with the final invoice.
  - Can you work with our own designers? | Happily. We often set up the system and then coach an in-house team to run it.
  - Do you work with clients abroad? | About a third of them are. We visit once at the start and meet by video after that.
  - Will you look at my student portfolio? | We keep the last Thursday of each month for reviews. Send a link and three favorite pieces.
steps:
  - Listen | We visit, interview your people and read everything you send.
  - Sketch | Many rough ideas go up on the wall, and one survives.
  - Refine | Together we test it on real pages, packs and screens.
  - Hand over | You get the files, a short guide and our phone number.
forms:
  - Tell us about your project | A few lines on the problem, the timing and the budget are plenty to begin with.
  - Invite us to speak | We give a handful of talks and workshops each year, and schools go first.
  - Work with us | We like hearing from illustrators, writers and developers. Send a link to something you made.
plans:
  - Upkeep | For occasional updates and advice
  - Retainer | For a steady flow of new work
  - Partner | For teams without their own designer
perks: [Monthly design review, Print file preparation, Website maintenance, Two-day turnaround, Campaign concepts, Quarterly photo shoot]
roles: [Creative director, Type designer, Studio manager, Design engineer, Illustrator]
