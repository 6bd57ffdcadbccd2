tables:
  indent: {0: 0px, 1: 0.25rem, 2: 0.5rem, 3: 0.75rem, 4: 1rem, 5: 1.25rem, 6: 1.5rem, 7: 1.75rem, 8: 2rem}
define:
  repair.indent:
    about: Text that starts further in, or further out, than its peers.
    where: >-
      target.text != "" and target.height <= 160 and not target.warped and not target.corners
      and style.direction == "ltr" and style.text_align in ["start", "left"] and style.display != "inline"
    ensure: edit.shift >= 10 and edit.lines == target.lines
    says: {more: is indented too far, less: is not indented far enough}
    forms:
      margin: {property: margin-inline-start, step: indent, tailwind: {prefix: ms}, tiers: {medium: 3..6}}
      padding: {property: padding-inline-start, step: indent, tailwind: {prefix: ps}, tiers: {medium: 3..6}}
      margin_left: {property: margin-left, borrow: px, tailwind: {prefix: ml}, tiers: {medium: 10..40}}
