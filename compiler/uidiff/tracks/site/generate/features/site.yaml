# The four pages of a plain site: a home page with a teaser, a catalogue, an information page and a form.
home:
  title: Home
  needs: [offerings]
  data: {banner: one(offerings).picture}
  views:
    home: {page: Home, look: landing, order: -1}
    to_home: {at: nav, link: home, order: -1}
    hero: {at: home, box: "", look: hero}
    hero_words: {at: hero, box: "{hero.title}"}
    hero_text: {at: hero_words, text: "{hero.text}"}
    hero_picture: {at: hero, picture: banner}

tabs:
  title: Tabs
  provides: teaser
  needs: [home]
  transient: {tab: "steps[0]"}
  actions:
    open_tab: {label: "{e.title}", do: tab = e}
  views:
    tabbed: {at: home, box: How it works, look: panel}
    tabs: {at: tabbed, list: e in steps, look: tabs}
    tab: {at: tabs, button: open_tab, look: "{'' if e == tab else 'quiet'}"}
    tab_text: {at: tabbed, text: "{tab.text}", look: lead}
  brief:
    - "On the home page, each tab shows its own sentence in place of the last:\n{join([f'  - “{e.title}”: “{e.text}”' for e in steps], '\\n')}"

carousel:
  title: Quotations
  provides: teaser
  needs: [home]
  data: {slides: "some(quotes, 3)"}
  transient: {slide: "0"}
  actions:
    earlier: {label: Previous, do: slide = (slide - 1) % 3}
    later: {label: Next, do: slide = (slide + 1) % 3}
  views:
    carousel: {at: home, box: "", look: panel pager}
    earlier: {at: carousel, button: earlier, look: quiet}
    slide: {at: carousel, text: "{slides[slide]}", look: lead}
    later: {at: carousel, button: later, look: quiet}
  brief:
    - "On the home page, “Next” and “Previous” step through these, and wrap around. They never advance by themselves.\n{join([f'  - “{e}”' for e in slides], '\\n')}"

offerings:
  title: Entries
  provides: purpose
  needs: [listing]
  words: {amount_name: price}
  data:
    list_name: catalogue_name
    entries: some(offerings, min(len(offerings), one([6, 8])))
  state: {records: entries}
  derived: {amount(p): p.cost}
  views:
    fact: {at: facts, text: "{p.fact}", look: muted}

cards:
  title: Details
  provides: catalogue
  needs: [offerings, search, filter]
  data: {more: "one(['Details', 'Quick look', 'Read more'])"}
  transient: {opened: None}
  actions:
    open: {label: "{more}", do: opened = p}
    close: {label: Close, do: opened = None}
  views:
    open: {at: controls, button: open, look: quiet}
    details: {at: browse, dialog: "{opened.name}", when: opened, escape: close}
    details_picture: {at: details, picture: opened.picture}
    blurb: {at: details, text: "{opened.blurb}"}
    close: {at: details, button: close}
  brief:
    - "A card's “{more}” opens a dialog with its image, name and summary, which “Close” or Escape closes. A summary shows nowhere else:\n{join([f'  - {p.name}: “{p.blurb}”' for p in entries], '\\n')}"

shop:
  title: Basket
  provides: catalogue
  needs: [offerings, priced, amounts, filter, sorting]
  data: {bag: "one(['basket', 'cart', 'bag'])"}
  state: {basket: "[]"}
  transient: {is_open: "False"}
  actions:
    buy: {label: "Add to {bag}", do: "basket += [p]", weight: 2, about: "adds a piece, and opens nothing."}
    open: {label: "Open {bag} ({len(basket)})", do: is_open = True, about: "counts the pieces, and opens a dialog with a line for each product in it."}
    take_out: {label: Remove, do: "basket = [other for other in basket if other != p]", about: "takes a line out, while the dialog stays open."}
    close: {label: Close, do: is_open = False, weight: 0.5, about: or Escape closes it.}
  views:
    cost: {at: facts, text: "{money(p.cost)}", look: price}
    buy: {at: controls, button: buy}
    open: {at: tools, button: open, order: 6}
    basket: {at: browse, dialog: "Your {bag}", when: is_open, escape: close, about: is the dialog's heading.}
    pieces: {at: basket, list: p in unique(basket), title: "{p.name}", look: table}
    piece_count: {at: pieces, text: "Count: {len([other for other in basket if other == p])}", about: "is on each line. Lines are in the order in which they came."}
    take_out: {at: pieces, button: take_out, look: danger}
    total: {at: basket, text: "Total: {money(sum([p.cost for p in basket]))}", look: price, about: is the sum of the pieces' prices.}
    close: {at: basket, button: close}

table:
  title: New entries
  provides: catalogue
  needs: [offerings, search]
  data: {adding: "one(['Add entry', 'New entry', 'Suggest an entry'])"}
  transient: {is_open: "False"}
  fields:
    entry: {label: Title, good: "['Harbour Lantern', 'Juniper Pilot', 'Copper Kite']", bad: "['', ' ']"}
    entry_kind: {label: Kind, type: select, options: "unique([p.category for p in entries])"}
  actions:
    open: {label: "{adding}", do: is_open = True, about: opens a dialog with the field “Title” and a list “Kind” of the categories.}
    save:
      label: Save
      takes: [entry_kind, entry]
      weight: 3
      do: |
        records += [dict(name=entry, category=entry_kind, fact='New', picture=entries[0].picture)]
        is_open = False
      about: closes it, and adds the entry last, with the first one's image and the note “New”.
    close: {label: Cancel, do: is_open = False, about: or Escape only closes it.}
  rules:
    - {actions: [save], refuse: not entry, say: Give the entry a title., about: for a blank title}
    - {actions: [save], refuse: "entry in [p.name for p in records]", say: That title is taken., about: for the name of an entry}
  views:
    open: {at: tools, button: open, order: 6}
    new_entry: {at: browse, dialog: Describe it, when: is_open, escape: close, about: is the dialog's heading.}
    save: {at: new_entry, button: save, look: stacked}
    close: {at: new_entry, button: close, look: quiet}

plans:
  title: Plans
  provides: information
  needs: [offerings]
  data:
    base: between(6, 19)
    tiers: table(name=[e.name for e in plans], text=[e.text for e in plans], cost=[base, base * 2 + 3, base * 4 + 9])
  transient: {period: "'month'", plan: None}
  actions:
    monthly: {label: Monthly, do: period = 'month', about: "is chosen at first."}
    yearly: {label: Yearly, do: period = 'year', about: "shows ten times each price in its place, as in “$90 a year”."}
    choose: {label: Choose, do: plan = e}
    leave: {label: Close, do: plan = None}
  views:
    pricing: {page: "Pricing"}
    to_pricing: {at: nav, link: pricing}
    periods: {at: pricing, box: "", look: tools}
    monthly: {at: periods, button: monthly, look: "{'' if period == 'month' else 'quiet'}"}
    yearly: {at: periods, button: yearly, look: "{'' if period == 'year' else 'quiet'}"}
    tiers: {at: pricing, list: e in tiers, title: "{e.name}", look: tiles}
    tier_text: {at: tiers, text: "{e.text}", look: muted}
    tier_cost: {at: tiers, text: "${e.cost * (10 if period == 'year' else 1)} a {period}", look: big}
    choose: {at: tiers, button: choose}
    chosen: {at: pricing, dialog: "You chose {plan.name}", when: plan, escape: leave}
    leave: {at: chosen, button: leave}
  brief:
    - A plan's “Choose” opens a dialog that says “{join(['You chose ' + e.name for e in tiers], '” or “')}”. “Close” or Escape closes it.

questions:
  title: Questions
  provides: information
  needs: [offerings]
  data: {asked: "some(faq, min(len(faq), between(4, 6)))"}
  transient: {shown: None, reply: "''"}
  actions:
    unfold: {label: "{e.title}", do: shown = None if shown == e else e, weight: 2}
    helped: {label: "Yes, it did", do: reply = 'Glad that we could help.', about: shows “Glad that we could help.”}
    unhelped: {label: Not really, do: reply = 'We will try to do better.', about: shows “We will try to do better.” Only the latest reply shows.}
  views:
    help: {page: Help, look: split}
    to_help: {at: nav, link: help}
    questions: {at: help, list: e in asked, look: folds}
    question: {at: questions, button: unfold}
    answer: {at: questions, text: "{e.text}", when: shown == e}
    feedback: {at: help, box: "Did this answer you?", look: panel aside}
    helped: {at: feedback, button: helped}
    unhelped: {at: feedback, button: unhelped, look: quiet}
    reply: {at: feedback, text: "{reply}", when: reply}
  brief:
    - "On “Help”, a question opens its answer and closes any other. A second click closes it.\n{join([f'  - “{e.title}”: “{e.text}”' for e in asked], '\\n')}"

articles:
  title: Journal
  provides: information
  needs: [offerings]
  data: {posts: "[e for e in articles if e not in stories][:4]"}
  state: {kept: "[]"}
  transient: {sheet: "0"}
  actions:
    keep: {label: "{'Forget' if e in kept else 'Keep'}", do: "kept = [other for other in kept if other != e] if e in kept else kept + [e]", weight: 2}
    newer: {label: Newer, do: sheet -= 1, enabled: sheet}
    older: {label: Older, do: sheet += 1, enabled: 2 * sheet + 2 < len(posts)}
  views:
    journal: {page: Journal}
    to_journal: {at: nav, link: journal}
    kept: {at: journal, text: "Reading list: {len(kept)}", about: "counts the articles that are kept. An article's “Keep” becomes “Forget”, which reverses it."}
    posts: {at: journal, list: "e in posts[2 * sheet:2 * sheet + 2]", title: "{e.title}", look: tiles}
    post_picture: {at: posts, picture: e.picture}
    post_text: {at: posts, text: "{e.text}", look: muted}
    keep: {at: posts, button: keep, look: quiet}
    sheets: {at: journal, box: "", look: pager}
    newer: {at: sheets, button: newer, look: quiet}
    older: {at: sheets, button: older, look: quiet}
  brief:
    - "“Journal” shows two articles at a time. “Older” and “Newer” turn the page, and are disabled at the ends.\n{join([f'  - “{e.title}”: “{e.text}”' for e in posts], '\\n')}"

sender:
  title: The form
  needs: [offerings]
  transient: {sent_to: "''"}
  fields:
    full_name: {label: Full name, good: "people[:2]", bad: "['', ' ']"}
    email: {label: Email, type: email, good: "['ada@example.org']", bad: "['', 'somebody.example', 'ada@example']"}
  rules:
    - {actions: [send], refuse: not full_name, say: Please tell us who you are., about: if “Full name” is blank}
    - {actions: [send], refuse: not is_email(email), say: That does not look like an e-mail address., about: unless “Email” has the form name@host.tld}
    - {actions: [send], do: sent_to = email}
  views:
    form: {page: "{form_name}", look: split, order: 1}
    to_form: {at: nav, link: form, order: 1}
    form_panel: {at: form, box: "", look: panel}
    send: {at: form_panel, button: send, when: not sent_to, look: stacked}
    sent: {at: form_panel, text: Confirmation goes to, when: sent_to, look: lead, about: "and the e-mail address take the place of a form that is accepted."}
    sent_to: {at: form_panel, text: "{sent_to}", when: sent_to, look: strong}
    form_aside: {at: form, box: "", look: panel aside}
    form_picture: {at: form_aside, picture: "entries[0].picture"}
    form_about: {at: form_aside, text: "{hero.text}", look: muted}
  brief: [A form that is refused shows the messages of all the rules that it breaks.]

contact:
  title: Contact
  provides: form
  needs: [sender]
  words: {form_name: Contact}
  numbers: {shortest: [15, 20, 25]}
  fields:
    topic: {label: Topic, type: select, options: "['Select one', 'A question', 'A complaint', 'An idea']", good: "['A question', 'An idea']", bad: "['Select one']"}
    message: {label: Message, type: textarea, good: "['Could somebody call me back this week?'[:shortest - 1] + '?']", bad: "['', 'Could somebody call me back this week?'[:shortest - 2] + '?']"}
  actions:
    send: {label: Send it, takes: [full_name, email, topic, message], every: true, say: Thank you. It is on its way., about: "sends the form. “Topic” offers “Select one”, “A question”, “A complaint” and “An idea”."}
  rules:
    - {actions: [send], refuse: topic == 'Select one', say: Pick what it is about., about: without a topic}
    - {actions: [send], refuse: len(message) < shortest, say: Tell us a little more., about: "if “Message” has fewer than {shortest} characters"}

appointment:
  title: Appointments
  provides: form
  needs: [sender]
  words: {form_name: Appointments}
  numbers: {largest: [4, 6, 8, 12]}
  fields:
    weekday: {label: Weekday, type: select, options: "['Select one', 'Monday', 'Wednesday', 'Friday']", good: "['Monday', 'Friday']", bad: "['Select one']"}
    party: {label: Number of people, type: number, good: "[1, largest]", bad: "[0, 1.5, largest + 1]"}
  actions:
    send: {label: Reserve, takes: [full_name, email, weekday, party], every: true, say: Your place is reserved., about: "sends the form. “Weekday” offers “Select one”, “Monday”, “Wednesday” and “Friday”."}
  rules:
    - {actions: [send], refuse: weekday == 'Select one', say: Pick when to come., about: without a weekday}
    - {actions: [send], refuse: party < 1 or party > largest or party % 1, say: "We can take 1 to {largest}.", about: "unless “Number of people” is a whole number from 1 to {largest}"}

membership:
  title: Membership
  provides: form
  needs: [sender]
  words: {form_name: Membership}
  numbers: {shortest: [8, 10]}
  fields:
    secret: {label: Choose a password, type: password, good: "['plum-tree-4821'[:shortest]]", bad: "['plum-tree-4821'[:shortest - 1]]"}
    repeated: {label: Type it again, type: password, good: "['plum-tree-4821'[:shortest]]", bad: "['pear-tree-4821']"}
    agreed: {label: I accept the terms, type: checkbox, good: "[True]", bad: "[False]"}
  actions:
    send: {label: Register, takes: [full_name, email, secret, repeated, agreed], every: true, say: Welcome aboard., about: sends the form.}
  rules:
    - {actions: [send], refuse: len(secret) < shortest, say: "Use {shortest} characters or more.", about: "if the password has fewer than {shortest}"}
    - {actions: [send], refuse: secret != repeated, say: The two do not match., about: if the two passwords differ}
    - {actions: [send], refuse: not agreed, say: Tick the box to continue., about: unless the box is ticked}
