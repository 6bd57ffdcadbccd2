define:
  repair.shared_look:
    about: Another of the page's colours or corners in a rule that peers share.
    cause: rule
    where: not target.filtered
    forms:
      text:
        property: color
        where: target.letters >= 4 and target.own_share >= 0.7
        ensure: edit.contrast >= 2.5
        borrow: delta_e
        tiers: {medium: 16..35}
        says: {more: has text in the wrong colour}
      fill:
        property: background-color
        where: target.filled
        ensure: edit.contrast >= 2.5
        borrow: delta_e
        tiers: {medium: 10..30}
        says: {more: has the wrong background colour}
      corners:
        property: border-radius
        where: target.corners and target.height >= 32
        borrow: px
        tiers: {medium: 6..16}
        says: {more: has corners that are too round, less: has corners that are too square}
