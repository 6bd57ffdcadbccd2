# A neighborhood restaurant and bakery that also delivers.
brands: [Ember & Rye, The Crooked Ladle, Fig & Furnace, Marlow's Kitchen, Salt Orchard, Little Hearth, Butter & Ash, The Tin Table, Juniper Canteen, Crumb & Kettle]
about:
  - A neighborhood kitchen and bakery built around one wood oven, open from first coffee to last orders.
  - We cook what nearby farms are picking this week and serve it without fuss, at our tables or yours.
  - Family-run since 2009, with bread baked before dawn and a menu that changes with the weather.
nav: [Our menu, Order online, Reservations, Catering, Bakery, Private dining, Gift cards]
actions: [Book a table, Order pickup, See the menu, Get delivery]
item_action: Add to order
search: Search dishes and drinks
notices:
  - The garden patio is open again, and dogs are welcome
  - Free delivery within three miles on orders over $35
  - Holiday pies are available to preorder until the 20th
  - Two courses for $22, weekdays from noon to three
heroes:
  - Come hungry, stay late | Blistered pizzas, big salads and a short list of good wine, served until the fire burns down.
  - Out of the oven at seven | Sourdough, cardamom buns and strong coffee for anyone who is up as early as our bakers.
  - Dinner is thirty minutes away | Order from the full menu and our own riders will bring it over while it is still hot.
  - Tomato season is finally here | For the next six weeks they are on toast, on pizza and in nearly everything else we make.
  - There is always room for one more | Half of our tables are kept for walk-ins, so come as you are and bring a friend.
  - Sundays are for long lunches | A roast for the table, all the trimmings and nobody hovering with the check.
  - Good food, from just up the road | Our eggs, greens and flour come from fourteen farms, and we know every one by its driveway.
  - You invite them. We will feed them. | Platters, cakes and hot suppers for ten to two hundred guests, delivered and set up.
item_headings: [From the kitchen, Today's favorites, On the menu now, Most ordered]
categories: [Breakfast, Pizza, Mains, Bowls, Desserts, Drinks]
items:
  - Skillet Eggs and Greens | Two eggs baked with chard, feta and chili butter, with toast for dipping. | Breakfast | Until 11:30 | dish | 12-16
  - Wood-Fired Margherita | Crushed tomato, fresh mozzarella and basil on a two-day sourdough crust. | Pizza | 12 inch | pizza | 14-18
  - The House Burger | Dry-aged beef, sharp cheddar and pickles in a toasted potato bun. | Mains | Comes with fries | burger | 16-21
  - Roasted Squash Bowl | Farro, crisp chickpeas, kale and plenty of lemon tahini dressing. | Bowls | Vegan | bowl | 13-17
  - Burnt Honey Cheesecake | Dark on top, barely set in the middle and served with sour cherries. | Desserts | Gluten-free | cake | 8-11
  - Flat White | A double shot of our house roast with whole or oat milk. | Drinks | 6 oz | coffee | 4-6
  - Half Chicken and Bread Salad | Brined overnight and roasted over torn sourdough that catches the juices. | Mains | Serves 1-2 | dish | 23-29
  - Rhubarb Ginger Fizz | Our own syrup, fresh lime and soda over a lot of ice. | Drinks | Alcohol-free | drink | 5-8
  - Sausage and Hot Honey | Fennel sausage, red onion and smoked provolone with a sweet, slow burn. | Pizza | Spicy | pizza | 17-22
  - Smoked Haddock Chowder | Leeks, potatoes and cream, with a thick slice of buttered rye. | Bowls | Cup or bowl | bowl | 10-15
  - Buttermilk Pancakes | A stack of three with blueberries, maple syrup and salted butter. | Breakfast | Weekends only | cake | 11-15
  - Crispy Mushroom Sandwich | Fried oyster mushrooms, slaw and pepper mayonnaise on a soft roll. | Mains | Vegetarian | burger | 14-18
  - Chocolate Rye Layer Cake | Four layers, bittersweet frosting and a pinch of flaky salt. | Desserts | By the slice | cake | 7-10
  - Orchard Dry Cider | Pressed twelve miles away from apples too ugly for the market. | Drinks | 500 ml | bottle | 8-12
features:
  - Baked here daily | Every loaf, bun and pizza base starts in our own mixer the night before. | clock
  - Local farms first | Most of our produce travels under forty miles and arrives with the mud still on. | leaf
  - Our own riders | Deliveries go out by bicycle with staff we employ, in insulated bags. | truck
  - Allergies taken seriously | Every dish is labeled, and a manager checks each allergy order before it leaves. | shield
  - Children welcome | We have high chairs, half portions and a lump of dough to play with. | heart
  - A room of your own | The upstairs dining room seats twenty-four and has no rental fee on weeknights. | users
  - Service included | Menu prices cover a fair wage for the whole team, so tipping is not expected. | tag
  - Tenth coffee free | Collect stamps on your phone, or on the little card if you prefer. | gift
articles:
  - How to get a proper pizza crust from a home oven | A cast-iron pan, a hot broiler and a patient dough will take you most of the way. | pizza
  - Six new dishes on the autumn menu | Squash is back, the chowder has returned by popular demand and there is a pear tart at last. | dish
  - A morning with the family that grows our wheat | They mill on Monday, deliver on Tuesday and have strong opinions about our baguettes. | fields
  - Three good things to do with stale bread | Before you feed the ducks, try our chef's soup, salad and very easy pudding. | bowl
  - Why we changed our coffee after eleven years | We tasted thirty roasts blind and were surprised to agree on the same one. | coffee
  - The birthday cake our pastry chef makes at home | One bowl, no mixer and a frosting that hides every kind of mistake. | cake
  - Summer drinks that do not need the alcohol | Shrubs, cold teas and a salted lemonade, with quantities for a glass or a pitcher. | drink
  - Supper club returns with five guest cooks | One long table, one menu and one Monday a month. Seats go on sale this Friday. | interior
stories:
  - head: The forty-eight hours behind a loaf of our sourdough | It contains only flour, water and salt. Everything else that you can taste in it is time. | fields
    body:
      - Feeding the starter | Our starter lives in a dented bucket and is older than the restaurant. It is fed at noon and midnight, including holidays, and once spent a power cut in the head baker's car with the heater running.
      - A long, cold rest | We mix in the afternoon, fold the dough by hand and leave it in cloth-lined baskets in the cold room. Rushing this stage makes a perfectly decent loaf, but one that nobody would cross town to buy.
      - Into the oven | By four in the morning, last night's pizza fire has faded to just the right heat. The loaves go in sixty at a time, and if you stand near the racks afterward you can hear the crusts crackle as they cool.
  - head: How we got our kitchen waste down to one bin | We weighed everything we threw away for a month, winced, and then rewrote the menu around the scraps. | plant
    body:
      - Facing the scale | The worst offenders were not what we had guessed. Uneaten fries and garnish outweighed all the peelings put together, so we made the standard portion a little smaller and began offering seconds for free.
      - Cooking the leftovers | Herb stems now become green sauce, whey goes into the pancakes and yesterday's croissants return filled with almond cream. That last one sells so well that we have had to start baking extra croissants to go stale.
      - Back to the farm | Whatever is left rides home in the vegetable grower's empty van and joins her compost heap. About a year later some of it comes back through the kitchen door in the form of leeks.
stats:
  - 420 | Loaves a day
  - 14 | Partner farms
  - 48 hr | Dough ferment
  - 800°F | In the oven
  - 4.7/5 | Diner rating
  - 28 min | Average delivery
metrics: [Orders, Reservations, Guests served, Deliveries, Loaves sold, Catering requests]
quotes:
  - I keep meaning to order something other than the chicken. It has been four years.
  - They handled my son's nut allergy so calmly that we all relaxed and stayed for dessert.
  - The pizza arrived hot, the salad arrived cold and someone had drawn a cat on the box.
  - They catered our wedding, and guests still bring up the bread before they mention the vows.
  - Get there before nine on Saturday or the cardamom buns will be only a rumor.
faq:
  - Do I need a reservation? | It helps on Friday and Saturday nights. At other times the wait is rarely over fifteen minutes.
  - Is there a gluten-free pizza? | Yes, baked on its own tray. Our kitchen is full of flour, though, so we cannot rule out traces.
  - How far do you deliver? | Up to four miles from the restaurant. Enter your address at checkout to see a delivery time.
  - Can I bring my own wine? | You can, for $15 a bottle. On Tuesdays we waive the corkage altogether.
  - How much notice do you need for a cake? | Two days for anything on the menu, and a week for tiers or special decoration.
  - Can you seat a large group? | We take up to ten in the main room. Bigger parties share a set menu upstairs.
  - Where can I park? | Street parking is free after six, and there is a bike rack beside the bakery window.
steps:
  - Pick your dishes | Browse today's menu and tell us about any allergies.
  - Choose a time | Collect from the counter or have it brought to your door.
  - We start cooking | Nothing goes into the oven until your order comes through.
  - Dig in | Rinse the containers and return them next time for a coffee.
forms:
  - Plan a party with us | Give us a date and a rough head count, and we will send menus and prices.
  - Order a celebration cake | Tell us the flavor, the number of slices and what to write on top.
  - How was your meal? | Good or bad, the owners read every note and reply within a couple of days.
plans:
  - Bread Club | For a fresh loaf every week
  - Lunch Club | For regulars who work nearby
  - Supper Club | For households that need a night off
perks: [A weekly loaf, Free filter coffee, No delivery fees, Priority reservations, Monthly dinner for two, Seats at tasting nights]
roles: [Head chef, Head baker, Pastry chef, General manager, Catering coordinator]
