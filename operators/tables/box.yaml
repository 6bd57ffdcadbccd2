# DEFAULT is the bare class: `border`, `rounded`.
tables:
  border_width: {0: 0px, DEFAULT: 1px, 2: 2px, 4: 4px, 8: 8px}
  border_style: {solid: solid, dashed: dashed, dotted: dotted}
  # Without `full`, which is no fixed step away from the others.
  radius: {none: 0px, sm: 0.125rem, DEFAULT: 0.25rem, md: 0.375rem, lg: 0.5rem, xl: 0.75rem, 2xl: 1rem, 3xl: 1.5rem}
  justify:
    {start: flex-start, center: center, end: flex-end, between: space-between, around: space-around, evenly: space-evenly}
