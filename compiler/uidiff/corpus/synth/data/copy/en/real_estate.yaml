# A real estate agency selling homes.
brands: [Gable & Key, Porchlight Lane, Ashgrove Realty, Hearthmark, Tarrant Homes, Lintel & Stone, Doorwell, Fernmouth Realty, Quayside & Vale, Northgable]
about:
  - An independent brokerage helping people buy and sell homes between the hills and the harbor since 1988.
  - Our agents live in the neighborhoods they sell, and can tell you which streets flood and which get the sun.
  - Houses, condos and land, with honest pricing advice and one agent from first showing to closing.
nav: [Listings, Sell, Neighborhoods, Open houses, Agents, Market reports, Financing]
actions: [Browse homes, Value my home, Schedule a tour, Find an agent]
item_action: Request tour
search: Neighborhood, street or ZIP
notices:
  - Eighteen open houses this Sunday from 1 to 4 pm
  - Free workshop for first-time buyers on March 9
  - Only four units remain in the old cannery building
  - List before April 30 and staging is on us
heroes:
  - Find the door that feels like yours | Search every home for sale in the county, with floor plans, tax history and real commute times.
  - What is your house worth today? | Get a written estimate from an agent who has walked through it, based on sales on your own street.
  - Room to grow | Bigger yards, extra bedrooms and good schools, often just fifteen minutes beyond where you were looking.
  - Your first home, step by step | We explain each form and every fee, and tell you plainly when a place is not worth it.
  - Live by the water | Cottages, condos and the occasional boathouse along thirty miles of quiet shoreline.
  - Sold, without the sleepless nights | We handle repairs, photography and showings, and call you every Friday with the numbers.
  - See it before the weekend crowd | Save a search and hear about matching homes within minutes of their coming on the market.
  - Less house, more life | Ready to downsize? We will time the sale and the purchase so that you move only once.
item_headings: [Just listed, Homes for sale, Open this weekend, Recently reduced]
categories: [Houses, Condos, Townhomes, Waterfront, Country, New builds]
items:
  - Orchard Gate Bungalow | Original built-ins, a deep front porch and a roof replaced last year. | Houses | 3 beds, 2 baths | house | 385000-460000
  - Cannery Corner Loft | Brick walls and twelve-foot windows, two blocks from the ferry. | Condos | 1,140 sq ft | interior | 340000-420000
  - Gull Point Cottage | A shingled hideaway with its own steps down to the sand. | Waterfront | 2 beds | beach | 590000-740000
  - Millrace Farmhouse | Restored in 2019, with a barn, a pond and forty apple trees. | Country | 6.5 acres | fields | 640000-820000
  - Coppersmith Row End Unit | Three bright floors, a roof deck and an attached garage. | Townhomes | 3 beds | apartments | 430000-520000
  - Skyline Penthouse | A private elevator and a terrace that faces the sunset. | Condos | 21st floor | city | 890000-990000
  - Cedar Hollow Cabin | A wood stove, fiber internet and state forest on two sides. | Country | 2 acres | forest | 240000-310000
  - The Alder at Larkfield | Solar panels and a heat pump, with finishes still yours to choose. | New builds | Ready in June | house | 510000-620000
  - Parkside Garden Studio | A quiet ground-floor unit with a patio and low association dues. | Condos | 520 sq ft | plant | 165000-215000
  - Marina View Duplex | Live upstairs, rent out below and keep a boat at the dock. | Waterfront | 2 units | ship | 720000-880000
  - Ridgeline Modern | One level, walls of glass and a view down the whole valley. | Houses | 4 beds, 3 baths | mountains | 780000-950000
  - Station Square Mews | Leave the car behind and walk to the platform in four minutes. | Townhomes | 1,480 sq ft | train | 360000-440000
  - Lantern Street Victorian | Needs a new kitchen, but the staircase and stained glass are intact. | Houses | Built in 1896 | house | 295000-370000
  - Foundry Yard Residences | One- and two-bedroom homes around a planted courtyard, with bike storage. | New builds | 9 remaining | apartments | 310000-480000
features:
  - Street-level knowledge | Each agent covers just a few neighborhoods and tours every new listing in them. | pin
  - Pricing with evidence | We show you the comparable sales behind our number, including the disappointing ones. | chart
  - Professional photography | Every listing gets daylight photos, a measured floor plan and a video walkthrough. | camera
  - Instant listing alerts | Hear about new homes and price cuts as soon as they are posted. | bell
  - Tours after work | Book an evening or weekend showing online, or join by video from afar. | calendar
  - One clear fee | Our commission is agreed in writing and is due only when you close. | tag
  - Paperless closing | Review and sign offers and disclosures from your phone, with every deadline tracked. | file
  - Help with moving | Borrow our van and our list of reliable plumbers, painters and locksmiths. | truck
articles:
  - Spring market report shows more listings and steadier prices | Inventory is up 14 percent on last year, giving buyers a little time to think. | chart
  - Seven things to check at an open house | Look past the fresh flowers to the water heater, the gutters and the basement corners. | house
  - Which renovations pay you back when you sell? | Paint and lighting nearly always do. The swimming pool, we are sorry to say, does not. | interior
  - How to read a condo association's budget | A thin reserve fund today can mean a large bill next year. Here is where to look. | apartments
  - Five neighborhoods where you can live without a car | We timed the walk to groceries, schools and the train from a typical front door. | bicycle
  - Your offer was accepted. What happens now? | A week-by-week guide to inspection, appraisal and the final walkthrough before you get the keys. | document
  - Wells, septic tanks and other country surprises | The questions that city buyers forget to ask, and what the answers could cost. | fields
  - What to know before buying near the shore | Get the flood insurance quote first, and visit once at high tide in bad weather. | beach
stories:
  - head: They lost six bidding wars, then found the right house | A nurse and a carpenter stopped chasing perfect listings and went to see the one with terrible photographs. | house
    body:
      - A discouraging spring | Every Sunday they lined up outside the same freshly staged bungalows as forty other couples. By June they had raised their budget twice and were close to waiving the inspection, which their agent firmly talked them out of.
      - Ninety days on the market | The listing showed a dark hallway and a great deal of green carpet. In person there was a dry basement, a south-facing yard and, when they lifted a corner in the closet, oak floors that had not seen daylight since 1972.
      - Making the offer | With no rivals, they had time to bring in an electrician and negotiate a credit for the wiring. They closed below the asking price and spent their first weekend as owners carrying carpet to the curb.
  - head: What we changed to sell a condo in nine days | It had sat unsold all winter. The fix cost less than two thousand dollars and involved no construction. | interior
    body:
      - Taking things away | A third of the furniture went into storage, along with the heavy curtains. The second bedroom, which had been holding bicycles and boxes, got a bed again so that visitors did not have to imagine whether one would fit.
      - Waiting for the light | The living room faces west, so we took the photographs at five in the afternoon and scheduled showings for the same hour. Matching warm bulbs and a coat of off-white paint took care of the hallway.
      - Answering questions early | We left the association's accounts, a year of utility bills and a recent inspection report on the counter. Three buyers made offers that week, and the one who won said the folder had settled it.
stats:
  - 1,260 | Homes sold last year
  - 19 | Median days listed
  - 99.2% | Of asking price
  - 54 | Local agents
  - 71% | Come by referral
  - 6 | Neighborhood offices
metrics: [Active listings, Showings, Offers received, Homes sold, New leads, Saved searches]
quotes:
  - Our agent talked us out of two houses before finding this one. She was right both times.
  - We sold my late father's place from another state, and they handled everything with real kindness.
  - Listed on Thursday, four offers by Monday, and each one explained in plain language.
  - He crawled under the porch in a good suit to check the joists for us.
  - We bought after a video tour, and nothing surprised us on moving day.
faq:
  - How much do I need for a down payment? | Many first-time buyers put down three to ten percent. Allow another three percent for closing costs.
  - Should I sell before I buy? | It makes your offer stronger. We can often negotiate time for you to stay on after closing.
  - Is the valuation really free? | Yes. The visit takes about forty minutes, and you are under no obligation to list with us.
  - How long does closing take? | Usually thirty to forty-five days with a mortgage, and as little as two weeks with cash.
  - What if the inspection finds problems? | You can ask for repairs, request a credit or withdraw within the period set in your contract.
  - Do I need preapproval to tour a home? | Not to look, but most sellers will want to see a lender's letter with any offer.
  - Must I leave during showings? | We recommend it. Buyers stay longer and speak more freely when the owner and pets are out.
steps:
  - Set your budget | Talk to a lender and settle on a comfortable monthly payment.
  - Tour homes | We plan the route and point out what the photos missed.
  - Make an offer | Your agent advises on price and negotiates the terms.
  - Collect the keys | Sign at the closing table and move in that afternoon.
forms:
  - Request a home valuation | Give us the address and any recent improvements, and an agent will arrange a visit.
  - Arrange a private showing | Tell us which home caught your eye and two or three times that suit you.
  - Moving to the area? | Describe your work, budget and weekends, and we will suggest three neighborhoods to explore.
plans:
  - Watch | For keeping an eye on the market
  - Search | For buyers who are ready to move
  - Investor | For owners of several properties
perks: [Instant listing alerts, Full sales history, Monthly value estimate, Early listing previews, Rental yield reports, A dedicated agent]
roles: [Managing broker, Buyer's agent, Listing specialist, Closing coordinator, Home stager]
