define:
  repair.padding:
    about: More or less room between an element's edge and its contents.
    # Padding shows as padding only between a visible edge and some content.
    where: target.corners and target.text != "" and not target.warped
    ensure: edit.shift >= 4 and edit.lines == target.lines
    borrow: px
    tiers: {medium: 6..24}
    forms:
      all:
        property: padding
        tailwind: {prefix: p}
        says: {more: has too much padding inside its edges, less: has too little padding inside its edges}
      sides:
        property: padding-inline
        tailwind: {prefix: px}
        says: {more: has too much padding at its left and right, less: has too little padding at its left and right}
      ends:
        property: padding-block
        tailwind: {prefix: py}
        says: {more: has too much padding at its top and bottom, less: has too little padding at its top and bottom}
