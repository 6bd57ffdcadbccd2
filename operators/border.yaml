define:
  border:
    about: A border of another width, shade or style.
    where: target.border > 0 and target.width >= 20 and target.height >= 20
    ensure: edit.border > 0  # a border that merges with its surroundings looks removed
    forms:
      width:
        property: border-width
        ensure: edit.lines == target.lines and not edit.collides
        step: border_width
        tailwind: {prefix: border}
        tiers: {easy: 3, medium: 2, hard: 1}
        says: {more: has a thicker border, less: has a thinner border}
      color:
        property: border-color
        where: not target.filtered
        shade: palette
        tailwind: {prefix: border}
        tiers: {easy: 4..6, medium: 2..3, hard: 1}
        says: {more: has a darker border, less: has a lighter border}
      style:
        property: border-style
        swap: border_style
        tailwind: {prefix: border}
        tiers:
          easy: '"solid" in [edit.old, edit.new] and target.border >= 2'
          medium: '"solid" in [edit.old, edit.new] and target.border < 2'
        says: {more: "has a {new} border, where it was {old}"}
