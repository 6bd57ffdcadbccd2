define:
  justify:
    about: A row's items packed or spread in another way.
    property: justify-content
    where: >-
      style.display in ["flex", "inline-flex"] and style.flex_direction == "row"
      and target.items >= 2 and not target.warped
    ensure: not edit.collides
    swap: justify
    unset: start
    tailwind: {prefix: justify}
    # Two keywords may lie 5 or 500 pixels apart, so tiers go by how far the items really move.
    tiers: {easy: edit.shift > 200, medium: 80 < edit.shift <= 200, hard: 8 <= edit.shift <= 80}
    measure: edit.shift
    unit: px
    forms:
      left_to_right:
        where: style.direction == "ltr"
        says:
          more: &sentence has its items {new}, where they were {old}
          steps:
            start: packed to the left
            end: packed to the right
            center: &center gathered in the middle
            between: &between spread from edge to edge
            around: &around spread out with half gaps at both ends
            evenly: &evenly spread out with full gaps at both ends
      right_to_left:
        where: style.direction == "rtl"
        says:
          more: *sentence
          steps:
            {start: packed to the right, end: packed to the left, center: *center, between: *between, around: *around, evenly: *evenly}
