define:
  repair.breakpoint:
    about: Another space in one of the extra viewports only.
    cause: breakpoint
    where: target.text != "" and not target.warped
    ensure: edit.shift >= 4
    borrow: px
    tiers: {medium: 4..12}
    forms:
      gap:
        property: gap
        where: target.items >= 2
        says: {more: has gaps that are too wide, less: has gaps that are too narrow}
      padding_sides:
        property: padding-left
        says: {more: has too much padding at the side, less: has too little padding at the side}
      padding_ends:
        property: padding-top
        says: {more: has too much padding at the top, less: has too little padding at the top}
      margin:
        property: margin-top
        says: {more: has too much space above it, less: has too little space above it}
