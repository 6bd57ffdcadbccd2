define:
  opacity:
    about: A more transparent or more opaque element.
    property: opacity
    offset: number
    min: 0.25
    max: 1
    tailwind: {prefix: opacity}
    tiers: {easy: 0.5..0.6, medium: 0.3..0.35, hard: 0.15..0.2}
    says: {more: is more opaque (less faded), less: is more transparent (more faded)}
