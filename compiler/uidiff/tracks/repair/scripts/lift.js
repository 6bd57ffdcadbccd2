// Gives back, as utility classes, the values that were taken out of a page's stylesheets.
(() => {
  const PAIRS = { "padding-inline": ["padding-inline-start", "padding-inline-end"], "padding-block": ["padding-block-start", "padding-block-end"] };
  const SIDES = ["top", "right", "bottom", "left"];
  const FIRST = ["color", "font-size"]; // other values can depend on these
  const elements = () => [document.documentElement, document.body, ...document.body.querySelectorAll("*:not(script, style, template)")];

  // Before layout, so that `auto` and percentages stay what they are.
  function valueOf(element, property) {
    if (property === "border-color") {
      const style = getComputedStyle(element);
      const drawn = SIDES.filter((side) => style.getPropertyValue(`border-${side}-width`) !== "0px");
      const colours = new Set(drawn.map((side) => style.getPropertyValue(`border-${side}-color`)));
      return colours.size > 1 ? style.borderColor : ([...colours][0] ?? null);
    }
    const values = (PAIRS[property] ?? [property]).map((each) => element.computedStyleMap().get(each)?.toString());
    return [...new Set(values)].join(" ");
  }

  function nameOf(prefix, property, value) {
    const hex = (_, ...levels) => levels.slice(0, 3).map((level) => Number(level).toString(16).padStart(2, "0")).join("");
    const slug = value.replace(/rgb\((\d+), (\d+), (\d+)\)/g, hex).replaceAll("%", "pc").replace(/-(?=\d)/g, "n").replace(/[^\w-]+/g, "-");
    return `${prefix}${property}_${slug.replace(/-$/, "")}`;
  }

  uidiff.liftedValues = (properties) => elements().map((element) => properties.map((property) => valueOf(element, property)));

  uidiff.styleTexts = () => [...document.querySelectorAll("style, [style]")].map((each) => (each.localName === "style" ? [true, each.textContent] : [false, each.getAttribute("style")]));

  // `texts` stand in for `styleTexts`. Each element that then lacks one of its `values` gets a class for it.
  uidiff.lift = (prefix, properties, values, texts) => {
    const [trial, rules] = [new CSSStyleSheet(), new Map()];
    trial.replaceSync("*, ::before, ::after { transition: none !important }");
    document.adoptedStyleSheets = [trial];
    document.querySelectorAll("style, [style]").forEach((each, at) => (each.localName === "style" ? (each.textContent = texts[at]) : each.setAttribute("style", texts[at])));
    const depthOf = (element) => (element.parentElement ? 1 + depthOf(element.parentElement) : 0);
    const levels = Map.groupBy(elements().map((element, at) => [element, values[at]]), ([element]) => depthOf(element));
    for (const depth of [...levels.keys()].sort((a, b) => a - b)) {
      for (const isFirst of [true, false]) {
        const lacking = levels.get(depth).flatMap(([element, wanted]) =>
          properties.flatMap((property, at) => (FIRST.includes(property) === isFirst && wanted[at] && valueOf(element, property) !== wanted[at] ? [[element, property, wanted[at]]] : [])),
        );
        for (const [element, property, value] of lacking) {
          const name = nameOf(prefix, property, value);
          // The :not() lends it the weight of an id, which beats the shorthands that stay behind.
          if (!rules.has(name)) trial.insertRule(rules.set(name, `.${name}:not(#_) { ${property}: ${value} }`).get(name));
          element.classList.add(name);
        }
      }
    }
    document.head.appendChild(document.createElement("style")).textContent = [...rules.values()].sort().join("\n");
  };
})();
