# A chain of neighbourhood supermarkets with delivery and collection.
brands: [Greenbasket, Marlow's Market, Cornerfield, Daily & Dale, Pennywell Stores, Hartley Fresh, Goodacre, Trolley Lane]
about:
  - Neighbourhood supermarkets with fresh food, household basics and fair prices, in store or at your door.
  - A family grocer grown to ninety shops, still baking every morning and buying from farms nearby.
nav: [Groceries, Offers, Stores, Recipes, Delivery slots, Rewards, Pharmacy]
actions: [Start shopping, Book a slot, Find a store, See this week's offers]
item_action: Add to trolley
search: Search for a product
notices:
  - Three for two on summer fruit until Sunday
  - Holiday delivery slots are now open to book
  - Collect double points on all bakery items today
heroes:
  - The weekly shop in ten minutes | Start from your usual list, change what you fancy and choose an hour for delivery.
  - Prices held until spring | Four hundred everyday essentials will cost the same next month as they do today.
  - Fresh from our ovens at seven | Bread and pastries are baked in every store, and again in the afternoon.
  - Order at lunch and collect on the way home | We bring the bags to your car, with the frozen things kept frozen.
  - Dinner for four, sorted | Pick a recipe and every ingredient drops into your trolley, less what you already have.
item_headings: [This week's offers, Customer favourites, New on the shelves]
categories: [Fresh, Bakery, Drinks, Household, Ready meals]
items:
  - Seasonal Vegetable Box | Seven kinds from nearby farms, enough for a family's week. | Fresh | About 5 kg | fields | 11-18
  - Garden Salad Bowl | Washed leaves, radishes and seeds, with dressing on the side. | Fresh | Serves 2 | bowl | 3-6
  - Lemon Drizzle Cake | Baked in store with real zest and a crunchy sugar top. | Bakery | 8 slices | cake | 4-8
  - Stone-baked Pizza | Thin, blistered and ready after nine minutes in your oven. | Ready meals | 12 inches | pizza | 4-9
  - Quarter-pound Burgers | Coarsely ground and simply seasoned, with soft buns included. | Ready meals | Pack of 4 | burger | 5-10
  - Breakfast Blend Coffee | A smooth medium roast, ground for filters and presses. | Drinks | 500 g | coffee | 6-11
  - Cloudy Lemonade | Sharp, lightly sparkling and made with a third less sugar. | Drinks | 6 cans | drink | 3-7
  - Laundry Liquid Refill | Works in cold water, and fits the bottle that you have. | Household | 40 washes | bottle | 6-12
  - Complete Dog Food | Chicken and rice for adult dogs, in a paper sack. | Household | 6 kg | pet | 14-24
  - Windowsill Basil | A sturdy plant that keeps growing long after the first picking. | Fresh | 1 pot | plant | 2-4
features:
  - One-hour slots | Deliveries run from six in the morning until ten at night, all week. | clock
  - Freshness promise | If anything has less than three days left, you get it for free. | leaf
  - Sensible substitutes | You approve each swap beforehand, and never pay more for it. | refresh
  - Points on everything | Rewards come off your bill directly, with no vouchers to remember. | star
  - Free collection | Order by noon and pick up from any store after four. | cart
  - Nothing wasted | Unsold food goes to local kitchens at the end of each day. | heart
articles:
  - Five dinners from one bag of shopping | A plan for the working week that leaves nothing wilting in the drawer. | dish
  - Meet the family who grow our strawberries | Their fields are eleven miles from the depot, and picking starts at five. | fields
  - What the dates on packets really mean | One is about safety and the other only about being at its best. | document
  - Lunch boxes that come home empty | Parents on our staff share what their own children actually eat. | bag
  - Refill stations arrive in twenty more stores | Bring any clean container for pasta, cereal, soap and washing liquid. | bottle
  - Our new high street shop opens on Saturday | There will be tastings all day, and a free loaf for early visitors. | city
stories:
  - head: What happens in a supermarket before it opens | Between the last customer and the first, thirty people and four lorries remake the entire shop. | interior
    body:
      - Midnight | The chilled delivery is unloaded first and reaches the shelves within twenty minutes. Older stock is brought to the front, and anything near its date is set aside for the morning's donation.
      - Four o'clock | The bakers arrive and the building begins to smell like breakfast. Pickers start on the day's online orders, choosing fruit under instructions to take only what they would buy themselves.
      - Five to seven | The manager walks every aisle with a cloth in one pocket and a price checker in the other. Outside, the same three customers as always are already waiting by the door.
stats:
  - 92 | Stores
  - 18,000 | Products
  - 310 | Local suppliers
  - 98% | Orders complete
  - 2.4M | Meals donated
metrics: [Orders, Items picked, Store visits, Deliveries, Substitutions, New members]
quotes:
  - The driver carries everything to my mother's kitchen and always asks how she is.
  - Their own-brand coffee is better than the one that I used to pay double for.
  - I do the whole shop on the train and collect it on my walk home.
faq:
  - Is there a minimum spend for delivery? | There is a small one for delivery, and none at all if you collect from a store.
  - Can I change my order? | Add or remove anything until eleven on the night before your slot.
  - Are prices the same as in the shop? | Yes, and so are the offers. You pay the price on the day of delivery.
  - What if I am not happy with something? | Hand it back to the driver or tell us online, and we refund it that day.
  - Do my points expire? | Not as long as you shop with us at least once a year.
steps:
  - Book a slot | Choose delivery or collection at a time that suits.
  - Fill your trolley | Search, browse or start from your last order.
  - We pick it fresh | Trained staff choose the longest dates on the shelf.
  - Unpack and enjoy | Bags arrive sorted for the fridge, freezer and cupboard.
forms:
  - Suggest a product | Tell us what you wish we stocked, and at which of our stores.
  - Ask for community support | Describe your school, club or charity, and how your local store could help.
plans:
  - Midweek | For deliveries from Tuesday to Thursday
  - Anytime | For free delivery on any day
  - Household | For big families and shared homes
perks: [Reward points, Free delivery, Members' prices, Early holiday slots, Same-day orders, A monthly treat]
roles: [Store manager, Baker, Fresh food buyer, Delivery driver]
