# An industrial engineering group.
brands: [Norvane Group, Hexford Industries, Altamere, Corvella Systems, Dunlyn Engineering, Ostrel Works, Pellway Group, Tessary Industrial, Brandreth & Holt, Ironmere]
about:
  - We design, build and maintain the equipment that moves power, water and freight in thirty-four countries.
  - An engineering group of 12,000 people, serving utilities, ports and manufacturers since 1948.
  - From a single pump workshop to nineteen plants worldwide, we make machinery that is meant to run for decades.
nav: [Solutions, Industries, Projects, Sustainability, Investors, Newsroom, Suppliers]
actions: [Explore solutions, Request a proposal, Read annual report, Contact an expert]
item_action: View solution
search: Search products and reports
notices:
  - Third-quarter results will be published on October 24
  - Our latest sustainability report is now available to download
  - Graduate engineering applications are open until December 1
  - Shareholders can now register for the annual general meeting
heroes:
  - Engineering that everyday life depends on | When the tap runs and the train arrives, there is a fair chance our equipment played a part.
  - Built for the next forty years | We design for the whole life of a plant, and stock the spare parts to prove it.
  - More output from less energy | Modern drives and controls can cut a site's electricity use by a fifth without interrupting production.
  - Global reach, local crews | Ninety service centers put a qualified technician within four hours of most customer sites.
  - Preparing the grid for what comes next | Transformers, storage and software that help utilities connect renewable power sooner.
  - Complex projects, delivered as promised | One accountable team takes your facility from feasibility study to its first day of operation.
  - Everyone goes home safe | Any employee or contractor may stop any job, at any time, and will be thanked for doing so.
  - Steady growth, long horizons | A record order book and disciplined investment have supported twenty-two consecutive years of dividends.
item_headings: [Our businesses, What we deliver, Solutions by sector, Core capabilities]
categories: [Energy, Water, Transport, Automation, Materials, Services]
items:
  - Grid Transformers | High-efficiency units for substations, wind farms and heavy industrial loads. | Energy | Up to 400 kV | network
  - Municipal Pumping Stations | Factory-tested modules that arrive ready to connect to the main. | Water | 2,300 installed | factory
  - Rail Traction Systems | Motors and converters that return braking energy to the line. | Transport | Metro and regional | train
  - Shore Power for Ports | Lets vessels shut down their engines while they are at berth. | Transport | 26 harbors | ship
  - Plant Control Software | One view of every line, alarm and batch across your sites. | Automation | On-site or hosted | laptop
  - Protective Coatings | Corrosion barriers for steel exposed to salt, heat and chemicals. | Materials | 25-year rating | lab
  - Battery Storage | Containerized systems that smooth demand peaks and steady the network. | Energy | 2-200 MWh | abstract
  - Desalination Plants | Membrane trains with energy recovery for dry coastal regions. | Water | Turnkey | desert
  - Warehouse Robotics | Shuttles and sorters that fit inside the building you already have. | Automation | Modular | factory
  - Condition Monitoring | Vibration sensors that flag a worn bearing weeks before it fails. | Services | Around the clock | chart
  - Hydropower Refurbishment | New runners and controls that draw more power from existing dams. | Energy | All turbine types | mountains
  - Lightweight Composites | Structural panels for buses and trucks at half the weight of steel. | Materials | Made to order | car
  - Operator Training | Simulator and classroom courses, taught at our academy or your plant. | Services | 11 languages | team
  - Precision Irrigation | Variable-speed pumps and metering for large farms and water districts. | Water | Solar ready | fields
features:
  - Proven reliability | Every unit runs at full load on our test floor before it ships. | check
  - Worldwide service | Technicians and spare parts are stationed close to customers on five continents. | globe
  - Safety first | Our injury rate has fallen for nine years and is reported each quarter. | shield
  - Sustained research | We reinvest five percent of revenue in new products and better materials. | bolt
  - Lower emissions | Fourteen of our nineteen plants now run entirely on renewable electricity. | leaf
  - Open standards | Our controls work with other makers' equipment, so you are never locked in. | settings
  - Resilient supply | Critical components are sourced from at least two regions and audited annually. | truck
  - Project financing | We arrange leases and performance contracts that are repaid from measured savings. | briefcase
articles:
  - Half-year revenue rises 8% on strong grid demand | Orders reached a record $3.1 billion, and the board has confirmed its outlook for the full year. | chart
  - Contract signed to equip sixty new metro trains | Deliveries begin next autumn under an agreement that includes fifteen years of maintenance. | train
  - Expanded transformer plant will create 350 skilled jobs | The new winding hall doubles capacity and should shorten lead times by five months. | factory
  - Board appoints new chief financial officer | The current head of the water division will take up the role on January 1. | person
  - Direct emissions down by a third in five years | Electric furnaces and heat recovery account for most of the independently verified reduction. | forest
  - Largest apprentice class in company history starts work | This year's 240 recruits will train as welders, electricians and machinists at eight sites. | team
  - Cruise terminal switches on its first shore connection | Nearby residents can expect cleaner air and quieter nights from this summer onward. | ship
  - Research center opens to test recyclable insulation | The laboratory will work with three universities on alternatives to conventional resins. | lab
stories:
  - head: Replacing a city's main pumps without turning off the water | Six machines from 1961 had to go, and 700,000 customers were not supposed to notice. | city
    body:
      - No room for error | The station supplies two thirds of the city and has no backup. Original drawings were incomplete, so our team scanned the hall by laser and rehearsed each lift in a model before bringing a crane on site.
      - One pump at a time | Changeovers took place between midnight and five, when demand is lowest. Each new unit was assembled on a frame at our factory, lowered through the roof and run for a month before work began on the next.
      - Measured results | The station now uses 23 percent less electricity, enough to repay the investment in seven years. One of the old pumps has been cleaned, repainted and placed at the entrance, at the request of the crew who maintained it.
  - head: A second life for ten thousand industrial motors | Our remanufacturing line returns worn equipment to service with a full warranty and a fraction of the raw material. | factory
    body:
      - Why motors come back | Most retired motors have failed in only one place, usually a bearing or a winding. The iron and the shaft are sound. We offer customers a credit for each returned unit and collect it when delivering the replacement.
      - Stripped and tested | Every motor is dismantled, cleaned and measured against its original specification. Worn parts are renewed, the copper is recycled and the finished machine passes the same tests as one that has just left the main assembly line.
      - Scaling up | Remanufactured products now make up six percent of the division's sales. Two further lines will open next year, and new designs are being reviewed to ensure that they can be taken apart with ordinary tools.
stats:
  - 12,000 | Employees
  - 34 | Countries
  - $5.6B | Annual revenue
  - 19 | Manufacturing plants
  - 1,850 | Active patents
  - 96% | On-time delivery
metrics: [Units shipped, Open orders, Service visits, Active projects, Safety audits, Tenders submitted]
quotes:
  - They commissioned the line three weeks early and stayed until our night shift was comfortable running it.
  - We needed a part for a pump built in 1979. It arrived in two days.
  - Unplanned downtime has halved since the sensors went in, and our maintenance budget is finally predictable.
  - Their engineers recommended a smaller system than we had asked for, and showed us why.
  - Through a difficult four-year project, we always heard the bad news early and with a plan attached.
faq:
  - How do I become a supplier? | Register in the procurement portal and accept our code of conduct. Qualification takes about six weeks.
  - Do you service other manufacturers' equipment? | Yes. Our workshops overhaul most makes of pump, motor and transformer, with a twelve-month warranty.
  - Where can I find manuals and certificates? | Enter the serial number from the nameplate in the document library to see everything for that unit.
  - When are dividends paid? | Twice a year, in May and November. Exact dates are listed in the financial calendar.
  - What are your current lead times? | Standard products ship in four to eight weeks. Engineered systems are scheduled with each proposal.
  - Can we witness factory testing? | Customers are welcome to attend in person or by video, and receive the full test record.
  - How can I raise an ethics concern? | An independent hotline takes anonymous reports in any language and passes them to the audit committee.
steps:
  - Site assessment | Our engineers measure how your facility performs today.
  - Design and proposal | You receive a specification, a schedule and a firm price.
  - Build and commission | We manufacture, install and test around your production calendar.
  - Lifetime support | Monitoring and planned maintenance keep performance where it started.
forms:
  - Discuss your project | Outline the application and location, and a regional engineer will respond within two business days.
  - Contact investor relations | Ask about results, shareholder services or upcoming meetings with management.
  - Media inquiries | Journalists can request interviews, images or site visits. Please mention your deadline.
plans:
  - Monitor | For sites with their own maintenance crew
  - Maintain | For plants that need planned servicing
  - Assure | For operations that cannot afford to stop
perks: [Technical support line, Remote diagnostics, Annual inspection, Spare parts included, Four-hour response, Guaranteed availability]
roles: [Chief executive, Finance director, Chief engineer, Plant manager, Head of safety]
