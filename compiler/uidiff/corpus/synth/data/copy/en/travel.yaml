# A tour operator. The format is described in copy.py.
brands: [Wayfold, Farlark Travel, Tern & Trail, Roamwell, Saltpath Tours, Meridew, Northlark, Openmile, Driftway, Kitebound]
about:
  - An independent tour operator running small-group trips by rail, boat and foot, led by guides who live there.
  - We plan unhurried holidays in forty countries and stay with family-run hotels wherever we can.
  - Tailor-made journeys and guided escapes, arranged by people who have walked every route themselves.
nav: [Trips, Destinations, Offers, Travel guides, Private groups, Gift cards, Our guides]
actions: [Find a trip, Plan my journey, See departures, Get a quote]
item_action: Book now
search: Where do you want to go?
notices:
  - Book by 31 March and save 15% on summer departures
  - New rail journeys for autumn are now on sale
  - No single supplement on selected walking tours
  - Change your dates free of charge until 30 days before you leave
heroes:
  - Go further, at a slower pace | Small-group journeys with local guides, comfortable beds and enough free time to get pleasantly lost.
  - Your next great story starts here | Choose from more than 300 trips, with transfers, stays and the best tables in town already arranged.
  - See the coast before the crowds do | Spring departures bring quiet beaches, warm evenings and our lowest prices of the year.
  - Holidays planned by people who have been | Tell us what you love and a specialist will shape a route around it, usually within two days.
  - Take the scenic route | Sleeper trains, island ferries and mountain paths turn getting there into the best part of the trip.
  - Pack light. We have done the rest. | Every booking includes luggage transfers, a local contact and support at any hour while you are away.
  - Wake up somewhere remarkable | From cliffside guesthouses to desert camps, we have slept in every place that we recommend.
  - A long weekend can go a long way | Three-night escapes that leave on Friday and have you home, well fed and rested, by Monday evening.
item_headings: [Popular trips, Departing soon, Where to go next, Our travellers' favourites]
categories: [Walking, Beaches, City breaks, Rail, Adventure, Food & wine]
# name | blurb | category | fact | motif | price in US dollars
items:
  - Alpine Hut to Hut | Cross three high passes and sleep in family-run refuges above the clouds. | Walking | 7 days | mountains | 1100-1600
  - Aegean Island Hopper | Swim, sail and eat your way around four of the quieter islands. | Beaches | 10 days | beach | 1400-2100
  - Lisbon Long Weekend | Tiled lanes, hilltop views and an evening of music in the old quarter. | City breaks | 3 nights | city | 420-690
  - Highland Sleeper | Fall asleep in the city and wake to lochs, moors and a cooked breakfast. | Rail | 5 days | train | 780-1200
  - Sahara Under the Stars | Ride into the dunes at sunset and camp far from any electric light. | Adventure | 6 days | desert | 890-1300
  - Tuscan Harvest Table | Pick grapes in the morning and cook with a farming family at night. | Food & wine | 5 days | fields | 1200-1700
  - Black Forest Trails | Gentle paths between spa towns, with your bags sent on ahead. | Walking | 6 days | forest | 740-1050
  - Fjords by Mail Boat | Follow the working coastal route north, calling at eleven small harbours. | Adventure | 8 days | ship | 1700-2500
  - Rome After Hours | See the great monuments with a historian once the day visitors have gone. | City breaks | 4 nights | landmark | 640-980
  - Danube Cycle Path | Flat riverside riding past abbeys, orchards and plenty of cake stops. | Adventure | 7 days | bicycle | 860-1250
  - Hanoi Street Kitchens | Markets at dawn, noodle stalls at noon and a class with a local chef. | Food & wine | 9 days | bowl | 1300-1900
  - Algarve Hidden Coves | A whitewashed guesthouse, a kayak and a different beach every day. | Beaches | 7 nights | beach | 690-1100
  - Glacier Line Panorama | Ninety tunnels and a window seat, with two nights in a lakeside town. | Rail | 4 days | mountains | 950-1400
  - Vienna Coffee Houses | Concerts, galleries and long afternoons at marble tables with the newspapers. | City breaks | 3 nights | coffee | 480-760
price_unit: per person
features:
  - Small groups | Never more than twelve travellers, so we fit into the places that coaches drive past. | users
  - Local guides | Every trip is led by someone who lives in the region and knows its back roads. | pin
  - Flexible booking | Move your dates or switch trips free of charge until thirty days before departure. | calendar
  - Protected payments | Your money is held in trust until you are safely home from your holiday. | shield
  - Help at any hour | A real person answers the phone day and night, wherever in the world you are. | phone
  - Lighter footprint | We take the train where we can and publish the carbon cost of each route. | leaf
  - No hidden extras | Transfers, entry tickets and most meals are included in the price that you see. | tag
  - Handpicked stays | We choose small hotels with character and visit each of them every season. | home
articles:
  - Nine night trains worth losing a little sleep over | New routes and refitted cabins have made the sleeper the most civilised way to cross the continent. | train
  - How to pack for two weeks in one small bag | Our guides share the short list they swear by, and the things they always leave behind. | bag
  - The case for visiting the islands in October | The sea is still warm, the ferries are half empty and the cooks finally have time to talk. | beach
  - A first-timer's guide to sleeping in mountain huts | What to bring, when to book and why you should never be late for dinner. | mountains
  - Forty-eight hours in Porto on a modest budget | Where to stay, what to order and the free viewpoint that beats all the paid ones. | city
  - What a desert guide wants you to know about water | Twenty years of leading walks in the dunes, distilled into five simple rules. | desert
  - Six markets that are worth planning a trip around | Arrive hungry and early, carry small change and join the longest queue of locals. | dish
  - Taking better travel photographs with less gear | One lens, good shoes and an early alarm will do more than a heavy bag. | camera
stories:
  - head: Walking the old salt road from the mountains to the sea | For six days we followed a mule track that once carried the region's fortune, and met the people keeping it open. | mountains
    body:
      - Setting out | The path begins behind the bakery, between two walls so close that a loaded mule must have brushed them both. By nine the village was a smudge of red roofs below us, and the only sound was water running somewhere under the stones.
      - The high pass | Snow lingers here until June, and the refuge keeps its stove lit all year. The warden served barley soup, stamped our cards and told us to leave before sunrise if we wanted to see the coast from the ridge.
      - Down to the harbour | Chestnut woods give way to olives, then to lemon terraces and the smell of frying fish. We finished as the traders did, with our boots off and our feet in the sea, already arguing about which day had been the best.
  - head: Why we swapped short flights for slow ferries | Dropping eleven flights from our routes added a few hours to each trip, and our travellers say those hours are the highlight. | ship
    body:
      - Counting the real journey | A fifty-minute flight takes most of a day once transfers and queues are included. When we timed both options from door to door, the boat was rarely more than two hours slower, and it arrived in the middle of town.
      - What changed on board | Groups that used to scatter across an aircraft now share a table on deck. Guides use the crossing to teach a few phrases, unfold the maps and point out the islands that we will visit later in the week.
      - What comes next | Four more routes lose their flights next spring. Where no ferry runs we are working with local skippers, who know the sheltered bays and are usually willing to stop for a swim when the weather allows it.
stats:
  - 320+ | Trips to choose from
  - 42 | Countries
  - 96% | Would travel again
  - 58,000 | Happy travellers
  - 210 | Local guides
  - 18 | Years on the road
metrics: [Bookings, Travellers, Enquiries, Departures, Nights booked, New reviews]
quotes:
  - Our guide seemed to know everyone in the valley. We ate in kitchens we would never have found alone.
  - I went by myself and came home with eleven friends and a plan for next year.
  - When a storm cancelled our ferry, a new hotel was booked before we had finished breakfast.
  - The pace was just right, with full mornings and long, lazy afternoons to ourselves.
  - Every train, ticket and transfer was where they said it would be. I have never relaxed so quickly.
faq:
  - Can I join a trip on my own? | Yes. About half of our travellers come alone, and you can share a room or pay for your own.
  - How fit do I need to be? | Each trip has a grade from one to five, with daily distances and climbs listed in the itinerary.
  - Are flights included in the price? | Prices start from the meeting point, but we are glad to add flights or trains from your home town.
  - What happens if I have to cancel? | You get a full refund until sixty days before departure, and a credit for another trip after that.
  - Can you cater for special diets? | Almost always. Tell us when you book and your guide will speak to every kitchen on the route.
  - Do I need travel insurance? | Yes. Your policy must cover medical care and the activities on your trip, and we ask for its number.
  - When is the balance due? | A deposit holds your place, and the rest is payable eight weeks before the trip begins.
steps:
  - Choose your trip | Browse by season, pace or region, or ask a specialist for ideas.
  - Hold your place | A small deposit secures your dates while you sort out the rest.
  - Get your travel pack | Tickets, maps and a packing list arrive three weeks before you leave.
  - Meet your guide | We collect you on arrival and take care of everything from there.
forms:
  - Plan a private journey | Tell us roughly where and when, and a specialist will send a first itinerary within two days.
  - Request a brochure | Ninety pages of routes, maps and departure dates, posted to your door free of charge.
  - Ask about a trip | Not sure about the pace or the weather? Put your question to someone who has been.
plans:
  - Wanderer | For one good holiday a year
  - Explorer | For those who always have a trip booked
  - Voyager | For families and frequent travellers
perks: [Members' prices, Early access to new trips, Free date changes, Airport lounge passes, Room upgrades, A personal trip planner]
roles: [Trip designer, Lead guide, Rail specialist, Head of operations, Guest care manager]
