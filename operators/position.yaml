define:
  position:
    about: An element moved sideways, up or down.
    property: transform
    where: not target.warped and (style.display != "inline" or target.tag in ["img", "svg"])
    # All of it moves as one, and by as much as was asked.
    ensure: abs(edit.shift - edit.amount) < 0.5 and not edit.collides
    offset: px
    tiers: {easy: 24..32, medium: 10..14, hard: 3..5}
    forms:
      across:
        write: translateX({})
        read: matrix(1, 0, 0, 1, {}, 0)
        tailwind: {prefix: translate-x}
        says: {more: has moved to the right, less: has moved to the left}
      down:
        write: translateY({})
        read: matrix(1, 0, 0, 1, 0, {})
        tailwind: {prefix: translate-y}
        says: {more: has moved down, less: has moved up}
