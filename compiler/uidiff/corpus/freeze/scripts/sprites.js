// A <use> may not point at another origin or at a data: URL, so what it shows is copied into the page.
(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const REFERENCE = /(^#|url\(["']?#)([^"')\s]+)/g;
  const external = () => uidiff.all("use").filter((use) => /^[^#]/.test(use.href.baseVal));
  const address = (use) => (URL.parse(use.href.baseVal, use.baseURI)?.href ?? "").split("#");

  // Copies an element and all that it refers to, under ids that cannot clash with the page's.
  function copyInto(defs, sprite, source, prefix) {
    const copy = defs.appendChild(defs.ownerDocument.importNode(source, true));
    const wanted = [];
    for (const element of [copy, ...uidiff.select(copy, "*")]) {
      if (element.id || element === copy) element.id = prefix + element.id;
      for (const attribute of element.attributes) {
        if (attribute.localName !== "href" && !attribute.value.includes("url(")) continue;
        attribute.value = attribute.value.replace(REFERENCE, (_, lead, id) => (wanted.push(id), lead + prefix + id));
      }
    }
    for (const id of wanted) {
      const other = sprite.getElementById(id);
      if (other && !defs.querySelector(`#${CSS.escape(prefix + id)}`)) copyInto(defs, sprite, other, prefix);
    }
    return copy;
  }

  uidiff.spriteUrls = () => [...new Set(external().map((use) => address(use)[0]))];

  uidiff.inlineSprites = (texts) => {
    const sprites = new Map(Object.entries(texts).map(([url, text]) => [url, new DOMParser().parseFromString(text, "image/svg+xml")]));
    external().forEach((use, index) => {
      const [url, id] = address(use);
      const sprite = sprites.get(url);
      const source = id ? sprite?.getElementById(decodeURIComponent(id)) : sprite?.documentElement;
      use.href.baseVal = "";
      if (!source || !use.ownerSVGElement) return;
      const defs = use.ownerSVGElement.appendChild(use.ownerDocument.createElementNS(SVG, "defs"));
      use.href.baseVal = `#${copyInto(defs, sprite, source, `uidiff-${index}-`).id}`;
    });
  };
})();
