# What all built-in front ends are made of. docs/applications.md lists the constants that the track supplies.
# In all these files, a test such as `past[2:]` often comes before a choice is read, so that proofs need not vary it
# there. Such a test must never change the result, for any of the choice's values.
frame:
  title: Every page
  data:
    logo: "'motif:logo'"
    perks: some(reasons, 4)
    stories: some(articles, between(3, 4))
    figures: some(stats, between(3, 4))
    extras: some(['perks', 'stories', 'figures'], 2)
  views:
    notice: {text: "{notice}", look: notice, order: -20}
    top: {box: "", look: top, order: -10}
    logo: {at: top, picture: logo, look: logo}
    brand: {at: top, text: "{brand}", look: brand}
    nav: {at: top, box: "", look: nav}
    status: {at: top, box: "", look: status}
    extras: {box: "", look: extras, order: 10}
    perks: {at: extras, list: e in perks, look: perks, when: "'perks' in extras"}
    perk_icon: {at: perks, picture: e.icon}
    perk_name: {at: perks, text: "{e.title}", look: strong}
    perk_text: {at: perks, text: "{e.text}", look: muted}
    figures: {at: extras, list: e in figures, look: figures, when: "'figures' in extras"}
    figure: {at: figures, text: "{e.value}", look: big}
    figure_name: {at: figures, text: "{e.label}", look: muted}
    stories: {at: extras, list: e in stories, look: stories, when: "'stories' in extras"}
    story_picture: {at: stories, picture: e.picture}
    story_name: {at: stories, text: "{e.title}", look: strong}
    foot: {box: "", look: foot, order: 20}
    foot_brand: {at: foot, text: "{brand}", look: strong}
    foot_about: {at: foot, text: "{about}"}
    foot_places: {at: foot, list: e in places, look: chips}
    foot_place: {at: foot_places, text: "{e}"}
  brief:
    - The header has a link to each page. The notice above it and all that follows a page's own content are the same everywhere, and state no rule.

# A feature that needs it supplies `records`, each with a name, category and picture, and `entries`, which they
# start as. `list_name` is the page's name, and `amount(p)` and `amount_name` are what it can be sorted by.
listing:
  title: The list
  needs: [frame]
  derived: {found: records, ordered: found, paged: ordered}
  views:
    browse: {page: "{list_name}"}
    to_browse: {at: nav, link: browse}
    tools: {at: browse, box: "", look: tools}
    tally:
      at: tools
      text: Showing {len(paged)} of {len(found)}
      look: muted tally
      order: 5
      about: counts the cards on the screen, and then all that any search and filter leave.
    cards: {at: browse, list: p in paged, title: "{p.name}", look: cards, order: 2}
    card_picture: {at: cards, picture: p.picture}
    card_category: {at: cards, text: "{p.category}", look: eyebrow}
    facts: {at: cards, box: "", look: facts}
    controls: {at: cards, box: "", look: controls, order: 5}
    nothing: {at: browse, text: Nothing matches., when: not found, look: empty, order: 3, about: shows when no card does.}
  brief:
    - The page “{list_name}” has a card for each entry, at first in the order of the prototypes.

search:
  title: Search
  needs: [listing]
  choices:
    searched:
      name: whose name holds the text
      both: whose name or category holds the text
      start: whose name holds the text at its start or after a space
  derived:
    matches(p): |
      if searched == 'start':
        return ' ' + lower(query) in ' ' + lower(p.name)
      return lower(query) in lower(p.name) or (searched == 'both' and lower(query) in lower(p.category))
    found: "[p for p in found if not query or matches(p)]"
  fields:
    query:
      label: Search
      good: >-
        [trim(part) for p in entries[:4] for part in [upper(p.name[1:3]), lower(p.category[:3]), lower(p.name[0]), '', '']]
      bad: "['qzx', '']"
  views:
    query:
      at: tools
      field: query
      about: leaves, while one types, only the cards {searched}. Letter case, and spaces around the text, do not matter.

filter:
  title: Categories
  needs: [listing]
  data: {kinds: "['All'] + unique([p.category for p in entries])"}
  derived:
    in_kind(p): kind in ['All', p.category]
    found: "[p for p in found if in_kind(p)]"
  fields:
    kind: {label: Category, type: select, options: kinds, good: "kinds + ['All', 'All', 'All']"}
  views:
    kind: {at: tools, field: kind, about: "offers “{join(kinds, '”, “')}”, and leaves only the cards of that category."}

sorting:
  title: Sorting
  needs: [listing, amounts]
  data: {sorts: "['Featured', 'A to Z', 'Lowest ' + amount_name, 'Highest ' + amount_name]"}
  choices:
    ties: {kept: stay in their first order, name: go from A to Z}
  derived:
    ordered: |
      if sort_by == sorts[0]:
        return ordered
      by_name = sorted(ordered, lambda p: lower(p.name))
      if sort_by == sorts[1]:
        return by_name
      return sorted(by_name if ties == 'name' else ordered, lambda p: amount(p) if sort_by == sorts[2] else -amount(p))
  fields:
    sort_by: {label: Sort by, type: select, options: sorts}
  views:
    sort_by:
      at: tools
      field: sort_by
      about: >-
        offers “{join(sorts, '”, “')}”. The first is the first order, and the last two go by the {amount_name} that a
        card shows. Cards with an equal {amount_name} {ties}. The order follows any change in the data.

pins:
  title: Pins
  needs: [listing, application]
  numbers: {most_pins: [2, 3]}
  choices:
    pin_order: {oldest: in the order in which they were pinned, newest: with the latest pin first}
    full_pins: {oldest: the oldest, newest: the latest}
  state: {pinned: "[]"}
  derived:
    ordered: |
      if not pinned:
        return ordered
      pins = reversed(pinned) if pinned[1:] and pin_order == 'newest' else pinned
      return [p for name in pins for p in ordered if p.name == name] + [p for p in ordered if p.name not in pinned]
  actions:
    pin:
      label: Pin
      weight: 0.5
      do: |
        if pinned[1:] and len(pinned) >= most_pins:
          pinned = pinned[1:] if full_pins == 'oldest' else pinned[:-1]
        pinned += [p.name]
      about: >-
        pins a card, and gives way to “Unpin”. Pinned cards come before all others, however those are sorted,
        {pin_order}. If {most_pins} are pinned already, {full_pins} of them is unpinned first. Everybody shares the pins.
    unpin: {label: Unpin, weight: 0.2, do: "pinned = [name for name in pinned if name != p.name]"}
  rules:
    - do: pinned = [name for name in pinned if name in [p.name for p in records]]
  views:
    pin: {at: controls, button: pin, when: p.name not in pinned, look: quiet, order: 9}
    unpin: {at: controls, button: unpin, when: p.name in pinned, look: quiet, order: 9}

pins_outlast_filter:
  title: Pins and categories
  link: true
  needs: [pins, filter]
  derived: {in_kind(p): in_kind(p) or p.name in pinned}
  brief: ["As an exception, “Category” never hides a pinned card."]

paging:
  title: Pages of the list
  needs: [listing, application]
  data: {per_page: "one([6, 8])"}
  choices:
    rewinding: {any: "a search, category or sorting", narrowing: "a search or category, but not to a sorting,"}
  settings: {leaf: "1"}
  derived:
    leaves: max(1, ceil(len(found) / per_page))
    paged: paged[(leaf - 1) * per_page:leaf * per_page]
  actions:
    back: {label: Previous, do: leaf -= 1, enabled: leaf > 1, weight: 0.5}
    forward: {label: Next, do: leaf += 1, enabled: leaf < leaves, weight: 0.5}
  rules:
    - do: |
        if leaf > 1 and (action in ['query', 'kind'] or (action == 'sort_by' and rewinding == 'any')):
          leaf = 1
        if leaf > 1:
          leaf = min(leaf, leaves)
  views:
    pager: {at: browse, box: "", look: pager, order: 4}
    back: {at: pager, button: back, look: quiet}
    leaf:
      at: pager
      text: Page {leaf} of {leaves}
      about: >-
        is under the list, which shows {per_page} cards at a time and has at least one page. “Previous” and “Next” are
        disabled at the ends. A change to {rewinding} goes back to page 1. If the list otherwise loses the page that
        is showing, its last page takes over.
    forward: {at: pager, button: forward, look: quiet}

undo:
  title: Undo
  needs: [frame, application]
  numbers: {depth: [2, 3]}
  settings: {past: "[]"}
  actions:
    undo:
      label: Undo
      weight: 0.25
      enabled: past
      do: |
        restore(past[-1])
        past = past[:-1]
      say: Undone.
      about: >-
        puts all data back as it was before the latest button that changed any, whoever pressed it and on whichever
        page. Only the last {depth} such changes are remembered, and it is disabled while none is. Fields that act at
        once, and the list's page number, are not data: it neither counts nor restores them.
  rules:
    - do: |
        if action != 'undo' and before != snapshot():
          past += [before]
          if past[2:]:
            past = past[-depth:]
  views:
    undo: {at: status, button: undo, look: quiet, order: 9}

# What a list is for decides what may be added to it.
workspace: {title: An application's list, provides: purpose, needs: [listing, amounts]}
amounts: {title: Cards that show an amount}
# The track leaves this one out for a site that sells nothing.
priced: {title: Prices}
