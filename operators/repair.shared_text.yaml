tables:
  letter_gap: {normal: 0em, wide: 0.08em}
define:
  repair.shared_text:
    about: Another size, weight, line height or letter spacing in a rule that peers share.
    cause: rule
    where: target.letters >= 6 and target.own_share >= 0.7
    forms:
      size:
        property: font-size
        borrow: percent
        tiers: {medium: 14..30}
        says: {more: has text that is too large, less: has text that is too small}
      weight:
        property: font-weight
        borrow: number
        tiers: {medium: 200..300}
        says: {more: has text that is too bold, less: has text that is too light in weight}
      line_height:
        property: line-height
        where: target.lines >= 2
        borrow: px
        tiers: {medium: 4..8}
        says: {more: has its lines too far apart, less: has its lines too close together}
      letter_spacing:
        property: letter-spacing
        where: target.letters >= 12 and style.letter_spacing == "normal"
        ensure: edit.shift >= 5
        swap: letter_gap
        unset: normal
        tiers: {medium: "true"}
        says: {more: has the wrong spacing between its letters}
