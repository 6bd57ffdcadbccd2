// Checks a region, writes its SVGs as files, and removes it.
(() => {
  const INHERITED = `color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
    stroke-dasharray stroke-dashoffset font-family font-size font-weight font-style letter-spacing text-anchor visibility`.split(/\s+/);
  const USUAL = { opacity: "1", "stop-color": "rgb(0, 0, 0)", "stop-opacity": "1", "mix-blend-mode": "normal" };
  const LARGEST_ICON = 64;
  const POINTS = 8;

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
    regionFaults: (fingerprints) => fingerprints.map((fingerprint) => fault(uidiff.stamped(fingerprint))),

    removeRegion(fingerprint) {
      const region = this.stamped(fingerprint);
      const shown = inside(region).filter((element) => isShown(element) && element.getBoundingClientRect().width);
      const role = ({ clientWidth, clientHeight }) => (Math.max(clientWidth, clientHeight) <= LARGEST_ICON ? "icon" : "drawing");
      const drawings = shown.filter((element) => element.matches("svg:not(svg *)")).map((svg) => [role(svg), standingAlone(svg)]);
      const glyphs = shown.filter(isGlyph).map(this.pageBox);
      const found = { drawings, glyphs, addresses: shown.flatMap(addresses).filter(Boolean) };
      const steps = [];
      for (let element = region; element !== document.body; element = element.parentElement) {
        steps.unshift(`${CSS.escape(element.localName)}:nth-child(${[...element.parentElement.children].indexOf(element) + 1})`);
      }
      region.remove();
      return { ...found, selector: ["body", ...steps].join(" > ") };
    },
  });
})();
