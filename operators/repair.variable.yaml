tables:
  gap_size: {1: 4px, 2: 8px, 3: 12px, 4: 16px, 5: 20px, 6: 24px, 7: 28px, 8: 32px, 9: 36px, 10: 40px}
define:
  repair.variable:
    about: A custom property with another value, which every rule that uses it takes on.
    cause: variable
    forms:
      text:
        property: color
        where: target.letters >= 4 and target.own_share >= 0.7 and not target.filtered
        ensure: edit.contrast >= 2.5
        offset: lightness
        tiers: {medium: 13..20}
        says: {more: has text in the wrong shade}
      fill:
        property: background-color
        where: target.filled and not target.filtered and style.background_color != "rgb(255, 255, 255)"
        ensure: edit.contrast >= 2.5
        offset: lightness
        tiers: {medium: 11..16}
        says: {more: has a background of the wrong shade}
      gap:
        property: gap
        where: target.items >= 2
        ensure: edit.shift >= 4
        step: gap_size
        tiers: {medium: 1..2}
        says: {more: has gaps that are too wide, less: has gaps that are too narrow}
