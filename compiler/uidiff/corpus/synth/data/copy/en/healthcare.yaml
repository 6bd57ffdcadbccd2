# A group of family medicine and specialist clinics.
brands: [Willowmere Health, Larkfield Clinic, Cedar Reach Care, Halden Medical, Brookhollow Health, Fernway Clinics, Juniper Medical, Wellharbor, Aldergate Health, Northwold Medical]
about:
  - Family doctors, specialists and a full laboratory under one roof, caring for patients of every age.
  - A nonprofit group of seven neighborhood clinics offering same-day visits, evening hours and care by video.
  - Our physicians, nurses and therapists share one record and one aim, which is keeping you well.
nav: [Services, Find a doctor, Locations, Patients, Insurance, Health library, Urgent care]
actions: [Book a visit, Find a doctor, Become a patient, Start video visit]
item_action: Schedule
search: Search doctors or conditions
notices:
  - Flu shots are available now, with no appointment needed
  - Urgent care is open until 10 pm every day, including holidays
  - Three family physicians are now accepting new patients
  - For chest pain or trouble breathing, call emergency services immediately
heroes:
  - A doctor who has time to listen | Standard appointments last thirty minutes, and you see the same clinician from one year to the next.
  - Feeling unwell? Be seen today. | We hold appointments open every morning for the fevers, sprains and worries that cannot wait.
  - Care for every age in your family | From first vaccinations to help with aging well, one team knows your history and plans ahead with you.
  - See a clinician from your sofa | Video visits run from seven to nine daily, with prescriptions sent straight to your pharmacy.
  - Get back to what you love | Our orthopedic and physical therapy teams build your recovery around the things you miss most.
  - An hour now is time well spent | A yearly checkup can find high blood pressure and diabetes long before you would notice either.
  - Answers, without the runaround | Consultation, blood work and imaging happen in one building, often during a single visit.
  - Your mind matters here, too | Talk to a licensed counselor within a week, in person or online, with no referral required.
item_headings: [Our services, How we can help, Care close to home, Book online today]
categories: [Primary care, Children, Diagnostics, Specialists, Therapy, Wellness]
items:
  - Annual Physical | A head-to-toe exam, routine blood work and time for your questions. | Primary care | 45 minutes | medical
  - Video Consultation | Advice for rashes, coughs and medication questions without leaving home. | Primary care | Same day | laptop
  - Well-Child Visits | Growth checks, vaccinations and reassurance from birth through the teenage years. | Children | Ages 0-17 | person
  - Blood Tests | Walk in with your order and read the results in your account. | Diagnostics | Results next day | lab
  - Heart Health Clinic | ECG, ultrasound and a cardiologist's opinion in a single morning. | Specialists | Referral needed | chart
  - Physical Therapy | Hands-on treatment and a home plan for backs, knees and shoulders. | Therapy | Evening hours | sport
  - Nutrition Counseling | Realistic meal changes for diabetes, cholesterol or a sensitive stomach. | Wellness | 4 sessions | bowl
  - Talk Therapy | Confidential support for anxiety, low mood, grief and stress at work. | Therapy | 50 minutes | interior
  - Travel Vaccinations | Shots and advice matched to your route, ideally six weeks before leaving. | Wellness | By appointment | map
  - X-ray and Ultrasound | Digital imaging, read the same day by our own radiologists. | Diagnostics | Open Saturdays | medical
  - Skin Check | A dermatologist examines and photographs moles so changes are easy to spot. | Specialists | 20 minutes | camera
  - Hearing Assessment | A painless test in a quiet booth, explained before you leave. | Diagnostics | No referral | headphones
  - Medication Review | Bring every bottle and a pharmacist will check how they work together. | Primary care | Over 65s | bottle
  - New Parent Group | Weekly help with feeding and sleep, led by a pediatric nurse. | Children | Tuesday mornings | team
features:
  - Same-day appointments | Call or book before ten and we will see you that day. | calendar
  - Message your team | Send a private question and hear from a nurse within four working hours. | chat
  - Results you understand | Test results appear online with a plain explanation from your own doctor. | file
  - Most insurance accepted | We check your coverage before the visit and tell you what you will owe. | card
  - Nurse line overnight | An experienced nurse can help you decide whether it can wait until morning. | phone
  - Easy refills | Request a repeat prescription in two taps and collect it the next day. | refresh
  - Private by design | You decide who sees your record, and can check each time it is opened. | lock
  - Accessible clinics | Every location has step-free entry, adjustable exam tables and interpreters on request. | heart
articles:
  - Cold, flu or allergies, and how to tell them apart | How quickly the symptoms began is often the best clue. A family doctor explains when to call. | medical
  - How to take your blood pressure properly at home | Sit for five minutes, keep both feet on the floor and measure at the same time daily. | watch
  - Five gentle stretches for a back that sits all day | Our physical therapists chose moves that need no mat and no change of clothes. | chair
  - What the numbers on your cholesterol test mean | A line-by-line guide to the report, and the questions worth bringing to your next visit. | lab
  - More fiber without rethinking every meal | Beans, oats and leaving the peel on will get most people surprisingly close to the target. | bowl
  - Our east side clinic opens its doors in March | The new building has eighteen exam rooms, a pharmacy and a bus stop at the entrance. | apartments
  - Helping a nervous child through a vaccination | Be honest, bring a favorite toy and let them choose which arm goes first. | person
  - Why a ten-minute walk after dinner is worth it | Light movement after eating helps to steady blood sugar, and it is an easy habit to keep. | forest
stories:
  - head: Back on the trail six months after a new knee | A retired teacher and her therapist describe the slow, unglamorous work that followed a ninety-minute operation. | mountains
    body:
      - Putting it off | She had been planning her days around stairs for three years before she mentioned the pain. What changed her mind was a grandson's birthday picnic, which she watched from the parking lot because the field was too far away.
      - The first six weeks | Therapy started the day after surgery with a walk to the end of the corridor. Progress was measured in degrees of bend, written on the refrigerator door. Some weeks the number did not move, which her therapist had warned her to expect.
      - Two miles, uphill | In October she walked to the reservoir with a pair of poles and a flask of tea. Recovery differs for everyone, her surgeon says, but patients who keep up the dull daily exercises tend to be glad they did.
  - head: How to get the most from your next appointment | A little preparation helps your doctor reach the right answer sooner, and helps you remember it afterward. | document
    body:
      - Write it down | Note when the problem started, what makes it better or worse and anything you have already tried. List all your medicines, including vitamins and those bought without a prescription, or simply photograph the labels on your phone.
      - Start with the big worry | Many people save their real concern until a hand is on the door. Say it first, even if it feels embarrassing or unlikely. We have almost certainly heard it before, and it may change which tests we suggest.
      - Repeat the plan | Before you leave, explain the next steps back in your own words and ask what should prompt an earlier call. You are welcome to bring a friend, and a written summary will be in your account that evening.
stats:
  - 64,000 | Patients in our care
  - 140 | Doctors and nurses
  - 8 min | Average wait
  - 7 | Neighborhood clinics
  - 95% | Would recommend us
  - 24/7 | Nurse advice line
metrics: [Appointments, New patients, Video visits, Lab results, Refill requests, Vaccinations]
quotes:
  - My doctor turned away from the screen, looked at me and asked what I was most worried about.
  - We called at eight with a feverish toddler and were home with the medicine by ten.
  - They told me the cost before the scan, and the bill matched it to the dollar.
  - After years of repeating my history to strangers, I finally have a team that talks to each other.
  - The nurse rang two days later just to ask how I was getting on.
faq:
  - What should I bring to my first visit? | Photo identification, your insurance card and a list of your medicines. Please arrive fifteen minutes early.
  - Can I be seen without insurance? | Yes. We publish self-pay prices and offer reduced fees based on household income.
  - Do I need to fast before a blood test? | Only if your order says so. In that case, drink just water for eight hours beforehand.
  - How do I transfer my medical records? | Sign a release form and we will request them from your previous practice, which takes about two weeks.
  - Is there a charge for canceling? | Not if you let us know the day before, so that another patient can have the time.
  - Can I manage appointments for a parent? | With their written permission, we can link their record to your account for bookings and messages.
  - Do I need a referral to see a specialist? | That depends on your insurance plan. Our front desk can check and arrange one if it is required.
steps:
  - Register online | Share your details and medical history in about ten minutes.
  - Choose your doctor | Read profiles and filter by clinic, language or special interest.
  - Come in | Your first visit is a longer one, so we can get acquainted.
  - Stay in touch | See results, request refills and message us from your account.
forms:
  - Request an appointment | Tell us which days suit you and our scheduling team will call within one working day.
  - Ask about a bill | Give us the statement number and we will explain each charge or arrange a payment plan.
  - Tell us about your visit | Our patient advocate reads every message. Please leave out detailed medical information.
plans:
  - Essential | For adults who rarely need a doctor
  - Complete | For managing an ongoing condition
  - Family | For up to five people at one address
perks: [Yearly physical, Unlimited video visits, Same-day appointments, Routine lab tests, Six therapy sessions, Home visits]
roles: [Family physician, Nurse practitioner, Pediatrician, Physical therapist, Medical director]
