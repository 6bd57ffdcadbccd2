define:
  repair.font_size:
    about: Text in another of the page's sizes.
    property: font-size
    where: target.letters >= 3 and target.own_share >= 0.7
    borrow: percent
    tailwind: {prefix: text}
    tiers: {medium: 14..60}
    says: {more: has text that is too large, less: has text that is too small}
