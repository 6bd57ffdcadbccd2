define:
  repair.delete:
    about: One of several like elements is gone.
    element: delete
    # Without one cell, the rest of a table's row would stand under the wrong headings.
    where: target.tag not in ["td", "th"] and (target.text != "" or target.kind in ["icon", "tile"])
    tiers: {medium: target.height <= 120}
    says: {more: is missing}
