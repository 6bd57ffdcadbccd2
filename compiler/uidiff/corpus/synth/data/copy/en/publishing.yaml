# An independent book publisher.
brands: [Quillon Press, Marram Books, Foxglove & Vane, Inkhollow, Tern Editions, Lamplight House, Deckle & Co, Old Ferry Press]
about:
  - An independent publisher of fiction, history and poetry, bringing out thirty carefully made books a year.
  - We find new writers, translate overlooked ones and keep every title that we publish in print.
nav: [Books, Authors, Coming soon, Events, Submissions, Rights, Booksellers]
actions: [Browse the list, Read an extract, Subscribe, Send a manuscript]
item_action: Buy the book
search: Title, author or subject
notices:
  - Our autumn catalogue is ready to download
  - Submissions are open throughout the month of March
  - Signed first editions are available while they last
heroes:
  - Books worth keeping | Sewn bindings, good paper and writing that you will want to press on your friends.
  - New voices from eleven languages | Our translators bring home the novels that other countries cannot stop talking about.
  - Read it before the reviews | Subscribers receive each new title a month early, with a letter from its editor.
  - Thirty books a year, each one chosen | We publish few enough that everybody here has read and argued over all of them.
  - Back in print at last | Lost classics return with new introductions by the writers who loved them first.
item_headings: [New titles, From the backlist, Our editors recommend]
categories: [Fiction, History, Poetry, Nature, Children]
items:
  - The Salt Clerk | A harbour official begins to alter the records, one kindness at a time. | Fiction | 312 pages | ship | 14-24
  - Nine Winters in Orsk Street | The tenants of one building, told through what they leave behind. | Fiction | 268 pages | apartments | 13-22
  - The Night Timetable | Two strangers keep missing the same train for eleven years. | Fiction | 224 pages | train | 12-20
  - A History of Bread | Six thousand years of harvests, ovens, riots and daily habit. | History | 448 pages | cake | 22-36
  - The Mapmakers' Quarrel | How a disputed border was drawn by people who never saw it. | History | 390 pages | map | 20-34
  - Small Hours | Poems written between night shifts on a children's ward. | Poetry | 72 pages | lamp | 10-16
  - Field Notes for Leaving | A first collection about farms, fathers and the road to town. | Poetry | 88 pages | fields | 10-16
  - Under the Beeches | One year in a single wood, from the roots upward. | Nature | 256 pages | forest | 16-28
  - The Tide Pool Companion | An illustrated guide for anyone with boots and an hour. | Nature | 180 pages | beach | 15-26
  - Otto Minds the Shop | A patient dog is left in charge for one eventful afternoon. | Children | Ages 3 to 6 | pet | 9-15
features:
  - Made to last | Our hardbacks are sewn, and printed on paper that will not turn yellow. | book
  - Fair to authors | Writers and translators earn royalties from the very first copy sold. | heart
  - Digital copy included | Every printed book comes with a file that works on any reader. | cloud
  - Wrapped by hand | Orders leave our own office in paper, with a bookmark and no plastic. | gift
  - Open submissions | We read manuscripts without an agent, and reply to every one. | mail
  - Friends of bookshops | Name your local shop at the checkout, and it receives a share. | home
articles:
  - How a cover goes through nineteen drafts | Our designer opens her folder of rejected ideas and explains what each one taught her. | abstract
  - On translating a joke that does not travel | Sometimes the faithful thing is to write a different joke altogether. | books
  - What we look for on a first page | It is seldom the plot, and nearly always the sound of a particular person. | document
  - A visit to the bindery | Forty thousand books a week pass through a family firm beside a canal. | factory
  - The novel that waited sixty years | A typescript found in a piano stool becomes our lead title for spring. | music
  - Questions for your reading group | Ten ways into this season's fiction, none of which spoils the ending. | team
stories:
  - head: The long road from manuscript to shelf | A debut novel arrived on a wet Tuesday, and reached the shops twenty-two months later. | books
    body:
      - The first reading | It was the fortieth submission of the week, and an assistant missed her stop while reading it. By Friday everyone in the office had a copy, and by Monday we had written to the author.
      - The edit | Three drafts followed, in which a brother disappeared and the ending moved forward by a year. Most of the work was done in pencil and in long telephone calls about single sentences.
      - Publication day | Booksellers had been passing proofs around since the summer, and the first printing was gone in nine days. The author celebrated by going to work as usual and telling nobody.
stats:
  - 640 | Titles in print
  - 30 | New books a year
  - 11 | Languages translated
  - 23 | Prizes won
  - 8,900 | Subscribers
metrics: [Copies sold, Advance orders, Manuscripts received, Review copies, Subscribers, Reprints]
quotes:
  - I buy whatever they publish without reading the back, and have been wrong only once.
  - Their books are the ones that customers pick up just to feel the paper.
  - My editor understood the novel better than I did, and waited for me to catch up.
faq:
  - Do you accept work without an agent? | Yes, each March and September. Send the first fifty pages and a short letter.
  - How long will a reply take? | We answer everyone within four months, and sooner if you tell us of another offer.
  - Do you post abroad? | We send books to most countries, and the postage is shown before you pay.
  - Can teachers get inspection copies? | Write from your school or college, and we will send up to three titles.
  - Who handles translation rights? | Our rights desk does, and the current guide lists what is still available.
steps:
  - Choose a subscription | Take fiction, poetry or a little of everything.
  - We wrap the book | Each title is posted a month before publication.
  - Read at leisure | A letter from the editor comes tucked inside.
  - Meet the author | Join an evening conversation, in person or online.
forms:
  - Request a review copy | Tell us where you write or broadcast, and which title you would like to see.
  - Invite an author | Describe your festival, shop or library, and suggest a few possible dates.
plans:
  - Paperback | For six new books a year
  - Hardback | For a first edition every month
  - Patron | For friends who fund translations
perks: [Free postage, Early copies, Digital editions, Signed books, Event tickets, Your name in print]
roles: [Commissioning editor, Cover designer, Rights manager, Publicist]
