// What RefCraft's own checks read off a page, and do to it. They go by markup and computed style. It needs facts.js.
(() => {
  const TAPPED = "a[href], button, input, select, textarea, summary, [onclick], [tabindex], [role=button], [role=tab], [role=link], [role=checkbox], [role=switch]";
  const ACCENTED = "a, button, header, nav, [role=button], input[type=submit], input[type=button], .btn, .button, .badge, .tag, .chip, .cta";
  const CLICKED = "button, summary, [onclick], [aria-controls], [role=tab], [role=switch], [role=checkbox], [data-filter], [data-toggle], [data-target], .tab, .tabs a, .accordion, .accordion-header, .faq-question";
  const LOADERS = "#preloader, #loader, #loading, .preloader, .loader, .loading, .page-loader, .page-loading, .loading-screen, .load-screen, .spinner-wrapper";
  const ENTERING = ".reveal, .fade-in, .fade-in-up, .fade-in-down, .slide-up, .slide-in, .slide-in-left, .slide-in-right, .animate-on-scroll, .scroll-animate, .wow, .not-visible, .is-hidden";
  const ON_HOVER = ["display", "visibility", "opacity", "height", "max-height", "transform", "pointer-events"];
  // As wide as RefCraft's.
  const LONG = ("Wxq" + "abcdefghijklmnopqrstuvwxyz0123456789".repeat(2)).padEnd(80, "ABCDE");
  const WIDE = `${"多语言内容的测试".repeat(2)}🙂🎉🧭 看看较长的文字换行 — 还有全角的符号。`;
  const MOST = 4000;

  const { rgba, attempt } = uidiff;
  const all = (selector = "*") => [...document.querySelectorAll(selector)];
  const style = (element) => getComputedStyle(element);
  const rect = (element) => element.getBoundingClientRect();
  const side = (element) => Math.min(rect(element).width, rect(element).height);
  const isLaidOut = (element) => style(element).display !== "none" && style(element).visibility !== "hidden";
  const isVisible = (element, least = 0) => isLaidOut(element) && style(element).opacity >= 0.05 && side(element) >= least;
  const force = (element, values) => Object.entries(values).forEach(([name, value]) => element.style.setProperty(name, value, "important"));
  const extent = (name) => Math.max(document.documentElement[name], document.body?.[name] ?? 0);
  const overflow = () => Math.max(0, extent("scrollWidth") - innerWidth);
  const { pause } = uidiff;

  function textNodes(root, least) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter((node) => node.data.trim().length >= least);
  }

  async function reveal() {
    all(LOADERS).forEach((element) => force(element, { display: "none" }));
    document.body.classList.add("loaded", "page-loaded");
    for (const element of all()) if (style(element).opacity === "0" && element.offsetHeight) force(element, { opacity: 1, transform: "none" });
    for (const element of all(ENTERING)) {
      element.classList.add("visible", "is-visible", "in-view", "active", "show", "animated", "aos-animate");
      force(element, { opacity: 1, transform: "none", visibility: "visible" });
    }
    await uidiff.rest(false);
  }

  // Selectors that a :hover rule shows, sizes or moves, in any media query, and that match something hidden.
  function hoverOnly() {
    const flat = (rules) => [...rules].flatMap((rule) => (rule.selectorText ? [rule] : flat(rule.cssRules ?? [])));
    const selectors = [...document.styleSheets]
      .flatMap((sheet) => attempt(() => flat(sheet.cssRules), []))
      .filter((rule) => ON_HOVER.some((name) => rule.style.getPropertyValue(name)))
      .flatMap((rule) => rule.selectorText.split(",").filter((part) => part.includes(":hover")))
      .map((part) => part.replaceAll(":hover", "").trim());
    const isHidden = (element) => !isVisible(element) || rect(element).height < 1 || style(element).pointerEvents === "none" || style(element).maxHeight === "0px";
    return [...new Set(selectors)].filter((selector) => attempt(() => all(selector).slice(0, 6).some(isHidden), false)).length;
  }

  function describeBox(element) {
    const { backgroundColor, color, borderRadius, boxShadow, fontFamily, fontSize } = style(element);
    const [fill, ink] = [rgba(backgroundColor)[3] > 0.1 ? rgba(backgroundColor).slice(0, 3) : null, rgba(color).slice(0, 3)];
    return {
      area: Math.min(rect(element).width, 4000) * Math.min(rect(element).height, 20000),
      fill,
      ink,
      accent: element.matches(ACCENTED) ? (fill ?? ink) : null,
      family: fontFamily.split(",")[0].trim().replace(/["']/g, ""),
      size: fontSize,
      radius: borderRadius === "0px" ? null : borderRadius,
      shadow: boxShadow === "none" ? null : boxShadow,
    };
  }

  // Three or more like siblings, by their number times the first one's area. Hidden ones are then rows too.
  function repeatedList() {
    const kind = (element) => `${element.tagName} ${[...element.classList].sort()}`;
    const groups = all().flatMap((parent) => [...Map.groupBy([...parent.children].filter((each) => isVisible(each, 8)), kind).values()]);
    const size = (group) => group.length * rect(group[0]).width * rect(group[0]).height;
    const first = groups.filter((group) => group.length >= 3).sort((a, b) => size(b) - size(a))[0]?.[0];
    return first && [...first.parentElement.children].filter((each) => kind(each) === kind(first));
  }

  function reword(elements, text) {
    const longest = (element) => textNodes(element, 3).sort((a, b) => b.data.trim().length - a.data.trim().length)[0];
    return elements.filter((element) => longest(element) && (longest(element).data = text)).length > 0;
  }

  // Each gives false if it has nothing to change.
  const FIXTURES = {
    zero_rows: (list) => list.forEach((each) => each.remove()),
    many_rows_300: (list) => list.at(-1).after(...Array.from({ length: 300 - list.length }, () => list[0].cloneNode(true))),
    long_string_80ch: (list) => reword([...list.slice(0, 12), ...all("h1, h2, header, .title").slice(0, 1)], LONG),
    cjk_emoji: (list) => reword(list.slice(0, 12), WIDE),
  };

  function controls() {
    const leaves = (element) =>
      element.matches("a:is([target=_blank], [href]:not([href=''], [href^='#'], [href^='javascript:'])), form[action]:not([action='']) button[type=submit]");
    return all(CLICKED).filter((element) => isVisible(element, 4) && style(element).pointerEvents !== "none" && !leaves(element));
  }

  Object.assign(uidiff, {
    async publishedFacts() {
      const unrevealed = { hover_only: hoverOnly(), anchors: this.anchors("nav, [role=navigation]"), overflow: overflow() };
      await reveal();
      const boxes = all().slice(0, MOST).filter((element) => isVisible(element, 1)).map(describeBox);
      const tapped = all(TAPPED).filter((element) => isVisible(element, 1) && style(element).pointerEvents !== "none");
      return {
        ...unrevealed,
        overflow: Math.min(unrevealed.overflow, overflow()),
        height: extent("scrollHeight"),
        texts: textNodes(document.body, 2)
          .filter((node) => isVisible(node.parentElement, 1))
          .slice(0, MOST)
          .map((node) => ({ ...this.describeText(node), text: node.data.trim() })),
        boxes,
        fonts: boxes.map(({ family, size }) => ({ family, size })),
        controls: tapped.slice(0, 400).map((element) => Math.round(side(element))),
      };
    },

    // The overflow that it adds, and the texts before and after; or null if it does not apply.
    async publishedFixture(name) {
      const texts = () => textNodes(document.body, 2).filter(({ parentElement }) => isLaidOut(parentElement) && side(parentElement) >= 2).map((node) => node.data.trim().slice(0, 120));
      const [list, before, old] = [repeatedList(), texts(), overflow()];
      if (!list || FIXTURES[name](list) === false) return null;
      await pause(600);
      return { added: overflow() - old, before, after: texts() };
    },

    // A style or an attribute that is not here may change without counting.
    publishedState: () =>
      all()
        .slice(0, MOST)
        .map((each) => {
          const marks = ["class", "aria-expanded", "aria-selected", "aria-hidden"].map((name) => each.getAttribute(name));
          return [each.tagName, ...marks, each.checked, isVisible(each), isVisible(each) && !each.children.length && each.textContent.trim().slice(0, 40)];
        })
        .join(),

    // Gives how many controls there are, or null for a selector that does not parse.
    publishedClick(selector, number) {
      const found = selector ? attempt(() => all(selector).slice(0, 1), null) : controls();
      found?.[number]?.scrollIntoView({ block: "center", behavior: "instant" });
      for (const type of ["mousedown", "mouseup", "click"]) found?.[number]?.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }));
      return found && found.length;
    },
  });
})();
