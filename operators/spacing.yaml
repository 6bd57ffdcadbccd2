define:
  spacing:
    about: More or less padding or margin on one side.
    where: not target.warped
    # Centred content moves by only half of the amount, which would put the edit in the wrong tier.
    ensure: abs(edit.shift - edit.amount) < 1 and edit.lines == target.lines and not edit.collides
    offset: px
    min: 0
    tiers: {easy: 20..28, medium: 10..14, hard: 4..6}
    forms:
      # Padding shows as padding only between a visible edge and some content.
      padding_left:
        property: padding-left
        where: target.corners and target.children + target.letters > 0
        tailwind: {prefix: pl, replaces: [ps, pe, px, p]}
        says: {more: has more padding inside its left edge, less: has less padding inside its left edge}
      padding_top:
        property: padding-top
        where: target.corners and target.children + target.letters > 0
        tailwind: {prefix: pt, replaces: [py, p]}
        says: {more: has more padding inside its top edge, less: has less padding inside its top edge}
      margin_left:
        property: margin-left
        tailwind: {prefix: ml, replaces: [ms, me, mx, m]}
        says: {more: has more space on its left, less: has less space on its left}
      margin_top:
        property: margin-top
        tailwind: {prefix: mt, replaces: [my, m]}
        says: {more: has more space above it, less: has less space above it}
