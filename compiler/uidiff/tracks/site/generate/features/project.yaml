# A team's tasks, with hours, owners and a review. Money is in cents.
project:
  title: Tasks
  provides: application
  needs: [workspace]
  words: {amount_name: estimate}
  data:
    list_name: one(['Backlog', 'Work', 'Tickets'])
    topics: >-
      one([
      table(name=split('Landing copy, Icon refresh, Colour audit, Payment retries, Cache layer, Export service, Load tests, Keyboard checks, Press kit, Beta survey'),
      category=split('Design, Design, Design, Backend, Backend, Backend, Quality, Quality, Launch, Launch'),
      motif=split('document, abstract, laptop, card, network, code, chart, phone, camera, team')),
      table(name=split('Stage rigging, Sound desk, Light plot, Food stalls, Coffee cart, Water points, Shuttle route, Bike parking, Poster run, Radio spot'),
      category=split('Production, Production, Production, Catering, Catering, Catering, Transport, Transport, Publicity, Publicity'),
      motif=split('stage, music, lamp, burger, coffee, bottle, train, bicycle, abstract, headphones')),
      table(name=split('Roof repair, Window frames, Loft insulation, Kitchen units, Floor sanding, Hall lighting, Hedge planting, Patio slabs, Permit filing, Bank appraisal'),
      category=split('Shell, Shell, Shell, Interior, Interior, Interior, Garden, Garden, Paperwork, Paperwork'),
      motif=split('house, apartments, factory, interior, chair, lamp, plant, fields, document, coins'))])
    names: some(people, 4)
    faces: "[f'motif:face:{name}' for name in names]"
    team: table(id=range(4), name=names, rate=distinct(4, 3150, 7950, 75), daily=distinct(4, 3, 7))
    stages: "['To do', 'Doing', 'Review', 'Done']"
    entries: |
      owners = spread(range(4), 10)
      reached = [3, 2, 1, 1, 0, 1, 0, 0, 0, 0]
      made = []
      for topic in shuffled(topics):
        n = len(made)
        made += [dict(no=n + 1, name=topic.name, category=topic.category, picture=f'motif:{topic.motif}', owner=owners[n], stage=reached[n],
                      hours=between(3, 14), logged=0, spent=0, priority=between(1, 3), due=between(2, 6), after=between(2, n) if n in [4, 7, 8] else 0)]
      return made
    new_names: split('Risk list, Spare parts, Final tour, Thank-you notes, Photo log, Vendor call')
  state: {records: entries, last_no: "10"}
  derived:
    amount(p): p.hours
    me: index(names, acting)
    task(no): first([p for p in records if p.no == no])
    left(p): max(0, p.hours - p.logged) if p.stage < 2 else 0
    load(who): sum([left(p) for p in records if p.owner == who])
    urgency(p): p.priority
    in_stage(stage): "[p for p in records if p.stage == stage]"
    is_taken(name): lower(name) in [lower(p.name) for p in records]
    create(name, like, hours): |
      last_no += 1
      records += [dict(no=last_no, name=name, category=like.category, picture=like.picture, owner=like.owner, stage=0, hours=hours,
                       logged=0, spent=0, priority=like.priority, due=like.due, after=0)]
      return records[-1]
  fields:
    acting: {label: Acting as, type: select, options: names}
    new_owner: {label: Hand to, type: select, options: names}
    new_hours: {label: Hours, type: number, good: "[2, 5, 9, 13, 20]", bad: "[0, 21, 2.5]"}
  actions:
    start: {label: Start, do: p.stage = 1, weight: 3, about: "is on a card in the stage “To do”, and moves it to “Doing”."}
    submit: {label: Submit, do: p.stage = 2, weight: 2, about: "is on one in “Doing”, and moves it to “Review”."}
    approve: {label: Approve, do: p.stage = 3, weight: 2, about: "is on one in “Review”, and moves it to “Done”."}
    reject: {label: Send back, do: p.stage = 1, about: "is there too, and moves it to “Doing”."}
    assign: {label: Assign, takes: [new_owner], do: "p.owner = index(names, new_owner)", weight: 1.5, say: The owner is set., about: "is on “Plan” for each task that is not done, and sets its owner."}
    estimate: {label: Revise, takes: [new_hours], do: p.hours = new_hours, say: The estimate is set., about: "is there too, and sets its estimate."}
  rules:
    - {actions: [estimate], refuse: new_hours < 1 or new_hours > 20 or new_hours % 1, say: Enter 1 to 20 whole hours., about: for anything but a whole number from 1 to 20}
  views:
    acting: {at: status, field: acting, about: "in the header chooses who uses the site. It starts with {names[0]}, who is the *lead*. There is no login."}
    card_no: {at: facts, text: "No. {p.no}", look: muted}
    card_stage: {at: facts, text: "Stage: {stages[p.stage]}", look: "badge {['', 'warn', 'bad', 'good'][p.stage]}"}
    card_owner: {at: facts, text: "{names[p.owner]}"}
    card_hours: {at: facts, text: "Estimate: {p.hours} h", look: strong}
    card_left: {at: facts, text: "Left: {left(p)} h", about: "is the estimate less any hours that are logged, and at least 0. It is 0 in “Review” and “Done”, unless a rule below says otherwise."}
    card_bar: {at: facts, bar: p.stage * 33 + 1}
    start: {at: controls, button: start, when: p.stage == 0}
    submit: {at: controls, button: submit, when: p.stage == 1}
    approve: {at: controls, button: approve, when: p.stage == 2}
    reject: {at: controls, button: reject, when: p.stage == 2, look: quiet}
    plan: {page: Plan}
    to_plan: {at: nav, link: plan}
    desk: {at: plan, box: "", look: tools}
    sheet: {at: plan, list: p in records, title: "{p.name}", look: table}
    sheet_picture: {at: sheet, picture: p.picture}
    sheet_facts: {at: sheet, box: "", look: facts}
    sheet_no: {at: sheet_facts, text: "No. {p.no}", look: muted}
    sheet_category: {at: sheet_facts, text: "{p.category}", look: badge}
    sheet_stage: {at: sheet_facts, text: "Stage: {stages[p.stage]}"}
    sheet_owner: {at: sheet_facts, text: "{names[p.owner]}", look: strong}
    sheet_hours: {at: sheet_facts, text: "Estimate: {p.hours} h"}
    sheet_priority: {at: sheet_facts, text: "Priority: {p.priority}", about: "runs from 1, the most urgent, to 3."}
    sheet_due: {at: sheet_facts, text: "Due: day {p.due}"}
    sheet_controls: {at: sheet, box: "", look: controls}
    assign: {at: sheet_controls, button: assign, when: p.stage < 3}
    estimate: {at: sheet_controls, button: estimate, when: p.stage < 3}
    team: {page: Team, look: split}
    to_team: {at: nav, link: team}
    roll: {at: team, list: m in team, title: "{m.name}", look: table}
    roll_picture: {at: roll, picture: "faces[m.id]", look: face}
    roll_facts: {at: roll, box: "", look: facts}
    roll_rate: {at: roll_facts, text: "Rate: {money(m.rate)}", about: is what an hour of a person's costs.}
    roll_daily: {at: roll_facts, text: "Hours a day: {m.daily}"}
    roll_load: {at: roll_facts, text: "Load: {load(m.id)} h", look: strong, about: is the sum of what is left of a person's tasks.}
    roll_bar: {at: roll_facts, bar: 2 * load(m.id)}
    roll_controls: {at: roll, box: "", look: controls}
    overview: {at: team, box: Overview, look: panel aside}
    counts: {at: overview, list: n in range(4), look: chips}
    count: {at: counts, text: "{stages[n]} tasks: {len(in_stage(n))}"}
  brief:
    - “Plan” lists every task, by number. No hours are logged at the start.
    - "A task shows one of “{join(['Stage: ' + name for name in stages], '”, “')}”, and “Team” counts the tasks in each stage."

reviewing:
  title: Time for reviews
  needs: [project]
  numbers: {review_share: [15, 25, 40], rework: [1, 2, 3]}
  choices:
    review_rounding: {up: up, down: down}
  derived:
    left(p): left(p) if p.stage != 2 else ceil(p.hours * review_share / 100) if review_rounding == 'up' else p.hours * review_share // 100
  rules:
    - {actions: [reject], do: p.hours += rework, about: "“Send back” adds {rework} h to the estimate, whatever any limit says."}
  brief: ["A task in “Review” has {review_share}% of its estimate left, rounded {review_rounding}, whatever is logged."]

roles:
  title: Who may do what
  needs: [project]
  choices:
    own_review: {nobody: "its owner, even the lead", lead: "its owner, unless that is the lead"}
    assigner: {owner: the lead and the task's owner, taker: "the lead, and for somebody who hands it to themselves"}
  rules:
    - {actions: [start, submit], refuse: "me not in [0, p.owner]", say: That is not your task., about: for all but the lead and the task's owner}
    - {actions: [approve], refuse: me == p.owner and (me or own_review == 'nobody'), say: Somebody else must review it., about: "for {own_review}"}
    - actions: [assign]
      refuse: me and me != (p.owner if assigner == 'owner' else index(names, new_owner))
      say: Ask the lead to do that.
      about: except for {assigner}

focus:
  title: Work in progress
  needs: [project]
  numbers: {most_active: [1, 2]}
  choices:
    active: {doing: “Doing”, both: “Doing” or “Review”}
  derived:
    is_active(p): p.stage == 1 or (p.stage == 2 and active == 'both')
    is_busy(who, p): |
      count = len([q for q in records if q.owner == who and q.no != p.no and is_active(q)])
      return count and count >= most_active
  rules:
    - {actions: [start, reject], refuse: "is_busy(p.owner, p)", say: Too much is in progress., about: "if the owner has {most_active} or more other tasks in progress"}
    - actions: [assign]
      refuse: names[p.owner] != new_owner and is_active(p) and is_busy(index(names, new_owner), p)
      say: Too much is in progress.
      about: if it would give a task in progress to somebody else who has that many
  brief: ["A task is *in progress* while it is in {active}."]

dependencies:
  title: Prerequisites
  needs: [project]
  choices:
    released: {done: “Done”, review: “Review” or “Done”}
  derived:
    is_blocked(p): p.after and p.stage == 0 and task(p.after).stage < 3 and (task(p.after).stage < 2 or released == 'done')
    leads_to(no, p): no == p.no or (task(no) and leads_to(task(no).after, p))
  fields:
    new_after: {label: After no., type: number, good: "[0] + [q.no for q in records] + [q.no for q in records if q.after == p.no for n in range(6)]", bad: "[77, 1.5]"}
  actions:
    link:
      label: Link
      takes: [new_after]
      do: p.after = new_after
      say: The prerequisite is set.
      about: is on “Plan” for each task in “To do”. It sets the number of its one prerequisite, and 0 removes that.
  rules:
    - {actions: [link], refuse: new_after and not task(new_after), say: There is no such task., about: if no task has that number}
    - {actions: [link], refuse: "leads_to(new_after, p)", say: That would make a circle., about: "if the task would need itself, directly or through others"}
    - {actions: [start], refuse: is_blocked(p), say: Its prerequisite is not ready., about: for a blocked task}
  views:
    link: {at: sheet_controls, button: link, when: p.stage == 0}
    needs: {at: sheet_facts, text: "Needs: {p.after}", when: p.after, about: on “Plan” is the number of a task's prerequisite while it has one.}
    blocked: {at: facts, text: Blocked, when: is_blocked(p), look: badge bad, about: "is on a card in “To do” that has a prerequisite, until that is in {released}."}

timesheets:
  title: Logging time
  needs: [project]
  choices:
    overrun: {kept: stays as it is, raised: rises to the hours that are logged}
  derived:
    charge(p, hours): hours * team[p.owner].rate
  fields:
    worked: {label: Worked, type: number, good: "[1, 2, 4, 7, 8]", bad: "[0, 9, 0.5]"}
  actions:
    log:
      label: Log
      takes: [worked]
      weight: 3
      do: |
        p.spent += charge(p, worked)
        p.logged += worked
        if p.logged > p.hours and overrun == 'raised':
          p.hours = p.logged
      about: is on a card in “Doing”, and adds to its hours. If they are then above the estimate, that {overrun}, whatever any limit says.
  rules:
    - {actions: [log], refuse: worked < 1 or worked > 8 or worked % 1, say: Log 1 to 8 whole hours., about: for anything but a whole number from 1 to 8}
  views:
    log: {at: controls, button: log, when: p.stage == 1}
    logged: {at: facts, text: "Logged: {p.logged} h", when: p.logged, about: is on a card once it has any.}

costs:
  title: Cost
  needs: [project]
  numbers: {rush: [10, 20, 35], overhead: [4, 7, 12], start_fee: [1500, 2500, 4000]}
  choices:
    fee_stage: {todo: “To do”, open: any stage but “Done”}
    overhead_on: {hours: the hours but not the fees, all: the hours and the fees}
  derived:
    hourly(p): round(team[p.owner].rate * (100 + rush) / 100) if urgency(p) == 1 else team[p.owner].rate
    outlook: |
      labour = sum([left(p) * hourly(p) for p in records if left(p)])
      fees = start_fee * len([p for p in records if p.stage == 0 or (p.stage < 3 and fee_stage == 'open')])
      return labour + fees + round((labour + (fees if overhead_on == 'all' else 0)) * overhead / 100)
  views:
    outlook:
      at: overview
      text: "Still to pay: {money(outlook)}"
      look: price
      about: >-
        on “Team” has three parts. Each hour that is left costs its owner's rate, which for a task of priority 1 is {rush}% higher. Each task in {fee_stage} has a fee of {money(start_fee)}.
        Overhead is {overhead}% of {overhead_on}. The higher rate and the overhead are rounded to the nearest cent, halves up.

forecast:
  title: Forecast
  needs: [project]
  numbers: {switching: [0, 1, 2]}
  choices:
    work_order:
      priority: the most urgent first
      due: the earliest due first
      short: the one with least left first
    started_first: {started: "tasks in “Doing” or “Review” before those in “To do”, and within each of the two groups", any: "whatever their stage,"}
    late_on: {after: after the day on which it is due, same: on or after the day on which it is due}
  derived:
    rank(p): "[p.stage == 0 and started_first == 'started', urgency(p) if work_order == 'priority' else p.due if work_order == 'due' else left(p), p.no]"
    days(who, hours): ceil(hours / team[who].daily)
    ends(p): finish(p)
    finish(p): |
      queue = [q for q in records if q.owner == p.owner and left(q) and rank(q) <= rank(p)]
      return days(p.owner, sum([left(q) for q in queue]) + (switching * (len(queue) - 1) if queue[1:] else 0))
    is_late(p): left(p) and (ends(p) > p.due or (ends(p) == p.due and late_on == 'same'))
  views:
    ends:
      at: sheet_facts
      text: "Ends: day {ends(p)}"
      when: left(p)
      about: >-
        is on “Plan” for each task with hours left. From the start of day 1, each person works their hours a day on those tasks of theirs, one after another:
        {started_first} {work_order}, and then by number. Going from one task to the next takes {switching} h. A task ends on the day of its last hour.
    late: {at: sheet_facts, text: At risk, when: is_late(p), look: badge bad, about: "is beside it if the task ends {late_on}."}

leave:
  title: Days off
  needs: [forecast]
  choices:
    leave_again: {added: is added to any others, replaces: replaces any other}
  state: {off: "[[], [], [], []]"}
  derived:
    days(who, hours): |
      day = days(who, hours)
      for free_day in sorted(off[who]):
        day += free_day <= day
      return day
  fields:
    day_off: {label: Day, type: number, good: "[1, 2, 3, 4]", bad: "[0, 10, 1.5]"}
  actions:
    rest:
      label: Take off
      takes: [day_off]
      do: off[m.id] = [day_off] + (off[m.id] if off[m.id] and leave_again == 'added' else [])
      say: The day is free.
      about: "on “Team” gives a person a day on which they do no work. It {leave_again}. Their row counts them, as “Days off: 0”."
  rules:
    - {actions: [rest], refuse: day_off < 1 or day_off > 9 or day_off % 1, say: Enter a day from 1 to 9., about: for anything but a whole number from 1 to 9}
    - {actions: [rest], refuse: "day_off in off[m.id]", say: That day is free already., about: for a day that the person has off}
  views:
    rest: {at: roll_controls, button: rest}
    days_off: {at: roll_facts, text: "Days off: {len(off[m.id])}"}

escalating:
  title: Escalating
  needs: [project]
  numbers: {sooner: [0, 1, 2]}
  choices:
    displaced: {none: No other task changes, owner: "If it reaches 1, its owner's other tasks of priority 1 that are not done fall to 2", category: "If it reaches 1, the other tasks of priority 1 in its category that are not done fall to 2"}
  actions:
    escalate:
      label: Escalate
      do: |
        p.priority -= 1
        p.due = max(1, p.due - sooner)
        for q in [q for q in records if p.priority == 1 and q.priority == 1 and q.no != p.no and q.stage < 3]:
          if (q.owner == p.owner and displaced == 'owner') or (q.category == p.category and displaced == 'category'):
            q.priority = 2
      about: is on “Plan” for each task that is not done and not at priority 1. It makes it one step more urgent, and due {sooner} days sooner, but not before day 1. {displaced}.
  views:
    escalate: {at: sheet_controls, button: escalate, when: p.stage < 3 and p.priority > 1, look: quiet}

splitting:
  title: Splitting
  needs: [project]
  numbers: {split_share: [30, 40, 50]}
  choices:
    split_rounding: {up: up, down: down}
    split_owner: {same: its owner, me: whoever split it}
  fields:
    part_name: {label: New part, good: new_names, bad: "['', ' ', upper(records[0].name)]"}
  actions:
    split:
      label: Split
      takes: [part_name]
      do: |
        part = create(part_name, p, ceil(p.hours * split_share / 100) if split_rounding == 'up' else p.hours * split_share // 100)
        p.hours -= part.hours
        if me != p.owner and split_owner == 'me':
          part.owner = me
      say: The task is split.
      about: >-
        is on a card in “To do” with an estimate of 4 h or more. It moves {split_share}% of the estimate, rounded {split_rounding}, to a new task of that name, without spaces around it, for {split_owner}.
        That is in “To do”, comes last, has a number one above the highest there has been, and takes the image, category, priority and due day. It takes nothing else, unless a rule below says so.
  rules:
    - {actions: [split], refuse: not part_name, say: Give it a name., about: for a blank name}
    - {actions: [split], refuse: is_taken(part_name), say: That name is taken., about: "for a task's name, in any letter case"}
  views:
    split: {at: controls, button: split, when: p.stage == 0 and p.hours >= 4}

deleting:
  title: Deleting
  needs: [project]
  choices:
    deletable: {todo: “To do”, ends: “To do” or “Done”}
  derived:
    inherited(p): "0"
  actions:
    delete:
      label: Delete
      weight: 0.4
      do: |
        records = [q for q in records if q.no != p.no]
        for q in [q for q in records if q.after == p.no]:
          q.after = inherited(p)
      say: The task is gone.
      about: is on “Plan” for every task, and removes it and all that refers to it.
  rules:
    - {actions: [delete], refuse: "p.stage in [1, 2] or (p.stage == 3 and deletable == 'todo')", say: That task must be kept., about: "unless the task is in {deletable}"}
  views:
    delete: {at: sheet_controls, button: delete, look: danger, order: 9}

reopening:
  title: Reopening
  needs: [project]
  numbers: {reopen_hours: [2, 3, 5]}
  choices:
    reopened_to: {todo: “To do”, review: “Review”}
  actions:
    reopen:
      label: Reopen
      do: |
        p.stage = 0 if reopened_to == 'todo' else 2
        p.hours += reopen_hours
      about: is on a card in “Done”. It moves it to {reopened_to} and adds {reopen_hours} h to its estimate, whatever any limit says.
  views:
    reopen: {at: controls, button: reopen, when: p.stage == 3, look: quiet}

balancing:
  title: Handing over
  needs: [project]
  choices:
    handed_order: {number: by number, large: "from the most left to the least, and then by number"}
    receiver: {load: the lowest load, days: the lowest load ÷ hours a day, count: the fewest tasks that are not done}
  derived:
    burden(who): load(who) if receiver == 'load' else load(who) / team[who].daily if receiver == 'days' else len([p for p in records if p.owner == who and p.stage < 3])
  actions:
    hand_over:
      label: Hand over
      weight: 0.8
      do: |
        waiting = [q for q in records if q.owner == m.id and q.stage == 0]
        for p in sorted(waiting, lambda q: -left(q)) if waiting[1:] and handed_order == 'large' else waiting:
          p.owner = sorted([who for who in range(4) if who != m.id], lambda who: burden(who))[0]
      say: The tasks have new owners.
      about: >-
        on “Team” gives away a person's tasks in “To do”, one at a time, {handed_order}. Each goes to whichever of the others has {receiver} at that moment,
        or the first of those on the page. Anybody may press it, and no limit applies.
  rules:
    - {actions: [hand_over], refuse: "not [q for q in records if q.owner == m.id and q.stage == 0]", say: There is nothing to hand over., about: if the person has none}
  views:
    hand_over: {at: roll_controls, button: hand_over, look: quiet}

overload:
  title: A limit on load
  needs: [project]
  numbers: {most_days: [5, 6, 8]}
  derived:
    overloads(who, more): more > 0 and load(who) + more > most_days * team[who].daily
  rules:
    - {actions: [assign], refuse: "names[p.owner] != new_owner and overloads(index(names, new_owner), left(p))", say: That is too much for one person., about: "if it would raise somebody's load, and that would be above the limit"}
    - actions: [estimate]
      refuse: p.stage < 2 and overloads(p.owner, max(0, new_hours - p.logged) - left(p))
      say: That is too much for one person.
      about: for a task in “To do” or “Doing”, if it would raise the owner's load, and that would be above the limit
  brief: ["A person's limit is {most_days} times their hours a day."]

spending:
  title: Money spent
  link: true
  needs: [timesheets, costs]
  numbers: {overtime: [25, 50]}
  derived:
    charge(p, hours): |
      beyond = max(0, p.logged + hours - max(p.hours, p.logged))
      return hours * hourly(p) + (round(beyond * hourly(p) * overtime / 100) if beyond else 0)
  views:
    spent:
      at: overview
      text: "Spent: {money(sum([p.spent for p in records]))}"
      about: >-
        on “Team” adds up what was logged on the tasks that exist. Hours cost what an hour left of that task cost when they were logged, without fee or overhead.
        Those that go beyond the estimate of that moment cost {overtime}% more, rounded to the nearest cent once for each entry.

inherited_urgency:
  title: Urgent prerequisites
  link: true
  needs: [dependencies, costs]
  choices:
    inheriting: {direct: that needs it directly, chain: "that needs it, directly or through other tasks that are not done"}
  derived:
    pressing(p): |
      waiting = [q for q in records if q.after == p.no and q.stage < 3]
      return min([p.priority] + [pressing(q) if inheriting == 'chain' else q.priority for q in waiting])
    urgency(p): pressing(p)
  brief: ["For costs and any forecast, a task counts as being as urgent as the most urgent of itself and each task that is not done and {inheriting}. “Priority” still shows its own."]

forecast_waits:
  title: Forecasts and prerequisites
  link: true
  needs: [dependencies, forecast]
  choices:
    wait_days: {same: the day on which that ends, next: the day after that ends}
  derived:
    finish(p): |
      if not p.after or not left(task(p.after)):
        return finish(p)
      return max(finish(p), ends(task(p.after)) + (wait_days == 'next'))
  brief: ["A task whose prerequisite has hours left ends no earlier than {wait_days}, as “Plan” shows it. This delays none of its owner's other tasks."]

split_chain:
  title: Splitting and prerequisites
  link: true
  needs: [dependencies, splitting]
  choices:
    part_needs: {beside: takes the prerequisite of the task that was split, behind: "needs the task that was split, and those that needed that task need the new one instead"}
  rules:
    - actions: [split]
      do: |
        for q in [q for q in records if q.after == p.no and part_needs == 'behind']:
          q.after = part.no
        part.after = p.no if part_needs == 'behind' else p.after
      about: The new part {part_needs}.

deleted_link:
  title: Deleting a prerequisite
  link: true
  needs: [dependencies, deleting]
  derived: {inherited(p): p.after}
  brief: ["Tasks that needed a deleted task take over its prerequisite, if it had one."]

reopened_chain:
  title: Reopening a prerequisite
  link: true
  needs: [dependencies, reopening]
  choices:
    recalled: {doing: “Doing”, active: “Doing” or “Review”}
  rules:
    - actions: [reopen]
      do: |
        for q in [q for q in records if q.after == p.no and (q.stage == 1 or (q.stage == 2 and recalled == 'active'))]:
          q.stage = 0
      about: Tasks in {recalled} that directly need a reopened task go back to “To do”, and keep their hours.
