# A platform for training, serving and watching machine-learning models.
brands: [Tensorwick, Latentry, Inferlane, Gradiant Row, Modelmoor, Synthara Labs, Promptfold, Vectorine]
about:
  - Train, tune and serve models from one workspace, with the cost of every request in plain view.
  - Hosted language, vision and speech models behind one interface, run in the region that you choose.
nav: [Models, Playground, Fine-tuning, Evaluations, Datasets, Research, Status]
actions: [Get an API key, Try the playground, Deploy a model, Talk to an engineer]
item_action: Deploy
search: Search models and datasets
notices:
  - Batch requests now cost half as much
  - Longer context is open to every workspace
  - A new region is taking traffic in Stockholm
heroes:
  - From notebook to production by Friday | Bring your weights or start from ours, and get an endpoint that grows with your traffic.
  - Know how your model behaves before your users do | Run your own test cases on every version, and block a release when quality drops.
  - One interface for text, images and speech | Swap models with a single line, and keep your logs, limits and keys as they are.
  - Your data trains nobody else's model | Prompts and files stay in your region, and are erased on the schedule that you set.
  - Pay for answers, not idle machines | Endpoints sleep when nobody calls, and wake in under two seconds when somebody does.
item_headings: [Featured models, New this month, Most deployed]
categories: [Language, Vision, Speech, Retrieval, Safety]
items:
  - Quill Large | Long documents, careful reasoning and reliable tool calls in forty languages. | Language | 200k context | network
  - Quill Swift | A small, quick model for sorting, tagging and short replies. | Language | 32k context | code
  - Lookout Vision | Reads charts, receipts and screenshots, and points to what it found. | Vision | 12 images | camera
  - Scribe Live | Turns calls into text as people speak, and tells speakers apart. | Speech | 300 ms | headphones
  - Orator Voices | Natural narration with control over pace, pauses and pronunciation. | Speech | 24 voices | music
  - Atlas Embed | Compact vectors for searching manuals, tickets and product catalogues. | Retrieval | 768 dimensions | map
  - Sieve Rerank | Puts the most useful passage first before your model reads it. | Retrieval | 100 passages | chart
  - Warden Filter | Flags personal details and harmful requests on the way in and out. | Safety | 14 policies | document
  - Ledger OCR | Pulls tables and totals out of scans, however crooked they are. | Vision | 60 scripts | laptop
  - Pairwright Code | Completes, explains and reviews code across a whole repository. | Language | 80 languages | abstract
features:
  - Instant endpoints | Choose a model and get a private address that is ready within a minute. | bolt
  - Tuning without clusters | Upload a few hundred examples and we handle machines, checkpoints and retries. | settings
  - Tests on every version | Compare answers side by side, and see exactly which cases got worse. | check
  - Spending limits | Give each team a budget, and hear about it well before it runs out. | card
  - Regional hosting | Requests are answered and stored in the part of the world that you pick. | globe
  - Full traces | Follow one request through every prompt, lookup and tool call that it made. | search
articles:
  - When a small model is the better choice | For sorting and extraction, a tuned small model often wins on both speed and accuracy. | chart
  - How we halved the wait for a first token | Most of the delay was in the queue and not in the model itself. | network
  - Writing test cases that catch real regressions | Start from last month's complaints, and keep each case short enough to read. | code
  - Retrieval fails quietly, so measure it first | A fluent answer can hide the fact that the right passage never arrived. | books
  - What a million support tickets taught our classifier | Labels mattered more than size, and the rarest classes mattered most of all. | team
  - A plain guide to tokens and what they cost | Why the same sentence has a different price in English, Hindi and Japanese. | coins
stories:
  - head: Moving a help desk to a tuned model in six weeks | A team of four replaced hundreds of routing rules and kept a person in charge of the hard cases. | laptop
    body:
      - Gathering examples | They began with two thousand old tickets and found that a fifth had been filed in the wrong queue. Correcting those took nine days, and did more for accuracy than anything that they tried afterwards.
      - Running in the shadows | For a fortnight the model sorted every ticket without anyone acting on it. Each evening an agent read the cases where it disagreed with the rules, and usually sided with the model.
      - Switching over | Confident cases now go straight to a queue, and the rest wait for a person. The first reply arrives forty minutes sooner, and nobody has asked to have the rules back.
stats:
  - 4.2B | Requests a day
  - 99.95% | Uptime
  - 140 | Hosted models
  - 11 | Regions
  - 26,000 | Teams building
metrics: [Requests, Tokens served, Training jobs, Live endpoints, Failed calls, Test runs]
quotes:
  - We replaced three providers and a cupboard full of scripts with one key and a dashboard.
  - The test runs caught a regression on a Thursday that would have ruined our weekend.
  - Our bill fell by a third in the month that we moved overnight work to batches.
faq:
  - Do you train on my prompts? | No. Your requests are used only to answer you, and are deleted after thirty days at most.
  - Can I bring my own weights? | Yes. Upload a checkpoint in any common format and we check it before it goes live.
  - What happens at my rate limit? | Extra requests are told when to try again, and you can raise the limit from the console.
  - How long does tuning take? | A few thousand examples usually finish within the hour, and we write to you when they do.
  - Are old versions kept? | Every version stays available for a year after its successor has been released.
steps:
  - Create a key | Each project gets its own key, limits and logs.
  - Pick a model | Try several on your own examples in the playground.
  - Test it | Save the cases that matter and run them on every change.
  - Go live | Send real traffic and watch cost and quality together.
forms:
  - Plan a private deployment | Tell us about your traffic and your rules on data, and an engineer will reply this week.
  - Apply for research credits | Describe your study in a few lines, and say roughly how much computing it needs.
plans:
  - Builder | For prototypes and side projects
  - Scale | For products with real traffic
  - Dedicated | For reserved machines and strict audits
perks: [Shared endpoints, Usage alerts, Model tuning, Trace history, Private networking, Reserved capacity]
roles: [Research engineer, Platform lead, Developer advocate, Safety analyst]
