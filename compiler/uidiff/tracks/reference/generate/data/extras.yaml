# Features that `behaviour.features` adds to any kind, and the links between them. They are in English only.
# A rule may name actions that an application lacks.
keeping:
  title: Kept figures
  needs: [kind]
  numbers: {most_kept: [2, 3]}
  choices:
    kept_order: {newest: newest, oldest: oldest, largest: largest, smallest: smallest}
    kept_twice: {stays: leaves the list as it is, renews: makes that entry the newest, removes: removes that entry}
    kept_full: {oldest: oldest, newest: newest, smallest: smallest, largest: largest}
    kept_base: {figure: the figure, newest: the newest entry, largest: the largest entry}
  state: {kept: "[]"}
  derived:
    ranked(way): "kept if way == 'oldest' else reversed(kept) if way == 'newest' else sorted(kept) if way == 'smallest' else reversed(sorted(kept))"
    kept_origin: figure if kept_base == 'figure' else ranked(kept_base)[0]
  actions:
    keep:
      label: Keep this figure
      weight: 2
      do: |
        if figure not in kept:
            kept = [n for n in kept if len(kept) < most_kept or n != ranked(kept_full)[0]] + [figure]
        elif kept_twice != 'stays':
            kept = [n for n in kept if n != figure] + ([figure] if kept_twice == 'renews' else [])
      about: >-
        adds the figure to a list that starts empty, and is shown with the {kept_order} entry first. If the list has that number, it
        {kept_twice} instead. Otherwise, if the list has {most_kept} entries, the {kept_full} of them makes room.
    release: {label: Let go, weight: 0.6, do: "kept = [n for n in kept if n != k]", about: "is on each entry, and removes it."}
  views:
    keep_button: {button: keep}
    kept_list: {list: k in ranked(kept_order), title: "Entry of {k}", about: "heads each entry, with its number."}
    kept_gap: {at: kept_list, text: "Distance: {abs(k - kept_origin)}", about: "is on each entry: how far it is from {kept_base}, either way."}
    release_button: {at: kept_list, button: release}
aiming:
  title: An aim
  needs: [kind]
  numbers: {leeway: [1, 2]}
  derived: {meets(n): aim > 0 and abs(n - aim) <= leeway}
  fields: {aim: {label: Aim for, type: number, good: "[n for n in [figure + 1, figure + 2, figure + 3, figure - 2, 2 * figure] if n > 0]"}}
  views:
    aim_field: {field: aim, about: "takes effect as it is typed. While it is empty, there is no aim and none of these three lines shows."}
    aim_met: {text: Near enough, when: meets(figure), about: "shows if the figure is at most {leeway} from the aim."}
    aim_short: {text: "Short by {aim - figure}", when: aim > figure and not meets(figure), about: shows otherwise if the figure is lower.}
    aim_past: {text: "Past it by {figure - aim}", when: 0 < aim < figure and not meets(figure), about: shows otherwise if it is higher.}
peaking:
  title: The peak
  needs: [kind]
  choices:
    peak_restart: {figure: the figure, zero: zero, half: "half of what it was, rounded down"}
    peak_tie: {counts: at least, ignored: above}
    peak_tally: {zero: sets the records to 0, less: "takes one off the records, down to 0", same: leaves the records alone}
  settings: {peak: 0, records: 0}
  actions:
    level:
      label: Restart the peak
      weight: 0.5
      do: |
        peak = figure if peak_restart == 'figure' else peak // 2 if peak_restart == 'half' else 0
        records = records if peak_tally == 'same' else max(0, records - 1) if peak_tally == 'less' else 0
      about: sets the peak to {peak_restart}, and {peak_tally}.
  rules:
    - actions: [go, other, third, keep]
      do: |
        if figure > peak or (figure == peak and peak_tie == 'counts'):
            peak = figure
            records += 1
      about: >-
        After each accepted press of a button of the first feature{' or of “Keep this figure”' if has('keeping') else ''}, a figure that is {peak_tie}
        the peak becomes the peak, and counts as one more record.
  views:
    peak_line: {text: "Peak so far: {peak}", about: starts at 0.}
    record_line: {text: "Records set: {records}", about: starts at 0.}
    level_button: {button: level}
paying:
  title: Credits
  needs: [kind]
  data: {most_credits: "between(9, 12)"}
  numbers: {refill: [2, 3, 4], fare: [1, 2, 3], free_turn: [3, 4, 5]}
  settings: {credits: most_credits, paid_presses: 0}
  derived: {charge(name): fare}
  actions: {top_up: {label: Top up, weight: 0.5, do: "credits = min(most_credits, credits + refill)", about: "adds {refill} credits."}}
  rules:
    - {actions: [go, keep], refuse: credits < 1, say: You are out of credits, about: at 0 credits}
    - actions: [go, keep]
      do: paid_presses += 1; credits = credits if paid_presses % free_turn == 0 else max(0, credits - charge(action))
      about: >-
        Each accepted press of a button that is refused at 0 credits is a paid press, and costs {fare}. But one whose number, counting all paid
        presses from 1, is a multiple of {free_turn} costs nothing, whatever else is said.
  views:
    credit_line: {text: "Credits in hand: {credits}", about: "starts at {most_credits}. Credits stop at that and at 0."}
    top_up_button: {button: top_up}
undoing:
  title: Taking back
  needs: [kind]
  numbers: {depth: [3, 4, 5]}
  choices: {past_full: {oldest: forgets the oldest, all: forgets all of those, newest: is itself not remembered}}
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
      do: past = past + [before] if len(past) < depth else past if past_full == 'newest' else (past[1:] if past_full == 'oldest' else []) + [before]
      about: >-
        Accepted presses of buttons of the first feature{' or of the kept figures' if has('keeping') else ''} are remembered, even those that changed nothing.
        A press that comes while {depth} are remembered {past_full}.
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
  numbers: {keep_fare: [0, 1, 2], deposit: [0, 1, 2]}
  derived: {charge(name): charge(name) + (keep_fare if name == 'keep' else 0)}
  rules: [{actions: [release], do: "credits = min(most_credits, credits + deposit)", about: "“Keep this figure” costs {keep_fare} more than other paid presses, and “Let go” gives {deposit} back."}]
keeping_peaking:
  title: Kept figures and the peak
  link: true
  needs: [keeping, peaking]
  choices: {release_peak: {same: leaves the peak alone, entry: sets the peak to that entry's number, less: "takes that entry's number off the peak, down to 0"}}
  rules: [{actions: [release], do: "peak = peak if release_peak == 'same' else k if release_peak == 'entry' else max(0, peak - k)", about: "“Let go” {release_peak}."}]
aiming_paying:
  title: The aim and credits
  link: true
  needs: [aiming, paying]
  numbers: {rebate: [1, 2]}
  derived: {charge(name): "max(0, charge(name) - rebate) if meets(figure) else charge(name)"}
  brief: ["A paid press costs {rebate} less, down to nothing, if “Near enough” shows after it."]
undoing_peaking:
  title: Taking back and the peak
  link: true
  needs: [undoing, peaking]
  choices:
    undo_peak: {figure: sets the peak to the figure that it leaves, same: leaves the peak alone, zero: sets the peak to 0}
    level_past: {all: every remembered press, latest: the latest remembered press, none: no remembered press}
  rules:
    - {actions: [take_back], do: "peak = peak if undo_peak == 'same' else figure if undo_peak == 'figure' else 0", about: "“Take back” {undo_peak}."}
    - {actions: [level], do: "past = past if level_past == 'none' else past[:-1] if level_past == 'latest' else []", about: "“Restart the peak” forgets {level_past}."}
undoing_paying:
  title: Taking back and credits
  link: true
  needs: [undoing, paying]
  numbers: {undo_fare: [0, 1, 2]}
  choices: {top_up_past: {latest: the latest remembered press, oldest: the oldest remembered press, none: no remembered press}}
  rules:
    - {actions: [take_back], do: "credits = max(0, credits - undo_fare)", about: "“Take back” uses {undo_fare} of the credits, but is no paid press and is never refused."}
    - {actions: [top_up], do: "past = past if top_up_past == 'none' else past[:-1] if top_up_past == 'latest' else past[1:]", about: "“Top up” forgets {top_up_past}."}
