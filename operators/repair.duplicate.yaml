define:
  repair.duplicate:
    about: An element is shown twice.
    element: duplicate
    where: target.tag not in ["td", "th"] and len(target.text) >= 3 and len(target.text) <= 120
    tiers: {medium: target.height <= 120}
    says: {more: "is shown twice, and should be there only once"}
