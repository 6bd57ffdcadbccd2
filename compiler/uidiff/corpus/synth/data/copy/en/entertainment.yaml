# An arts venue with a stage, a concert hall and cinema screens.
brands: [The Marlowe Rooms, Lanternhouse, The Old Ropeworks, Starling Hall, The Gilded Owl, Quayside Palace, Velvet Depot, The Halcyon Yard, Foxlight Theater, Echo Wharf]
about:
  - Two stages, three screens and a late bar in a restored 1928 picture palace, open every night.
  - An independent venue for live music, theater, comedy and film, where ticket profits go back into new work.
  - We put on nine hundred shows a year, from first gigs in the basement to full orchestras upstairs.
nav: [What's on, Cinema, Live music, Festivals, Your visit, Membership, Venue hire]
actions: [Get tickets, See what's on, Become a member, Watch the trailer]
item_action: Buy tickets
search: Search shows and artists
notices:
  - Extra Sunday matinee added by popular demand
  - Members' presale for the fall season starts Friday at 10
  - Under 26? Any seat is $12 on Monday nights
  - Tonight's show is sold out, with returns from 6 pm
heroes:
  - You had to be there | Some nights cannot be streamed. Find the one that you will still be talking about next year.
  - The new season is on sale | Four premieres, sixty bands and a complete run of silent comedies with a live organist.
  - See it on the big screen | New releases and restored classics, with proper sound, deep seats and no half hour of commercials.
  - Hear them before everyone else does | Our basement holds a hundred and twenty people and has a habit of booking future headliners.
  - Final two weeks | The sold-out hit of the spring must close on June 8. A few balcony seats remain.
  - Make a night of it | Supper at six, curtain at half past seven and a piano in the bar until late.
  - Films under the stars | The rooftop screen returns every Friday in July, with deck chairs, blankets and wireless headphones.
  - Big shows for small people | Weekend mornings bring puppets, cartoons and concerts at which nobody has to sit still.
item_headings: [On this week, Just announced, Selling fast, Coming soon]
categories: [Music, Theater, Film, Comedy, Family, Late night]
items:
  - The Paper Lighthouses | The harmony-rich folk trio plays its new album from start to finish. | Music | Doors at 7 | music | 24-38
  - A Winter Tenant | A lodger arrives with no luggage and knows the house too well. | Theater | 2 hr 10 min | stage | 28-62
  - The Salt Meridian | Two sisters sail their father's boat home in this festival favorite. | Film | 118 min | ship | 11-16
  - Sorry I'm Early | An hour of stand-up about punctuality, divorce and airport carpets. | Comedy | Ages 16+ | person | 18-30
  - The Dog Who Drove | Puppets, songs and one very irresponsible beagle at the wheel. | Family | Ages 3-8 | pet | 9-15
  - Silent Disco | Three DJs, three channels and the whole ballroom floor until two. | Late night | Saturdays | headphones | 14-22
  - Symphonies by Lamplight | Twenty string players perform in the round, with cushions for seats. | Music | One night only | lamp | 30-55
  - Dust Road West | The 1961 epic returns in a newly restored widescreen print. | Film | 70 mm | desert | 13-19
  - Murder at Platform Nine | Four actors play thirty suspects and occasionally the train. | Theater | Final week | train | 26-54
  - Made Up Tonight | You shout a title and the cast improvises the entire musical. | Comedy | 75 minutes | team | 12-20
  - Kitchen Science Live | Foam, bangs and a front row that is issued with ponchos. | Family | Sunday at 11 | lab | 10-16
  - Arcade After Dark | Forty vintage cabinets on free play, with a tournament at midnight. | Late night | Ages 21+ | game | 15-24
  - Short Film Showdown | Ten local directors, ten minutes each, and the audience picks a winner. | Film | With Q&A | film | 8-12
  - Rooftop Jazz Sessions | A different quartet each week as the sun sets over the harbor. | Music | Open air | city | 16-28
price_unit: per ticket
features:
  - No booking fees | The price on the poster is the price you pay, online or in person. | tag
  - Superb sound | The hall was tuned for unamplified voices, and every seat hears the whisper. | music
  - Easy exchanges | Swap your tickets for another date until the day before the show. | refresh
  - Access for everyone | Step-free routes, captioned performances and a free seat for your companion. | heart
  - Tickets on your phone | Scan in at the door, or forward a seat to a late friend. | phone
  - Drinks at intermission | Order before the curtain and find your glass waiting with your name beside it. | clock
  - Real film projection | Our booth still runs 35 and 70 mm prints every week. | play
  - Easy to reach | We are two minutes from the tram, and shows end before the last one. | pin
articles:
  - First forty acts announced for the harbor festival | Three days, five stages and a closing set from a band that swore it would never reunite. | music
  - How we make it rain on stage every night | It takes four hundred gallons of warm water and a very well-hidden drain. | stage
  - Our programmers pick the ten best films of the year | They agreed on six, fought over three and let the projectionist choose the last. | film
  - Five comedians to catch while tickets are still cheap | The host of our new-material night names the acts who made the bar staff stop and listen. | person
  - The painted ceiling is back after eight months | Restorers removed ninety years of grime and found a flock of swallows that nobody knew about. | landmark
  - Inside the wardrobe with three days to go | Sixty costumes, eleven quick changes and a coat that has to fall apart on cue. | shirt
  - A new bar menu designed for a twenty-minute break | Everything arrives quickly, and nothing crunches loudly enough to upset the second act. | drink
  - Youth theater opens thirty free places for autumn | No experience is needed, and there are roles in lighting and sound for those who prefer the dark. | team
stories:
  - head: A night in the booth with our chief projectionist | She has threaded some twelve thousand films and has seen the endings of very few of them. | film
    body:
      - Checking the print | The reels arrive in dented cans two days before the screening. She winds through each by hand, feeling the edges for tears and old splices, and writes her findings on a card for whichever cinema gets it next.
      - Watching for the dot | Every twenty minutes a small mark flashes in the corner of the picture. She has eight seconds to start the second projector and switch over. If she does it perfectly, four hundred people notice nothing at all.
      - The next generation | Two ushers are now learning the job on Monday mornings, using a reel of old trailers. Spare parts are the greater worry, and she keeps a third machine in the basement purely to borrow from.
  - head: Twelve hours from empty stage to opening chord | A touring band brings two trucks and expects a show by eight. We followed the crew that makes it happen. | stage
    body:
      - Morning at the dock | The alley was built for horses, so the trucks reverse in with inches to spare. Ninety cases roll down the ramp in a strict order, with the lighting first, since everything else has to stand underneath it.
      - Sound check | An empty hall rings in a way that a full one does not. Our engineer sets the mix a little too bright at four o'clock, knowing that nine hundred winter coats will soak up the difference by showtime.
      - After the encore | What took all day to build comes down in eighty minutes. The last person out sweeps up the confetti and leaves a single bulb burning at center stage, as someone has done every night since 1928.
stats:
  - 900 | Shows a year
  - 310,000 | Tickets sold
  - 1928 | Doors first opened
  - 1,150 | Seats
  - 7,200 | Members
  - 14 | World premieres
metrics: [Tickets sold, Performances, Sold-out shows, New members, Bar orders, Waitlist requests]
quotes:
  - I bought a ticket for a band I had never heard of and left with all three records.
  - Even from the back of the balcony, you can hear the actors breathe.
  - The relaxed performance was the first time our whole family has seen a show together.
  - My membership paid for itself by March. I have more or less moved in.
  - Beautiful room, friendly ushers and an audience that actually puts its phones away.
faq:
  - What if I arrive late? | An usher will seat you at a suitable pause. Until then you can watch on the lobby screen.
  - Can I get a refund? | We refund canceled shows automatically. Otherwise you can exchange for credit until the day before.
  - Are concerts seated or standing? | It varies, and each listing says which. The balcony always has reserved seats.
  - Is there an age limit? | Under-sixteens need an adult at evening events, and late-night shows are for ages 21 and over.
  - May I take a drink inside? | Yes, in one of our reusable cups. Please finish hot food in the bar.
  - How do I book a wheelchair space? | Choose one on the seating map or call the box office, and add a free companion ticket.
  - Any chance of seeing a sold-out show? | Join the waitlist for returns. We also release twenty standing places at noon on the day.
steps:
  - Pick a show | Browse by date or mood, or try a staff recommendation.
  - Choose your seats | Check the view from any row before you pay.
  - Scan and enter | Show your phone at the door from an hour before.
  - Stay for one more | The bar stays open, and the cast often drops by.
forms:
  - Book for a group | Parties of ten or more save 15%. Tell us the show and we will hold seats together.
  - Hire the venue | Weddings, launches and private screenings are all welcome. Send us your date and guest count.
  - Play here | Send a link to your music or script. Our programmers go through submissions every month.
plans:
  - Balcony | For a night out now and then
  - Front Row | For those who come every month
  - Backstage | For devoted fans and their guests
perks: [Priority booking, 10% off at the bar, Two films a month, Free guest tickets, Open rehearsals, Opening night parties]
roles: [Artistic director, Film programmer, Stage manager, Sound engineer, Box office lead]
