define:
  repair.breakpoint_text:
    about: Another size, weight or colour of text in one of the extra viewports only.
    cause: breakpoint
    where: target.letters >= 6 and target.own_share >= 0.7 and not target.warped
    forms:
      size:
        property: font-size
        borrow: percent
        tiers: {medium: 14..30}
        says: {more: has text that is too large, less: has text that is too small}
      weight:
        property: font-weight
        borrow: number
        tiers: {medium: 200..300}
        says: {more: has text that is too bold, less: has text that is too light in weight}
      color:
        property: color
        where: target.letters >= 6 and target.own_share >= 0.7 and not target.filtered
        ensure: edit.contrast >= 2.5
        borrow: delta_e
        tiers: {medium: 16..35}
        says: {more: has text in the wrong colour}
