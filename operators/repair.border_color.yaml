define:
  repair.border_color:
    about: A border in another of the page's colours, or in another shade.
    property: border-color
    where: target.border > 0 and target.width >= 20 and target.height >= 16 and not target.filtered
    ensure: edit.border > 0  # a border that merges with its surroundings looks removed
    tailwind: {prefix: border}
    says: {more: has a border of the wrong colour}
    forms:
      borrowed: {borrow: delta_e, tiers: {medium: 15..100}}
      shade:
        shade: palette
        tiers: {medium: 3..5}
        says: {more: has a border that is too dark, less: has a border that is too light}
