define:
  repair.foreground:
    about: Text in another of the page's colours.
    property: color
    where: >-
      target.letters >= 3 and target.own_share >= 0.7 and not target.filtered
      and style._webkit_text_fill_color == style.color
    ensure: edit.contrast >= 2
    borrow: delta_e
    tailwind: {prefix: text}
    tiers: {medium: 18..100}
    says: {more: has text in the wrong colour}
