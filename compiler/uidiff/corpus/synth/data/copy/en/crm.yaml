# Software that sales teams use to follow leads, deals and customers.
brands: [Dealmere, Rapportly, Leadhollow, Closewell, Pipewren, Kinfield CRM, Quotaline, Warmpath]
about:
  - Every call, message and quote in one timeline, so that nobody has to ask where a deal stands.
  - Customer records that fill themselves in, for sales teams who would rather be talking to people.
nav: [Products, Pipeline, Contacts, Forecasts, Campaigns, Customers, Partners]
actions: [Start a free trial, Import contacts, Book a demo, Add a lead]
item_action: Add to workspace
search: Search contacts and deals
notices:
  - Call summaries are now part of every plan
  - Move from your old system free until June
  - Quarter-end forecasts lock on Friday at five
heroes:
  - Never lose track of a good conversation | Mail, calls and meetings land on the right record without anybody typing them in.
  - A forecast that you can defend | See which deals are moving, which have gone quiet and what the quarter really holds.
  - Follow up while they still remember you | New enquiries reach the right person within a minute, along with all that is known about them.
  - One view from first hello to renewal | Sales, support and billing read the same history, so customers tell their story once.
  - Less filing and more selling | Routine steps run by themselves, and your team gets its afternoons back for customers.
item_headings: [Tools for your team, Popular add-ons, Build your workspace]
categories: [Selling, Marketing, Service, Reporting, Automation]
items:
  - Deal Board | Drag deals between stages and see the value of each column change. | Selling | Any stages | chart | 12-24
  - Shared Inbox | Answer customers together without two people writing the same reply. | Service | 10 mailboxes | laptop | 9-19
  - Lead Scoring | Ranks new enquiries by fit and interest, and says why. | Marketing | Updated hourly | network | 15-30
  - Quote Builder | Priced, approved and signed from the deal, in your own template. | Selling | 40 currencies | document | 18-35
  - Call Desk | Dial from any record and keep the notes beside the recording. | Selling | 60 countries | phone | 20-40
  - Revenue Forecast | Rolls up each person's commitments and shows what changed this week. | Reporting | Weekly history | coins | 22-45
  - Follow-up Sequences | Sends a polite reminder on schedule, and stops when they answer. | Automation | 12 steps | code | 10-25
  - Territory Maps | Share out accounts by region, size or trade, and plan visits. | Reporting | Street level | map | 14-28
  - Renewal Alerts | Warns the account owner well before a contract runs out. | Service | 90 days ahead | card | 8-16
  - Event Sign-ups | Turns a stand or a webinar into tidy, consenting contacts. | Marketing | Works offline | team | 11-22
price_unit: a month
features:
  - Records that fill in | Addresses, job titles and past messages appear as soon as you add a name. | user
  - No more duplicates | Likely twins are found on import and merged with their history intact. | layers
  - Timely reminders | A deal that has been quiet for too long returns to the top of your day. | bell
  - Clear permissions | People see their own accounts, and managers see the whole of their region. | lock
  - Works on the road | Read a briefing and dictate your notes between one visit and the next. | phone
  - Honest reports | Every figure opens into the list of deals that it was added up from. | chart
articles:
  - Five stages are enough for most pipelines | Each extra stage adds an argument about definitions and very little information. | chart
  - What to write after a first meeting | A short note with one agreed next step beats a long summary every time. | document
  - Cleaning ten years of contacts in a week | How a furniture maker went from ninety thousand rows to the ones that matter. | laptop
  - Why good deals slip at quarter end | The warning signs are usually in the calendar, about three weeks earlier. | coins
  - Handing an account over without dropping it | A checklist for the day that a customer's favourite person changes jobs. | team
  - The case for asking why you lost | Buyers are surprisingly frank once there is nothing left to sell them. | person
stories:
  - head: How a regional wholesaler doubled its repeat orders | The customers had not left. They were simply never called, because nobody knew whose turn it was. | team
    body:
      - Eleven notebooks | Each representative kept a private list, and accounts fell between them whenever somebody was away. The first import showed four hundred shops that had ordered once and never heard from the firm again.
      - One list each morning | Now every day begins with twelve names, chosen by how long it has been since their last order. The calls are short and friendly, and most end with a delivery date.
      - A year later | Repeat orders have doubled with the same staff. Holidays no longer cost sales, because whoever picks up an account can read everything that was promised to it.
stats:
  - 38,000 | Sales teams
  - 27% | More deals won
  - 6 hrs | Saved each week
  - 210 | Integrations
  - 4.7 | Average rating
metrics: [New leads, Open deals, Calls logged, Quotes sent, Meetings booked, Deals won]
quotes:
  - For the first time the Monday meeting is about customers and not about whose spreadsheet is right.
  - New colleagues read a timeline for ten minutes and can take the call themselves.
  - We answer web enquiries in four minutes now. It used to be the following day.
faq:
  - Can I import from a spreadsheet? | Yes. Match your columns once, check the preview, and undo the whole import if you change your mind.
  - Who can read synced mail? | Only messages with known contacts are stored, and each person can keep any thread private.
  - Can we have several pipelines? | As many as you like, each with its own stages, fields and rules for winning.
  - Do viewers need a paid seat? | No. Colleagues who only read records and reports are free on every plan.
  - How do we get our data out? | An administrator can download every record, note and file at any time.
steps:
  - Bring your contacts | Import a file or connect the mailbox that you already use.
  - Name your stages | Describe how a deal really moves through your firm.
  - Invite the team | Everybody starts with their own accounts and tasks.
  - Watch it move | Reports build themselves from the day's ordinary work.
forms:
  - See it with your own data | Send us a sample export, and we will show you your pipeline in half an hour.
  - Ask about moving over | Tell us which system you use today, and we will explain what carries across.
plans:
  - Starter | For a first shared address book
  - Growth | For teams with targets to meet
  - Enterprise | For many regions and product lines
perks: [Unlimited contacts, Mail sync, Custom fields, Forecasting, Approval rules, A named adviser]
roles: [Account executive, Sales operations lead, Onboarding specialist, Customer success manager]
