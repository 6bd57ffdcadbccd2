// Checks a region, writes its SVGs as files, and removes it.
(() => {
  const INHERITED = `color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
    stroke-dasharray stroke-dashoffset font-family font-size font-weight font-style letter-spacing text-anchor visibility`.split(/\s+/);
  const USUAL = { opacity: "1", "stop-color": "rgb(0, 0, 0)", "stop-opacity": "1", "mix-blend-mode": "normal" };
  const LARGEST_ICON = 64;
  const POINTS = 8;
  const TYPE = "font-family font-size font-weight font-style color text-transform letter-spacing".split(" ");
  const SIDES = ["top", "right", "bottom", "left"];
  const given = new WeakSet();

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const inside = (region) => [region, ...region.querySelectorAll("*")];

  // By a grid of points, each scrolled to the middle of the window, clear of any bar that sticks to its edge.
  function isCovered(region) {
    const [x, y, width, height] = uidiff.pageBox(region);
    let hidden = 0;
    for (let row = 0.5; row < POINTS; row++) {
      const top = y + (height * row) / POINTS;
      scrollTo({ top: top - innerHeight / 2, behavior: "instant" });
      for (let column = 0.5; column < POINTS; column++) {
        hidden += !region.contains(document.elementFromPoint(x + (width * column) / POINTS, top - scrollY));
      }
    }
    scrollTo({ top: 0, behavior: "instant" });
    return hidden > POINTS ** 2 / 16; // rounded corners may miss
  }

  function fault(region) {
    const foreign = region.querySelector("iframe, object, embed, video, style, link") ?? inside(region).find((each) => each.shadowRoot);
    if (foreign) return ["content", `it holds <${foreign.localName}>, which a screenshot does not explain`];
    return isCovered(region) ? ["in view", "part of it is covered or cut off"] : null;
  }

  // How an element looks, apart from its size and words, or null if it paints nothing of its own.
  function lookOf(element) {
    if (element.ownerSVGElement || !isShown(element) || !element.getBoundingClientRect().width) return null;
    const style = getComputedStyle(element);
    const hasText = element.matches("input, select, textarea") || [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const borders = SIDES.map((side) => (parseFloat(style.getPropertyValue(`border-${side}-width`)) ? style.getPropertyValue(`border-${side}`) : ""));
    const isFilled = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none" || style.boxShadow !== "none";
    const box = isFilled || borders.some(Boolean) ? [style.backgroundColor, style.backgroundImage, style.boxShadow, style.borderRadius, ...borders] : [];
    const image = element.matches("img, svg, canvas") ? [element.currentSrc ?? element.innerHTML] : [];
    const look = [...(hasText ? TYPE.map((name) => style.getPropertyValue(name)) : []), ...box, ...image];
    return look.length ? [...look, style.padding].join("|") : null;
  }

  function detail(region, painted) {
    const own = painted.filter(({ element }) => region.contains(element));
    const others = painted.filter(({ element }) => !region.contains(element));
    const elsewhere = new Set(others.flatMap(({ look, markup }) => [look, markup].filter(Boolean)));
    const alike = own.filter(({ look, markup }) => elsewhere.has(look) || elsewhere.has(markup));
    const lookalike = Math.round((1000 * alike.length) / (own.length || 1)) / 1000;
    return { elements: own.length, styles: new Set(own.map(({ look }) => look)).size, lookalike };
  }

  // The page's CSS does not reach into a file, so what it says is written on each shape.
  function standingAlone(svg) {
    const copy = svg.cloneNode(true);
    const copies = inside(copy);
    const hasText = svg.querySelector("text") !== null;
    inside(svg).forEach((shape, at) => {
      const [own, above] = [getComputedStyle(shape), at ? getComputedStyle(shape.parentElement) : null];
      for (const name of ["class", uidiff.STAMP, ...(at ? [] : ["style"])]) copies[at].removeAttribute(name);
      for (const name of [...INHERITED, ...Object.keys(USUAL)]) {
        const value = own.getPropertyValue(name);
        const matters = hasText || !/^(font|letter|text)/.test(name);
        if (matters && (copies[at].hasAttribute(name) || value !== (USUAL[name] ?? above?.getPropertyValue(name)))) {
          copies[at].setAttribute(name, value);
        }
      }
      if (own.display === "none") copies[at].setAttribute("display", "none");
      if (at && own.transform !== "none" && !shape.hasAttribute("transform")) {
        Object.assign(copies[at].style, { transform: own.transform, transformOrigin: own.transformOrigin, transformBox: own.transformBox });
      }
    });
    const { backgroundColor } = getComputedStyle(svg);
    if (backgroundColor !== "rgba(0, 0, 0, 0)") copy.style.backgroundColor = backgroundColor;
    copy.setAttribute("width", svg.clientWidth);
    copy.setAttribute("height", svg.clientHeight);
    for (const [, id] of copy.outerHTML.matchAll(/(?:href="|url\((?:&quot;)?)#([^"&)]+)/g)) {
      const defined = !copy.getElementById(id) && document.getElementById(id)?.closest("svg") && document.getElementById(id);
      if (defined) copy.appendChild(document.createElementNS(svg.namespaceURI, "defs")).append(defined.cloneNode(true));
    }
    for (const element of inside(copy)) element.removeAttribute(uidiff.STAMP);
    return new XMLSerializer().serializeToString(copy).toWellFormed();
  }

  // URLs of its images, in its markup or in the CSS that applies to it.
  function addresses(element) {
    const styles = [null, "::before", "::after"].map((part) => getComputedStyle(element, part));
    const css = styles.flatMap((style) => [style.backgroundImage, style.maskImage, style.listStyleImage, style.content]).join();
    return [element.currentSrc, element.href?.baseVal, ...[...css.matchAll(/url\("((?:[^"\\]|\\.)*)"\)/g)].map(([, url]) => url.replace(/\\(.)/g, "$1"))];
  }

  // An icon font's class loses its rule with the region, and nobody can guess the character.
  const isGlyph = (element) =>
    !element.firstElementChild &&
    /^[\s"]*(\p{Co}[\s"]*)+$/u.test(element.textContent + getComputedStyle(element, "::before").content.replace(/^none$/, ""));

  Object.assign(uidiff, {
    regionFault: (fingerprint) => fault(uidiff.stamped(fingerprint)),

    // The media queries that now hold and have a rule for the region, as one text.
    regionQueries(fingerprint) {
      const region = this.stamped(fingerprint);
      const applies = (rule) => {
        const selector = rule.selectorText?.replace(/::?(before|after)\b/g, "");
        const isValid = selector && CSS.supports(`selector(:is(${selector}))`);
        return isValid ? region.matches(selector) || region.querySelector(selector) : [...(rule.cssRules ?? [])].some(applies);
      };
      const holding = (rule) => {
        const within = [...(rule.cssRules ?? rule.styleSheet?.cssRules ?? [])];
        if (!rule.media?.length) return within.flatMap(holding);
        return matchMedia(rule.media.mediaText).matches && within.some(applies) ? [rule.media.mediaText, ...within.flatMap(holding)] : [];
      };
      return [...document.styleSheets].flatMap(holding).join();
    },

    regionDetails(fingerprints) {
      const markup = (element) => element.classList.length && [element.localName, ...[...element.classList].sort()].join(".");
      const painted = inside(document.body).map((element) => ({ element, look: lookOf(element), markup: markup(element) })).filter(({ look }) => look);
      return fingerprints.map((fingerprint) => detail(this.stamped(fingerprint), painted));
    },

    // The images that it shows. Called again in another viewport, it gives only those that were hidden before.
    regionImages(fingerprint) {
      const shown = inside(this.stamped(fingerprint)).filter((element) => isShown(element) && element.getBoundingClientRect().width);
      const fresh = shown.filter((element) => !given.has(element) && given.add(element));
      const role = ({ clientWidth, clientHeight }) => (Math.max(clientWidth, clientHeight) <= LARGEST_ICON ? "icon" : "drawing");
      const drawings = fresh.filter((element) => element.matches("svg:not(svg *)")).map((svg) => [role(svg), standingAlone(svg)]);
      return { drawings, glyphs: fresh.filter(isGlyph).map(this.pageBox), addresses: shown.flatMap(addresses).filter(Boolean) };
    },

    removeRegion(fingerprint) {
      const region = this.stamped(fingerprint);
      const steps = [];
      for (let element = region; element !== document.body; element = element.parentElement) {
        steps.unshift(`${CSS.escape(element.localName)}:nth-child(${[...element.parentElement.children].indexOf(element) + 1})`);
      }
      region.remove();
      return ["body", ...steps].join(" > ");
    },
  });
})();
