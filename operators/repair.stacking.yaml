tables:
  layer: {behind: -1, level: auto}
define:
  repair.stacking:
    about: An element behind what it should be in front of.
    cause: rule
    property: z-index
    where: style.position == "absolute" and style.z_index == "auto"
    swap: layer
    tiers: {medium: "true"}
    says: {more: is hidden behind something}
