define:
  repair.margin:
    about: More or less space above an element.
    property: margin-top
    where: not target.warped and style.display != "inline"
    ensure: edit.shift >= 6
    borrow: px
    tailwind: {prefix: mt}
    tiers: {medium: 8..32}
    says: {more: has too much space above it, less: has too little space above it}
