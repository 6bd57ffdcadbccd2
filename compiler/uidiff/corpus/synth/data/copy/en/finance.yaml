# A retail bank.
brands: [Halden Bank, Copperline, Ferrow Savings, Oakledger Bank, Tidemark Mutual, Pennant & Vale, Northquay Bank, Sterlow, Millgate Trust, Brightkeel Bank]
about:
  - A customer-owned bank offering everyday accounts, home loans and investment advice, online and at 48 branches.
  - We have looked after the savings of local families and lent to local businesses since 1921.
  - Straightforward banking with fair rates, few fees and people who pick up the phone.
nav: [Accounts, Credit cards, Loans, Mortgages, Investing, Business, Rates]
actions: [Open an account, Check your rate, Compare accounts, Meet an adviser]
item_action: Apply now
search: Search accounts and help
notices:
  - Earn 4.35% APY on a 12-month certificate, for a limited time
  - We will never call to ask for your passcode
  - Online banking will be unavailable Sunday from 2 to 4 am
  - Your year-end tax statements are ready to download
heroes:
  - Banking that leaves you better off | No monthly maintenance fee, no minimum balance and your paycheck up to two days early.
  - Give your savings a raise | Earn a competitive rate from the first dollar, and take your money out whenever you need it.
  - The keys are closer than you think | Get preapproved for a mortgage in a day, with one loan officer beside you through to closing.
  - Know where every dollar went | Spending sorts itself into categories, and we warn you before a bill would leave you short.
  - You run the business. We will mind the books. | Invoicing, payroll and a credit line in one account, backed by a banker who knows your trade.
  - Retirement starts with fifty dollars | Put a little into a low-cost portfolio each month and adjust it as your plans change.
  - Switch banks over lunch | We move your direct deposit and automatic payments for you, then confirm that each one has arrived.
  - One payment instead of five | Combine your card balances into a fixed-rate loan with a finish date you can circle on the calendar.
item_headings: [Accounts and loans, Find the right account, Today's featured rates, Ways to bank]
categories: [Checking, Savings, Cards, Loans, Investing, Business]
items:
  - Everyday Checking | A debit card, instant alerts and no charge for small overdrafts. | Checking | No minimum | card
  - High-Yield Savings | Split your balance into named goals and earn interest on them all. | Savings | 4.10% APY | coins
  - Cash Back Card | The same reward on every purchase, with no categories to track. | Cards | 2% back | bag
  - 30-Year Fixed Mortgage | Principal and interest that stay the same until the house is yours. | Loans | From 6.24% APR | house
  - Auto Loan | Walk into the dealership with your financing already agreed. | Loans | Up to 72 months | car
  - Managed Portfolio | A mix of index funds, rebalanced for you as markets move. | Investing | 0.25% annual fee | chart
  - Student Checking | Budgeting tools and free transfers from home, for ages 16 to 24. | Checking | No monthly fee | books
  - 12-Month Certificate | Lock in a guaranteed return on deposits of $500 or more. | Savings | 4.35% APY | document
  - Travel Rewards Card | Triple points on fares and hotels, and no foreign transaction fees. | Cards | 30,000 bonus points | beach
  - Home Equity Line | Draw funds as the renovation proceeds and pay interest only on those. | Loans | Variable rate | interior
  - Retirement Account | Open a traditional or Roth IRA, or roll over an old workplace plan. | Investing | Start with $50 | forest
  - Business Checking | Cards for your staff, with spending limits and receipts captured by phone. | Business | 300 free transactions | team
  - Equipment Financing | Spread the cost of ovens, vans or machinery over their working life. | Business | Up to $500,000 | factory
  - Tap-to-Pay Reader | Take card payments anywhere and see the money the next morning. | Business | 2.3% per sale | phone
features:
  - Insured deposits | Your checking and savings balances are protected up to $250,000 per depositor. | shield
  - Freeze your card | Lock a missing card instantly, and unlock it when it turns up in a coat. | lock
  - Get paid early | We release direct deposits as soon as your employer sends the notice. | bolt
  - Automatic saving | Round up each purchase and watch the spare change collect in your goals. | refresh
  - 40,000 free ATMs | Withdraw cash across the country without a fee from us or the machine. | pin
  - People on the phone | Reach a banker in about a minute, at any hour, with no menu maze. | phone
  - Fraud monitoring | We flag unusual payments as they happen and ask you before letting them through. | bell
  - Clear spending reports | See monthly trends, upcoming bills and the subscriptions that you forgot you had. | chart
articles:
  - How big should your emergency fund really be? | Three months of expenses is the usual advice. Your job and your household may call for more. | coins
  - The closing costs that surprise first-time buyers | Appraisal, title and prepaid taxes can add thousands. Here is how to estimate them early. | house
  - Four signs that a text from your bank is fake | Scammers depend on urgency. Stop, ignore the link and call the number on your card. | phone
  - What the latest rate decision means for your money | Savers and borrowers feel a change at different speeds. Our economist walks through both. | chart
  - Lease or buy? Running the numbers on your next car | We compare the full six-year cost for a short commute and a long one. | car
  - What goes into a credit score, and what does not | Paying on time matters most, and checking your own score never lowers it. | card
  - A cash flow calendar for seasonal businesses | How an ice cream shop plans for February, with a worksheet that you can borrow. | document
  - Talking to your children about money at every age | Start with three jars, move on to a debit card and let the small mistakes happen. | person
stories:
  - head: How one couple cleared $31,000 of debt in three years | There was no windfall and no second job, just a list on the refrigerator and a standing Sunday appointment. | coins
    body:
      - Adding it up | Neither of them knew the total until a mortgage application was declined. That evening they laid five statements on the kitchen table and wrote down every balance and rate. The interest alone came to more than their grocery bill.
      - Choosing an order | They paid the minimum on everything and sent each spare dollar to the most expensive card. A fixed-rate loan later replaced the remaining three. They kept a small budget for takeout, having learned that stricter plans lasted about a month.
      - Keeping the habit | When the last payment cleared, they left the automatic transfer running and pointed it at a savings account. Fourteen months later it had become a down payment, and the second mortgage application went rather differently.
  - head: Where your deposit goes after you hand it over | Most of the money saved with us is lent again within fifty miles. We followed some of it around town. | city
    body:
      - Homes come first | About sixty cents of each dollar we lend funds a mortgage. We keep those loans on our own books, so the people who approved yours are the same ones you would speak to if you ever fell behind.
      - Then main street | Another quarter goes to small businesses. Last year that meant a second oven for a bakery, two electric vans for a plumber and a new roof for a boatyard that has banked with us for three generations.
      - What we hold back | A share of all deposits stays in cash and short-term government bonds, ready for withdrawals on any day. We keep more in reserve than regulators require and publish the figure each quarter alongside our accounts.
stats:
  - $8.4B | In deposits
  - 410,000 | Customers
  - 48 | Branches
  - 1921 | Year founded
  - 4.8/5 | App rating
  - 55 sec | Average call wait
metrics: [Transactions, New accounts, Active cards, Transfers, Loan applications, Scheduled payments]
quotes:
  - They spotted a fraudulent charge before I did, and a new card arrived the next morning.
  - Our loan officer answered on a Saturday, which is the only reason we got the house.
  - I saved nine hundred dollars last year in round-ups without noticing any of it leave.
  - Two other banks sent a form letter. This one sent someone to look at my workshop.
  - The adviser told me to pay off my card before investing anything. That earned my trust.
faq:
  - What do I need to open an account? | A government photo ID, your taxpayer number and a home address. Most applications are approved in minutes.
  - Will checking my rate affect my credit? | No. We use a soft inquiry for quotes and only run a full check when you apply.
  - When is a mobile check deposit available? | The first $300 is available immediately, and the rest usually on the next business day.
  - How do I dispute a card charge? | Select the transaction and choose the dispute option. We normally credit your account while we investigate.
  - Can I pay off a loan early? | Yes, in part or in full, at any time. None of our loans has a prepayment penalty.
  - Can I use my debit card abroad? | It works wherever cards are accepted, and there is no need to tell us that you are traveling.
  - Are investments insured like deposits? | No. Investments can fall as well as rise in value, and you may get back less than you put in.
steps:
  - Pick an account | Compare rates and fees side by side before you decide.
  - Confirm your identity | Photograph your ID and answer a few short questions.
  - Add some money | Transfer any amount from another bank or deposit a check.
  - Start using it | Your digital card works at once, and the plastic one follows.
forms:
  - Meet with an adviser | Tell us what you are planning and we will arrange a free half-hour conversation.
  - Get a mortgage estimate | Share your price range and timing. Please do not include account numbers in your message.
  - Talk to a business banker | Describe your company and someone who knows your industry will call you back.
plans:
  - Everyday | For simple spending and saving
  - Plus | For travelers and steady savers
  - Premier | For households with more to manage
perks: [Contactless debit card, Early direct deposit, Worldwide ATM refunds, Higher savings rate, Travel insurance, A dedicated banker]
roles: [Branch manager, Mortgage officer, Financial planner, Chief economist, Fraud analyst]
