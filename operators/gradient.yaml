define:
  gradient:
    about: A darker or lighter shade at one end of a gradient.
    property: background-image
    where: target.width >= 16 and target.height >= 8 and not target.filtered
    ensure: edit.contrast >= 1.5
    shade: palette
    tiers: {easy: 3..5, medium: 2, hard: 1}
    says: {more: has a gradient that is darker at one end, less: has a gradient that is lighter at one end}
    forms:
      start: {stop: first, tailwind: {prefix: from}}
      end: {stop: last, tailwind: {prefix: to}}
