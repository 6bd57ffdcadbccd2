// The utility classes that a page has, and how one of them is written into an element as its author would have.
(() => {
  const ONE_CLASS = /^\.((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)(?::not\(#_\))?$/;
  const unescaped = (name) => name.replace(/\\([\da-f]{1,6}) ?|\\(.)/g, (_, code, letter) => letter ?? String.fromCodePoint(parseInt(code, 16)));
  const stem = (name) => name.split("-")[0];
  let known, lists, precedence, trial;

  function read(rules, media) {
    for (const rule of rules) {
      const name = rule.selectorText?.match(ONE_CLASS)?.[1];
      const sets = name ? [...rule.style].filter((each) => !each.startsWith("--")) : [];
      if (sets.length) known.set(unescaped(name), { sets, rank: known.size, media });
      else if (rule instanceof CSSImportRule) read(rule.styleSheet?.cssRules ?? [], media);
      else if (rule instanceof CSSGroupingRule) read(rule.cssRules, rule.media?.mediaText ?? media);
    }
  }

  const familyOf = (name) => (known.has(name) ? `${known.get(name).media} ${known.get(name).sets[0]} ${known.get(name).sets.length}` : name);

  // Call it after the survey, which drops adopted sheets.
  uidiff.readClasses = () => {
    [known, precedence, trial] = [new Map(), new Map(), new CSSStyleSheet()];
    trial.replaceSync("*, ::before, ::after { transition: none !important }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, trial];
    for (const sheet of document.styleSheets) read(sheet.cssRules, "");
    lists = [...document.querySelectorAll("[class]")].map((element) => [...element.classList]);
    for (const families of new Map(lists.map((list) => [list.join(), list.map(familyOf)])).values()) {
      families.forEach((first, at) => {
        for (const pair of families.slice(at + 1).map((second) => `${first}|${second}`)) precedence.set(pair, (precedence.get(pair) ?? 0) + 1);
      });
    }
  };

  // Plain classes in use that start with `prefix` and set `property`, each with the value that it gives.
  uidiff.utilities = (property, prefix, areExact) => {
    const holder = document.documentElement.appendChild(document.createElement("uidiff-probe"));
    holder.style.cssText = "display: none; color: rgb(1, 2, 3); font-size: 13.37px; font-weight: 123; text-align: justify";
    const probe = holder.appendChild(document.createElement("uidiff-probe"));
    const valueOf = (name) => ((probe.className = name), uidiff.colour.plain(getComputedStyle(probe).getPropertyValue(property)));
    const bare = valueOf("");
    const names = [...new Set(lists.flat())].filter((name) => known.has(name) && name.startsWith(prefix) && !/[:[/!]/.test(name));
    const found = names.sort().map((name) => [name, valueOf(name)]).filter(([, value]) => areExact || value !== bare);
    holder.remove();
    return found;
  };

  // For trials only: adopted sheets are no part of the HTML.
  uidiff.addRules = (css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    read(sheet.cssRules, "");
    for (const rule of sheet.cssRules) trial.insertRule(rule.cssText, trial.cssRules.length);
  };

  // Where the page's other class lists would have it. Among equals, as early as the stylesheet's order allows.
  function naturalPlace(list, name) {
    const [family, { rank }] = [familyOf(name), known.get(name)];
    const count = (first, second) => precedence.get(`${first}|${second}`) ?? 0;
    const leaning = list.map((other) => {
      const [before, after] = [count(familyOf(other), family), count(family, familyOf(other))];
      return before + after ? (before - after) / (before + after) : (known.get(other)?.rank ?? Infinity) < rank ? 0.1 : -0.1;
    });
    const fits = [...list, null].map((_, at) => (list[at]?.startsWith("dark:") ? -Infinity : leaning.slice(0, at).reduce((a, b) => a + b, 0)));
    return fits.indexOf(Math.max(...fits));
  }

  // A colour may be followed by its form for dark mode, and the two go together.
  function darkTwin(list, at) {
    const isColour = known.get(list[at])?.sets[0].endsWith("color");
    return isColour && list[at + 1]?.startsWith(`dark:${stem(list[at])}-`) ? [list[at + 1]] : [];
  }

  // The element's classes with `name` in force, or null if that would need a class that only some widths heed.
  uidiff.classesWith = (selector, name, property) => {
    const element = document.querySelector(selector);
    const [list, wanted] = [[...element.classList], known.get(name)];
    if (!wanted || list.includes(name)) return null;
    const rules = list.map((each) => known.get(each));
    const overlaps = ({ sets }) => sets[0] === wanted.sets[0] || (/^(margin|padding)$/.test(stem(sets[0])) && stem(sets[0]) === stem(wanted.sets[0]));
    if (rules.some((rule) => rule?.media.includes("width") && overlaps(rule))) return null;
    const isRival = (rule) => rule && !rule.media && rule.sets[0] === wanted.sets[0] && rule.sets.every((each) => wanted.sets.includes(each));
    const model = lists.find((each) => each.includes(name));
    const added = [name, ...(model ? darkTwin(model, model.indexOf(name)) : [])];
    if (rules.filter(isRival).length > 1) return null;
    const at = rules.findIndex(isRival);
    const old = element.getAttribute("class") ?? "";
    if (at < 0) return { old, classes: list.toSpliced(naturalPlace(list, name), 0, ...added).join(" "), mechanism: "add" };
    const twin = darkTwin(list, at);
    const [swapped, dropped] = [model ? added : [name, ...twin], []].map((names) => list.toSpliced(at, 1 + twin.length, ...names).join(" "));
    const valueWith = (classes) => {
      uidiff.writing.setAttribute(element, "class", classes);
      const value = getComputedStyle(element).getPropertyValue(property);
      uidiff.revert();
      return value;
    };
    // Nobody writes a class that changes nothing.
    return valueWith(swapped) === valueWith(dropped) ? { old, classes: dropped, mechanism: "drop" } : { old, classes: swapped, mechanism: "swap" };
  };
})();
