define:
  rounded:
    about: Rounder or sharper corners, in steps of Tailwind's radii.
    property: border-radius
    where: target.corners
    # A radius counts only up to half of the shorter side. Past that, steps would not mean what they say.
    ensure: 2 * max(edit.old_number, edit.new_number) <= min(target.width, target.height)
    step: radius
    tailwind: {prefix: rounded}
    tiers: {easy: 4..7, medium: 2..3, hard: 1}
    says: {more: has rounder corners, less: has sharper corners}
