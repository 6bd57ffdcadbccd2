# An online shop for clothing, home goods and everyday gear.
brands: [Harlow & Finch, Goodloom, Oakpenny, Marrow Supply, Tuckett's, Plainfold, Wren Street Goods, Kindling & Co, Everstow, Larchmere]
about:
  - Clothes, homeware and everyday gear from small workshops, chosen to be used hard and kept for years.
  - We began as a market stall with one rail of shirts and now ship from our own warehouse to thirty countries.
  - An independent general store that tests everything it sells and repairs most of it, too.
nav: [Shop, New in, Bestsellers, Gifts, Sale, Our makers, Stores]
actions: [Shop now, Shop new arrivals, Browse the sale, Find a gift]
item_action: Add to cart
search: Search products and makers
notices:
  - Free standard shipping on every order over $75
  - End-of-season sale, with up to 40% off while stocks last
  - Order by 2 pm on weekdays for same-day dispatch
  - Take 10% off your first order with code HELLO10
heroes:
  - Buy it once. Use it every day. | Honest materials, strong seams and spare parts when you need them, at prices that make sense all year.
  - The autumn collection has landed | Brushed cotton, waxed canvas and warm lamplight for the months when the evenings start early.
  - Small upgrades for every room | A better lamp, a sturdier chair, a plant that forgives you. Start with the corner you use most.
  - Gifts they will actually keep | We wrap it, write your note by hand and leave the price out of the box.
  - Made for the morning commute | Bags that shrug off rain, shoes that go the distance and headphones that hush the train.
  - Back in stock, at last | Our most requested pieces have returned in a small run. Last time they were gone in nine days.
  - Good things, fairly priced | We order straight from the workshop and skip the showroom, so you pay for the making.
  - Less stuff, better stuff | Every product spends three months in our own homes before it earns a place on the shelf.
item_headings: [New arrivals, This week's bestsellers, Picked for you, Back in stock]
categories: [Clothing, Footwear, Bags, Home, Tech, Accessories]
items:
  - Washed Oxford Shirt | Heavy organic cotton with a soft collar that looks fine without ironing. | Clothing | 5 colors | shirt | 48-79
  - Everyday Leather Sneaker | A stitched sole and cork footbed that molds to you within a week. | Footwear | Sizes 5-13 | shoe | 95-150
  - Waxed Canvas Daypack | Fits a laptop, lunch and a sweater, and keeps all three dry. | Bags | 22 liters | bag | 85-140
  - Field Watch No. 2 | Brushed steel, a scratch-proof face and numerals you can read at dusk. | Accessories | 38 mm | watch | 160-260
  - Hush Wireless Headphones | Deep noise canceling, with ear pads and a battery you can replace yourself. | Tech | 40-hour battery | headphones | 140-230
  - Pocket Film Camera | Fixed focus, a built-in flash and nothing to charge before the weekend. | Tech | 35 mm film | camera | 55-95
  - Spindle Oak Chair | Steam-bent, oiled and delivered fully assembled, ready for a long dinner. | Home | Solid oak | chair | 210-340
  - Arc Reading Lamp | A weighted base and a linen shade that throws light right onto the page. | Home | Dimmable | lamp | 70-130
  - Potted Rubber Plant | Glossy, unfussy and happy in a north-facing room. Clay pot included. | Home | 24 in tall | plant | 28-52
  - Insulated Steel Bottle | Keeps ice overnight and tea hot until the afternoon meeting. | Accessories | 20 oz | bottle | 22-38
  - Merino Base Tee | Fine wool that stays fresh through three days of travel. | Clothing | XS to 3XL | shirt | 42-68
  - Stoneware Breakfast Bowls | Speckled glaze, a generous rim and no objection to the dishwasher. | Home | Set of 4 | bowl | 36-64
  - Ridge Trail Runner | Light and grippy, with a roomy toe box for long descents. | Footwear | Waterproof | shoe | 110-165
  - Overnight Duffel | Slides under an airline seat and has its own pocket for shoes. | Bags | Carry-on size | bag | 120-190
features:
  - Free 60-day returns | Try it at home, and send it back with the prepaid label if it is not right. | refresh
  - Fast, tracked delivery | Most orders leave the warehouse the same day and arrive within three. | truck
  - Two-year guarantee | If a seam, zipper or switch gives out, we repair or replace it. | shield
  - Plastic-free packing | Recycled boxes and paper tape, all of it welcome in your curbside bin. | leaf
  - Pay your way | Use any major card, or split the total into four interest-free payments. | card
  - Gift wrapping | Add heavy paper, ribbon and a handwritten card to any order at checkout. | gift
  - Advice on fit | Send us your measurements and someone who has worn it will suggest a size. | chat
  - Pick up in store | Order online and collect from the counter in as little as two hours. | box
articles:
  - How to rewax a canvas bag in one evening | A tin of wax, a hair dryer and an old rag will make it rainproof for another year. | bag
  - Five shirts that cover a whole month of mornings | Our buyer builds a small wardrobe in which everything goes with everything else. | shirt
  - Why your living room needs three lamps | One ceiling light flattens a room. Here is where to put the others, and which bulbs to buy. | lamp
  - Houseplants for people who forget to water them | Six tough varieties that survived a two-week office closure without dropping a leaf. | plant
  - The right way to measure your feet at home | Do it in the evening, wear your usual socks and always go by the longer foot. | shoe
  - Automatic or quartz? A plain guide to watches | What you gain, what you give up and what each will cost to service over ten years. | watch
  - Thirty thoughtful gifts for less than fifty dollars | Useful presents for new neighbors, old friends and the relative who says they need nothing. | bottle
  - What we learned from a year of repairs | We logged every returned item, found the three weakest parts and asked our makers to redesign them. | factory
stories:
  - head: Inside the workshop where our oak chairs are bent | Eleven people, one steam box and about ninety seconds to get each curve right before the wood cools. | chair
    body:
      - Choosing the timber | Only straight-grained boards will take a bend without splitting, so the foreman walks the sawmill yard himself each spring. He rejects two planks for every one he buys, and the offcuts heat the building through the winter.
      - Ninety seconds | After an hour in the steam, a length of oak is as supple as a leather belt. Two people pull it around an iron form, clamp it and step away. Nobody speaks, because there is no time to.
      - Built to be mended | The joints are wedged, with no hidden screws, so any carpenter can replace a spindle decades from now. Turn your chair over and you will find the initials of the person who assembled it, along with the month.
  - head: It took fourteen samples to get one shirt right | We thought a plain white oxford would be the easy one. Two years and a great deal of laundry proved otherwise. | shirt
    body:
      - Starting with the cloth | The first fabric looked lovely and wore through at the elbows in a season. We asked the mill for a heavier yarn and a slower weave, then washed every swatch fifty times before cutting a single sleeve.
      - Fitting real people | Sixty customers wore the samples to work and told us where they pulled. We lengthened the hem by an inch, moved the second button and added a pleat at the back for anyone who rides a bicycle.
      - What it costs | Cloth and sewing make up a little under half of the price, and freight and duty another tenth. We print the breakdown on the tag, since you ought to know what you are paying for.
stats:
  - 4.8/5 | Average review
  - 240,000 | Orders delivered
  - 85 | Independent makers
  - 60 days | To change your mind
  - 97% | Shipped same day
  - 6,300 | Items repaired
metrics: [Orders, Items sold, New customers, Returns, Store visits, Open carts]
quotes:
  - Four years of daily commuting and the bag only looks better. I have now bought one for my brother.
  - Ordered on Tuesday night, wearing it on Thursday morning, and the size guide was spot on.
  - The switch on my lamp failed, and they mailed a new part the same day without asking for a receipt.
  - Beautifully packed, with not a scrap of plastic in the box. My mother kept the wrapping paper.
  - It costs a little more than I usually spend, but I have stopped replacing things every year.
faq:
  - How long does delivery take? | Standard shipping takes two to four business days. Furniture is delivered by appointment, usually within two weeks.
  - Can I return a sale item? | Yes. Anything unused can come back within sixty days, whatever you paid for it.
  - What if I am between sizes? | Our clothes are cut with a little room, so go down for a close fit. Exchanges are free.
  - Do you ship internationally? | We ship to thirty countries, and duties are shown at checkout so nothing is owed at the door.
  - Can I change an order after paying? | You have one hour to edit it from your account. After that, message us and we will try to catch it.
  - When will my refund arrive? | We issue it the day your parcel reaches us. Banks take up to five days to show it.
  - Will sold-out colors come back? | Core colors are restocked monthly. Leave your email on the product page and we will tell you first.
steps:
  - Fill your cart | Compare sizes, read the reviews and save favorites for later.
  - Check out securely | Pay by card or in installments, with no account required.
  - Track your parcel | We text you when it ships and again on delivery day.
  - Try it at home | Take sixty days to decide, and return it free if needed.
forms:
  - Ask about an order | Include your order number and we will get back to you before the end of the day.
  - Request a repair | Describe what went wrong and we will send a shipping label or a spare part.
  - Open a trade account | Furnishing an office, cafe or guesthouse? Tell us what you need and we will quote for volume.
plans:
  - Regular | For a few orders a year
  - Insider | For those who shop every season
  - Household | For families sharing one account
perks: [Free standard shipping, Early access to sales, Double reward points, Free gift wrapping, Next-day delivery, Lifetime repairs]
roles: [Head buyer, Product designer, Warehouse lead, Repair specialist, Store manager]
