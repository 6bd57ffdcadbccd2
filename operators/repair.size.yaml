define:
  repair.size:
    about: A box, button or image of another width or height.
    where: target.corners and not target.warped
    ensure: abs(edit.new_number - edit.old_number) >= 6 and edit.lines == target.lines
    borrow: percent
    tiers: {medium: 20..70}
    forms:
      width:
        property: width
        tailwind: {prefix: w}
        says: {more: is too wide, less: is too narrow}
      height:
        property: height
        tailwind: {prefix: h}
        says: {more: is too tall, less: is not tall enough}
