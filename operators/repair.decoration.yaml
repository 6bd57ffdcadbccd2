tables:
  decoration: {no-underline: none, underline: underline, line-through: line-through}
define:
  repair.decoration:
    about: A line under or through text is added or taken away.
    property: text-decoration-line
    where: target.letters >= 4 and target.own_share >= 0.7 and target.lines <= 2
    swap: decoration
    tailwind: {prefix: ""}
    tiers: {medium: "true"}
    says:
      more: is {new}, and should be {old}
      steps: {no-underline: plain, underline: underlined, line-through: struck through}
