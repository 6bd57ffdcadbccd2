define:
  repair.specificity:
    about: A more specific rule that beats an element's own, which is still right.
    cause: override
    where: target.text != "" and not target.warped
    forms:
      color:
        property: color
        where: target.letters >= 4 and not target.filtered
        ensure: edit.contrast >= 2.5
        borrow: delta_e
        tiers: {medium: 16..35}
        says: {more: has text in the wrong colour}
      size:
        property: font-size
        borrow: percent
        tiers: {medium: 14..30}
        says: {more: has text that is too large, less: has text that is too small}
      margin:
        property: margin-top
        ensure: edit.shift >= 4
        borrow: px
        tiers: {medium: 4..12}
        says: {more: has too much space above it, less: has too little space above it}
      gap:
        property: gap
        where: target.items >= 2
        ensure: edit.shift >= 4
        borrow: px
        tiers: {medium: 4..12}
        says: {more: has gaps that are too wide, less: has gaps that are too narrow}
