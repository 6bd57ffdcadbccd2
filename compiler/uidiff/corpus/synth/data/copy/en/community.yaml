# A members' network of hobby groups, with a forum and meetups.
brands: [Commonroom, Porchtalk, The Long Bench, Gatherwick, Neighborloft, Tinker Circle, Kith Corner, Hobbyhall, Open Shed, Meetmoor]
about:
  - A member-run home for people who make, mend, grow and play, with forums online and meetups around town.
  - We started as a mailing list for twelve neighbors and are still moderated entirely by volunteers.
  - Ask a question, share what you are working on and find people nearby who love the same things.
nav: [Groups, Forum, Meetups, Members, Guides, Swap board, Guidelines]
actions: [Join us, Find a group, Start a thread, Host a meetup]
item_action: Join group
search: Search groups and threads
notices:
  - Moderator nominations are open until the end of the month
  - The summer picnic has moved to Sunday because of rain
  - New here? Introduce yourself in the welcome thread
  - This month's photo challenge theme is reflections
heroes:
  - Your people are closer than you think | Hundreds of small groups meet every week within a bus ride of your door, and all welcome beginners.
  - Somebody here knows how to fix that | Post a photo of the problem and get patient, practical answers from members who have been there.
  - Come for the hobby, stay for the company | Most of us turned up alone the first time. Someone will be at the door to say hello.
  - A friendlier corner of the internet | No ads, no ranking tricks and no shouting, just conversations in the order that they happened.
  - Show us what you are making | Half-finished is fine. Share your progress and pick up a few ideas for the tricky part.
  - Got a free Tuesday? | Sing, sketch, ride or roll some dice. There are thirty things happening this week alone.
  - Borrow the ladder, meet the neighbor | Members lend tools, swap seedlings and pass along the things their children have outgrown.
  - Start the club you wish existed | Find three others who are interested and we will supply the room, the page and the kettle.
item_headings: [Groups to join, Active this week, New near you, Beginners welcome]
categories: [Outdoors, Making, Books & film, Games, Food, Music]
items:
  - Sunday Slow Riders | Fifteen flat miles at chatting speed, and nobody gets left behind. | Outdoors | 412 members | bicycle
  - Repair Cafe | Bring the dead toaster and learn to mend it with a volunteer. | Making | First Saturdays | lamp
  - Short Books Club | Nothing over two hundred pages, so that everyone actually finishes. | Books & film | Monthly | books
  - Board Game Night | Three hundred boxes on the shelf and someone to explain the rules. | Games | Thursdays at 7 | game
  - Bread Heads | Trade starters, compare crumbs and diagnose each other's flat loaves. | Food | 960 members | dish
  - No-Audition Choir | Folk songs and pop in four parts, all taught by ear. | Music | Tuesday evenings | music
  - Balcony Growers | Tomatoes, herbs and optimism for people who have no yard. | Outdoors | Mostly online | plant
  - Photo Walkers | One neighborhood, two hours and whichever camera you already own. | Making | Every other week | camera
  - Subtitles Society | A film from a different country each month, then an argument. | Books & film | 185 members | film
  - Chess in the Park | Casual games by the fountain, or in the library if wet. | Games | All levels | forest
  - Potluck Passport | Cook a family dish and tell the table where it came from. | Food | Last Fridays | bowl
  - Weekend Coders | Quiet company and a second pair of eyes for side projects. | Making | Drop in | code
  - Hill Walkers | Shared rides to the trailhead and a stop for pie afterward. | Outdoors | 6-10 miles | mountains
  - Living Room Open Mic | Two songs each, before the kindest audience in the county. | Music | New group | stage
features:
  - Run by members | Moderators are elected each year, and rule changes go to an open vote. | users
  - No advertising | Small contributions pay the bills, so nobody is selling your attention. | heart
  - Shared calendar | See every meetup in one place and save a spot with one tap. | calendar
  - Answers that last | The best replies are gathered into guides that any member can improve. | book
  - The lending shelf | Borrow drills, tents and sewing machines from people a few streets away. | box
  - Thoughtful moderation | Reports are read by a person, usually within the hour, and handled privately. | shield
  - Quiet notifications | Follow only the threads you choose, or get one digest each week. | bell
  - Rooms to meet in | Hosts can book space in a dozen partner libraries and halls for free. | home
articles:
  - Repair volunteers fix their two thousandth item | It was a 1970s record player, and it needed only a belt and some encouragement. | music
  - How to host a first meetup without panicking | Pick a public place, bring a sign and count four people as a great success. | team
  - The winners of our spring photo challenge | Members cast 1,800 votes, and a puddle outside the laundromat beat every sunset. | camera
  - We have updated the community guidelines | The new version is half as long and much clearer about promoting your own business. | document
  - Seed swap draws a line around the block | More than ninety varieties changed hands, including a bean kept by one family since 1930. | plant
  - Ten games that work with eight or more players | Our Thursday regulars choose the ones that can be taught in five minutes. | game
  - Where your contributions went this year | Servers, insurance and hall rental, plus a frankly surprising amount on tea. | coins
  - Three car-free routes mapped by our riders | Each one starts at a station, avoids the big hills and passes a good bakery. | map
stories:
  - head: How one forum post turned a vacant lot into a garden | A member asked who owned the weeds behind the bus stop. Two years and 640 replies later, there are pears. | plant
    body:
      - An idle question | The first answer came from a retired surveyor, who knew where to look up the deed. The second came from someone who had gone to school with the owner. Within a month they had a lease for a dollar a year.
      - Many hands | Thirty people came to the first work day and filled two dumpsters. The woodworkers built beds from old scaffold boards, the cyclists hauled compost by trailer and the choir, having no useful tools, brought lunch.
      - Passing it on | There is now a waiting list for plots and a shelf by the gate where anyone may take vegetables. The group has written up everything it learned, and two more lots across town are already being cleared.
  - head: What our longest-serving moderator has learned about arguments | After nine years and some forty thousand threads, she still believes that most people are just having a bad day. | person
    body:
      - Write privately first | A public warning gives someone an audience to perform for. A short private note asking whether everything is all right usually produces an edited post and, more often than you would expect, an apology to the other person.
      - Slow things down | When a thread heats up, we limit everyone to one reply an hour. Nobody is silenced, but people have time to make dinner and reconsider. The fiercest dispute on record, about cleaning cast iron, ended this way.
      - Look after newcomers | The best sign that somebody will stay is a kind reply to their first post. A few volunteers check each evening for questions that have gone unanswered, even if all they can offer is a welcome and a suggestion.
stats:
  - 28,500 | Members
  - 340 | Active groups
  - 92% | Of questions answered
  - 1,900 | Meetups a year
  - 46 | Volunteer moderators
  - 780 | Tools to borrow
metrics: [New members, Posts, Replies, Meetups held, RSVPs, Items lent]
quotes:
  - I moved here knowing nobody. Now I cannot get through the market without stopping to chat.
  - I asked about a leaking faucet at midnight and had a diagram by breakfast.
  - It is the only site where I feel better after half an hour than before.
  - Retirement was very quiet until I found out that people wanted to learn soldering.
  - I sat in the car for ten minutes before my first choir night. I am so glad I went in.
faq:
  - Is it odd to come to a meetup alone? | Not at all, since most people do. Message the host and they will look out for you.
  - How do I start a new group? | Post the idea in the forum. Once three members sign up, a moderator will create your page.
  - Do I have to use my real name? | A nickname is fine. We only ask hosts and tool borrowers to confirm their identity privately.
  - Can I bring my children along? | Look for the family label on the listing. Anyone under sixteen needs an adult with them.
  - May I mention my own business? | Yes, in the monthly marketplace thread, or when somebody asks for exactly what you offer.
  - What if I break something I borrowed? | Tell the owner right away. The members' fund covers repairs of up to $150.
  - Why is my first post not showing? | A volunteer checks each newcomer's first post to keep spam out. It rarely takes more than an hour.
steps:
  - Make a profile | Add a name, your neighborhood and a few interests.
  - Look around | Follow some groups and read along for as long as you like.
  - Say hello | Ask a question or share what you are working on.
  - Turn up | Save a spot at a meetup and put faces to names.
forms:
  - Suggest a group | Tell us what it would do and how often, and we will help you find the others.
  - Message the moderators | Something not right? Your note goes only to the volunteers on duty and stays confidential.
  - Lend a hand | We always need greeters, guide writers and people who can stack chairs.
plans:
  - Neighbor | For joining in now and then
  - Supporter | For regulars who want to chip in
  - Organizer | For hosts running their own groups
perks: [Unlimited groups, Tool borrowing, Early meetup booking, A vote on spending, Free room bookings, Event insurance]
roles: [Community manager, Lead moderator, Events coordinator, Treasurer, Welcome volunteer]
