define:
  line_height:
    about: Lines of text further apart or closer together.
    property: line-height
    # On a single line it would only look like a move.
    where: target.lines >= 2 and target.own_share >= 0.7 and style.display != "inline" and not target.truncated
    ensure: edit.lines == target.lines and not edit.collides
    offset: em
    min: 0.95
    tailwind: {prefix: leading}
    tiers: {easy: 0.5, medium: 0.3, hard: 0.15}
    says: {more: has its lines further apart, less: has its lines closer together}
