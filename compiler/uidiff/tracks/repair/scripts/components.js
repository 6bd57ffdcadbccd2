// Rewrites a page's CSS as one stylesheet of shared rules, in the browser's own spelling, so that an edit to it leaves no trace.
(() => {
  const UTILITY = /^\.((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)([^.,]*)$/;
  const TOKENS = { color: "text", "background-color": "fill", "border-color": "line", "font-size": "size", gap: "gap", "border-radius": "radius" };
  const CONTEXTUAL = ["color", "font-size", "font-weight", "gap", "margin-top", "padding"];
  const NOUNS = { a: "link", p: "text", span: "label", div: "box", svg: "icon", li: "item", ul: "list", img: "image", td: "cell", th: "cell" };
  const OVERRIDE_SHARE = 0.35;
  const scratch = document.createElement("div").style;
  const spelled = (body) => ((scratch.cssText = body), scratch.cssText);
  const declarations = (body) => (body.match(/(?:"[^"]*"|[^;"])+/g) ?? []).map((each) => each.split(/:(.*)/s, 2).map((part) => part.trim()));
  const written = (pairs) => pairs.map(([name, value]) => `${name}: ${value};`).join(" ");

  function isUsed(selector) {
    try {
      return document.querySelector(selector.replace(/(^|[\s>+~])::/g, "$1*::").replace(/::[\w-]+(\([^)]*\))?/g, "")) !== null;
    } catch {
      return true;
    }
  }

  // Rules as { within, selector, body }. One without a selector is all body.
  function* flattened(rules, within) {
    const under = (media) => (!media.mediaText ? within : /width/.test(media.mediaText) || matchMedia(media.mediaText).matches ? [...within, `@media ${media.mediaText}`] : null);
    for (const rule of rules) {
      if (rule instanceof CSSStyleSheet || rule instanceof CSSImportRule || rule instanceof CSSMediaRule) {
        if (!rule.disabled && under(rule.media)) yield* flattened(rule.cssRules ?? rule.styleSheet?.cssRules ?? [], under(rule.media));
      } else if (rule instanceof CSSStyleRule && !rule.cssRules.length) {
        const selectors = /\([^)]*,|\[[^\]]*,|\\,/.test(rule.selectorText) ? [rule.selectorText] : rule.selectorText.split(", ");
        const selector = selectors.filter(isUsed).join(", ");
        if (selector && rule.style.length) yield { within, selector, body: rule.style.cssText };
      } else if (rule instanceof CSSSupportsRule || rule instanceof CSSLayerBlockRule) {
        yield* flattened(rule.cssRules, [...within, rule.cssText.split("{")[0].trim()]);
      } else {
        yield { within, body: rule.cssText };
      }
    }
  }

  // Tailwind passes values from one utility to another in --tw-* properties. Within one rule they can be filled in.
  function resolved(body, inherited) {
    const own = declarations(body);
    const known = new Map([...inherited, ...own].filter(([name]) => name.startsWith("--tw-")));
    const filled = (value, depth = 0) => {
      const next = value.replace(/var\((--tw-[\w-]+)(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)/g, (_, name, fallback) => known.get(name) ?? fallback ?? "");
      return next === value || depth > 6 ? next : filled(next, depth + 1);
    };
    const plain = spelled(written(own.filter(([name]) => !name.startsWith("--tw-")).map(([name, value]) => [name, filled(value)])));
    return plain.replace(/calc\((-?[\d.]+\w+)\)/g, "$1").replaceAll("rgba(0, 0, 0, 0) 0px 0px, ", "");
  }

  // Each list of utility classes becomes one class, whose rules stand together, as in a CSS module.
  function asComponents(sheets, { suffix }) {
    const rules = sheets.flat();
    const nameOf = (rule) => rule.selector?.match(UTILITY)?.[1].replace(/\\([\da-f]{1,6}) ?|\\(.)/g, (_, code, letter) => letter ?? String.fromCodePoint(parseInt(code, 16)));
    const compound = rules.filter((rule) => rule.selector && !nameOf(rule)).map((rule) => rule.selector).join();
    const isNamedElsewhere = (name) => compound.split(`.${CSS.escape(name)}`).slice(1).some((rest) => !/^[\w\\-]/.test(rest));
    const utilities = sheets.filter((sheet) => sheet.some((rule) => rule.body.includes("--tw-"))).flat().map((rule) => [nameOf(rule), rule]).filter(([name]) => name && !isNamedElsewhere(name));
    const defaults = rules.filter((rule) => /^\*/.test(rule.selector)).flatMap((rule) => declarations(rule.body));
    const isMerged = (name) => utilities.some(([utility]) => utility === name);
    const kept = new Set([...rules.map(nameOf).filter((name) => !isMerged(name)), ...[...document.querySelectorAll("[class]")].flatMap((each) => [...each.classList]).filter(isNamedElsewhere)]);
    const made = [];
    for (const elements of Map.groupBy(document.querySelectorAll("[class]"), (each) => [...each.classList].sort().join(" ")).values()) {
      const [classes, tag] = [[...elements[0].classList], elements[0].localName];
      const name = `${NOUNS[tag] ?? tag.replace(/^h\d$/, "heading")}_${suffix()}`;
      const own = utilities.filter(([utility]) => classes.includes(utility)).map(([, rule]) => ({ ...rule, selector: `.${name}${rule.selector.match(UTILITY)[2]}` }));
      const inherited = [...defaults];
      for (const group of Map.groupBy(own, (rule) => `${rule.within} ${rule.selector}`).values()) {
        const body = group.map((rule) => rule.body).join(" ");
        made.push({ ...group[0], body: resolved(body, inherited) });
        if (!group[0].within.length) inherited.push(...declarations(body));
      }
      for (const each of elements) each.setAttribute("class", [...classes.filter((each) => kept.has(each)), ...(own.length ? [name] : [])].join(" "));
    }
    const [merged, last] = [new Set(utilities.map(([, rule]) => rule)), utilities.at(-1)?.[1]];
    return rules.flatMap((rule) => (rule === last ? made : merged.has(rule) ? [] : rule.selector ? { ...rule, body: resolved(rule.body, defaults) } : rule));
  }

  // Some right values come from a more specific rule, as they do in a stylesheet with a history. So such a rule is no sign of damage.
  function withOverrides(rules, { pick, draw }) {
    const plain = rules.filter((rule) => /^\.[\w-]+$/.test(rule.selector));
    const valuesOf = (property) => plain.flatMap((rule) => declarations(rule.body).filter(([name]) => name === property).map(([, value]) => value));
    const added = new Map();
    for (const rule of plain.filter((each) => !each.within.length && draw() < OVERRIDE_SHARE)) {
      const parents = new Set([...document.querySelectorAll(rule.selector)].map((each) => `.${each.parentElement?.getAttribute("class")}`));
      const [own, host] = [declarations(rule.body), plain.findLast((other) => parents.has(other.selector))];
      const isAlone = [...document.querySelectorAll(rule.selector)].every((each) => rules.every((other) => other === rule || !other.selector?.includes(".") || !each.matches(other.selector)));
      const chosen = pick(own.filter(([name]) => CONTEXTUAL.includes(name)));
      const other = chosen && pick(valuesOf(chosen[0]).filter((value) => value !== chosen[1]));
      if (parents.size > 1 || !host || !isAlone || !other) continue;
      added.set(host, [...(added.get(host) ?? []), { within: [], selector: `${host.selector} > ${rule.selector}`, body: written([chosen]) }]);
      rule.body = written(own.map((each) => (each === chosen ? [each[0], other] : each)));
    }
    return rules.flatMap((rule) => [rule, ...(added.get(rule) ?? [])]);
  }

  // A value that several rules share becomes a custom property.
  function withTokens(rules, { suffix }) {
    const keyOf = ([name, value]) => name in TOKENS && /^(rgb\([\d, ]+\)|[\d.]+(px|rem))$/.test(value) && parseFloat(value) !== 0 && `${TOKENS[name]} ${value}`;
    const editable = rules.filter((rule) => rule.selector && !rule.selector.includes("::"));
    const uses = Map.groupBy(editable.flatMap((rule) => declarations(rule.body)).filter(keyOf), keyOf);
    const tokens = new Map([...uses].filter(([, found]) => found.length > 1).map(([key, [[name, value]]]) => [key, [`--${TOKENS[name]}-${suffix()}`, value]]));
    for (const rule of editable) {
      const own = declarations(rule.body);
      if (own.some((each) => tokens.has(keyOf(each)))) rule.body = written(own.map((each) => (tokens.has(keyOf(each)) ? [each[0], `var(${tokens.get(keyOf(each))[0]})`] : each)));
    }
    return [{ within: [], selector: ":root", body: written([...tokens.values()].sort()) }, ...rules];
  }

  // The stylesheet's text. The document then links to it alone. `draws` are random numbers from 0 to 1.
  uidiff.asOneSheet = (href, isTailwind, draws) => {
    let [drawn, taken] = [0, new Set()];
    const draw = () => draws[drawn++ % draws.length];
    const pick = (options) => options[Math.floor(draw() * options.length)];
    const suffix = (made = "") => (made.length > 2 && !taken.has(made) ? (taken.add(made), made) : suffix(made + pick("bcdfghjkmnpqrstvwxz")));
    const sheets = [...document.styleSheets].map((sheet) => [...flattened([sheet], [])]);
    let rules = isTailwind ? withOverrides(asComponents(sheets, { suffix }), { pick, draw }) : sheets.flat();
    rules = withTokens(rules, { suffix }).filter((rule) => rule.body);
    for (const { ownerNode } of [...document.styleSheets]) ownerNode.remove();
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    const text = ({ selector, body }) => (selector ? `${selector} { ${body} }` : body);
    return rules.map((rule) => rule.within.reduceRight((inner, head) => `${head} { ${inner} }`, text(rule))).join("\n");
  };
})();
