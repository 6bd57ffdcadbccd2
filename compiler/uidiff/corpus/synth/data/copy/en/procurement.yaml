# Software for sourcing, approving and paying for what a company buys.
brands: [Sourcemere, Tenderly Works, Bidwright, Requisio, Spendlark, Vendorfold, Purchase Row, Fairquote]
about:
  - Requests, approvals, tenders and contracts in one flow, so that spending is agreed before it happens.
  - Buying software that is easier than going round it, with approved suppliers and budgets on every page.
nav: [Catalogue, Requests, Suppliers, Tenders, Contracts, Spending, Policies]
actions: [Raise a request, Start a tender, Register as a supplier, Review approvals]
item_action: Add to request
search: Search items and suppliers
notices:
  - The cleaning services tender closes on 12 May
  - Orders for this financial year are due by Friday
  - Suppliers must renew their insurance details this month
heroes:
  - See the spending before the invoice | Each request shows what is left in its budget, to the buyer and the approver alike.
  - Run a fair tender in days | Ask every supplier the same questions, and score sealed answers side by side.
  - Approvals that do not sit in inboxes | Requests go to the right person, and to their deputy when they are away.
  - Never renew by accident again | Notice periods are read from each contract, and its owner is warned in good time.
  - Know who you are buying from | Ownership, insurance and bank details are checked before the first order is sent.
item_headings: [Contracted items, Frequently ordered, From preferred suppliers]
categories: [Equipment, Furniture, Facilities, Services, Safety]
items:
  - Standard Work Laptop | The approved model, delivered with our settings and a three-year warranty. | Equipment | 3 days | laptop | 780-1150
  - Meeting Headset | Light, wired and tested with all of our calling software. | Equipment | In stock | headphones | 45-90
  - Adjustable Task Chair | Meets the workplace standard, and is assembled at your desk. | Furniture | 10 days | chair | 240-420
  - Desk Lamp | Low-energy light with a dimmer and a replaceable bulb. | Furniture | In stock | lamp | 30-65
  - Office Coffee Supply | Fairly traded beans delivered monthly, with machine servicing included. | Facilities | 6 kg | coffee | 95-160
  - Plant Care Visit | Watering, pruning and replacements for one floor of an office. | Facilities | Fortnightly | plant | 60-120
  - Certified Translation | Contracts and manuals translated and checked by a second linguist. | Services | 10 pages | document | 280-520
  - Pool Car Hire | An electric hatchback from the framework supplier, with insurance. | Services | One week | car | 190-340
  - Protective Footwear | Steel toes and grip soles in a full range of widths. | Safety | Sizes 3 to 14 | shoe | 55-110
  - First Aid Station | A wall cabinet for fifty people, refilled twice a year. | Safety | Next day | medical | 85-150
features:
  - Guided buying | People describe what they need, and are led to the contract that covers it. | cart
  - Live budgets | Committed money is counted from the moment that a request is approved. | chart
  - Sealed bids | Nobody can open an offer before the deadline, including our own staff. | lock
  - Supplier portal | Vendors update their details and follow their payments without ringing you. | users
  - Contract library | Every agreement is searchable, with its prices, owner and ending date. | file
  - A complete trail | Who asked, who agreed and why is kept with each order for good. | shield
articles:
  - The long tail of suppliers costs more than it seems | Half of all vendors are used once, and each takes an hour to set up. | chart
  - Scoring quality without favouring the incumbent | Agree on what a good answer looks like before any envelope is opened. | document
  - Paying small firms early is good business | They quote lower, answer sooner and put your order first in a shortage. | coins
  - How false bank details get through | The message always sounds urgent, and the remedy is always a phone call. | phone
  - Three approvers are rarely better than one | When everybody signs, each assumes that somebody else has read it. | team
  - Buying for the whole life of a machine | Energy, parts and disposal often outweigh the price on the quotation. | factory
stories:
  - head: A university finds out what it spends on gloves | Forty laboratories were buying the same box at eleven prices, and none of them knew. | lab
    body:
      - Reading the invoices | A year of payments was sorted by what had been bought and not by who had paid. Gloves, solvents and printer paper turned out to come from more than two hundred different sellers.
      - Asking the users | Technicians tested samples without seeing the brand, and wrote the specification themselves. Because they had chosen the winner, there was little grumbling when the other products left the catalogue.
      - Where the money went | The saving paid for six research studentships in its first year. Orders also arrive sooner, since the supplier now keeps a small store on the campus.
stats:
  - $18B | Spending managed
  - 240,000 | Suppliers
  - 8% | Average saving
  - 5 hrs | To approve
  - 92% | Bought on contract
metrics: [Requests, Purchase orders, Open tenders, Bids received, Active suppliers, Contracts ending]
quotes:
  - People use it because it is quicker than their own card, which no policy ever achieved.
  - We found four subscriptions to the same service in the first week.
  - As a small supplier I can finally see when I am going to be paid.
faq:
  - Do suppliers pay to take part? | Never. Registering, bidding and sending invoices are free for every supplier.
  - What if an item is not in the catalogue? | Describe it in a free request, and a buyer will find quotations within two days.
  - When do I need three quotes? | Your organisation sets the threshold, and the form tells you as soon as you cross it.
  - Can a bid be changed after sending? | Yes, as often as you like until the deadline. Only the last version is opened.
  - Does it connect to our accounts? | Approved orders and matched invoices are passed to your ledger every few minutes.
steps:
  - Ask | Pick from the catalogue or describe what you need.
  - Approve | The budget holder sees the cost and what remains.
  - Order | The supplier receives a numbered order straight away.
  - Receive | Confirm the delivery, and the invoice pays itself.
forms:
  - Request a spending review | Share a year of payments, and we will show where contracts would help most.
  - Become a supplier | Tell us what you offer and where, and we will alert you to matching tenders.
plans:
  - Purchasing | For requests and approvals
  - Sourcing | For teams that run tenders
  - Strategic | For groups with many entities
perks: [Purchase orders, Approval chains, Supplier checks, Sealed tenders, Contract alerts, Spending analysis]
roles: [Category manager, Senior buyer, Contract officer, Supplier analyst]
