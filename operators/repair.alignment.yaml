tables:
  text_side: {start: start, center: center, end: end}
  text_edge: {left: left, center: center, right: right}
  item_side: {start: flex-start, center: center, end: flex-end, between: space-between}
define:
  repair.alignment:
    about: Text or a row's items set to another side.
    where: not target.warped
    ensure: edit.lines == target.lines
    tiers: {medium: edit.shift >= 12}
    says: {more: has its text aligned to the wrong side}
    forms:
      text:
        property: text-align
        where: target.letters >= 3
        swap: text_side
        tailwind: {prefix: text}
      text_by_edge:
        property: text-align
        where: target.letters >= 3 and style.text_align != "center"
        swap: text_edge
        tailwind: {prefix: text}
      items:
        property: justify-content
        where: target.items >= 2 and style.display == "flex" and style.flex_direction == "row"
        swap: item_side
        unset: start
        tailwind: {prefix: justify}
        says: {more: has its contents wrongly aligned from left to right}
