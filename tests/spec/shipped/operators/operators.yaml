define:
  font_weight:
    property: font-weight
    where: target.words > 0
    step: weight
    tiers: {easy: 3..4, medium: 2, hard: 1}
  text:
    text: substitute
    tiers: {easy: 4..6, medium: 2..3, hard: 1}
  color:
    property: color
    shade: palette
    tiers: {easy: 3, medium: 2, hard: 1}
  border:
    where: target.border > 0
    forms:
      style: {property: border-style, swap: line, tiers: {easy: 'edit.new == "dashed"'}}
      width: {property: border-width, offset: px, min: 1, max: 8, tiers: {medium: 2, hard: 1}}
  repair.gap:
    property: column-gap
    step: gap
    tiers: {easy: 3, medium: 2, hard: 1}
