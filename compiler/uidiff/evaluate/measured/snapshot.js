// Lists where a page may paint words and images. Whether a word really is painted is settled from pixels.
(() => {
  const { UNSPACED, PICTURES, elementsIn } = uidiff.seeing;
  const WORD = new RegExp(`[${UNSPACED}]|[^\\s${UNSPACED}]+`, "gu");
  const WORDLESS_FIELDS = ["hidden", "checkbox", "radio", "range", "color", "file", "image", "password"];
  const MOST_WORDS = 30000;
  const STILL = "*, ::before, ::after, ::placeholder { transition: none !important }";
  // In a layer, these outrank the page's own important rules.
  const NO_TEXT = `@layer { ${STILL}
    *, ::placeholder, ::first-letter, ::first-line { -webkit-text-fill-color: transparent !important;
      -webkit-text-stroke-color: transparent !important; text-shadow: none !important }
    text, tspan, textPath { fill: transparent !important; stroke: transparent !important } }`;
  const NO_WORDS = `::highlight(uidiff) { color: transparent; -webkit-text-fill-color: transparent;
    -webkit-text-stroke-color: transparent; text-shadow: none }`;

  const hasPicture = (style) => uidiff.seeing.hasPicture(style) || style.maskImage.includes("url(");

  function fieldText(element) {
    if (element.matches("select")) return element.selectedOptions[0]?.label ?? "";
    if (!element.matches("input, textarea") || WORDLESS_FIELDS.includes(element.type)) return "";
    return element.value || element.placeholder;
  }

  function* words(node) {
    const range = new Range();
    const rects = (start, length) => {
      range.setStart(node, start);
      range.setEnd(node, start + length);
      return [...range.getClientRects()].filter((rect) => rect.width);
    };
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const found = rects(index, word.length);
      if (found.length === 1) yield [word, found[0], index];
      if (found.length < 2) continue;
      for (const letter of word.slice(0, 200).matchAll(/./gu)) {
        const rect = rects(index + letter.index, letter[0].length).at(-1); // the word is broken over lines
        if (rect) yield [letter[0], rect, index + letter.index];
      }
    }
  }

  Object.assign(uidiff, {
    survey(wholePage) {
      const top = wholePage ? scrollY : 0;
      const box = (rect) => [rect.left, rect.top + top, rect.right, rect.bottom + top];
      const found = { words: [], pictures: [], files: [] };
      this.roots = [document];
      this.stencils = [];
      this.places = [];
      for (const element of elementsIn(document)) {
        if (element.shadowRoot) this.roots.push(element.shadowRoot);
        const style = getComputedStyle(element);
        const isShown = style.display === "contents" || element.checkVisibility({ opacityProperty: true });
        if (!isShown || style.visibility !== "visible") continue;
        const inPicture = element instanceof SVGElement;
        const drawn = ["::before", "::after"].map((part) => getComputedStyle(element, part));
        const styles = [style, ...drawn.filter((each) => each.content !== "none")];
        if (!element.ownerSVGElement && (element.matches(PICTURES) || styles.some(hasPicture))) {
          found.pictures.push(box(element.getBoundingClientRect()));
          if (!inPicture || element.querySelector("image")) found.files.push(found.pictures.at(-1));
        }
        if (style.backgroundClip.includes("text")) this.stencils.push(element);
        const isInked = inPicture || uidiff.colour.alpha(style.webkitTextFillColor) > 0 || style.textShadow !== "none"
          || parseFloat(style.webkitTextStrokeWidth) || this.stencils.some((each) => each.contains(element));
        if (!isInked || found.words.length > MOST_WORDS) continue;
        const field = fieldText(element).trim();
        if (field) {
          this.places.push({ node: element });
          found.words.push([field, box(element.getBoundingClientRect()), false]);
        }
        for (const node of [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])]) {
          if (node.nodeType !== Node.TEXT_NODE) continue;
          for (const [word, rect, start] of words(node)) {
            this.places.push({ node, start, end: start + word.length });
            if (found.words.push([word, box(rect), inPicture]) > MOST_WORDS) break;
          }
        }
      }
      return found;
    },

    // Hiding touches no element or attribute, so the page can continue as if nothing had happened.
    adopt(rules) {
      this.noText = new CSSStyleSheet();
      this.noText.replaceSync(rules);
      for (const root of this.roots) root.adoptedStyleSheets.push(this.noText);
    },

    hideText() {
      this.adopt(NO_TEXT);
      const bare = { backgroundImage: "none", backgroundColor: "transparent" };
      this.wipes = this.stencils.map((element) => element.animate([bare, bare], { fill: "both" }));
    },

    // A highlight cannot hide the words of a field, an SVG or a stencil, so those are hidden whole.
    hideWords(numbers) {
      this.adopt(NO_WORDS);
      const highlight = new Highlight();
      const whole = new Set();
      for (const { node, start, end } of numbers.map((number) => this.places[number])) {
        const holder = start === undefined ? node
          : node.parentElement?.closest("svg text") ?? this.stencils.find((each) => each.contains(node));
        if (holder) whole.add(holder);
        else highlight.add(new StaticRange({ startContainer: node, startOffset: start, endContainer: node, endOffset: end }));
      }
      CSS.highlights.set("uidiff", highlight);
      this.wipes = [...whole].map((element) => element.animate({ opacity: [0, 0] }, { fill: "both" }));
    },

    showText() {
      CSS.highlights.delete("uidiff");
      this.wipes.forEach((wipe) => wipe.cancel());
      this.noText.replaceSync(STILL);
      document.documentElement.getBoundingClientRect();
      for (const root of this.roots) {
        root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.noText);
      }
    },
  });
})();
