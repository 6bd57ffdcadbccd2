define:
  repair.font_weight:
    about: Text in another of the page's weights.
    property: font-weight
    where: target.letters >= 4 and target.own_share >= 0.7
    borrow: number
    tailwind: {prefix: font}
    tiers: {medium: 200..500}
    says: {more: has text that is too bold, less: has text that is too light in weight}
