# Software for hiring, paying and developing staff.
brands: [Peoplewick, Crewlark, Tenurely, Staffmere, Rosterwell, Kindred HR, Payhaven, Onward People]
about:
  - Hiring, pay, leave and reviews in one place that employees find easy enough to use themselves.
  - People software for growing employers, with payroll that arrives correctly and on time in twenty countries.
nav: [Solutions, Payroll, Recruiting, Time off, Benefits, Learning, Resources]
actions: [See a demo, Run payroll, Request leave, Post a vacancy]
item_action: Learn more
search: Search people and policies
notices:
  - Benefit choices for next year close on 30 November
  - New tax tables have been applied to January payroll
  - Mid-year reviews open for all teams on Monday
heroes:
  - Give every new colleague a good first day | Contracts, equipment and introductions are arranged before they walk through the door.
  - Payroll without the late nights | Hours, leave and raises flow in by themselves, and odd amounts are flagged for review.
  - Let people answer their own questions | Payslips, balances and policies are on their phone, in the language that they prefer.
  - See your workforce clearly | Headcount, turnover and pay gaps are always current, and ready for the board.
  - Reviews that people find useful | Short, regular conversations take the place of the long form that everyone dreaded.
item_headings: [Everything for your people, Explore the suite, Most used by HR teams]
categories: [Hiring, Pay, Time, Growth, Records]
items:
  - Applicant Tracker | Moves candidates from advert to offer with fair, structured scorecards. | Hiring | 30 job boards | person
  - Welcome Journeys | Checklists for the newcomer, their manager and the equipment desk. | Hiring | First 90 days | team
  - Payroll Run | Calculates pay, files the taxes and sends each payslip. | Pay | 20 countries | coins
  - Benefit Choices | Lets staff compare health and pension options in plain words. | Pay | Open all year | medical
  - Leave Calendar | Shows who is away before a manager approves another request. | Time | Local holidays | beach
  - Shift Planner | Builds rotas around skills, availability and legal rest periods. | Time | Swaps by phone | phone
  - Goals and Check-ins | Keeps priorities and notes from each conversation in one thread. | Growth | Monthly | chart
  - Course Library | Assigns required training and reminds people before certificates lapse. | Growth | 400 courses | books
  - Employee Files | Contracts and letters, signed online and kept as long as required. | Records | Encrypted | document
  - Organisation Chart | Redraws itself when somebody joins, moves or takes on a team. | Records | Always current | network
features:
  - Self-service | Employees change their own address and bank details, with a check where it matters. | user
  - Accurate pay | Every run is compared with the last, and each difference is explained. | card
  - Private by default | Salaries and medical notes are seen only by those who need them. | lock
  - Local rules built in | Leave, overtime and notice periods follow the law of each workplace. | globe
  - Quick approvals | Managers approve leave and expenses from a message, without signing in again. | check
  - Useful reminders | Probation dates, visas and work anniversaries never pass unnoticed. | calendar
articles:
  - Publishing salary ranges changed who applied | Fewer applications arrived, and far more of them ended in an accepted offer. | coins
  - What people say in their last interview | Most had decided months earlier, after a conversation that never took place. | person
  - Fair rotas for teams that work weekends | Publish four weeks ahead, and let people swap without asking permission. | team
  - A first week that does not overwhelm | One real task, one lunch and one person to ask about everything else. | laptop
  - Measuring a pay gap properly | Compare like roles first, and then ask who gets into the better ones. | chart
  - Writing a leave policy on a single page | If managers need to interpret it, they will each do so differently. | document
stories:
  - head: A care group cuts its staff turnover by a third | Carers were not leaving for better pay. They were leaving for a rota that they could plan a life around. | medical
    body:
      - Listening first | A two-question survey went to every phone at the end of a shift. Within a month the same complaint had come from all fourteen homes, which was that hours changed with two days' warning.
      - Changing the rota | Shifts are now published a month ahead, and open ones are offered to colleagues before any agency is called. Swaps need no approval as long as the right skills are on the floor.
      - The result | Agency spending has halved, and residents see the same faces from week to week. Nineteen former employees have come back, most of them on a friend's recommendation.
stats:
  - 1.8M | People paid monthly
  - 20 | Payroll countries
  - 99.9% | Payslips right
  - 12 days | Faster hiring
  - 7,400 | Employers
metrics: [Employees, Open roles, New starters, Leave requests, Reviews due, Courses finished]
quotes:
  - Payroll took me four days a month. It now takes a morning, and I trust it more.
  - Our warehouse staff have no desks, and they still all use it every week.
  - I stopped being the person who looks up holiday balances and started doing my actual job.
faq:
  - Can we switch payroll in the middle of a year? | Yes. We load the year's totals and run one month in parallel so that you can compare.
  - Do staff need a work address? | No. They can sign in with a personal address or a code sent to their phone.
  - Who can see salaries? | Only the roles that you choose, and every viewing is recorded in a log.
  - Does it handle contractors? | It keeps their agreements and invoices apart from employees, and pays them in the same run.
  - What happens when someone leaves? | Access ends on their last day, and they keep a private link to their payslips.
steps:
  - Add your people | Upload one sheet, and staff fill in the rest themselves.
  - Set your policies | Choose leave, working hours and who approves what.
  - Check a pay run | Compare our figures with your last one, line by line.
  - Open the doors | Invite everyone with a short guide in their language.
forms:
  - Talk to a people specialist | Tell us your headcount and countries, and we will prepare a demonstration to match.
  - Get a payroll comparison | Send one anonymous pay run, and we will show you ours beside it.
plans:
  - Core | For records and time off
  - Complete | For employers who run payroll
  - Global | For teams in many countries
perks: [Employee records, Leave tracking, Online signatures, Payroll filing, Review cycles, An HR helpline]
roles: [Payroll specialist, Talent partner, People analyst, Benefits adviser]
