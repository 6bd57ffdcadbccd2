define:
  repair.wording:
    about: Words replaced by others from the page, or left out.
    where: target.letters >= 5 and not target.truncated
    ensure: edit.lines == target.lines
    tiers: {medium: 4..20}
    says: {more: has the wrong wording}
    forms:
      substitute: {text: substitute}
      delete: {text: delete}
