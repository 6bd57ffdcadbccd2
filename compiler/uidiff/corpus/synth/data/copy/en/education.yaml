# A college for adults, with courses on campus and online.
brands: [Ashgrove College, Lanternway, Fenwick Institute, Brightmoor College, Open Quad, Kestrel Academy, Millrace College, Studyhaven, Tarrant Institute, Elmgate School]
about:
  - A college for working adults, with evening, weekend and online courses taught by people who practice what they teach.
  - We have helped people change careers, finish qualifications and learn for the pleasure of it since 1962.
  - A nonprofit school of continuing education offering small classes on two campuses and online.
nav: [Courses, Admissions, Tuition & aid, Student life, Faculty, Library, For employers]
actions: [Apply now, Browse courses, Visit the campus, Get the catalog]
item_action: Enroll
search: What do you want to learn?
notices:
  - Spring enrollment closes on January 19 at 5 pm
  - Open house this Saturday, with free sample classes all day
  - Scholarship applications for the fall term are now open
  - The library stays open until midnight during exam weeks
heroes:
  - It is a good time to start again | Study two evenings a week and earn a certificate without putting your job or family on hold.
  - Learn it by doing it | Every course is built around a real project, with a teacher who reads your work and knows your name.
  - Your next career is twelve weeks away | Practical programs in data, design and health care, planned with the employers who hire our graduates.
  - Stay curious | Pick up a language, a camera or a paintbrush alongside people who are just as new to it.
  - A classroom wherever you are | Join live lessons from home, or catch the recording after the children have gone to bed.
  - Small classes, big difference | With sixteen students to a room, there is always time for the question you were afraid to ask.
  - Finish what you started | Bring the credits you already have and an adviser will map the shortest route to your diploma.
  - Tuition that fits a real budget | Pay by the month with no interest. Four in ten of our students also receive a grant.
item_headings: [Courses starting soon, Popular this term, Find your subject, New in the catalog]
categories: [Computing, Business, Art & design, Languages, Science, Humanities]
items:
  - Programming from Scratch | Write your first useful scripts and learn to read an error message calmly. | Computing | 10 weeks | code | 420-680
  - Data Analysis at Work | Clean a messy spreadsheet, question it and present what you find. | Computing | Online | chart | 480-760
  - Small Business Bookkeeping | Handle invoices, payroll and year-end accounts using your own figures. | Business | 8 evenings | coins | 290-450
  - Documentary Photography | Shoot and edit a twelve-picture story for the end-of-term show. | Art & design | 6 Saturdays | camera | 240-390
  - Conversational Spanish | Speak from the first lesson, in a group of no more than ten. | Languages | Beginner | team | 190-320
  - Human Anatomy I | The lab-based foundation required for nursing and physical therapy programs. | Science | 4 credits | medical | 620-940
  - Writing Short Fiction | Draft three stories and hear them discussed by a friendly, exacting workshop. | Humanities | 12 weeks | books | 260-420
  - Network Fundamentals | Cable, configure and troubleshoot a small office network in our teaching lab. | Computing | Certificate | network | 700-1100
  - Managing Your First Team | Practice delegating, giving feedback and running meetings that end on time. | Business | 2 days | person | 340-520
  - Interior Design Studio | Take one room from measured drawing to finished scheme and budget. | Art & design | On campus | interior | 380-590
  - Everyday Chemistry | Find out why bread rises and iron rusts, with weekly experiments. | Science | 3 credits | lab | 450-720
  - Cities of the Ancient World | Walk through five early capitals by way of their ruins and receipts. | Humanities | 8 lectures | landmark | 120-210
  - Japanese for Travelers | Read signs, order dinner and ask for directions with confidence. | Languages | Self-paced | map | 90-170
  - Field Botany | Identify a hundred local plants on guided walks through marsh and woodland. | Science | Summer term | plant | 180-300
price_unit: per course
features:
  - Evenings and weekends | Most classes start after six, and every lecture is recorded in case you miss one. | clock
  - Teachers who practice | Our instructors spend their days in the studios, labs and offices you hope to join. | briefcase
  - Sixteen to a class | Groups stay small enough for written feedback on every piece of work. | users
  - Credits that transfer | Our qualifications count toward degrees at eleven universities across the state. | layers
  - Help with costs | Grants, employer sponsorship and interest-free payment plans are open to part-time students. | card
  - Free tutoring | Book one-to-one help with math, writing or study skills seven days a week. | chat
  - A proper library | Borrow books and laptops, reserve a quiet desk or read journals from home. | book
  - Career coaching | Get help with applications and interviews for a year after you finish. | star
articles:
  - How to study when you only have twenty minutes | Short, frequent sessions beat the weekend marathon. Our tutors explain how to make them count. | books
  - New health sciences lab opens on the east campus | The simulation ward has eight beds and adds sixty places a year to our most oversubscribed program. | lab
  - Student photographers take over the central station | Forty portraits of early-morning workers will hang in the main concourse until the end of June. | camera
  - Asking your employer to pay for a course | What to say, when to say it and a one-page proposal that you can adapt. | document
  - Certificate or diploma, and which one do you need? | An admissions adviser compares the time, the cost and what each opens up afterward. | person
  - Evening coding class builds an app for the food bank | Volunteers now schedule their shifts with software that began as a midterm assignment. | phone
  - Our oldest graduate collects her diploma at 81 | She left school at fifteen, and has already signed up for astronomy in the fall. | stage
  - You are probably better at math than you think | A refresher teacher on the three gaps that hold most adults back, and how quickly they close. | chart
stories:
  - head: From the night bus to the data team in eighteen months | A former driver explains how a spreadsheet of late arrivals turned into a course project, and then a job. | chart
    body:
      - A notebook on the dashboard | For years he had written down where his route lost time, convinced that the timetable was wrong. He enrolled in an evening class mainly to prove it, and nearly left in the second week when the formulas began.
      - Getting unstuck | A tutor met him on Sunday mornings and had him work only with his own numbers. Averages made sense once they were minutes at a familiar junction. By spring he was helping the people at the next desk.
      - The presentation | His final project showed that moving one stop would save four minutes a trip. The instructor urged him to send it to the transit authority, which moved the stop and, some months later, offered him an interview.
  - head: Why we replaced most final exams with projects | Three years after the change, more students finish their courses and employers say they arrive better prepared. | team
    body:
      - The trouble with one big day | Adults miss exams for reasons that have nothing to do with ability, such as a sick child or a changed shift. We were losing capable students in the last week of term, after they had done nearly all of the work.
      - Showing your work | Students now build something over six weeks, hand in two drafts and defend the result in a short conversation. Teachers say that ten minutes of questions reveal more than three hours of silent writing ever did.
      - Where exams remain | Courses that lead to a professional license still end in a timed paper, because the licensing boards require one. For those we offer three sittings and a full rehearsal in the same room a week before.
stats:
  - 9,400 | Students a year
  - 260 | Courses
  - 89% | Finish their program
  - 16 | Largest class size
  - $2.1M | Awarded in grants
  - 34 | Average student age
metrics: [Enrollments, Applications, Lessons completed, Assignments due, Certificates issued, Tutoring sessions]
quotes:
  - I had not written an essay in twenty years. My teacher never once made me feel behind.
  - What I learned on Tuesday night I was using at work by Wednesday afternoon.
  - The payment plan and the recorded lectures are the reasons I could do this with a newborn.
  - I came for one photography class and somehow I am now halfway through a diploma.
  - The project I built in class was the only thing my interviewer wanted to talk about.
faq:
  - Do I need qualifications to enroll? | Most courses are open to anyone over eighteen. Where a prerequisite applies, a short placement test can stand in.
  - How much homework should I expect? | Plan on two hours of independent study for every hour that you spend in class.
  - Can I switch between online and campus? | Yes, week by week for most subjects. Labs and studio sessions must be attended in person.
  - What if the course is not right for me? | Withdraw before the third class for a full refund, or transfer to another course at no charge.
  - Will my earlier credits count? | Send us your transcript and an adviser will confirm what transfers within ten working days.
  - Is there child care on campus? | The evening nursery takes children aged two to eight, and places can be booked by the term.
  - How do I get a copy of my certificate? | Download it from your student account, or order a printed copy from the registrar.
steps:
  - Find your course | Compare syllabuses and schedules, or talk it over with an adviser.
  - Apply online | The form takes ten minutes and there is no application fee.
  - Arrange your funding | We check which grants you qualify for and set up payments.
  - Come to orientation | Meet your teacher, collect your card and find your classroom.
forms:
  - Talk to an adviser | Tell us where you would like to be in two years and we will suggest a way there.
  - Sit in on a class | Name a subject and we will save you a seat at the next session, free of charge.
  - Train your staff | We can teach any course at your workplace for groups of eight or more.
plans:
  - Listener | For learning at your own pace
  - Student | For working toward a certificate
  - Scholar | For taking several courses at once
perks: [All recorded lectures, Library borrowing, Live weekly classes, Graded assignments, Accredited certificates, A personal mentor]
roles: [Dean of studies, Senior lecturer, Admissions adviser, Librarian, Career coach]
