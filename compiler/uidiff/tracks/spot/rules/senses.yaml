# Words that have one of these senses only in an answer about a pair with that effect, where it replaces their usual
# ones: "a second" is elsewhere an image, and "behind" a background. The form is that of words/en.yaml.
#
# After a `transitive` phrase it is the object that changed: in "the card has lost its icon", the icon.

# For any edit that moved other content.
shift:
  move: >-
    re( |)flow(s|ed|ing|), wrap(s|ped|) (on|)to, wraps, re( |)wrap(s|ped), (fill(s|ing|ed|)|clos(e|es|ing|ed)( up|)) (in |)(the|its|that) (gap|space|spot|place),
    (tak(e|es|ing|en)|took) (over |)(its|their) (place|spot|position), (make|makes|making) room, re( |)cent(ered|red), redistribut(e|es|ed),
    (com(e|es|ing)|came|brought|scrolled|peeks) into view, out of (the |)(view|viewport|frame|sight), off( the|)( |)screen, (below|beyond|past) the fold, (now|newly|becomes|become) (partly |partially |fully |)visible, revealed
missing:
  degree present -1: &loses >-
    (is|are) (now |)missing (its|their|the|a|an|one of its), (los(t|es)|lack(s|)) (its|their|the|a|an), no longer (has|have|shows|show|displays|contains|includes|lists|features),
    (does not|doesn't) (have|show|contain|include|display), (blank|empty) (space|area|gap|spot|slot) (where|in place of), (gap|space|nothing|blank|empty) where, gone, invisible, dropped from
  transitive: >-
    (is|are) (now |)missing (its|their|the|a|an|one of its), (los(t|es)|lack(s|)) (its|their|the|a|an), no longer (has|have|shows|show|displays|contains|includes|lists|features),
    (does not|doesn't) (have|show|contain|include|display), (blank|empty) (space|area|gap|spot|slot) (where|in place of), (gap|space|nothing|blank|empty) where
  at: from
  filler: used to (be|sit|appear), visible
duplicated:
  degree copies 1: >-
    (a|an) (second|extra|additional|duplicate|identical)( identical|)( copy| instance|), a copy, another( copy|), two identical, (are|now|has|shows|contains|with) two( identical|),
    duplicate(s|), twice, doubled( up|), repeat(s|ed), instead of (just |only |)(one|once)
  transitive: >-
    (a|an) (second|extra|additional|duplicate|identical)( identical|)( copy| instance|), a copy, another( copy|), two identical, (are|now|has|shows|contains|with) two( identical|)
  filler: side by side, the (new|second) (one|copy), (next to|beside|below|under|after|right of) the (original|first)( one|)
swapped:
  degree order 1: >-
    swap(s|ped|), switch(ed|es), exchanged, reversed, flipped, rearranged, (swapped|switched|exchanged|traded)( places| positions|) with,
    now (sits |appears |is |)(to the |on the |)(left of|right of|above|below),
    now (comes|come|appears|appear|sits|is|listed|placed) (first|second|last|before|after|ahead of), (is|are) now (listed |placed |)(first|second|last|before|after|ahead of), now (precedes|follows), vice versa
  topic order: order(ing|), sequence
  filler: each other, one another
replaced:
  depicts: icon(s|), symbol, glyph, emoji, pictogram, image, picture, photo, illustration, thumbnail, logo, now (a|an), (shows|displays) (a|an)
  side after: now (a|an)
  verb: &shows (has|shows|displays|uses|features) (a|an)
  transitive: *shows
  kind icon: icon(s|), symbol, glyph, emoji, pictogram
  kind picture: image, picture, photo, illustration, thumbnail
  kind logo: logo
  degree replaced 1: wrong, incorrect, (a |)different (one|shape|design), replaced, swapped( out|), substituted
broken-image:
  degree broken 1: >-
    broken( link| icon|), (missing|torn) (image|file|page) (icon|placeholder|symbol), (image |)placeholder( icon|), alt( attribute|), alternat(e|ive) text, blank, empty
  degree present -1: *loses
  transitive: no longer (has|shows|displays|contains), (los(t|es)|lacks|is missing) (its|the)
disabled:
  state disabled -1: enabled, active, clickable
checked:
  state checked 1: checked, selected, (switched|toggled|turned) on, filled( in|), marked, enabled
  state checked -1: unselected, deselected, cleared, (switched|toggled|turned) off, empty, unfilled, unmarked, blank
  kind checkbox: box, toggle, switch, radio
  topic tick: check( |)mark, tick( mark|), check
placeholder:
  topic words: placeholder( text|), (hint|prompt|example) text, hint, text
  kind field: placeholder( text|), (hint|prompt|example) text, hint
  degree cut -1: empty, blank, cleared, emptied
  degree present -1: gone, no longer (has|displays)
clipped: &partly
  topic part: >-
    (bottom|lower|top|upper|right|left|last|second)( hand|) (half|halves|part|parts|portion|third|edge|end|side), (part|half|end|bottom|bottoms|most|rest) of (the|its|it), descenders
  degree cut -1: >-
    (cut off|cut|clipped|cropped|truncated|chopped off|sliced off)( horizontally| vertically|) (at|on|along|from) (the|its) (bottom|top|right|left|end)( edge| side| half|), cut in half, cut, clipping, ellipsis,
    only (partly|partially|half) (visible|shown), (partly|partially|half) (visible|missing), only (the|its) (top|upper|left|first) (half|halves|part|portion), no longer fully visible, incomplete
  degree present -1: gone
overlap:
  degree overlap 1: >-
    overlap(ping|ped|)( with|), (that|which) (now |)overlaps, on top of, onto, over, cover(s|ing), superimposed( on|), overlaid( on|), intersect(s|ing), touch(es|ing), overprint(s|ed|ing), obscur(es|ing), jumbled
  split: (so|so that|causing|making)( it|)
stacking:
  <<: *partly
  degree covered 1: >-
    behind, (now|now sits|is now|now appears|rendered|drawn|layered|goes) (under|underneath|beneath), (hidden|covered|overlapped)( by|), sent to the back, z (index|order), stacking( order|), layering,
    no longer (overlaps|overlapping|on top( of|)|in front( of|)|(sits|appears) (on top of|in front of|above|over)), cover(s|ing), hid(es|ing), obscur(es|ing), overlaps, (on top|in front) of
  transitive: &covers cover(s|ing), hid(es|ing), obscur(es|ing), overlaps, (on top|in front) of
  front: *covers
  filler: (instead of|rather than) (being |sitting |appearing |)(on top|in front|above|over|overlapping)( of|)
focus-ring:
  topic border: focus( state| style| styling| highlight| glow| effect|), highlight(ing|), rectangle around, box around
  state ring 1: focused, highlighted, outlined, active, selected
  state ring -1: unfocused, unhighlighted
  degree present -1: gone, no longer (has|displays)
font-family:
  topic typeface: font(s|), typeface, font (family|face|style), lettering
  topic text: font(s|), lettering
  degree typeface 1: (fell|falls|fallen|falling|reverted) back, fallback
hover-style:
  topic hover: hover( state| style| styling| effect| highlight| colour| color| background|), highlight(ing|)
  state hover 1: hovered, highlighted
  degree hover -1: (resting|default|normal|unhovered|non hover(ed|)) (state|style|look|appearance)
  degree present -1: gone, no longer (has|displays)
