# An animal rescue charity.
brands: [Second Leash Fund, Bramble Rescue, Warm Paws Trust, Fernmouth Shelter, Tailwick Haven, Old Barn Rescue, Whisker & Wag Aid, Homeward Hollow, Larkfield Animals, Muddy Paw League]
about:
  - A charity that shelters, treats and rehomes lost and unwanted animals, funded entirely by local donations.
  - Since 1974 we have given dogs, cats and the occasional goat a safe place to wait for a family.
  - We find homes for animals who need one, and help struggling owners to keep the pets they love.
nav: [Programs, Adopt, Foster, Volunteer, Ways to give, Lost & found, Our impact]
actions: [Donate today, Meet the animals, Become a foster, Volunteer]
item_action: Get involved
search: Search pets and advice
notices:
  - Every gift is matched until December 31, up to $50,000
  - Kitten season is here and we urgently need foster homes
  - Free microchipping this Saturday from 10 am to 2 pm
  - Adoption fees are waived for pets over eight this month
heroes:
  - Someone here is waiting for you | Come and meet ninety animals, each with a name, a history and firm views about sofas.
  - A warm bed tonight | Twenty-five dollars gives a stray a meal, a vet check and somewhere quiet to sleep.
  - Got a spare room and two weeks? | Foster a pet while they recover. We supply the food, the medicine and advice at any hour.
  - Old dogs make excellent company | They are house-trained, fond of naps and too often overlooked. Let us introduce you to one.
  - No one should have to give up a friend | Our food pantry and low-cost clinic help families stay together through a difficult few months.
  - Your morning walk could be their best hour | Volunteers take every dog out twice a day. Bring boots, and we will teach you the rest.
  - For as long as it takes | Some animals stay three days and some stay three years. None of them has a deadline.
  - Lost a pet? Start here. | Check the animals brought in today and file a report that reaches every clinic in the county.
item_headings: [Our programs, Ways to help, What we do, Where your gift goes]
categories: [Adoption, Fostering, Vet care, Outreach, Volunteering, Fundraising]
items:
  - Adopt a Dog | Tell us about your days and we will suggest a good match. | Adoption | 38 waiting | pet
  - The Cat Lounge | Sit down with a cup of tea and see who chooses you. | Adoption | Open afternoons | interior
  - Weekend Foster | Give a kennel-weary dog two nights of ordinary home life. | Fostering | Friday to Sunday | house
  - Bottle Baby Team | Raise orphaned kittens until they are big enough for adoption. | Fostering | Training provided | bottle
  - Spay and Neuter Clinic | Safe, affordable surgery for pets in households on a low income. | Vet care | Weekdays | medical
  - Mobile Vaccine Van | Shots and microchips in neighborhoods that have no vet nearby. | Vet care | 12 stops | car
  - Pet Food Pantry | A month of food and litter, with no questions asked. | Outreach | Wednesdays | bowl
  - Read to a Rescue | Children practice reading aloud while shy animals get used to company. | Outreach | Ages 6-12 | books
  - Dog Walking Crew | Take a regular shift on the woodland loop behind the kennels. | Volunteering | 2 hours weekly | forest
  - Portrait Volunteers | A good photograph can halve the time that an animal waits. | Volunteering | Flexible hours | camera
  - Muddy Paws 5K | Run, walk or be dragged around the park for a good cause. | Fundraising | Every October | sport
  - The Thrift Shop | Your outgrown coats and spare lamps pay for our heating. | Fundraising | Closed Mondays | shirt
  - Barn Cat Placement | Independent mousers for farms and stables that can offer shelter. | Adoption | Placed in pairs | fields
  - Birthday Fundraisers | Ask friends for donations instead of presents, using your own page. | Fundraising | Online | cake
features:
  - No time limits | Every healthy or treatable animal stays with us until the right home appears. | clock
  - Vet checked | All pets are vaccinated, neutered and microchipped before they leave our care. | check
  - Careful matching | We tell you everything we know, including the chewing and the snoring. | heart
  - Advice for life | Adopters can call our behavior team for free, even years later. | phone
  - Open accounts | We publish our audited finances and show what each program costs to run. | chart
  - Always a way back | If your circumstances change, any animal of ours can return at any time. | home
  - Rescue day and night | Our van responds to injured strays across the county every day of the year. | truck
  - Powered by neighbors | Four hundred volunteers do the walking, the laundry and most of the cuddling. | users
articles:
  - What to expect in a rescue dog's first month | Lots of sleep, a few accidents and then, one day, a personality. Here is how to help. | pet
  - Found a litter of kittens? Wait before you help | Their mother is probably nearby. Watch from a distance and call us before moving them. | forest
  - Your gifts have paid for a new surgery room | Our vets can now treat broken bones on site and spare animals a long drive. | medical
  - Common houseplants that are dangerous to cats | Lilies top the list, and even the pollen can harm. We suggest some safer choices. | plant
  - How to persuade a landlord to allow a pet | A short reference, proof of training and an offer to meet can change a no. | apartments
  - Keeping animals calm on fireworks night | Walk early, close the curtains and build a den well before the first bang. | city
  - Microchip brings tabby home after four years away | She was found thirty miles from her street and went straight to her old spot by the radiator. | map
  - Third graders raise $640 with a bake sale | They delivered it in a pickle jar and stayed to name a litter of rabbits. | cake
stories:
  - head: After 612 days, our longest resident has gone home | Biscuit was large, gray-muzzled and terrible at first impressions. It took someone willing to make a fourth visit. | pet
    body:
      - Always passed over | He barked whenever strangers approached his kennel, so few people stayed long enough to see him stop. Staff knew a different dog, one who carried a blanket everywhere and slept under the reception desk during lunch.
      - A patient visitor | A retired mail carrier came in to donate towels and asked who had been here longest. She sat outside his door with a crossword on three separate afternoons. On the fourth he brought the blanket over to her.
      - Settling in | Our trainer visited weekly for the first month, though there was little to do. He now has a yard, a regular route around the block and the larger half of a sofa. Reception is said to feel rather empty.
  - head: Why we spend a third of our budget outside the shelter | Many animals arrive from loving homes that hit one bad month. Helping earlier is kinder, and it costs less. | house
    body:
      - Asking a new question | We began asking everyone who came to give up a pet what it would take to keep them. The answers were often small, such as a mended fence, a dental bill or somewhere for the cat during a hospital stay.
      - Doing the arithmetic | Sheltering and rehoming one dog costs us about nine hundred dollars. The average grant that keeps a dog at home is a hundred and forty, and it leaves a kennel free for an animal with nowhere else to go.
      - The results so far | Surrenders have dropped by more than a quarter in two years. Several of the people we helped now volunteer at the pantry, where they are very good at putting embarrassed newcomers at ease.
stats:
  - 2,140 | Adoptions last year
  - 97% | Found a home
  - 410 | Volunteers
  - 86¢ | Per dollar to care
  - 530 | Lost pets reunited
  - 50+ | Years of rescue
metrics: [Adoptions, Animals in care, Foster homes, New donors, Volunteer shifts, Vaccinations]
quotes:
  - We went in for a kitten and came out with a ten-year-old cat. Best mistake we ever made.
  - When I lost my job, the pantry fed my dog for four months and never made me feel small.
  - People ask how I can bear to hand fosters back. Then I show them the photos from their new homes.
  - They were completely honest about his quirks, and still answer my questions two years on.
  - My Thursday walking shift does me more good than the gym ever did.
faq:
  - Can I adopt if I work full time? | Often, yes. Many adult cats and some dogs do well, provided there is a plan for the middle of the day.
  - What does the adoption fee cover? | Vaccinations, neutering, a microchip and two weeks of food. It is $180 for dogs and $95 for cats.
  - Do I need a yard to have a dog? | Not for most of ours. Regular walks and company matter more than outdoor space.
  - Is my donation tax-deductible? | Yes. We are a registered nonprofit and email a receipt as soon as your gift arrives.
  - Which supplies can you use? | Unopened food, clean towels and sturdy toys are always welcome. We cannot take pillows or medicines.
  - How old do volunteers have to be? | Sixteen to help on your own, or twelve if a parent joins you on each shift.
  - What should I do about a stray? | If it is safe, check for a tag and call us. We scan for microchips free of charge.
steps:
  - Tell us about you | A short form covers your home, routine and hopes.
  - Come and meet | Bring the whole household, including any dog you already have.
  - Try a week | Take your match home with supplies and our phone number.
  - Make it official | Sign the papers and pose for the going-home photo.
forms:
  - Ask about adopting | Describe your household and the companion you have in mind, and we will suggest who to meet.
  - Offer your time | Let us know when you are free and we will invite you to the next orientation.
  - Report a lost pet | Include a description and where they were last seen. We check reports against every arrival.
plans:
  - Friend | Fills a food bowl all month
  - Guardian | Covers vaccines for a new arrival
  - Champion | Keeps one kennel warm and staffed
perks: [Monthly rescue stories, Annual calendar, Thrift shop discount, Behind-the-scenes tour, Name a new arrival, Your own kennel plaque]
roles: [Shelter director, Veterinarian, Adoption counselor, Foster coordinator, Behavior specialist]
