define:
  color:
    about: A darker or lighter shade of the text's or the background's hue.
    where: not target.filtered
    shade: palette
    ensure: edit.contrast >= 1.5  # text must not vanish into its background
    tiers: {easy: 3..5, medium: 2, hard: 1}
    forms:
      text:
        property: color
        where: target.letters >= 2 and target.own_share >= 0.7 and style._webkit_text_fill_color == style.color
        tailwind: {prefix: text}
        says: {part: text, more: is darker, less: is lighter in colour}
      background:
        property: background-color
        where: target.filled and target.kind != "picture" and target.tag not in ["img", "svg"]
        tailwind: {prefix: bg}
        says: {more: has a darker background, less: has a lighter background}
