# A firm that sends tradespeople and cleaners to homes.
brands: [Handywell, Doorstep Crew, Fixmere, Brightnook, Tidy & True, Housewrights, Callowfix, Neighbourly Pro]
about:
  - Cleaners, plumbers and electricians who arrive when they said, at a price agreed before they start.
  - Local, insured tradespeople for the jobs on your list, booked in two minutes and guaranteed for a year.
nav: [Services, Prices, Areas, Emergencies, For landlords, Reviews, Work with us]
actions: [Book a visit, Get a fixed price, Check my area, Call me back]
item_action: Book this
search: What needs doing?
notices:
  - Book a boiler service before October and save 20%
  - Evening visits are now available on weekdays
  - We have started covering the northern suburbs
heroes:
  - Cross it off the list today | Choose a job and a time, and a vetted professional will be at your door.
  - The price that we quote is the price | Parts, labour and clearing up are included, however long the job turns out to take.
  - No more waiting in all day | Pick a one-hour window, and follow your tradesperson on the map as they set out.
  - Come home to a clean house | The same cleaner each week, who knows where things go and which door sticks.
  - Help within the hour when it cannot wait | Burst pipes, dead sockets and lost keys are answered by a person, day and night.
item_headings: [Most booked, Jobs we do, Ready for the season]
categories: [Cleaning, Plumbing, Electrical, Garden, Assembly]
items:
  - Weekly Home Clean | Kitchen, bathrooms and floors, with all products brought along. | Cleaning | 3 hours | interior | 60-95
  - Moving-out Clean | Oven, windows and cupboards, to the standard that agents expect. | Cleaning | Full day | apartments | 180-320
  - Leak Repair | We find the drip, mend it and test everything nearby. | Plumbing | 1 hour | bottle | 75-140
  - Boiler Service | A full safety check with a certificate sent the same day. | Plumbing | 90 minutes | house | 85-130
  - Light Fitting | Pendants, spots or outdoor lamps hung and safely connected. | Electrical | 45 minutes | lamp | 50-100
  - Car Charger Installation | Survey, cabling and registration for a charger on your wall. | Electrical | Half a day | car | 650-980
  - Lawn and Hedge Tidy | Mowing, trimming and edging, with the cuttings taken away. | Garden | 2 hours | plant | 55-110
  - Tree Pruning | Qualified climbers shape the crown and remove dead wood. | Garden | By survey | forest | 190-480
  - Furniture Assembly | Wardrobes, beds and desks built, levelled and fixed to the wall. | Assembly | Per item | chair | 40-120
  - Home Network Setup | Strong signal in every room, with the cables neatly hidden. | Assembly | 2 hours | network | 80-160
features:
  - Vetted people | We check identity, references and qualifications, and meet everyone in person. | shield
  - Fixed prices | You see the whole cost before booking, and pay only when it is done. | tag
  - One-hour windows | If we are late, the first half hour of the work is free. | clock
  - A year's guarantee | Should a repair fail, we come back and put it right for nothing. | check
  - Easy changes | Move or cancel a visit from your phone until the evening before. | calendar
  - Tidy workers | Shoe covers go on at the door, and the mess leaves with us. | home
articles:
  - Find your stopcock before you need it | Two minutes today could save a ceiling on some cold night in January. | house
  - Why one radiator stays cold | Trapped air is the usual cause, and the cure needs only a key and a cloth. | interior
  - The right month to cut each kind of hedge | Wait for nesting to finish, and never take more than a third. | plant
  - Signs that your wiring needs a look | Warm sockets and flickering lights are worth a visit sooner and not later. | lamp
  - Getting your whole deposit back | Inspectors always look in the oven, the shower and the top of the doors. | apartments
  - Six tools that every home should have | They fit in a shoebox, and will handle most small jobs for decades. | bag
stories:
  - head: A day on the road with one of our plumbers | Seven calls, two ladders and a wedding ring recovered from a kitchen drain before lunch. | car
    body:
      - Eight o'clock | The van is stocked overnight from the photographs that customers send, so the first tap is replaced without a trip to the merchant. The owner had been putting up with it since spring.
      - Midday | An urgent call moves two visits back by twenty minutes, and both households are told at once. The ring is in the trap under the sink, exactly where such things nearly always are.
      - Five o'clock | The last job turns out to need only a washer, so the price is lowered on the spot. That customer books a boiler service before the van has left the street.
stats:
  - 190,000 | Jobs done
  - 4.9 | Average rating
  - 96% | Arrive on time
  - 620 | Professionals
  - 12 | Months guaranteed
metrics: [Bookings, Visits today, Jobs finished, Quotes sent, Return visits, New reviews]
quotes:
  - He arrived at ten past nine, fixed it by ten and showed me how to stop it happening again.
  - I manage nine flats and have not had to chase a tradesperson since we switched.
  - The price on the screen was the price on the bill, which I had never seen before.
faq:
  - Do I need to be at home? | Not if you can leave a key. We send photographs when we arrive and when we finish.
  - Are parts included? | Ordinary parts are. If something special is needed, we agree on its price with you first.
  - What if something is damaged? | Every visit is insured, and one person in our office handles the claim from start to end.
  - Can I ask for the same person? | Yes. Mark them as a favourite and their free times will be shown first.
  - When do I pay? | Your card is charged after the work is finished and you have said that you are happy.
steps:
  - Describe the job | Answer a few questions, and add a photograph if you can.
  - Pick a time | Choose any free hour, including evenings and Saturdays.
  - Open the door | Your professional arrives with the tools and parts.
  - Pay afterwards | Check the work first, and then settle by card.
forms:
  - Ask about a bigger job | Describe what you have in mind, and we will arrange a free visit to measure up.
  - Join our crew | Tell us your trade and where you live, and we will invite you for a chat.
plans:
  - Occasional | For a job now and then
  - Home care | For yearly checks and quick help
  - Landlord | For several properties at once
perks: [Fixed prices, Priority booking, A yearly boiler check, No call-out fee, Key holding, Safety certificates]
roles: [Heating engineer, Electrician, Cleaning supervisor, Booking coordinator]
