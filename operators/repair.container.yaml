tables:
  main_axis: {start: flex-start, center: center, end: flex-end, between: space-between, around: space-around}
  cross_axis: {stretch: stretch, start: flex-start, center: center, end: flex-end, baseline: baseline}
define:
  repair.container:
    about: A flex or grid setting of a parent, which shows on its children.
    cause: rule
    where: target.items >= 2 and not target.warped
    ensure: edit.shift >= 4
    forms:
      gap:
        property: gap
        borrow: px
        tiers: {medium: 4..12}
        says: {more: has gaps that are too wide, less: has gaps that are too narrow}
      justify:
        property: justify-content
        swap: main_axis
        unset: start
        tiers: {medium: "true"}
        says: {more: has its contents wrongly spread along it}
      align:
        property: align-items
        swap: cross_axis
        unset: stretch
        tiers: {medium: "true"}
        says: {more: has its contents wrongly aligned across it}
