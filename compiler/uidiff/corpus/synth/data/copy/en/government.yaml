# A city government.
brands: [City of Alderwick, Tamsford Council, Port Senna City, Dunhollow Borough, City of Fernmouth, Kestrel Bay City, Glenmarrow Town, Cedar Reach City, Ashby Quay Council, Northwold Borough]
about:
  - The official website of the city government, with services and information for residents, businesses and visitors.
  - We maintain the streets, parks, libraries and water supply for 186,000 people in nine wards.
  - Local government led by an elected mayor and council, meeting in public on the first and third Tuesday.
nav: [Services, Residents, Business, Council, Permits, Public records, Departments]
actions: [Find a service, Report a problem, Pay a bill, Apply for a permit]
item_action: Start now
search: Search services and forms
notices:
  - Trash collection runs one day late this week after the holiday
  - Second-half property tax payments are due by November 30
  - Mill Bridge is closed to vehicles overnight until April 12
  - Cooling centers are open at all branch libraries until 8 pm
heroes:
  - What can we help you with today? | Pay a bill, renew a permit or report a problem online, at whatever hour suits you.
  - Skip the line at city hall | More than a hundred services can now be completed from home, most in under ten minutes.
  - Have your say on next year's budget | Tell the council which services matter most to you. The survey is open until the end of February.
  - New to the city? Start here. | Set up your water account, find your collection day and register to vote in one visit.
  - Be ready for storm season | Check your flood zone, sign up for text alerts and find out where to collect free sandbags.
  - See it, report it, track it | Send us a photo of a pothole or broken streetlight and follow the repair from start to finish.
  - Open your business sooner | One application now covers zoning, fire and health approvals, with a single officer to guide you through.
  - Help is available with household bills | Residents on low incomes may qualify for reduced water rates, transit passes and heating grants.
item_headings: [Most requested services, Do it online, Services for residents, Apply or renew]
categories: [Streets, Housing, Waste & water, Licenses, Records, Parks]
items:
  - Resident Parking Permit | Apply for or renew a permit to park in your home zone. | Streets | Valid 12 months | car
  - Report a Pothole | Mark the location on a map and we will inspect it within two days. | Streets | Takes 3 minutes | map
  - Building Permits | Submit plans for an addition, deck, roof or other structural work. | Housing | 15 working days | house
  - Bulky Item Pickup | Book a curbside collection for furniture, mattresses and large appliances. | Waste & water | Two free a year | chair
  - Pay Your Water Bill | View your usage, make a payment or set up automatic billing. | Waste & water | Online | card
  - Dog License | All dogs over four months old must be licensed and vaccinated. | Licenses | Renew yearly | pet
  - Birth Certificates | Order a certified copy of a birth registered within the city. | Records | Photo ID required | document
  - Reserve a Ball Field | Check availability and book fields or courts for teams and schools. | Parks | March to October | sport
  - Rental Assistance | Short-term help for tenants who are at risk of losing their home. | Housing | Income limits apply | apartments
  - Food Vendor License | Get approval to sell food from a truck, cart or market stall. | Licenses | Inspection needed | burger
  - Request a Street Tree | We will plant and water a young tree outside your property. | Parks | No charge | forest
  - Property Tax Lookup | Find the assessed value and payment history for any address. | Records | Updated nightly | coins
  - Secure Bike Lockers | Rent a covered locker at a station or municipal garage. | Streets | 22 locations | bicycle
  - Community Garden Plots | Join the waiting list for a raised bed in your neighborhood. | Parks | Residents only | plant
features:
  - One resident account | Keep your bills, permits and requests together under a single secure sign-in. | user
  - Emergency alerts | Receive a text about floods, boil-water notices and road closures near your address. | bell
  - Help in your language | Free interpreters are available by phone and at every public service counter. | globe
  - Open meetings | Watch council sessions live, or search the recordings by agenda item afterward. | play
  - Public spending data | Every city payment over $500 is published each month for anyone to download. | chart
  - Track your request | Use your reference number to see who has your case and what happens next. | search
  - Neighborhood offices | Staff at six branch libraries can help you fill in any city form. | pin
  - Your privacy protected | We collect only what a service requires and never sell personal information. | lock
articles:
  - Forty miles of streets to be resurfaced this summer | Crews begin in the north wards on June 3. Affected households will get a notice a week ahead. | car
  - Food scrap collection expands to apartment buildings | Properties with ten or more units will receive green carts and kitchen pails during September. | apartments
  - Council adopts balanced budget with no rise in tax rate | The plan adds twelve firefighters and restores Sunday hours at the central library. | landmark
  - Annual report finds drinking water meets all standards | Staff tested more than 14,000 samples from reservoirs, mains and household taps last year. | lab
  - Poll workers needed for the November election | Positions are paid, training is provided and bilingual residents are especially encouraged to apply. | team
  - Comments invited on draft plan for the waterfront | The proposal includes 900 homes, a flood barrier and a continuous public path along the shore. | map
  - Grants of up to $10,000 offered for storefront repairs | Independent businesses on designated main streets may apply for help with signs, windows and ramps. | city
  - Lifeguards return to city beaches on Memorial Day weekend | Swimming areas will be staffed from 10 am to 6 pm daily, with beach wheelchairs free to borrow. | beach
stories:
  - head: What to expect when we replace your water line | The city is removing all remaining lead service pipes over five years, at no cost to property owners. | house
    body:
      - Before work begins | You will receive a letter about six weeks before crews reach your block. The owner must sign a consent form, and an inspector will make a short visit to see where the pipe enters the building.
      - On the day | An adult needs to be home from 8 am. Water is normally off for four to six hours. Most lines can be replaced through two small holes, one at the curb and one beside the foundation, without digging a trench.
      - After the replacement | Run the cold tap for thirty minutes and use the filter pitcher we provide for the next three months. Lawns and sidewalks are restored once the ground has settled, and we will mail you a free test kit.
  - head: Residents choose eight projects for neighborhood funding | More than 11,000 people voted on how to spend $1.5 million, the highest turnout since the program began. | forest
    body:
      - How ideas were gathered | Anyone aged fourteen or older could submit a proposal online or at a library. Volunteers worked with city engineers to price the 340 suggestions and narrow them to a ballot of twenty that could be built within a year.
      - What won | Lighting for the river path received the most votes, followed by shade over three playgrounds and a safer crossing outside the middle school. A tool-lending shed took the final place by a margin of nineteen votes.
      - Next steps | Design work starts in July, and progress on each project will be posted every quarter. Proposals that were not selected have been passed to the relevant departments and may be entered again when the next round opens.
stats:
  - 186,000 | Residents served
  - 112 | Services online
  - 2 days | Average pothole repair
  - 74 | Parks and playgrounds
  - 58% | Of waste recycled
  - 640 mi | Of streets maintained
metrics: [Service requests, Permits issued, Inspections, Cases closed, Calls answered, Survey responses]
quotes:
  - I reported a dark streetlight on Monday and it was working when I walked home on Wednesday.
  - Renewing my parking permit used to take a morning off work. This year I did it on the bus.
  - The permit officer explained exactly what our bakery needed, and we opened two weeks ahead of schedule.
  - Someone at the library went through the heating grant form with my father, in his own language.
  - The flood alert gave us time to move the car and warn the neighbors downstairs.
faq:
  - What should I do if my trash was missed? | Leave the cart at the curb and report it by noon the next day. A truck will return within 48 hours.
  - Do I need a permit to build a fence? | Not if it is under six feet in a rear yard or four feet in front, outside a historic district.
  - How do I contest a parking ticket? | Request a review within 21 days and attach any photos. Late fees are paused while we decide.
  - Can I speak at a council meeting? | Yes. Register with the clerk by 4 pm that day. Each speaker has three minutes.
  - Who must clear snow from the sidewalk? | The adjoining property owner, within 24 hours after snowfall ends. Older residents can request a volunteer.
  - Can I pay property tax in installments? | Owner-occupiers can spread the bill over ten monthly payments without interest by enrolling before March 1.
  - Where can I take old paint and batteries? | The household hazardous waste depot accepts them free on Wednesdays and Saturdays with proof of address.
steps:
  - Check your eligibility | Answer a few questions to confirm that you can apply.
  - Gather your documents | You will usually need photo identification and proof of address.
  - Submit your application | Complete the form online and keep your reference number.
  - Receive a decision | We will notify you by email or post within ten working days.
forms:
  - Report a problem | Describe the issue and its exact location. Do not use this form in an emergency.
  - Contact your council member | Include your street so that your message reaches the representative for your ward.
  - Request a public record | Tell us which documents and dates you need. We must respond within ten working days.
plans:
  - Pool Pass | For swimming at any city pool
  - Active Pass | For pools, gyms and fitness classes
  - Family Pass | For two adults and their children
perks: [Entry to city pools, Locker use, Fitness center access, Weekly group classes, Priority court booking, Summer camp discount]
roles: [City manager, City clerk, Planning director, Public works engineer, Council member]
