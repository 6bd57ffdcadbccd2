# Expenses that four people share. Money is in cents.
ledger:
  title: Shared expenses
  provides: application
  needs: [workspace]
  words: {amount_name: amount}
  data:
    list_name: one(['Expenses', 'Receipts', 'Outgoings'])
    topics: >-
      one([
      table(name=split('Harbour cabin, Hill hostel, Last hotel, Night train, Ferry tickets, Bike rental, Pizza supper, Market lunch, Cave tour, Concert seats'),
      category=split('Lodging, Lodging, Lodging, Travel, Travel, Travel, Meals, Meals, Outings, Outings'),
      motif=split('house, mountains, apartments, train, ship, bicycle, pizza, dish, landmark, stage')),
      table(name=split('Winter heating, Fibre line, Water bill, Reading lamp, Spare chairs, Balcony herbs, Weekly shop, Birthday cake, Film night, Board games'),
      category=split('Bills, Bills, Bills, Furnishing, Furnishing, Furnishing, Groceries, Groceries, Leisure, Leisure'),
      motif=split('house, network, bottle, lamp, chair, plant, bag, cake, film, game'))])
    names: some(people, 4)
    faces: "[f'motif:face:{name}' for name in names]"
    entries: |
      payers = spread(range(4), 10)
      made = []
      for topic in shuffled(topics):
        made += [dict(name=topic.name, category=topic.category, picture=f'motif:{topic.motif}', cents=between(1200, 14000), payer=payers[len(made)],
                      among=some(range(4), one([2, 3, 3, 4])), abroad=False, rate=0, tipped=False, needed=False, backers=[], closed=False, back=0)]
      return made
    new_names: split('Taxi home, Stamps, First aid kit, Laundry, Spare key, Picnic')
  choices:
    spare_cents:
      first: one each to those who share it, from the first
      last: one each to those who share it, from the last
      one: all to the first who shares it
  state: {records: entries, moved: "[0, 0, 0, 0]"}
  derived:
    amount(p): p.cents
    me: index(names, acting)
    value(p): p.cents
    counts(p): "True"
    weight(p, who): "1"
    divide(cents, among, weights): |
      parts = [cents * weights[who] // sum([weights[n] for n in among]) if who in among else 0 for who in range(4)]
      for n in range(cents - sum(parts)):
        parts[among[0 if spare_cents == 'one' else n if spare_cents == 'first' else -1 - n]] += 1
      return parts
    shares(p): divide(value(p), p.among, [weight(p, who) for who in range(4)])
    balances: |
      totals = moved + []
      for p in [q for q in records if counts(q)]:
        parts = shares(p)
        totals = [totals[who] - parts[who] + (sum(parts) if who == p.payer else 0) for who in range(4)]
      return totals
    enter(name, like, cents): |
      records += [dict(name=name, category=like.category, picture=like.picture, cents=cents, payer=me, among=range(4), abroad=False, rate=0,
                       tipped=False, needed=False, backers=[], closed=False, back=0)]
      return records[-1]
    is_amount(dollars): 0 < dollars <= 500 and abs(dollars * 100 - round(dollars * 100)) < 0.001
  fields:
    acting: {label: Acting as, type: select, options: names}
    title: {label: What for, good: new_names, bad: "['', upper(records[0].name)]"}
    new_kind: {label: Kind, type: select, options: "unique([p.category for p in entries])"}
    new_amount: {label: Dollars, type: number, good: "[9.99, 41.5, 80, 100, 133.33, 250.01]", bad: "[0, 500.01, 1.234]"}
    amended: {label: New amount, type: number, good: "[14.45, 61.03, 100, 120, 187.77]", bad: "[0, -5, 501]"}
  actions:
    record:
      label: Record
      takes: [new_kind, title, new_amount]
      weight: 2
      do: p = enter(title, first([q for q in entries if q.category == new_kind]), round(new_amount * 100))
      say: The expense is recorded.
      about: >-
        on “Ledger” adds an expense last, which the user paid and all four share. Its name has no spaces around it. “Kind” offers the categories of the start,
        and it takes the image that the first expense of that kind had then.
    amend: {label: Amend, takes: [amended], do: p.cents = round(amended * 100), weight: 1.5, say: The amount is changed., about: is on each row there and sets the amount.}
    join: {label: Count me in, do: "p.among = sorted(p.among + [me])", weight: 2, about: "is on each card that the user does not share, and adds them."}
    leave: {label: Count me out, do: "p.among = [who for who in p.among if who != me]", weight: 2, about: is on the others and takes them off.}
  rules:
    - {actions: [record], refuse: not title, say: Give it a name., about: for a blank name}
    - {actions: [record], refuse: "lower(title) in [lower(q.name) for q in records]", say: That name is taken., about: "for an expense's name, in any letter case"}
    - {actions: [record], refuse: not is_amount(new_amount), say: That is not a valid amount., about: "unless the amount is above 0 and at most 500, with two decimals at most"}
    - {actions: [amend], refuse: not is_amount(amended), say: That is not a valid amount., about: on the same terms}
    - {actions: [leave], refuse: len(p.among) == 1, say: Somebody has to share it., about: for the last who shares it}
  views:
    acting: {at: status, field: acting, about: "in the header chooses the user, at first {names[0]}. There is no login."}
    card_amount: {at: facts, text: "Amount: {fixed(p.cents / 100, 2)}", look: price}
    card_payer: {at: facts, text: "{names[p.payer]}"}
    card_among: {at: facts, text: "Sharing: {len(p.among)}"}
    card_bar: {at: facts, bar: 25 * len(p.among)}
    join: {at: controls, button: join, when: me not in p.among}
    leave: {at: controls, button: leave, when: me in p.among, look: quiet}
    book: {page: Ledger}
    to_book: {at: nav, link: book}
    desk: {at: book, box: "", look: tools}
    record: {at: desk, button: record}
    sheet: {at: book, list: p in records, title: "{p.name}", look: table}
    sheet_picture: {at: sheet, picture: p.picture}
    sheet_facts: {at: sheet, box: "", look: facts}
    sheet_category: {at: sheet_facts, text: "{p.category}", look: muted}
    sheet_amount: {at: sheet_facts, text: "Amount: {fixed(p.cents / 100, 2)}"}
    sheet_payer: {at: sheet_facts, text: "{names[p.payer]}", look: strong}
    sharers: {at: sheet_facts, list: n in p.among, look: chips}
    sharer: {at: sharers, text: "{split(names[n], ' ')[0]}"}
    sheet_controls: {at: sheet, box: "", look: controls}
    amend: {at: sheet_controls, button: amend}
    group: {page: People, look: split}
    to_group: {at: nav, link: group}
    roll: {at: group, list: m in range(4), title: "{names[m]}", look: table}
    roll_picture: {at: roll, picture: "faces[m]", look: face}
    roll_facts: {at: roll, box: "", look: facts}
    roll_balance:
      at: roll_facts
      text: "{'Owes' if balances[m] < 0 else 'Is owed'}: {money(abs(balances[m]))}"
      look: strong
    roll_controls: {at: roll, box: "", look: controls}
    overview: {at: group, box: Overview, look: panel aside}
    spent: {at: overview, text: "Spent: {money(sum([value(p) for p in records if counts(p)]))}", look: price, about: on “People” adds up the values of the expenses that count.}
  brief:
    - “Ledger” lists every expense with its payer's full name, and the first names of those who share it. People are always in the order of the page “People”.
    - >-
      An expense's *value* is its amount in dollars, changed by the rules below in the order in which they are written. A percentage is rounded to the nearest cent, halves up.
      The value is divided evenly, rounding each share down to a cent. The cents that are left go {spare_cents}.
    - "A person's *balance* is the values that they paid, less their shares. Their row shows it as “Is owed: $0.00”, or below zero as “Owes: $0.00”, without a sign."

currency:
  title: Euros
  needs: [ledger]
  data: {first_rate: "between(104, 119)"}
  numbers: {bank_fee: [0, 75, 120, 150]}
  choices:
    rate_used: {now: the current rate, then: the rate when it was last switched to euros}
  state: {rate: first_rate}
  derived:
    value(p): round(value(p) * (rate if p.rate == rate or rate_used == 'now' else p.rate) / 100) + bank_fee if p.abroad else value(p)
  fields:
    new_rate: {label: Cents for a euro, type: number, good: "[91, 107, 126, 138]", bad: "[49, 201, 110.5]"}
  actions:
    switch:
      label: "{'In dollars' if p.abroad else 'In euros'}"
      weight: 2
      do: |
        p.abroad = not p.abroad
        p.rate = rate if p.abroad else 0
    set_rate: {label: Set rate, takes: [new_rate], do: rate = new_rate, say: The rate is set., about: "on “People” sets the dollar cents for a euro, shown as “Rate: {first_rate}”."}
  rules:
    - {actions: [set_rate], refuse: new_rate < 50 or new_rate > 200 or new_rate % 1, say: Enter 50 to 200 whole cents., about: for anything but a whole number from 50 to 200}
  views:
    switch: {at: controls, button: switch, look: quiet}
    euros: {at: facts, text: EUR, when: p.abroad, look: badge warn}
    rate: {at: overview, text: "Rate: {rate}"}
    set_rate: {at: overview, button: set_rate}
  brief:
    - >-
      A card's “In euros” makes its amount count as euros and shows “EUR”, and then “In dollars” reverses that. The figure stays. Its value is converted at {rate_used},
      to the nearest cent, and {money(bank_fee)} is added.

tipping:
  title: Tips
  needs: [ledger]
  numbers: {tip: [8, 12, 15, 18], largest_tip: [900, 1200, 1500]}
  derived:
    tip_on(p, cents): round(cents * tip / 100) if cents * tip <= 90000 else min(largest_tip, round(cents * tip / 100))
    value(p): value(p) + (tip_on(p, value(p)) if p.tipped else 0)
  actions:
    add_tip: {label: Add a tip, do: p.tipped = True, weight: 1.5, about: "is on a card until it is pressed and the card shows “Tipped”. It raises the value by {tip}%, but by no more than {money(largest_tip)}."}
  views:
    add_tip: {at: controls, button: add_tip, when: not p.tipped, look: quiet}
    tipped: {at: facts, text: Tipped, when: p.tipped, look: badge good}

rebates:
  title: Money back
  needs: [ledger]
  numbers: {rebate: [15, 20, 35]}
  choices:
    rebate_of: {first: of the value before any of them, rest: of what is left of the value}
  derived:
    value(p): |
      whole = value(p)
      rest = whole
      for n in range(p.back):
        rest -= round((rest if n and rebate_of == 'rest' else whole) * rebate / 100)
      return rest
  actions:
    claim: {label: Claim, do: p.back += 1, about: "is on each row of the ledger. Each claim takes off {rebate}% {rebate_of}. A row with any shows “Claims: 1”, or however many."}
  rules:
    - {actions: [claim], refuse: p.back >= 2, say: Two claims are the most., about: after two}
  views:
    claim: {at: sheet_controls, button: claim, look: quiet}
    claims: {at: sheet_facts, text: "Claims: {p.back}", when: p.back}

stays:
  title: Days of presence
  needs: [ledger]
  data:
    weighed_kind: topics[0].category
    first_days: distinct(4, 2, 9)
  choices:
    weighing: {days: their days, plus: their days plus one, capped: "their days, but 5 at most"}
  state: {days: first_days}
  derived:
    is_weighed(p): p.category == weighed_kind
    weight(p, who): weight(p, who) if not is_weighed(p) else days[who] + 1 if weighing == 'plus' else min(5, days[who]) if weighing == 'capped' else days[who]
  fields:
    new_days: {label: Stay, type: number, good: "[1, 4, 6, 14]", bad: "[0, 15, 2.5]"}
  actions:
    stay: {label: Set days, takes: [new_days], do: "days[m] = new_days", say: The days are set., about: "sets a person's “Days: 0”. An expense in “{weighed_kind}” is divided not evenly, but in proportion to {weighing}, with the same rounding."}
  rules:
    - {actions: [stay], refuse: new_days < 1 or new_days > 14 or new_days % 1, say: Enter 1 to 14 whole days., about: for anything but a whole number from 1 to 14}
  views:
    days: {at: roll_facts, text: "Days: {days[m]}"}
    stay: {at: roll_controls, button: stay}

allowances:
  title: A student's share
  needs: [ledger]
  data: {student: "between(0, 3)"}
  numbers: {largest_share: [1800, 2400, 3000]}
  choices:
    excess: {payer: "added to the payer's share, even if the payer had none", others: "divided evenly between the others who share it, with the usual rounding"}
  derived:
    shares(p): |
      parts = shares(p)
      if parts[student] <= 1800 or p.payer == student or len(p.among) == 1 or parts[student] <= largest_share:
        return parts
      more = divide(parts[student] - largest_share, [p.payer] if excess == 'payer' else [who for who in p.among if who != student], [1, 1, 1, 1])
      return [largest_share if who == student else parts[who] + more[who] for who in range(4)]
  views:
    student: {at: roll_facts, text: Student, when: m == student, look: badge}
  brief:
    - Unless they paid it or share it alone, the share of the “Student” in an expense is {money(largest_share)} at most. The rest of it is {excess}.

approvals:
  title: Approval
  needs: [ledger]
  numbers: {approval_above: [6000, 10000, 12000], backers_needed: [1, 2]}
  choices:
    reapproval: {any: is changed, raised: is raised}
  derived:
    is_pending(p): p.needed and (not p.backers or len(p.backers) < backers_needed)
    counts(p): counts(p) and not is_pending(p)
  actions:
    back_it: {label: Approve, do: "p.backers += [me]", weight: 4, about: "is on the ledger's row of a pending expense, and adds the user's approval."}
  rules:
    - actions: [record, repeat]
      do: p.needed = p.cents > 6000 and p.cents > approval_above
      about: >-
        A new expense whose amount is above {fixed(approval_above / 100, 2)}, in whichever currency, shows “Pending” in the ledger and counts in no balance until {backers_needed} of the others have approved it.
        Those of the start are not pending.
    - actions: [amend]
      do: |
        earlier = first([q.cents for q in before.records if q.name == p.name])
        if p.cents <= 6000 or p.cents <= approval_above:
          p.needed = p.needed and p.cents == earlier
        elif p.cents > earlier or (p.cents < earlier and reapproval == 'any'):
          p.needed = True
          p.backers = []
      about: When an amount {reapproval} and is then above that figure, the expense is pending and loses its approvals. When it is changed to that figure or less, it is not pending.
    - {actions: [back_it], refuse: me == p.payer, say: Somebody else must approve it., about: for the payer}
    - {actions: [back_it], refuse: me in p.backers, say: You have approved it already., about: a second time for one person}
  views:
    pending: {at: sheet_facts, text: Pending, when: is_pending(p), look: badge bad}
    back_it: {at: sheet_controls, button: back_it, when: is_pending(p)}

repeating:
  title: Repeating
  needs: [ledger]
  numbers: {inflation: [3, 5, 9]}
  choices:
    repeat_payer: {me: the user, same: the same person}
    repeat_among: {same: the same people, all: all four}
  fields:
    repeat_name: {label: Again as, good: new_names, bad: "['', lower(records[0].name)]"}
  actions:
    repeat:
      label: Repeat
      takes: [repeat_name]
      do: |
        old = p
        p = enter(repeat_name, old, old.cents + round(old.cents * inflation / 100))
        if old.payer != me and repeat_payer == 'same':
          p.payer = old.payer
        if len(old.among) < 4 and repeat_among == 'same':
          p.among = old.among + []
      say: The expense is recorded.
      about: >-
        on a card adds a new expense last, under that name, with the card's image and category and an amount that is {inflation}% higher, in dollars.
        It is paid by {repeat_payer} and shared by {repeat_among}. Nothing else is copied.
  rules:
    - {actions: [repeat], refuse: not repeat_name, say: Give it a name., about: for a blank name}
    - {actions: [repeat], refuse: "lower(repeat_name) in [lower(q.name) for q in records]", say: That name is taken., about: "for an expense's name, in any letter case"}
  views:
    repeat: {at: controls, button: repeat, order: 1}

settling:
  title: Paying back
  needs: [ledger]
  numbers: {transfer_fee: [0, 1, 2]}
  choices:
    payable: {own: what the user owes, theirs: what the other is owed, both: what the user owes or what the other is owed}
  derived:
    transfer(giver, taker, cents): |
      moved[giver] += cents
      moved[taker] -= cents
  fields:
    payment: {label: Payment, type: number, good: "[5, 12, 25, max(1, -balances[me] // 100), max(1, balances[m] // 100)]", bad: "[0, 2.5, 900]"}
  actions:
    pay:
      label: Pay
      takes: [payment]
      weight: 2
      do: transfer(me, m, payment * (100 - transfer_fee))
      say: The payment is noted.
      about: is on every other person's row. The bank keeps {transfer_fee}% of the payment. The rest raises the user's balance and lowers the other's.
  rules:
    - {actions: [pay], refuse: payment < 1 or payment % 1, say: Pay in whole dollars., about: for anything but a whole number from 1}
    - actions: [pay]
      refuse: (payment * 100 > -balances[me] and payable != 'theirs') or (payment * 100 > balances[m] and payable != 'own')
      say: That is more than is due.
      about: if the whole payment is above {payable}
  views:
    pay: {at: roll_controls, button: pay, when: m != me}

suggesting:
  title: The next payment
  needs: [settling]
  numbers: {payment_step: [1, 100, 500]}
  choices:
    next_taker: {most: most, least: least}
  derived:
    debtor: "sorted(range(4), lambda who: balances[who])[0]"
    creditor: "sorted([who for who in range(4) if balances[who] > 0], lambda who: balances[who] * (-1 if next_taker == 'most' else 1))[0]"
    suggested: min(-balances[debtor], balances[creditor]) // payment_step * payment_step if min(balances) < 0 else 0
  actions:
    follow: {label: Settle it, do: "transfer(debtor, creditor, suggested)", enabled: suggested, about: "moves those two balances by it, with no fee, whoever presses it. It is disabled while that is nothing."}
  views:
    suggested:
      at: overview
      text: "Next payment: {money(suggested)}"
      about: >-
        on “People” goes from whoever owes most to whoever is owed {next_taker}, of those who are owed anything. Ties go to the first. It is the smaller of the two sums,
        rounded down to a multiple of {money(payment_step)}.
    follow: {at: overview, button: follow}

closing:
  title: Closing the month
  needs: [ledger]
  numbers: {interest: [2, 3, 5], free_debt: [0, 2000, 5000]}
  choices:
    interest_to: {most: "whoever was owed most, or the first of those", all: "those who were owed anything, divided evenly with the usual rounding"}
  state: {month: "1"}
  derived:
    is_closable(p): "True"
  actions:
    close:
      label: Close the month
      weight: 0.6
      do: |
        due = [round(max(0, -balance - free_debt) * interest / 100) if balance < 0 else 0 for balance in balances]
        takers = [who for who in range(4) if balances[who] > 0]
        if sum(due):
          gains = divide(sum(due), [index(balances, max(balances))] if takers[1:] and interest_to == 'most' else takers, [1, 1, 1, 1])
          moved = [moved[who] - due[who] + gains[who] for who in range(4)]
        for p in [q for q in records if is_closable(q)]:
          p.closed = True
        month += 1
      about: >-
        on “People” moves “Month: 1” on by one. Each who owes pays {interest}% of what they owe above {money(free_debt)}, out of their balance. It all goes to the balance of {interest_to}.
        Every expense so far then shows “Closed” in the ledger.
  rules:
    - {actions: [amend, join, leave], refuse: p.closed, say: That month is closed., about: for a closed expense}
  views:
    month: {at: overview, text: "Month: {month}"}
    close: {at: overview, button: close, look: quiet}
    closed: {at: sheet_facts, text: Closed, when: p.closed, look: badge}

striking:
  title: Deleting
  needs: [ledger]
  choices:
    striker: {payer: its payer, sharers: its payer and those who share it}
  actions:
    strike: {label: Delete, do: "records = [q for q in records if q.name != p.name]", weight: 0.7, say: The expense is gone., about: is on each row of the ledger and removes the expense.}
  rules:
    - {actions: [strike], refuse: me != p.payer and (me not in p.among or striker == 'payer'), say: That is not yours to delete., about: "for all but {striker}"}
  views:
    strike: {at: sheet_controls, button: strike, look: danger, order: 9}

taking_over:
  title: Taking over a bill
  needs: [ledger]
  choices:
    taker_shares: {joins: The user also comes to share it, stays: Those who share it stay the same, swaps: "The user also comes to share it, and the earlier payer no longer does"}
  actions:
    take_over:
      label: I paid this
      do: |
        if taker_shares != 'stays':
          p.among = [who for who in range(4) if who == me or (who in p.among and (who != p.payer or taker_shares == 'joins'))]
        p.payer = me
      about: is on the ledger's row of each expense that somebody else paid, and makes the user its payer. {taker_shares}. Any approvals stay.
  views:
    take_over: {at: sheet_controls, button: take_over, when: p.payer != me, look: quiet}

tips_abroad:
  title: Tips in euros
  link: true
  needs: [tipping, currency]
  numbers: {tip_abroad: [4, 6, 10]}
  derived: {"tip_on(p, cents)": "round(cents * tip_abroad / 100) if p.abroad else tip_on(p, cents)"}
  brief: ["As an exception, the tip on an expense in euros is {tip_abroad}%, with no upper limit."]

pending_stays_open:
  title: Closing and approval
  link: true
  needs: [closing, approvals]
  derived: {is_closable(p): not is_pending(p)}
  brief: ["As an exception, an expense that is pending when a month is closed is not closed with it."]

all_present:
  title: Days and the whole group
  link: true
  needs: [stays, allowances]
  derived: {is_weighed(p): is_weighed(p) or (len(p.among) == 4 and p.payer == student)}
  brief: ["An expense that the student paid and all four share is divided as those in “{weighed_kind}” are."]

closed_for_good:
  title: Closing and deleting
  link: true
  needs: [closing, striking]
  rules:
    - {actions: [strike], refuse: p.closed, say: That month is closed., about: for a closed expense}
