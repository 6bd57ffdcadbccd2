tables:
  clipping: {visible: visible, hidden: hidden}
define:
  repair.overflow:
    about: A box that clips what should stick out of it, or no longer clips its contents.
    cause: rule
    property: overflow
    where: target.children >= 1 and (style.overflow == "hidden" or style.position == "relative")
    swap: clipping
    tiers: {medium: "true"}
    says: {more: clips its contents wrongly}
