define:
  font_weight:
    about: Bolder or thinner text, in steps of 100.
    property: font-weight
    where: target.letters >= 2 and target.own_share >= 0.7 and not target.truncated
    ensure: edit.lines == target.lines and not edit.collides
    step: font_weight
    tailwind: {prefix: font}
    tiers: {easy: 3..5, medium: 2, hard: 1}
    says: {part: text, more: is bolder, less: is thinner}
