define:
  font_size:
    about: Larger or smaller text, in steps of Tailwind's type scale.
    property: font-size
    # Only small changes leave a paragraph its lines, so paragraphs would crowd the hard tier and make it plain.
    where: target.lines == 1 and target.letters >= 2 and target.own_share >= 0.7 and not target.truncated
    ensure: edit.lines == target.lines and not edit.collides
    step: font_size
    tailwind: {prefix: text}
    tiers: {easy: 3..4, medium: 2, hard: 1}
    says: {part: text, more: is larger, less: is smaller}
