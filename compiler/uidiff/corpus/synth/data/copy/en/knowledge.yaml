# A reference library and question site written by practitioners.
brands: [Lorebank, Answerwell, Commonplace, Factmoor, Openfolio, Wisewick, The Reading Room, Indexia]
about:
  - A free library of clear explanations, written by people who do the work and checked by their peers.
  - Guides, definitions and answered questions on science, craft and everyday life, each with its sources listed.
nav: [Collections, Questions, Topics, Glossary, Recent changes, Contributors, Guidelines]
actions: [Ask a question, Start reading, Write an entry, Suggest an edit]
item_action: Open collection
search: What do you want to know?
notices:
  - This month we are reviewing every entry on weather
  - Collections can now be saved for reading offline
  - Nominations for volunteer editors close on Sunday
heroes:
  - Understand it well enough to explain it | Each entry begins with the short answer, and goes as deep as you care to follow.
  - Every claim has a source | Footnotes lead to the book, paper or measurement, so that you can judge for yourself.
  - Ask once and help thousands | Good questions are answered by specialists, and then kept up to date for the next reader.
  - Knowledge that does not go stale | Entries show when they were last checked, and by whom, at the top of the page.
  - Follow your curiosity | Reading paths lead from first principles to the open questions in a dozen fields.
item_headings: [Featured collections, Start with these, Recently revised]
categories: [Science, History, Computing, Home, Language]
items:
  - How Weather Works | Fronts, clouds and forecasts explained from the ground up. | Science | 48 entries | mountains
  - The Human Body | What each organ does, and how we came to know it. | Science | 132 entries | medical
  - Trade Routes of the Past | The goods, ships and ideas that linked distant ports. | History | 61 entries | ship
  - Cities Through Time | Why towns grew where they did, and what shaped their streets. | History | 54 entries | landmark
  - Networks from Scratch | Follow one message from a keyboard to the far side of the world. | Computing | 39 entries | network
  - Thinking in Algorithms | Sorting, searching and planning, with pencil and paper examples. | Computing | 72 entries | code
  - Kitchen Chemistry | Why bread rises, onions brown and sauces sometimes split. | Home | 45 entries | dish
  - Repairs for Beginners | Taps, hinges and fuses, and when to call a professional. | Home | 88 entries | house
  - Where Words Come From | Borrowings, blunders and slow changes behind everyday speech. | Language | 210 entries | books
  - Writing Systems | Alphabets, syllables and signs, and how each was deciphered. | Language | 33 entries | document
features:
  - Reviewed by peers | Two people who know the field read each entry before it is published. | check
  - Sources in view | References sit beside the sentence that they support, and not at the end. | book
  - Open history | Every change is kept, with its author and the reason that they gave. | clock
  - Free to reuse | Teachers and writers may copy anything here, as long as they give credit. | globe
  - Plain language | Technical terms are explained where they first appear, in a line or two. | chat
  - Personal shelves | Save entries into lists, add private notes and pick up where you stopped. | star
articles:
  - Why the sky is darker at the top of a mountain | There is less air above you to scatter the light, and the difference is easy to see. | mountains
  - How a suspension bridge carries its load | The deck hangs, the cables pull and the towers only have to stand still. | landmark
  - What a leap second was for | Clocks became steadier than the planet, and somebody had to reconcile them. | watch
  - The reason that maps disagree about size | A globe cannot be flattened without stretching, so each map chooses what to spoil. | map
  - How yeast turns dough into bread | A living thing, a stretchy net of protein and a good deal of waiting. | cake
  - What happens when you save a file | The journey from memory to disk has more stops than most people expect. | laptop
stories:
  - head: How sailors learned to find their longitude | Latitude could be read from the sky, but east and west needed a clock that would keep time at sea. | ship
    body:
      - The problem | The earth turns fifteen degrees in an hour, so the gap between local noon and noon at home gives a position. The difficulty lay in knowing the time at home after weeks on a rolling deck.
      - Two rival answers | Astronomers proposed using the moon as a clock, which took hours of arithmetic for each sight. Craftsmen tried to build a watch that would ignore heat, damp and motion, which many thought impossible.
      - What settled it | Both methods worked, and for decades ships used one to check the other. The watch won only when workshops learned to make it cheaply enough for an ordinary captain to own.
stats:
  - 412,000 | Entries
  - 2.3M | Answered questions
  - 18,500 | Contributors
  - 94% | Checked this year
  - 27 | Languages
metrics: [Entries read, New questions, Accepted answers, Edits, Reviews waiting, New contributors]
quotes:
  - It is the only site that I let my pupils cite, because they can follow every footnote.
  - I came to check one date and left an hour later knowing how canals work.
  - My answer was improved by a stranger who had built the very machine that I described.
faq:
  - Who writes the entries? | Volunteers with experience in the subject, whose work is read by two reviewers before it appears.
  - How do I report a mistake? | Select the sentence and choose to suggest an edit. A source helps us to act quickly.
  - May I use an entry in class? | Yes. Copy, print or adapt it freely, and mention where it came from.
  - Why was my question merged? | Somebody had asked the same thing, and one complete answer serves readers better than two partial ones.
  - How are disagreements settled? | Editors compare the sources in public, and the entry says so where experts still differ.
steps:
  - Search first | Your question may already have a careful answer.
  - Ask clearly | Say what you know and where you got stuck.
  - Read the replies | Specialists answer, and reviewers check their sources.
  - Pass it on | The best answer becomes an entry for everyone.
forms:
  - Propose a collection | Tell us which subject is missing, and whether you could help to write it.
  - Volunteer as a reviewer | Describe your field and experience, and an editor will send you a first entry.
plans:
  - Reader | For anyone who is curious
  - Supporter | For those who keep it free
  - Institution | For schools and libraries
perks: [Every entry, Saved shelves, Offline reading, Printable booklets, Class lists, Usage reports]
roles: [Subject editor, Fact checker, Illustrator, Community steward]
