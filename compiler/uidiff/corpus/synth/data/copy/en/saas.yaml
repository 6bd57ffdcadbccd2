# A software company whose platform helps product teams plan, ship and monitor their work.
brands: [Tracklet, Shipwell Labs, Quorbit, Stackmoor, Loopdeck, Velmetric, Planvane, Orbiline, Taskharbor, Nimbrel]
about:
  - One workspace where product teams plan their work, release it safely and see how customers use it.
  - We build fast, quiet software for engineering teams, from five-person startups to listed companies.
  - A remote company of ninety people on a mission to retire the weekly status meeting.
nav: [Products, Solutions, Integrations, Customers, Docs, Changelog, Security]
actions: [Start free trial, Book a demo, Get started, Talk to sales]
item_action: Try it free
search: Search docs and guides
notices:
  - Version 4.2 is here, with saved views and faster search
  - You can now choose to store your data in the EU
  - Join Thursday's live session on release automation
  - Early-stage startups get their first six months free
heroes:
  - Ship on Friday. Sleep on Saturday. | Roll out changes gradually, watch the numbers move and undo any release with a single click.
  - From rough idea to release, in one place | Roadmaps, issues, deploys and metrics stay connected, so nobody has to ask where things stand.
  - Fewer tabs, more finished work | Replace five loosely joined tools with one workspace that your whole team will keep up to date.
  - Know it broke before your customers do | Alerts arrive with the commit, the owner and the affected accounts already attached.
  - The status update that writes itself | Progress is drawn from real activity and lands in every inbox at nine on Monday.
  - Built for teams that move quickly | Every action has a shortcut, every page loads at once, and setup takes less than a coffee break.
  - See what users really do | Follow funnels, retention and feature adoption without writing a query or waiting for an analyst.
  - Grow the team, keep the pace | Permissions, audit trails and single sign-on are ready on the day your first big customer asks.
item_headings: [Explore the platform, Tools for every team, Popular add-ons, What's included]
categories: [Planning, Analytics, Automation, Developer tools, Security, Support]
items:
  - Sprint Boards | Drag, assign and estimate work on boards that update for everyone at once. | Planning | All plans | laptop
  - Live Roadmaps | Timelines that shift when the underlying work does, ready to share with customers. | Planning | Public links | map
  - Funnel Insights | Find the step where people give up, then compare it across releases. | Analytics | Real time | chart
  - Workflow Builder | Route, label and escalate requests with rules that anyone can read. | Automation | No code | network
  - Feature Flags | Release to one percent of users and widen the circle when ready. | Developer tools | 12 SDKs | code
  - Audit Trail | A searchable record of who changed what, and from which device. | Security | 7-year history | document
  - Shared Inbox | Answer email and chat together, with each customer's history alongside. | Support | Unlimited agents | team
  - On-Call Mobile | Acknowledge an alert, page a teammate or roll back from your phone. | Automation | Works offline | phone
  - Query Notebooks | Mix SQL, charts and commentary in reports that refresh every morning. | Analytics | In beta | chart
  - Preview Environments | Every pull request gets its own address, seeded with realistic test data. | Developer tools | Ready in seconds | abstract
  - Access Manager | Grant roles by group and remove them the moment someone leaves. | Security | SAML and SCIM | card
  - Knowledge Base | Publish help articles on your own domain and see which searches find nothing. | Support | 30 languages | books
  - Capacity Planner | Spot overloaded weeks early, with vacations and on-call shifts counted in. | Planning | New | person
  - Events API | Stream every change to your warehouse, with retries and signed payloads. | Developer tools | REST and webhooks | network
features:
  - Fast by default | Data syncs in the background, so search and navigation respond as you type. | bolt
  - Serious about security | Encryption at rest, yearly outside audits and single sign-on for every workspace. | lock
  - Fits your stack | Connect your repositories, chat and calendar with more than 120 maintained integrations. | layers
  - An API for everything | Whatever you can click, you can script, with typed clients in six languages. | code
  - Reports without spreadsheets | Cycle time, throughput and scope changes are charted for you from day one. | chart
  - Painless migration | Import issues, comments and attachments in an afternoon, with the history intact. | refresh
  - Support from engineers | The person answering your ticket can read the logs and fix the bug. | chat
  - Choose your region | Keep your data in North America, Europe or Australia, with hourly backups. | cloud
articles:
  - How we cut search latency from 900 ms to 60 | A new index, one deleted cache and a humbling week spent reading our own query plans. | code
  - Introducing saved views for boards and reports | Pin the filters you use every day and share them with your team as a link. | laptop
  - Four delivery metrics worth tracking, and three to ignore | We looked at two thousand teams to see which numbers go along with happier customers. | chart
  - A humane on-call rotation for a team of six | Shorter shifts, fewer alerts and a day off after any night spent awake. | phone
  - What went wrong during the March 12 outage | An expired certificate delayed webhooks for 47 minutes. Here is the timeline and what we changed. | network
  - Write the release notes before you write the code | If the change is hard to explain in three sentences, the plan probably needs more work. | document
  - How one logistics startup went from monthly to daily releases | Small batches and feature flags did most of it. The rest was deleting an approval form. | team
  - A practical checklist for your first security review | The twenty questions that large customers always ask, and the evidence to have ready. | abstract
stories:
  - head: Moving two billion rows without a minute of downtime | Our main database was six months from full. This is how we split it while customers kept working. | network
    body:
      - Running out of room | By January, routine maintenance on the events table took longer than the weekend we had for it. Buying a bigger machine would have given us a year at most, so we decided to divide the data by workspace.
      - Writing everything twice | For seven weeks each change went to both the old and new clusters, while a background job compared them row by row. It found three bugs, all involving time zones, before any customer could have seen one.
      - The quiet switch | We moved our own workspace first, then one percent of accounts each hour. The last batch crossed on a Wednesday morning. Support received a single message about it, asking why the reports had become so quick.
  - head: We canceled every recurring meeting for a month | Ninety people, eleven time zones and an empty calendar. Only a quarter of the meetings ever came back. | team
    body:
      - Why we tried it | An internal survey showed that the typical engineer had just two uninterrupted afternoons a week. No single meeting seemed wasteful to the person who ran it, so the only fair test was to stop them all together.
      - What took their place | Each project lead posted five lines on Friday covering progress, risks and decisions needed. Questions went in the comments, where colleagues on other continents could answer them over breakfast instead of joining a call at midnight.
      - What we missed | New hires felt adrift, and difficult feedback did not travel well in writing. One-to-ones returned in the first week after the trial, followed by the demo hour, which turned out to be everybody's favorite.
stats:
  - 99.98% | Uptime last year
  - 14,000+ | Teams on board
  - 120 | Integrations
  - 3.2B | Events a day
  - 38% | Shorter release cycles
  - 9 min | Median support reply
metrics: [Active users, Deployments, Open issues, API requests, New workspaces, Alerts resolved]
quotes:
  - We moved eighty engineers over in a weekend, and on Monday nobody asked for the old tracker back.
  - It is the first planning tool that our designers and our database people both open voluntarily.
  - A bad release used to cost us an evening. Last week it cost forty seconds.
  - I reported a bug at lunch and had a fix, with an apology, before I went home.
  - Board reports took me two days every quarter. Now I send a link.
faq:
  - Do I need a card to start a trial? | No. You get every feature for fourteen days, and we only ask for payment if you decide to stay.
  - Who counts as a paid seat? | Anyone who creates or edits work. Viewers and guests are free, however many you invite.
  - Can we import from our current tracker? | Yes. The importer reads CSV and JSON exports and keeps authors, dates, labels and attachments.
  - What are the API rate limits? | Each token may make 1,200 requests a minute, and response headers show how many remain.
  - Is there a self-hosted version? | Larger customers can run it in their own cloud account, with updates delivered every month.
  - How do I turn on single sign-on? | An admin pastes your provider's metadata address into the security settings, then verifies your domain.
  - What happens to our data if we leave? | You can export everything at any time. We erase the workspace thirty days after you close it.
steps:
  - Create a workspace | Sign up with your work email and pick a starting template.
  - Connect your tools | Link your repositories and chat, then import your open issues.
  - Invite the team | Share one link and everyone lands in the right project.
  - Ship and measure | Release behind a flag and watch adoption as it happens.
forms:
  - See it with your own data | Tell us how your team works and we will tailor a thirty-minute walkthrough.
  - Contact technical support | Describe what you expected and what happened instead. An engineer will pick it up shortly.
  - Join the beta program | Try new features a month early and tell the people building them what you think.
plans:
  - Starter | For small teams finding their rhythm
  - Growth | For companies shipping every week
  - Enterprise | For organizations with strict compliance needs
perks: [Unlimited projects, All integrations, Custom dashboards, Advanced automation rules, Single sign-on, Dedicated success manager]
roles: [Staff engineer, Product manager, Head of design, Solutions architect, Developer advocate]
