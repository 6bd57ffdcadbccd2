define:
  repair.shared_space:
    about: Other padding or margin in a rule that peers share.
    cause: rule
    where: not target.warped and style.display != "inline"
    ensure: edit.shift >= 4
    borrow: px
    tiers: {medium: 4..12}
    forms:
      padding_sides:
        property: padding-left
        where: target.text != "" and style.padding_left != "0px"
        says: {more: has too much padding at the side, less: has too little padding at the side}
      padding_ends:
        property: padding-top
        where: target.text != "" and style.padding_top != "0px"
        says: {more: has too much padding at the top, less: has too little padding at the top}
      margin:
        property: margin-top
        says: {more: has too much space above it, less: has too little space above it}
