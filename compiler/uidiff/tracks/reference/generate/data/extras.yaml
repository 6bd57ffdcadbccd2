# Features that `behaviour.features` adds to any kind, and the links between them. They are in English only.
# A rule may name actions that an application lacks.
keeping:
  title: Kept figures
  needs: [kind]
  numbers: {most_kept: [2, 3]}
  choices: {kept_order: {newest: the newest first, oldest: the oldest first, largest: the largest first}}
  state: {kept: "[]"}
  derived: {kept_rows: "kept if kept_order == 'oldest' else reversed(kept if kept_order == 'newest' else sorted(kept))"}
  actions:
    keep: {label: Keep this figure, do: "kept += [figure]", about: "adds the figure to a list that starts empty, with {kept_order}."}
    release: {label: Let go, weight: 0.5, do: "kept = [n for n in kept if n != k]", about: "is on each entry, and removes it."}
  rules:
    - {actions: [keep], refuse: figure in kept, say: That one is kept already, about: if the list has that number}
    - {actions: [keep], refuse: len(kept) >= most_kept, say: No room to keep more, about: "if the list has {most_kept} entries"}
  views:
    keep_button: {button: keep}
    kept_list: {list: k in kept_rows, title: "Entry of {k}", about: "heads each entry, with its number."}
    kept_gap: {at: kept_list, text: "Distance from now: {abs(k - figure)}", about: "is on each entry: how far it is from the present figure, either way."}
    release_button: {at: kept_list, button: release}
aiming:
  title: An aim
  needs: [kind]
  numbers: {leeway: [1, 2]}
  derived: {meets(n): aim > 0 and abs(n - aim) <= leeway}
  fields: {aim: {label: Aim for, type: number, good: "[n for n in [figure + leeway, figure + leeway + 1, figure - leeway, figure - leeway - 1, 2 * figure] if n > 0]"}}
  views:
    aim_field: {field: aim, about: "takes effect as it is typed. While it is empty, there is no aim and none of these three lines shows."}
    aim_met: {text: Near enough, when: meets(figure), about: "shows if the figure is at most {leeway} from the aim."}
    aim_short: {text: "Short by {aim - figure}", when: aim > figure and not meets(figure), about: shows otherwise if the figure is lower.}
    aim_past: {text: "Past it by {figure - aim}", when: 0 < aim < figure and not meets(figure), about: shows otherwise if it is higher.}
peaking:
  title: The peak
  needs: [kind]
  settings: {peak: 0}
  actions: {level: {label: Restart the peak, weight: 0.4, do: peak = figure, about: sets it to the present figure.}}
  rules: [{actions: [go, other, third, keep], do: "peak = max(peak, figure)"}]
  views:
    peak_line:
      text: "Peak so far: {peak}"
      about: "starts at 0. After each accepted press of a button of the first feature{' or of “Keep this figure”' if has('keeping') else ''}, it rises to the figure if that is higher."
    level_button: {button: level}
paying:
  title: Credits
  needs: [kind]
  data: {most_credits: "between(3, 4)"}
  numbers: {refill: [2, 3]}
  settings: {credits: most_credits}
  actions: {top_up: {label: Top up, weight: 0.6, do: "credits = min(most_credits, credits + refill)", enabled: credits < most_credits, about: "adds {refill}, and is disabled at {most_credits}."}}
  derived: {charge: 1}
  rules:
    - {actions: [go, keep], refuse: credits < 1, say: You are out of credits, about: at 0 credits}
    - {actions: [go, keep], do: credits -= charge, about: Each accepted press of a button that is refused at 0 credits uses one credit.}
  views:
    credit_line: {text: "Credits in hand: {credits}", about: "starts at {most_credits}, and never goes above that."}
    top_up_button: {button: top_up}
undoing:
  title: Taking back
  needs: [kind]
  numbers: {depth: [2, 3]}
  settings: {past: "[]"}
  actions:
    take_back:
      label: Take back
      enabled: len(past) > 0
      do: restore(past[-1]); past = past[:-1]
      about: >-
        puts what the first feature holds{', and the kept figures,' if has('keeping') else ''} back as it was before the latest remembered press, and forgets that press.
        It changes no field, and nothing else unless that is said. It is disabled while none is remembered.
  rules:
    - actions: [go, other, third, keep, release]
      do: past = (past + [before])[-depth:]
      about: "The last {depth} accepted presses of buttons of the first feature{' or of the kept figures' if has('keeping') else ''} are remembered, even those that changed nothing."
  views:
    past_line: {text: "Presses remembered: {len(past)}", about: counts them.}
    take_back_button: {button: take_back}
keeping_aiming:
  title: Kept figures and the aim
  link: true
  needs: [keeping, aiming]
  views: {kept_met: {at: kept_list, text: Would do, when: meets(k), about: "is on each entry that is at most {leeway} from the aim."}}
keeping_paying:
  title: Kept figures and credits
  link: true
  needs: [keeping, paying]
  rules: [{actions: [release], do: "credits = min(most_credits, credits + 1)", about: “Let go” gives one credit back.}]
aiming_paying:
  title: The aim and credits
  link: true
  needs: [aiming, paying]
  derived: {charge: 0 if meets(figure) else charge}
  brief: [A press uses no credit if “Near enough” shows after it. At 0 credits it is refused all the same.]
undoing_peaking:
  title: Taking back and the peak
  link: true
  needs: [undoing, peaking]
  rules:
    - {actions: [take_back], do: peak = figure, about: “Take back” sets the peak to the figure that it leaves.}
    - {actions: [level], do: "past = []", about: “Restart the peak” forgets every remembered press.}
undoing_paying:
  title: Taking back and credits
  link: true
  needs: [undoing, paying]
  rules: [{actions: [top_up], do: "past = past[:-1]", about: "“Top up” forgets the latest remembered press, if there is one, without taking it back."}]
