// Defects that are written in the stylesheet: finding the rule to change, changing it, and writing the sheet back.
(() => {
  const { mechanisms, onRevert } = uidiff.writing;
  const OPPOSITE = { left: "right", right: "left", top: "bottom", bottom: "top" };
  const TOKEN = /^var\((--[\w-]+)\)$/;
  const LEAST_CONTRAST = 2.5;
  const sheet = () => document.styleSheets[0];
  const under = (holder) => [...holder.cssRules].flatMap((rule) => (rule instanceof CSSStyleRule ? [rule] : rule instanceof CSSGroupingRule ? under(rule) : []));
  const mediaOf = (rule) => (rule ? [...(rule.media ? [rule.media.mediaText] : []), ...mediaOf(rule.parentRule)] : []);
  const isActive = (rule) => mediaOf(rule).every((query) => matchMedia(query).matches);
  // A reset, or a class whose name gives its value, would be seen to be wrong without any image.
  const isEditable = ({ selectorText, style }) => /\.\D/.test(selectorText) && !/\.[\w-]*\d|\\|:not\(\[hidden/.test(selectorText) && !style.cssText.includes("!important");
  const valueOf = (element, property) => String(element.computedStyleMap().get(property));
  let rules, atFirst, editable;

  // Call it in the main viewport, before any edit. Edits name a rule by its place at this moment.
  uidiff.readRules = () => {
    rules = under(sheet());
    atFirst = new Map(rules.flatMap(mediaOf).filter((query) => /width/.test(query)).map((query) => [query, matchMedia(query).matches]));
  };

  // With transitions, a computed value would lag behind an edit. Call it after the survey, which drops adopted sheets.
  uidiff.startTrials = () => {
    editable = rules.filter((rule) => isEditable(rule) && isActive(rule)).reverse();
    const still = new CSSStyleSheet();
    still.replaceSync("*, ::before, ::after { transition: none !important }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, still];
  };

  function set({ style }, { values, draw }) {
    const old = style.cssText;
    const added = Object.entries(values).filter(([name]) => !style.getPropertyValue(name));
    if (added.length && !old.includes("url(")) {
      // At the end of its rule, a new declaration would stand out.
      const parts = old.match(/[^;]+;/g) ?? [];
      style.cssText = parts.toSpliced(Math.floor(draw * (parts.length + 1)), 0, ...added.map(([name, value]) => `${name}: ${value};`)).join(" ");
    }
    for (const [name, value] of Object.entries(values)) if (style.getPropertyValue(name) !== value) style.setProperty(name, value);
    return () => (style.cssText = old);
  }

  function insertAfter(rule, css) {
    const holder = rule.parentRule ?? sheet();
    const added = holder.cssRules[holder.insertRule(css, [...holder.cssRules].indexOf(rule) + 1)];
    return () => holder.deleteRule([...holder.cssRules].indexOf(added));
  }

  // It gives a function that undoes the change.
  const apply = (change) => (change.css ? insertAfter(rules[change.rule], change.css) : set(rules[change.rule], change));
  const selectorOf = ({ css, rule }) => (css?.startsWith(".") ? css.split(" {")[0] : rules[rule].selectorText);
  mechanisms.rules = (_, { changes }) => {
    for (const change of changes) uidiff.restyles(document.querySelectorAll(selectorOf(change)));
    changes.map(apply).forEach(onRevert);
  };

  // What `property` then is on the element, or null if the rule can no longer be written down.
  function tried(element, property, changes) {
    const undo = changes.map(apply);
    const isWritable = changes.every(({ rule }) => !/(^|; )[a-z][\w-]*: ;/.test(rules[rule].style.cssText));
    const value = isWritable ? valueOf(element, property) : null;
    for (const step of undo.reverse()) step(); // unlike `revert`, this needs no layout
    return value;
  }

  // Opposite sides that were equal stay equal.
  function valuesFor(style, property, value) {
    const twin = property.replace(/^(padding|margin)-(\w+)$/, (_, box, side) => `${box}-${OPPOSITE[side]}`);
    const old = style.getPropertyValue(property);
    const isPaired = parseFloat(old) > 0 && style.getPropertyValue(twin) === old;
    return { [property]: value, ...(isPaired && { [twin]: value }) };
  }

  const matching = (element) => editable.filter((rule) => element.matches(rule.selectorText));
  const block = (selector, values) => `${selector} { ${Object.entries(values).map(([name, value]) => `${name}: ${value};`).join(" ")} }`;

  // A new value in the old one's notation. Of `light-dark(#123, #abc)`, either colour may be the one in force.
  function spellings(old, value) {
    if (old.endsWith("rem") && value.endsWith("px")) return [`${parseFloat(value) / parseFloat(getComputedStyle(document.documentElement).fontSize)}rem`];
    const found = value.startsWith("rgb(") ? [...old.matchAll(/#[\da-f]{3,8}/gi)] : [];
    const hex = () => `#${value.match(/\d+/g).map((level) => Number(level).toString(16).padStart(2, "0")).join("")}`;
    return found.length ? found.map((each) => old.slice(0, each.index) + hex() + old.slice(each.index + each[0].length)) : [value];
  }

  // For each cause, the ways to write the defect, best first. Each is a list of changes.
  const CAUSES = {
    *rule(element, property, value, draw) {
      const own = matching(element);
      const declaring = own.filter((rule) => rule.style.getPropertyValue(property));
      for (const rule of declaring.length ? declaring : own.filter((each) => !mediaOf(each).length && !each.selectorText.includes(" > ")).slice(0, 1)) {
        const change = { rule: rules.indexOf(rule), values: valuesFor(rule.style, property, value), draw };
        // Nobody writes a declaration that changes nothing.
        const dropped = { ...change, values: Object.fromEntries(Object.keys(change.values).map((name) => [name, ""])) };
        const isPlain = /^(0px|0rem|normal|visible|auto|400|stretch|flex-start)$/.test(value) && rule.style.length > 2 && rule.style.cssText.includes(`${property}:`);
        yield [isPlain && tried(element, property, [dropped]) === tried(element, property, [change]) ? dropped : change];
      }
    },

    *variable(element, property, value) {
      for (const name of matching(element).flatMap(({ style }) => (style.getPropertyValue(property) || style.getPropertyValue(property.split("-")[0])).match(TOKEN)?.[1] ?? [])) {
        for (const rule of rules.filter((each) => each.style.getPropertyValue(name))) {
          for (const written of spellings(rule.style.getPropertyValue(name), value)) yield [{ rule: rules.indexOf(rule), values: { [name]: written } }];
        }
      }
    },

    // The element's own rule keeps the right value, and loses to one that stands by its parent's.
    *override(element, property, value) {
      const [own, host] = [element, element.parentElement].map((each) => matching(each).find((rule) => /^\.[\w-]+$/.test(rule.selectorText) && !mediaOf(rule).length));
      if (!own?.style.getPropertyValue(property) || !host) return;
      const [selector, values] = [`${host.selectorText} > ${own.selectorText}`, valuesFor(own.style, property, value)];
      yield [{ rule: rules.indexOf(host), css: block(selector, values) }];
    },

    // Behind one of the page's own media queries, so that the main viewport keeps its look.
    *breakpoint(element, property, value, draw) {
      const queries = [...atFirst.keys()].filter((query) => matchMedia(query).matches !== atFirst.get(query));
      const query = queries[Math.floor(draw * queries.length)];
      for (const rule of matching(element).filter((each) => query && each.style.getPropertyValue(property))) {
        const [at, values] = [rules.indexOf(rule), valuesFor(rule.style, property, value)];
        const isInMain = (each) => mediaOf(each).every((media) => atFirst.get(media) ?? true);
        const isBeaten = (name) => rules.slice(at + 1).some((each) => each.selectorText === rule.selectorText && isInMain(each) && each.style.getPropertyValue(name));
        const behind = (some) => ({ rule: at, css: `@media ${query} { ${block(rule.selectorText, some)} }` });
        if (!isInMain(rule) || Object.keys(values).every(isBeaten)) yield [{ rule: at, values, draw }];
        else if (!atFirst.get(query)) yield [behind(values)];
        else yield [{ rule: at, values, draw }, behind(Object.fromEntries(Object.keys(values).map((name) => [name, rule.style.getPropertyValue(name)])))];
      }
    },
  };

  // The first way that takes effect, with the declarations that it touches, or null. None may be `taken`.
  uidiff.changesFor = (selector, cause, property, value, draw, taken) => {
    const element = document.querySelector(selector);
    const old = valueOf(element, property);
    for (const changes of CAUSES[cause](element, property, value, draw)) {
      const [{ rule, values }] = changes;
      const where = selectorOf(changes[0]);
      const declarations = Object.keys(values ?? valuesFor(rules[rule].style, property, value)).map((name) => `${where} ${name}`);
      if (declarations.some((each) => taken.includes(each))) return null;
      if (![null, old].includes(tried(element, property, changes))) return { changes, where, declarations };
    }
    return null;
  };

  // The values that the stylesheet has for a property or its other sides, as written and as computed.
  uidiff.valuesInUse = (property) => {
    const names = /^(padding|margin)-/.test(property) ? Object.keys(OPPOSITE).map((side) => property.replace(/\w+$/, side)) : [property];
    const values = new Set(rules.flatMap((rule) => names.map((name) => rule.style.getPropertyValue(name))));
    const probe = document.documentElement.appendChild(document.createElement("uidiff-probe"));
    const computed = (value) => ((probe.style.cssText = `display: none; border-style: solid; ${property}: ${value}`), uidiff.colour.plain(getComputedStyle(probe).getPropertyValue(property)));
    const isSettled = (value) => /^(rgb\(.*|[\d.]+(px|rem)|[1-9]00)$/.test(value) || getComputedStyle(probe).getPropertyValue(value.match(TOKEN)?.[1] ?? "--");
    const found = [...values].filter(isSettled).sort().map((value) => [value, computed(value)]);
    probe.remove();
    return found;
  };

  // Makes the edits for good. For each it gives the changes that undo it, which name rules by their new places.
  uidiff.restyle = (edits) => {
    uidiff.revert();
    function undoing(change) {
      const known = new Set(under(sheet()));
      const values = Object.keys(change.values ?? {}).map((name) => [name, rules[change.rule].style.getPropertyValue(name)]);
      apply(change);
      const added = under(sheet()).find((rule) => !known.has(rule));
      return { rule: added ?? rules[change.rule], values: Object.fromEntries(added ? [...added.style].map((name) => [name, ""]) : values), draw: change.draw ?? 0 };
    }
    const undoings = edits.map(({ changes }) => changes.map(undoing));
    rules = under(sheet());
    return undoings.map((changes) => changes.map((each) => ({ ...each, rule: rules.indexOf(each.rule) })));
  };

  // Whether these edits together make some text hard to read.
  uidiff.fades = (edits) => {
    const { contrast, backdrop } = uidiff.colour;
    const contrasts = () => uidiff.scene.drawn.filter(({ texts }) => texts.length).map(({ element, style }) => contrast(style.color, backdrop(element)));
    uidiff.revert();
    uidiff.scene.contrasts ??= contrasts();
    for (const edit of edits) mechanisms.rules(null, edit);
    return contrasts().some((now, at) => now < Math.min(LEAST_CONTRAST, uidiff.scene.contrasts[at]));
  };

  // Without rules that an edit has emptied.
  uidiff.sheetText = () => [...sheet().cssRules].map((rule) => rule.cssText).join("\n").replace(/^[^@{}\n]+\{ \}$/gm, "").replace(/@media[^{}]*\{\s*\}/g, "");
})();
