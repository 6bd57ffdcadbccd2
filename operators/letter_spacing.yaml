define:
  letter_spacing:
    about: Letters further apart or closer together.
    property: letter-spacing
    # Browsers do not pull joined letters apart. On several lines, a word that wraps anew would outdo the change itself.
    where: >-
      target.lines == 1 and target.letters >= 3 and target.own_share >= 0.7
      and target.script != "joined" and not target.truncated
    # The text must really grow or shrink, by half as much at each end if centred. Digits among Arabic words do not.
    ensure: >-
      edit.lines == target.lines and not edit.collides
      and edit.shift >= 0.4 * abs(edit.new_number - edit.old_number) * (target.letters - 1)
    offset: em
    min: -0.125  # any tighter, and the letters run into a blot
    tailwind: {prefix: tracking}
    tiers: {easy: 0.20, medium: 0.12, hard: 0.06}
    says: {more: has its letters further apart, less: has its letters closer together}
