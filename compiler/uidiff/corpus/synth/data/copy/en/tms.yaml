# Software that plans, books and tracks freight.
brands: [Haulmark, Routewren, Freightfold, Lanekeeper, Dockside TMS, Milepost Cargo, Loadlark, Waybright]
about:
  - Plan loads, book carriers and follow every shipment by road, rail and sea from one screen.
  - Transport software for shippers who want fuller lorries, fewer phone calls and invoices that match the quote.
nav: [Services, Shipments, Carriers, Rates, Tracking, Fleet, Network]
actions: [Get a rate, Track a shipment, Book a load, Join as a carrier]
item_action: Get a rate
search: Enter a shipment number
notices:
  - Storms are delaying northern ferry crossings by six hours
  - Fuel surcharges were updated on Monday morning
  - Dock booking is now live at all partner depots
heroes:
  - Know where every load is | Live positions and honest arrival times reach you and your customer at the same moment.
  - Stop paying to move air | Orders heading the same way are combined into fuller loads before anything is booked.
  - The right carrier in one minute | Compare contract and spot rates with each carrier's record on that very lane.
  - No more queues at the gate | Drivers book a dock, and your warehouse knows what is coming hour by hour.
  - Freight bills that check themselves | Each invoice is matched with the quote and the proof of delivery before you pay.
item_headings: [Ways to ship, Popular services, Across our network]
categories: [Road, Rail, Ocean, Last mile, Special]
items:
  - Full Truckload | One vehicle from your dock to theirs, with no stops between. | Road | 33 pallets | car | 620-1400
  - Shared Pallet Service | Pay for the floor space that you use on daily routes. | Road | 1 to 8 pallets | factory | 70-240
  - Overnight Rail Shuttle | Containers leave the port at dusk and reach inland terminals by dawn. | Rail | 6 nights a week | train | 380-760
  - Full Container | Weekly sailings with space confirmed on the day that you book. | Ocean | 20 or 40 feet | ship | 1500-3900
  - Consolidated Sea Freight | Smaller consignments share a box and clear customs together. | Ocean | From 1 cubic metre | map | 120-420
  - City Cargo Bikes | Quiet deliveries inside zones where vans are slow or banned. | Last mile | Two-hour slots | bicycle | 9-25
  - Two-person Delivery | Furniture and appliances carried to the room, with packaging removed. | Last mile | 7 days a week | chair | 55-130
  - Chilled Transport | Logged temperatures from collection to signature, with alarms on the way. | Special | 2 to 8 degrees | lab | 740-1650
  - Oversize Loads | Permits, escorts and route surveys arranged by a single planner. | Special | Up to 80 tonnes | desert | 2400-6800
  - Same-day Van | A driver at your door within the hour for urgent parts. | Road | Direct | city | 90-310
features:
  - Live arrival times | Traffic, rest breaks and border queues are all counted in the estimate. | clock
  - Load building | Weight, stacking and delivery order are checked before a plan is offered. | box
  - Vetted carriers | Licences and insurance are verified on joining, and again every month. | shield
  - Paperless delivery | Signatures and photographs reach the order before the lorry has left. | file
  - Early warnings | You hear about a missed connection while there is still time to act. | bell
  - Emissions by shipment | Each booking shows its carbon beside its price and its transit time. | leaf
articles:
  - Empty return trips are a shared problem | Two shippers on opposite routes cut their costs by a sixth with one introduction. | map
  - When rail beats road on time as well | Above five hundred kilometres, the night train often arrives first. | train
  - What waiting at the dock really costs | Carriers remember slow sites, and quietly add the hours to next year's rate. | factory
  - Packing a pallet that survives three depots | Square corners, no overhang and more wrap at the base than seems necessary. | bag
  - Five customs mistakes that hold up containers | Nearly all of them are made at a desk, weeks before the ship sails. | ship
  - Running a freight tender without the spreadsheets | Share real volumes by lane, and you will get prices that last. | chart
stories:
  - head: A drinks maker takes one lorry in seven off the road | Nothing about the orders changed. They were simply planned together and not one at a time. | bottle
    body:
      - Three planners and three maps | Each region booked its own transport, and half-empty vehicles often passed each other on the motorway. A month of shipment data showed that the average trailer was only sixty per cent full.
      - One plan at two o'clock | Orders are now pooled until early afternoon and built into loads for the whole country. Planners still make the last decision, but they begin from a proposal that already respects every delivery window.
      - Fewer and fuller | Trailers now leave eighty-four per cent full, and late deliveries have fallen as well. Drivers like the change most, because their docks are booked and they get home earlier.
stats:
  - 9.6M | Loads a year
  - 14,000 | Carriers
  - 97% | On time
  - 11% | Lower freight cost
  - 46 | Countries served
metrics: [Shipments, Loads in transit, Late arrivals, Deliveries, Open tenders, Dock bookings]
quotes:
  - Customers have stopped ringing to ask where their order is, because they already know.
  - The invoice check paid for the whole system in its first quarter.
  - I plan sixty loads before lunch now, and I no longer dream about them.
faq:
  - Can I keep my own carriers? | Yes. Load your contract rates and invite them, and they can reply without paying anything.
  - How are vehicles tracked? | Through the carrier's own telematics, or a link that the driver opens for a single trip.
  - What if goods arrive damaged? | Open a claim from the shipment, and its photographs and signatures are attached for you.
  - Do you prepare customs papers? | We fill them in from your order lines, and a licensed broker checks and lodges them.
  - How late can I change a booking? | Free of charge until the evening before collection, and at the carrier's terms after that.
steps:
  - Send your orders | They arrive from your own system or from a simple file.
  - Approve the plan | Review the suggested loads, carriers and prices.
  - Follow the journey | Everyone concerned sees the same live arrival time.
  - Settle up | Matching invoices are approved without being touched.
forms:
  - Ask for a lane analysis | Send three months of shipments, and we will show where loads could be combined.
  - Haul with us | Tell us about your vehicles and favourite routes, and we will be in touch tomorrow.
plans:
  - Dispatch | For a few loads a day
  - Network | For shippers with many carriers
  - Control tower | For freight across several continents
perks: [Rate comparison, Live tracking, Dock booking, Invoice checks, Load optimisation, A night desk]
roles: [Transport planner, Carrier manager, Customs specialist, Dispatch lead]
