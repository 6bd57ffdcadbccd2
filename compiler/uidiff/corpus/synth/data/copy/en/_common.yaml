name: English
direction: ltr
script: latin
currency: {pattern: "${}", per_dollar: 1}
thousands: ","
decimal: "."
date: "{month} {day}, {year}"
months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
people: [Maren Holloway, Tobias Okonde, Priya Venlow, Callum Ashgrove, Imogen Tarrant, Dario Wexley, Noor Halvorsen,
  Felix Adeyar, Greta Lindmoor, Jonah Pellerin, Amara Quillon, Rafael Dunmore, Elise Kowan, Hugo Brandreth,
  Talia Morrowby, Kenji Aldous, Odette Farrin, Marcus Teller-Obi, Sana Whitlow, Ewan Castellane, Leila Thornby,
  Anders Mbeko, Clara Nevitt, Ravi Ostrander, Bridget Solvay, Mateo Harkett, Yara Penhale, Owen Delacor, Nina Rusholt,
  Isaac Fenwright]
places: [Alderwick, Port Senna, Marlow Heights, Eastbrook Vale, Kestrel Bay, Dunhollow, Fernmouth, Larkfield Cross,
  Westhaven Mills, Cedar Reach, Northwold Park, Ashby Quay, Tamsford, Glenmarrow]
streets: [14 Juniper Wharf, 220 Halden Avenue, 8 Coppersmith Row, 51 Orchard Gate, 903 Lantern Street, 37 Millrace Road]
companies: [Norvane, Quillby, Hexford, Altamere, Brightkeel, Corvella, Dunlyn, Fernova, Ostrel, Pellway, Tessary, Veldt]
words:
  home: Home
  about: About us
  contact: Contact
  help: Help
  blog: Blog
  careers: Careers
  privacy: Privacy
  terms: Terms
  accessibility: Accessibility
  company: Company
  resources: Resources
  rights: All rights reserved.
  menu: Menu
  sign_in: Sign in
  sign_up: Create account
  welcome: Welcome back
  password: Password
  forgot: Forgot password?
  remember: Remember me
  account: My account
  settings: Settings
  notifications: Notifications
  profile: Profile
  search: Search
  results: Results
  filters: Filters
  sort: Sort by
  newest: Newest
  popular: Popular
  featured: Featured
  new: New
  all: All
  view_all: View all
  learn_more: Learn more
  read_more: Read more
  previous: Previous
  next: Next
  save: Save
  cancel: Cancel
  send: Send
  share: Share
  follow: Follow
  edit: Edit
  export: Export
  reset: Reset
  continue: Continue
  name: Name
  email: Email
  phone: Phone
  address: Address
  message: Message
  date: Date
  location: Location
  category: Category
  price: Price
  total: Total
  summary: Summary
  status: Status
  active: Active
  pending: Pending
  done: Completed
  rating: Rating
  reviews: Reviews
  details: Details
  overview: Overview
  dashboard: Dashboard
  reports: Reports
  activity: Recent activity
  this_month: This month
  versus: vs. last month
  progress: Progress
  calendar: Calendar
  events: Upcoming events
  hours: Opening hours
  latest: Latest news
  most_read: Most read
  related: You may also like
  contents: On this page
  minutes: "{} min read"
  discussions: Discussions
  new_topic: New topic
  replies: Replies
  views: Views
  members: Members
  pricing: Pricing
  pricing_title: Find the plan that fits
  pricing_lead: Start with what you need today. You can change or cancel your plan at any time.
  monthly: Monthly
  yearly: Yearly
  per_month: /month
  choose: Choose plan
  why: Why choose us
  how: How it works
  faq: Frequently asked questions
  testimonials: What people say
  team: Meet the team
  partners: Our partners
  need_help: Need help?
  help_lead: Our team answers most questions within one working day. Get in touch and we will point you the right way.
  newsletter: Stay in the loop
  newsletter_lead: One short email a month with our news and the best of the site. Leave whenever you like.
  subscribe: Subscribe
  consent: I agree to the terms and the privacy policy.
