define:
  text:
    about: Words or a character replaced or removed.
    where: target.letters >= 3 and not target.truncated
    ensure: edit.lines == target.lines and not edit.collides
    tiers: {easy: 10..24, medium: 4..7, hard: 1}
    forms:
      substitute: {text: substitute}
      delete: {text: delete}
