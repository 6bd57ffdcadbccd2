# A marketplace for one trade, where restaurants buy from growers and makers.
brands: [Cratefield, Harvest Exchange, Larderline, Growers' Gate, Pantry Direct, Fieldfare Trade, Provender, Chefstall]
about:
  - The wholesale market where restaurants order straight from farms, boats and bakeries, with one delivery and one bill.
  - A trading place for professional kitchens and the small producers who would like to supply them.
nav: [Market, Producers, In season, Standing orders, Delivery, Sell with us, Trade credit]
actions: [Open a trade account, Browse the market, List your produce, Reorder]
item_action: Add to order
search: Search produce and sellers
notices:
  - Order by eleven tonight for delivery before seven
  - The first asparagus of the year has been listed
  - Rough seas mean fewer landings until Thursday
heroes:
  - Picked today and on your pass tomorrow | Order from two hundred producers after service, and unpack one van before breakfast.
  - Know the name behind every crate | Each listing shows who grew it, where, and the hour at which it was harvested.
  - Sell your crop before you cut it | Growers list what is ready, and pick only what kitchens have already bought.
  - Forty suppliers and a single invoice | We pay each producer within the week, and you settle with us once a month.
  - Market prices in plain sight | Compare grades and sellers side by side, with a year of price history for each.
item_headings: [Fresh on the market, Best this week, Chefs are ordering]
categories: [Vegetables, Fish, Bakery, Dairy, Drinks]
items:
  - Mixed Heritage Tomatoes | Six varieties ripened on the vine and packed in one layer. | Vegetables | 5 kg crate | fields | 18-32
  - Living Herb Trays | Basil, chervil and sorrel, still growing when they reach you. | Vegetables | 12 pots | plant | 14-24
  - Woodland Mushrooms | Gathered under licence, brushed clean and graded by hand. | Vegetables | 1 kg | forest | 26-48
  - Day-boat Catch | Whatever was best this morning, gutted and packed in ice. | Fish | 8 kg box | ship | 85-150
  - Rope-grown Mussels | Purified, scrubbed and labelled with their bed and date. | Fish | 10 kg sack | bowl | 32-54
  - Country Sourdough | Long-fermented loaves that leave the oven at four each morning. | Bakery | 10 loaves | cake | 28-42
  - Pizza Dough Balls | Proved for two days and ready to stretch on arrival. | Bakery | Tray of 24 | pizza | 20-34
  - Farmhouse Cheese Board | Four ripe cheeses from one valley, with notes for your staff. | Dairy | 3 kg | dish | 58-96
  - House Espresso Beans | Roasted on Mondays, with a grinder check on your first order. | Drinks | 6 kg | coffee | 90-140
  - Pressed Orchard Juice | Single-variety apples in returnable glass, with nothing added. | Drinks | 24 bottles | bottle | 30-46
features:
  - Late ordering | The market stays open until eleven, when you know what you have sold. | clock
  - One delivery | Goods from every seller are brought together and arrive in one chilled van. | truck
  - Checked producers | We visit each farm and keep its certificates current on your behalf. | shield
  - Instant credit notes | Photograph anything below standard, and the money is returned that morning. | camera
  - Returnable crates | We collect yesterday's boxes, so there is no cardboard to get rid of. | refresh
  - Fair terms | Sellers set their own prices, and are paid within seven days. | tag
articles:
  - What will be good in the next six weeks | Growers expect early peas, late rhubarb and a short, excellent cherry season. | fields
  - Lesser-known fish that deserve a place on the menu | They cost half as much, and the boats would be glad to land them. | ship
  - Costing a dish when prices move weekly | Work from the season's average, and let the garnish absorb the difference. | chart
  - Why a dairy stopped selling to supermarkets | Thirty restaurants now take all of its milk, and ask how the cows are. | dish
  - Storing leaves so that they last until Sunday | Cold, dark and barely damp, and never underneath anything else. | plant
  - Writing a menu around a standing order | Promising a farm your custom gets you the first pick of its field. | document
stories:
  - head: From a field at dusk to a kitchen at dawn | We followed one crate of lettuces through the eleven hours between an order and a lunch service. | fields
    body:
      - The order | A chef taps in tomorrow's needs while the last tables finish. Twenty miles away the grower's list updates, and by first light she knows exactly how many heads to cut and for whom.
      - The hub | Crates from sixty producers cross one cold room in under two hours. Nothing is stored here, and each box is weighed, looked over and wheeled straight to the van for its street.
      - The kitchen | The driver has a key, and leaves everything in the right refrigerator. When the first cook arrives, the delivery note is on the counter and the lettuces are still wet.
stats:
  - 860 | Producers
  - 5,200 | Kitchens
  - 14 hrs | Field to door
  - 99% | Orders complete
  - 82% | Goes to the seller
metrics: [Orders, Crates delivered, New listings, Active sellers, Standing orders, Credit notes]
quotes:
  - I used to leave nine voicemails at midnight. Now I order on the bus home.
  - We plant to order these days, and hardly anything goes back into the ground.
  - My fish comes with the name of the boat, and guests ask for it by that name.
faq:
  - Is there a minimum order? | There is none for each seller, and delivery is free once the whole basket passes a small threshold.
  - Can private customers buy? | The market is for registered food businesses only, although many sellers have farm shops.
  - What if something sells out? | You choose beforehand whether we substitute the nearest match or simply leave it off.
  - What does it cost to sell? | Listing is free. We keep a fixed share of each sale, which covers collection and payment.
  - How does trade credit work? | After a short check you can pay monthly, with a limit that grows as you order.
steps:
  - Open an account | Give us your business details and delivery instructions.
  - Fill one basket | Buy from as many producers as you like.
  - We collect | Our vans call at farms and harbours overnight.
  - Start cooking | Everything is in your cold room by seven.
forms:
  - Apply to sell | Tell us what you produce and in what amounts, and we will arrange a visit.
  - Ask for a sample box | Say what kind of kitchen you run, and we will send the best of the week.
plans:
  - Counter | For cafes and small kitchens
  - Brigade | For busy restaurants that order daily
  - Group | For several sites with one office
perks: [Next-morning delivery, One monthly bill, Standing orders, Price history, Menu costing, A personal buyer]
roles: [Produce buyer, Grower liaison, Hub supervisor, Route driver]
