# Software that runs a manufacturer's books, stock and production.
brands: [Ledgerforge, Corebridge ERP, Millwright Suite, Tallystone, Operand Works, Plinth Systems, Unifold, Keelbook]
about:
  - Finance, stock and production on one set of numbers, for manufacturers with more than one site.
  - Business software that follows an order from quotation to cash, without anything being typed twice.
nav: [Modules, Finance, Inventory, Production, Industries, Rollout, Support]
actions: [Request a walkthrough, Plan your rollout, Open the ledger, Compare modules]
item_action: Add module
search: Search orders and accounts
notices:
  - The spring release reaches test systems on 4 April
  - Electronic invoicing is ready for nine more countries
  - Period 11 closes for postings on Wednesday
heroes:
  - Close the month in three days | Postings arrive as the work happens, so the books are nearly done before you start.
  - Know what is on every shelf | Stock, reservations and goods in transit are counted together across all of your sites.
  - Promise dates that the factory can keep | Quotations check materials and machine time before anyone tells the customer.
  - Many companies and one set of books | Currencies, local taxes and trade between your own firms are reconciled every night.
  - Replace the patchwork one piece at a time | Begin with finance or the warehouse, and add the rest when your people are ready.
item_headings: [Core modules, Extend your system, Built for manufacturers]
categories: [Finance, Inventory, Production, Sales, Planning]
items:
  - General Ledger | Journals, cost centres and period closing with a complete audit trail. | Finance | Many companies | books | 180-320
  - Payables Desk | Matches each invoice to its order and receipt before it is paid. | Finance | Three-way match | coins | 90-160
  - Warehouse Control | Bins, batches and guided picking on any handheld scanner. | Inventory | Unlimited bins | factory | 140-260
  - Bills of Material | Versions, substitutes and costs for every assembly that you make. | Production | 20 levels | network | 110-200
  - Shop Floor Terminal | Operators clock jobs, report scrap and read the latest drawing. | Production | Touch screen | laptop | 80-150
  - Material Planner | Works out what to buy and build, and by which day. | Planning | Runs nightly | chart | 160-290
  - Order Management | Prices, credit checks and part deliveries from a single screen. | Sales | All channels | document | 100-190
  - Fixed Assets | Depreciation for tax and for management, kept side by side. | Finance | 8 methods | car | 60-120
  - Batch Tracing | Follows a lot from its supplier to every customer who received it. | Inventory | Both directions | lab | 95-170
  - Capacity Board | Shows overloaded machines weeks ahead, and lets you move the work. | Planning | 26 weeks | abstract | 120-220
price_unit: a month
features:
  - One source of figures | A goods receipt updates stock, cost and the ledger in the same moment. | layers
  - Local compliance | Tax returns and statutory reports are maintained for thirty-one countries. | globe
  - Separate duties | The person who adds a supplier can never be the one who pays it. | shield
  - Safe upgrades | Your own fields and workflows carry over, and you test each release first. | refresh
  - Real costs | See material, labour and overhead for each job while it is still running. | chart
  - Open connections | Machines, banks and web shops exchange data through documented interfaces. | code
articles:
  - Counting a little every day beats the annual stocktake | Cycle counts find mistakes while somebody can still remember how they happened. | factory
  - Which history is worth moving to a new system | Open items and two years of balances are enough for nearly everyone. | document
  - Standard cost or actual cost for a job shop | The answer depends on how often you make the same thing twice. | coins
  - A calmer first week after going live | Floor walkers, a short daily meeting and one list of open problems. | team
  - Lead times drift, so review them quarterly | Planning is only as good as a number that somebody typed years ago. | chart
  - Preparing for an audit in one afternoon | Give the auditor a reading account and let the trail speak for itself. | books
stories:
  - head: Three pump factories learn to share one item list | The same bearing had seven numbers, and one plant was buying it while another was writing it off. | factory
    body:
      - Agreeing on names | Engineers from each site met every Tuesday for a winter to merge forty thousand parts into twenty-six thousand. It was dull work, and everyone now says that it was the whole project.
      - Going live in turn | The smallest plant went first, over a long weekend. Its storekeepers then travelled to the second plant as trainers, and were believed in a way that no consultant would have been.
      - What changed | Stock has fallen by a fifth, and shortages by half. When a rush order arrives, the planner can see a spare casting two hundred miles away and have it by morning.
stats:
  - 3,100 | Plants running
  - 31 | Countries supported
  - 3 days | Typical close
  - 19% | Less stock held
  - 24 | Years in business
metrics: [Sales orders, Work orders, Goods receipts, Open invoices, Stock transfers, Journal entries]
quotes:
  - We used to argue about whose number was right. Now we argue about what to do, which is progress.
  - A recall drill that took two days on paper took eleven minutes this year.
  - The auditors finished early and asked whether we could show their other clients.
faq:
  - How long does a rollout take? | One site with finance and stock usually goes live in four months, including a full rehearsal.
  - Can we keep our chart of accounts? | Yes. Each company keeps its own, and they are mapped to a shared one for group reports.
  - Does it run on our own servers? | It can, although most customers choose our hosting and leave the backups to us.
  - What if the network fails in the warehouse? | Scanners keep working, and send what they have recorded when the signal returns.
  - Can a closed period be reopened? | Only by a controller, and both the reason and every later posting are logged.
steps:
  - Map your processes | We walk the floor and write down how work really flows.
  - Load your data | Parts, partners and balances are cleaned and checked.
  - Rehearse | Your team runs a whole month end in a test system.
  - Go live | We stay on site until the first close is done.
forms:
  - Request a fit assessment | Tell us what you make and where, and we will say frankly whether we suit you.
  - Find a rollout partner | Give us your country and trade, and we will introduce two certified firms.
plans:
  - Essentials | For one company on one site
  - Operations | For makers with several warehouses
  - Group | For many companies and currencies
perks: [Core accounting, Stock control, Production planning, A test system, Group consolidation, Round-the-clock support]
roles: [Solution architect, Financial controller, Production planner, Rollout manager]
