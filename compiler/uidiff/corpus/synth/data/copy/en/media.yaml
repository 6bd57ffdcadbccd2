# A network that streams documentaries, series and podcasts.
brands: [Wavelength One, Brightreel, Northlight Media, Storyharbor, Kestrel Studios, Channel Ember, Longplay, Signal & Frame]
about:
  - Original documentaries, drama and podcasts, made by independent producers and streamed without interruptions.
  - A broadcaster for curious people, with live channels, a deep archive and something new every evening.
nav: [Shows, Live, Podcasts, Documentaries, Schedule, Kids, My list]
actions: [Start watching, Listen live, Try a month free, See the schedule]
item_action: Play
search: Search shows and episodes
notices:
  - The final episode arrives on Sunday at nine
  - Downloads now work on up to five devices
  - Live coverage of the festival begins on Friday
heroes:
  - Stories that stay with you | New films and series every week, from people who spent years getting close to their subjects.
  - Press play on something different | Our editors choose each evening's highlights by hand, and tell you why they matter.
  - Watch at home and listen on the way | Every programme remembers your place, on the television, the phone and in the car.
  - Live when it counts | Concerts, debates and finals as they happen, with a replay ready the moment that they end.
  - Fifty years of archive, newly restored | Rediscover the programmes that you grew up with, looking better than they ever did.
item_headings: [Trending now, New this week, Chosen by our editors]
categories: [Documentary, Drama, Podcast, Music, Sport]
items:
  - The Deep Shelf | Divers map a drowned coastline that people once called home. | Documentary | 4 episodes | beach
  - Night Shift City | The bakers, nurses and drivers who keep a capital running. | Documentary | 6 episodes | city
  - Harbour Lights | A pilot returns to her island and to an unfinished inquiry. | Drama | 2 seasons | ship
  - The Understudy | Backstage loyalties fray during the longest run in town. | Drama | 8 episodes | stage
  - Small Change | One everyday price explained each week, from eggs to rent. | Podcast | 25 minutes | coins
  - Ask the Lab | Scientists take listeners' questions, and admit what they do not know. | Podcast | Every Tuesday | lab
  - Kitchen Sessions | Bands play three songs in the smallest room that we could find. | Music | 40 sessions | music
  - Symphony from the Square | The summer's open-air concert, filmed from inside the orchestra. | Music | 95 minutes | landmark
  - The Long Climb | A season with the smallest team in professional cycling. | Sport | 5 episodes | bicycle
  - Saturday Replay | Every goal from the lower leagues, with the people who saw them. | Sport | Weekly | sport
features:
  - No interruptions | Programmes play from beginning to end without a single advertisement. | play
  - Take it with you | Download whole series for flights, tunnels and weekends out of range. | cloud
  - Access for everyone | Subtitles, audio description and transcripts come with all that we make. | chat
  - Safe for children | Young viewers get their own profile, with a timer that you control. | shield
  - Picked by people | Recommendations come from editors who have watched to the very end. | star
  - Every screen | One account works on televisions, phones, speakers and the web. | layers
articles:
  - How we filmed a year in one hedge | Eleven hidden cameras, four thousand hours and one very uncooperative dormouse. | camera
  - The composer who scores with kitchen tools | That ominous sound in episode three is a colander and a violin bow. | music
  - Ten documentaries for a rainy weekend | Our editors pick the films that they have watched more than twice. | film
  - Restoring a series from mouldy tapes | The only copy had spent thirty years in a producer's garden shed. | abstract
  - What makes a voice good for radio | It has less to do with depth than with talking to one person. | headphones
  - Meet the cast of our new harbour drama | They learned to handle a pilot boat, and only one was seasick. | team
stories:
  - head: Making a series with the people who are in it | For two years a night bus crew held the cameras themselves, and had a say in every cut. | film
    body:
      - Earning a seat | The director rode the route for three months before filming anything. By then the drivers had stopped being polite, and the regular passengers had begun saving her a place by the heater.
      - Handing over the camera | The best scenes were shot when no crew was there at all. A cleaner recorded the depot at dawn, and her four unbroken minutes became the opening of the first episode.
      - The first screening | Everyone watched it together in the canteen before anybody else could. They asked for one scene to be removed and two to be put back, and they were right about all three.
stats:
  - 12,000 | Hours to watch
  - 340 | Original series
  - 6.1M | Members
  - 100% | Subtitled
  - 58 | Awards
metrics: [Plays, Live viewers, Downloads, New members, Episodes published, Shows followed]
quotes:
  - It is the one service where I finish what I start and then ring someone about it.
  - The audio description is so good that my sighted husband leaves it on.
  - I came for the cycling and somehow now know a great deal about mosses.
faq:
  - How many people can watch at once? | Two on the standard plan and five on the family one, each with a profile of their own.
  - Can I watch abroad? | Our own productions play everywhere, while some sport and films are limited to your home country.
  - How long do downloads last? | Thirty days, and they renew by themselves whenever your device is online.
  - Are the podcasts free? | Yes. Members also get each episode a week early, along with the full archive.
  - How do I cancel? | With one button in your account, and you can keep watching until the month ends.
steps:
  - Create an account | The first month is free, and we remind you before it ends.
  - Tell us your tastes | Pick three programmes that you have loved.
  - Choose a screen | Sign in on the television with a short code.
  - Settle in | Your list is waiting wherever you left it.
forms:
  - Pitch a programme | Describe the story and your access to it, and a commissioner will reply within a month.
  - License our footage | Tell us which scenes you need and where they will be shown.
plans:
  - Listener | For podcasts and live radio
  - Standard | For everything on two screens
  - Family | For a whole household at once
perks: [All podcasts, Live channels, The full archive, Offline viewing, Highest picture quality, Preview screenings]
roles: [Series producer, Commissioning editor, Sound designer, Presenter]
