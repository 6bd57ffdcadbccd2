# A timetable of classes, which members book with credits. Times are in minutes.
club:
  title: Classes and bookings
  provides: application
  needs: [workspace]
  words: {amount_name: cost}
  data:
    list_name: one(['Timetable', 'Programme', 'Classes'])
    topics: >-
      one([
      table(name=split('Sunrise Yoga, Reformer Pilates, Barre Basics, Hill Sprints, Tempo Ride, Boxing Drills, Kettlebell Hour, Deadlift Clinic, Trail Walk, Lake Swim'),
      category=split('Balance, Balance, Balance, Cardio, Cardio, Cardio, Strength, Strength, Outdoors, Outdoors'),
      motif=split('beach, interior, music, mountains, bicycle, sport, shoe, person, forest, ship')),
      table(name=split('Sourdough Start, Layer Cakes, Pizza Night, Ramen Broth, Knife Skills, Burger Lab, Latte Art, Mocktail Hour, Herb Gardens, Jam Making'),
      category=split('Baking, Baking, Baking, Cooking, Cooking, Cooking, Drinks, Drinks, Pantry, Pantry'),
      motif=split('dish, cake, pizza, bowl, interior, burger, coffee, drink, plant, bottle')),
      table(name=split('Street Photography, Film Editing, Studio Portraits, Stool Joinery, Lamp Wiring, Shirt Sewing, Synth Jam, Improv Stage, Game Sketches, Data Stories'),
      category=split('Camera, Camera, Camera, Workshop, Workshop, Workshop, Performing, Performing, Digital, Digital'),
      motif=split('camera, film, person, chair, lamp, shirt, music, stage, game, chart'))])
    names: some(people, 4)
    faces: "[f'motif:face:{name}' for name in names]"
    entries: |
      days = spread([1, 1, 2, 2, 2, 3, 3, 3, 4, 4], 10)
      made = []
      for topic in shuffled(topics):
        start = between(540, 780, 30)
        made += [dict(id=len(made), name=topic.name, category=topic.category, picture=f'motif:{topic.motif}', day=days[len(made)],
                      start=start, end=start + one([60, 90]), places=one([1, 2, 2, 3]), cost=between(9, 17), seats=[], queue=[], off=False)]
      # Each member starts with one booking, so no rule is broken yet, and most of those classes are full.
      booked = shuffled(made)[:3]
      for who in range(4):
        p = booked[who % 3]
        p.seats += [dict(who=who, paid=p.cost, guest=0, present=False)]
        p.places = len(p.seats) + (who == 2)
      return made
    first_credits: distinct(4, 34, 66)
  state:
    records: entries
    members: table(id=range(4), name=names, credits=first_credits, gold=spread([True, False], 4))
    today: "1"
  derived:
    amount(p): p.cost
    me: members[index(names, acting)]
    clock(minutes): f"{minutes // 60}:{'00' if minutes % 60 == 0 else minutes % 60}"
    is_open(p): p.day >= today and not p.off
    seat_of(m, p): first([b for b in p.seats if b.who == m.id])
    held(m): "[p for p in records if is_open(p) and seat_of(m, p)]"
    taken(p): sum([1 + b.guest for b in p.seats])
    free(p): p.places - taken(p)
    price(m, p): p.cost
    may_book(m, p): price(m, p) <= m.credits
    refund(b, p): b.paid
    seat(m, p): |
      paid = price(m, p)
      m.credits -= paid
      p.seats += [dict(who=m.id, paid=paid, guest=0, present=False)]
      p.queue = [n for n in p.queue if n != m.id]
    unseat(b, p, back): |
      members[b.who].credits += back
      p.seats = [other for other in p.seats if other.who != b.who]
  fields:
    acting: {label: Acting as, type: select, options: names}
  actions:
    book:
      label: Book
      do: seat(me, p)
      weight: 7
      say: Your place is confirmed.
      about: >-
        is on each open class that the member has not booked, and takes a place for its price in credits. The price is the class's cost, changed by the rules
        below in the order in which they are written, and is not shown beforehand.
    cancel:
      label: Cancel
      do: unseat(seat_of(me, p), p, refund(seat_of(me, p), p))
      weight: 1.2
      say: The booking is withdrawn.
      about: takes its place on an open class that the member has booked, and is on “My bookings” too. It frees the place and refunds what was paid, unless a rule below says otherwise.
    next_day: {label: End the day, do: today += 1, weight: 0.25, about: "moves “Today: day 1” on by one. A class of an earlier day shows “Over” on its card, and nowhere else. Until then it is *open*."}
  rules:
    - {actions: [book], refuse: free(p) < 1, say: This class is full., about: if no place is free}
    - {actions: [book], refuse: "price(me, p) > me.credits", say: You have too few credits., about: if the price is above the member's credits}
  views:
    acting: {at: status, field: acting, about: "in the header chooses the member who uses the site, at first {names[0]}. There is no login."}
    credits: {at: status, text: "Credits: {me.credits}", about: beside it are that member's.}
    today: {at: status, text: "Today: day {today}"}
    when: {at: facts, text: "Day {p.day}, {clock(p.start)} to {clock(p.end)}"}
    cost: {at: facts, text: "Cost: {p.cost}", look: price}
    free: {at: facts, text: "Free places: {free(p)}"}
    fill_bar: {at: facts, bar: 100 * taken(p) // p.places}
    over: {at: facts, text: Over, when: p.day < today, look: badge}
    book: {at: controls, button: book, when: "is_open(p) and not seat_of(me, p)"}
    cancel: {at: controls, button: cancel, when: "is_open(p) and seat_of(me, p)", look: danger}
    mine: {page: My bookings}
    to_mine: {at: nav, link: mine}
    booked:
      at: mine
      list: "p in sorted(held(me), lambda p: [p.day, p.start])"
      title: "{p.name}"
      look: table
    no_booked: {at: mine, text: You have nothing coming up., when: not held(me), look: empty, about: shows there in place of rows.}
    booked_picture: {at: booked, picture: p.picture}
    booked_facts: {at: booked, box: "", look: facts}
    booked_when: {at: booked_facts, text: "Day {p.day}, {clock(p.start)} to {clock(p.end)}"}
    booked_paid: {at: booked_facts, text: "Paid: {seat_of(me, p).paid}", look: strong, about: is all that the member has paid for a booking.}
    booked_controls: {at: booked, box: "", look: controls}
    booked_cancel: {at: booked_controls, button: cancel, look: danger, order: 5}
    register: {page: Register}
    to_register: {at: nav, link: register}
    desk: {at: register, box: "", look: tools}
    next_day: {at: desk, button: next_day}
    sheet: {at: register, list: p in records, title: "{p.name}", look: table}
    sheet_picture: {at: sheet, picture: p.picture}
    sheet_facts: {at: sheet, box: "", look: facts}
    sheet_category: {at: sheet_facts, text: "{p.category}", look: badge}
    sheet_when: {at: sheet_facts, text: "Day {p.day}, {clock(p.start)} to {clock(p.end)}"}
    sheet_cost: {at: sheet_facts, text: "Cost: {p.cost}"}
    sheet_taken: {at: sheet_facts, text: "Taken: {taken(p)} of {p.places}"}
    attendees: {at: sheet_facts, list: b in p.seats, look: chips}
    attendee: {at: attendees, text: "{names[b.who]}"}
    sheet_controls: {at: sheet, box: "", look: controls}
    members: {page: Members, look: split}
    to_members: {at: nav, link: members}
    roll: {at: members, list: m in members, title: "{m.name}", look: table}
    roll_picture: {at: roll, picture: "faces[m.id]", look: face}
    roll_facts: {at: roll, box: "", look: facts}
    roll_tier: {at: roll_facts, text: "{'Gold' if m.gold else 'Basic'}", look: "badge {'warn' if m.gold else ''}"}
    roll_credits: {at: roll_facts, text: "Balance: {m.credits}", look: strong, about: on “Members” is each one's credits.}
    roll_held: {at: roll_facts, text: "Upcoming: {len(held(m))}", about: counts a member's bookings of open classes.}
    roll_controls: {at: roll, box: "", look: controls}
    account: {at: members, box: Your account, look: panel aside}
    account_note: {at: account, text: Credits pay for every class., look: muted}
  brief:
    - “Register” lists every class, with the names of those who have booked it, earliest first. Each of the bookings that exist at the start was paid at the class's cost.
    - “My bookings” lists the member's bookings of open classes, by day, then by start, then as in the register.

peak:
  title: Busy classes
  needs: [club]
  numbers: {peak_extra: [2, 3, 5]}
  choices:
    peak_when: {last: only one place is free, half: at least half of its places are taken, any: any of its places is taken}
  derived:
    is_peak(p): free(p) == 1 if peak_when == 'last' else taken(p) > 0 if peak_when == 'any' else 2 * taken(p) >= p.places
    price(m, p): price(m, p) + (peak_extra if is_peak(p) else 0)
  brief: ["A class is {peak_extra} credits dearer while {peak_when}."]

early:
  title: Booking early
  needs: [club]
  numbers: {early_days: [1, 2, 3], early_off: [1, 2]}
  choices:
    early_by: {once: in all, daily: for each day that it is away}
  derived:
    price(m, p): |
      if p.day == today or p.day - today < early_days:
        return price(m, p)
      return max(0, price(m, p) - early_off * (1 if early_by == 'once' else p.day - today))
  brief: ["A class that is {early_days} or more days after today is cheaper by {early_off} {early_by}, down to 0 at most."]

gold:
  title: Gold members
  needs: [club]
  numbers: {gold_off: [15, 25, 35]}
  choices:
    gold_rounding: {up: up, down: down}
  derived:
    price(m, p): |
      if not m.gold:
        return price(m, p)
      exact = price(m, p) * (100 - gold_off) / 100
      return ceil(exact) if gold_rounding == 'up' else floor(exact)
  brief: ["A “Gold” member pays {gold_off}% less, with the price rounded {gold_rounding} to whole credits."]

series:
  title: Regulars
  needs: [club]
  numbers: {series_off: [1, 3, 4]}
  choices:
    series_by: {category: in the same category, day: on the same day}
    series_count: {once: once, each: for each of them}
  derived:
    price(m, p): |
      count = len([other for other in held(m) if (other.day == p.day if series_by == 'day' else other.category == p.category)])
      return max(0, price(m, p) - series_off * (1 if series_count == 'once' else count)) if count else price(m, p)
  brief: ["If the member has booked other open classes {series_by}, the price falls by {series_off} {series_count}, down to 0 at most. Earlier bookings keep their price."]

clashes:
  title: Clashes
  needs: [club]
  choices:
    gap: {none: overlap, touch: "overlap, or one starts as the other ends", hour: overlap or are less than an hour apart}
  derived:
    collide(p, q): |
      apart = max(p.start - q.end, q.start - p.end)
      return p.id != q.id and p.day == q.day and apart < 60 and (apart < 0 or gap == 'hour' or (gap == 'touch' and apart == 0))
    clashing(m, p): any([collide(p, q) for q in held(m)])
    may_book(m, p): may_book(m, p) and not clashing(m, p)
  rules:
    - {actions: [book], refuse: "clashing(me, p)", say: That clashes with another booking., about: if it clashes with an open class that the member has booked}
  brief: ["Two classes on one day clash if they {gap}."]

allowance:
  title: A limit on bookings
  needs: [club]
  numbers: {most_held: [2, 3, 4]}
  choices:
    gold_held: {same: too, more: "plus one"}
  derived:
    counted(m, p): len(held(m))
    at_limit(m, p): counted(m, p) > 1 and counted(m, p) >= most_held + (m.gold and gold_held == 'more')
    may_book(m, p): may_book(m, p) and not at_limit(m, p)
  rules:
    - {actions: [book], refuse: "at_limit(me, p)", say: You have reached your limit., about: if the member is at the limit or above it}
  brief: ["The limit is {most_held} bookings of open classes for a “Basic” member, and that {gold_held} for a “Gold” one."]

late:
  title: Cancelling late
  needs: [club]
  numbers: {late_days: [0, 1, 2], late_share: [25, 50, 75]}
  choices:
    late_rounding: {up: up, down: down}
  derived:
    is_late(b, p): p.day - today <= 2 and p.day - today <= late_days
    refund(b, p): |
      if not is_late(b, p):
        return refund(b, p)
      return ceil(b.paid * late_share / 100) if late_rounding == 'up' else b.paid * late_share // 100
  brief: ["“Cancel” refunds only {late_share}% of what was paid, rounded {late_rounding}, if the class is {late_days} days after today or sooner."]

guests:
  title: Guests
  needs: [club]
  numbers: {guest_extra: [0, 2, 4]}
  choices:
    guest_pays: {cost: the class's cost, paid: what the member paid for the booking}
  derived:
    guest_price(p): (p.cost if guest_pays == 'cost' else seat_of(me, p).paid) + guest_extra
  actions:
    invite:
      label: Bring a guest
      weight: 2
      do: |
        b = seat_of(me, p)
        due = guest_price(p)
        me.credits -= due
        b.paid += due
        b.guest = 1
      about: >-
        is on “My bookings”, until the booking has one and shows “With guest”. The guest takes a further place, for {guest_pays} plus {guest_extra} credits.
        It is still one booking, and both places go when it does.
  rules:
    - {actions: [invite], refuse: free(p) < 1, say: This class is full., about: if no place is free}
    - {actions: [invite], refuse: guest_price(p) > me.credits, say: You have too few credits., about: if the member cannot pay}
  views:
    invite: {at: booked_controls, button: invite, when: "not seat_of(me, p).guest", look: quiet}
    with_guest: {at: booked_facts, text: With guest, when: "seat_of(me, p).guest", look: badge}

attendance:
  title: Attendance
  needs: [club]
  numbers: {attend_bonus: [1, 2, 3], absence_fine: [2, 4, 5]}
  choices:
    fined: {each: for each booking, once: "once, for however many bookings"}
  actions:
    check_in:
      label: Check in
      weight: 2
      do: |
        seat_of(me, p).present = True
        me.credits += attend_bonus
      about: is on “My bookings” for today's classes, until it is pressed and the booking shows “Present”. It earns {attend_bonus} credits.
  rules:
    - {actions: [cancel], refuse: "seat_of(me, p).present", say: You have checked in already., about: after checking in}
    - actions: [next_day]
      do: |
        for m in members:
          missed = len([b for p in records if p.day == today - 1 for b in p.seats if b.who == m.id and not b.present])
          if missed:
            m.credits = max(0, m.credits - absence_fine * (missed if missed == 1 or fined == 'each' else 1))
      about: When a day ends, a member loses {absence_fine} credits {fined} of that day without a check-in, down to 0 at most.
  views:
    check_in: {at: booked_controls, button: check_in, when: "p.day == today and not seat_of(me, p).present"}
    present: {at: booked_facts, text: Present, when: "seat_of(me, p).present", look: badge good}

resizing:
  title: Changing the room
  needs: [club]
  numbers: {eviction_bonus: [0, 2, 3]}
  choices:
    evicted: {latest: the latest booking, earliest: the earliest booking, cheapest: "the booking that paid least, or the latest of those"}
  derived:
    evict(b, p): unseat(b, p, b.paid + eviction_bonus)
  fields:
    new_places: {label: Places, type: number, good: "[1, 1, 2, 3, p.places + 1]", bad: "[0, 10, 1.5]"}
  actions:
    resize:
      label: Resize
      takes: [new_places]
      do: |
        p.places = new_places
        for n in range(len(p.seats)):
          if free(p) < 0:
            latest = reversed(p.seats)
            evict(p.seats[0] if evicted == 'earliest' else latest[0] if evicted == 'latest' else sorted(latest, lambda b: b.paid)[0], p)
      say: The room is changed.
      about: >-
        is in the register for each open class, and sets its places. While more are taken than there are, {evicted} is removed,
        and its member gets back all that was paid plus {eviction_bonus} credits.
  rules:
    - {actions: [resize], refuse: new_places < 1 or new_places > 9 or new_places % 1, say: Enter a whole number from 1 to 9., about: for anything but a whole number from 1 to 9}
  views:
    resize: {at: sheet_controls, button: resize, when: is_open(p)}

postponing:
  title: Postponing
  needs: [club]
  numbers: {postpone_back: [10, 20, 40]}
  choices:
    postponed_paid: {same: stays as it was, lower: falls by that much}
  actions:
    postpone:
      label: Postpone
      weight: 0.7
      do: |
        p.day += 1
        for b in p.seats:
          back = b.paid * postpone_back // 100
          members[b.who].credits += back
          b.paid -= back if postponed_paid == 'lower' else 0
      about: >-
        is in the register for each open class, and moves it to the next day with its bookings as they are. Each of their members gets {postpone_back}% of what the
        booking paid, rounded down. What it counts as having paid {postponed_paid}.
  rules:
    - {actions: [postpone], refuse: p.day >= 6, say: The week ends on day 6., about: for a class on day 6}
  views:
    postpone: {at: sheet_controls, button: postpone, when: is_open(p), look: quiet}

calling_off:
  title: Calling a class off
  needs: [club]
  numbers: {apology: [1, 3, 5]}
  choices:
    apology_for: {all: every member, gold: a “Gold” member, near: "every member, if the class was today or tomorrow"}
  actions:
    call_off:
      label: Call off
      weight: 0.35
      do: |
        for b in p.seats:
          is_owed = apology_for == 'all' or (members[b.who].gold if apology_for == 'gold' else p.day - today <= 1)
          unseat(b, p, b.paid + (apology if is_owed else 0))
        p.off = True
      about: >-
        is in the register for each open class. The class is then no longer open, and its card shows “Called off” from then on. Its bookings are removed and refunded in full,
        with {apology} credits more for {apology_for}.
  views:
    call_off: {at: sheet_controls, button: call_off, when: is_open(p), look: danger}
    called_off: {at: facts, text: Called off, when: p.off, look: badge bad}

buying:
  title: Buying credits
  needs: [club]
  numbers: {bonus_every: [6, 8, 10], most_credits: [70, 80]}
  choices:
    bonus_counts: {each: this purchase, total: "all that the member has bought since the start, less the bonus that was given already"}
  state: {bought: "[0, 0, 0, 0]"}
  derived:
    bonus(count): |
      so_far = bought[me.id] if bought[me.id] and bonus_counts == 'total' else 0
      return (so_far + count) // bonus_every - so_far // bonus_every
  fields:
    to_buy: {label: Credits to buy, type: number, good: "[5, 7, 13, 19, 24, 30]", bad: "[0, 31, 2.5]"}
  actions:
    buy:
      label: Buy
      takes: [to_buy]
      weight: 1.5
      do: |
        me.credits += to_buy + bonus(to_buy)
        bought[me.id] += to_buy
      say: The credits are yours.
      about: adds credits, and a bonus of 1 for each full {bonus_every} in {bonus_counts}.
  rules:
    - {actions: [buy], refuse: to_buy < 1 or to_buy > 30 or to_buy % 1, say: Buy 1 to 30 whole credits., about: for anything but a whole number from 1 to 30}
    - {actions: [buy], refuse: me.credits + to_buy > 70 and me.credits + to_buy > most_credits, say: That would be too many., about: "if the member would have more than {most_credits}, without the bonus"}
  views:
    buy: {at: account, button: buy}

gifts:
  title: Giving credits
  needs: [club]
  numbers: {gift_fee: [10, 20, 30]}
  choices:
    fee_payer: {giver: The giver pays it on top, taker: It is taken from what arrives}
  derived:
    fee(count, m): ceil(count * gift_fee / 100)
    outlay(count, m): count + (fee(count, m) if fee_payer == 'giver' else 0)
  fields:
    gift: {label: Gift, type: number, good: "[4, 7, 11, 16, max(1, me.credits)]", bad: "[0, 1.5]"}
  actions:
    give:
      label: Give
      takes: [gift]
      do: |
        m.credits += outlay(gift, m) - fee(gift, m)
        me.credits -= outlay(gift, m)
      say: Your gift has arrived.
      about: is on the row of every other member, and passes credits to them. The fee is {gift_fee}%, rounded up. {fee_payer}.
  rules:
    - {actions: [give], refuse: gift < 1 or gift % 1, say: Enter a whole number from 1., about: for anything but a whole number from 1}
    - {actions: [give], refuse: "outlay(gift, m) > me.credits", say: You have too few credits., about: if the giver cannot pay}
  views:
    give: {at: roll_controls, button: give, when: m.id != me.id}

queues:
  title: Waiting lists
  needs: [club]
  choices:
    queue_order: {arrival: at its end, gold: "at its end, but a “Gold” member goes ahead of all “Basic” ones"}
    stuck: {skipped: is passed over and keeps waiting, dropped: is taken off the list, blocks: "keeps waiting, and so do all who are behind"}
  actions:
    join:
      label: Join waiting list
      weight: 5
      do: |
        ahead = len(p.queue)
        if p.queue and me.gold and queue_order == 'gold':
          ahead = index([members[n].gold for n in p.queue] + [False], False)
        p.queue = p.queue[:ahead] + [me.id] + p.queue[ahead:]
      about: >-
        is beside “Book” while the class has no free place and the member is not waiting for it. It costs nothing, and puts the member on its list {queue_order}.
        The card then shows “Your turn: 1”, counting from 1, and “Stop waiting”, which takes them off. So does getting a place.
    leave: {label: Stop waiting, weight: 0.3, do: "p.queue = [n for n in p.queue if n != me.id]"}
  rules:
    - do: |
        for p in [q for turn in range(4) for q in records if q.queue]:
          is_blocked = False
          for n in p.queue if is_open(p) else []:
            if free(p) > 0 and not is_blocked:
              if may_book(members[n], p):
                seat(members[n], p)
              elif stuck == 'dropped':
                p.queue = [other for other in p.queue if other != n]
              else:
                is_blocked = stuck == 'blocks'
          if not is_open(p):
            p.queue = []
      about: >-
        Once all else that a button does is done, each open class, in the register's order, goes down its list while it has a free place. Each member books as if by pressing “Book” at that moment.
        One who would be refused {stuck}. This is repeated until nothing changes. A class that is no longer open has no list.
  views:
    join: {at: controls, button: join, when: "is_open(p) and free(p) < 1 and not seat_of(me, p) and me.id not in p.queue", look: quiet}
    leave: {at: controls, button: leave, when: me.id in p.queue, look: quiet}
    turn: {at: facts, text: "Your turn: {index(p.queue, me.id) + 1}", when: me.id in p.queue, look: badge warn}
    waiting: {at: sheet_facts, text: "Waiting: {len(p.queue)}", when: p.queue, look: badge warn, about: is in the register while a list has anybody on it.}

waiting_counts:
  title: Waiting and the limit
  link: true
  needs: [queues, allowance]
  derived:
    counted(m, p): counted(m, p) + len([q for q in records if q.id != p.id and is_open(q) and m.id in q.queue])
  rules:
    - {actions: [join], refuse: "at_limit(me, p)", say: You have reached your limit., about: if the member is at the limit or above it}
  brief: [Each other open class that a member waits for counts towards the limit as a booking does.]

evicted_wait:
  title: Smaller rooms and waiting
  link: true
  needs: [queues, resizing]
  choices:
    evicted_to: {front: front, end: end}
  derived:
    evict(b, p): |
      evict(b, p)
      p.queue = [b.who] + p.queue if p.queue and evicted_to == 'front' else p.queue + [b.who]
  brief: ["As each booking is removed by “Resize”, its member goes to the very {evicted_to} of the waiting list, whatever their tier or limit."]

late_but_wanted:
  title: Cancelling late while others wait
  link: true
  needs: [queues, late]
  derived: {"is_late(b, p)": "not p.queue and is_late(b, p)"}
  brief: ["As an exception, “Cancel” refunds in full if anybody is waiting for the class."]

postponed_clash:
  title: Postponing into a clash
  link: true
  needs: [postponing, clashes]
  choices:
    clash_loser: {moved: of the postponed class, others: of each class that it clashes with}
  rules:
    - actions: [postpone]
      do: |
        for b in p.seats:
          others = [q for q in held(members[b.who]) if collide(p, q)]
          for q in [p] if others and clash_loser == 'moved' else others:
            lost = seat_of(members[b.who], q)
            unseat(lost, q, lost.paid)
      about: If a postponed class then clashes with a member's other bookings, that member's booking {clash_loser} is removed, and what it counts as having paid is refunded.

gold_gifts:
  title: Gifts from Gold members
  link: true
  needs: [gifts, gold]
  choices:
    free_gifts: {from: the giver is, to: the receiver is, both: both are}
  derived:
    fee(count, m): "0 if (me.gold or m.gold) and (me.gold or free_gifts == 'to') and (m.gold or free_gifts == 'from') else fee(count, m)"
  brief: ["As an exception, a gift has no fee if {free_gifts} “Gold”."]
