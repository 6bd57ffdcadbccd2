// Lists what may be painted: runs of text, and boxes that have a fill, a border or a shadow. It needs facts.js.
// Tags, roles and class names decide nothing here.
(() => {
  const MOST = 6000;
  const { BITMAPS, hasPicture, withoutPictures, opacityOf } = uidiff.seeing;
  const { rgba } = uidiff;
  const edges = ({ left, top, width, height }) => [left + scrollX, top + scrollY, width, height];

  function shadows(style) {
    const layers = style.boxShadow === "none" ? [] : style.boxShadow.split(/,(?![^(]*\))/);
    return layers.flatMap((layer) => {
      const [, colour, rest] = layer.match(/^\s*(.*\))(.*)$/) ?? [];
      if (!colour || rest.includes("inset")) return [];
      const [x, y, blur, spread] = rest.trim().split(" ").map(parseFloat);
      const reach = Math.max(Math.abs(x), Math.abs(y)) + blur / 2 + spread;
      return reach > 0 && rgba(colour)[3] ? [{ colour: rgba(colour), reach }] : [];
    });
  }

  function surface(element) {
    const style = getComputedStyle(element);
    const sides = ["Top", "Right", "Bottom", "Left"].filter((side) => parseFloat(style[`border${side}Width`]));
    const corner = style.borderBottomRightRadius;
    return {
      filled: rgba(style.backgroundColor)[3] > 0 || style.backgroundImage.includes("gradient("),
      border: sides.length === 4 ? rgba(style.borderBottomColor) : null,
      divider: sides.includes("Right") ? rgba(style.borderRightColor) : null,
      shadows: shadows(style),
      radius: parseFloat(corner) * (corner.includes("%") ? element.offsetHeight / 100 : 1) || 0,
    };
  }

  function rectsOf(node) {
    if (node.nodeType === Node.ELEMENT_NODE) return [node.getBoundingClientRect()];
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }
  const holder = (node) => (node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement);

  // The width of the ink in one row of a large glyph, in em.
  function inkAcross(font, glyph) {
    const brush = new OffscreenCanvas(400, 400).getContext("2d", { willReadFrequently: true });
    brush.font = font;
    brush.fillText(glyph, 60, 300);
    const height = brush.measureText(glyph).actualBoundingBoxAscent;
    const row = (y) => brush.getImageData(0, Math.round(y), 400, 1).data.reduce((sum, v, i) => sum + (i % 4 === 3) * v, 0);
    const ratio = brush.measureText("iiii").width / brush.measureText("mmmm").width;
    return { stem: row(300 - 0.4 * height) / 255 / 200, foot: row(298) / 255 / 200, even: ratio > 0.95 };
  }

  Object.assign(uidiff, {
    surface,
    rectsOf,

    // `words` are the places of the legible ones, from the last snapshot.
    painted(bottom, words) {
      const legible = new Set(words.map((number) => this.places[number].node));
      const labelled = this.shown("input[type=submit], input[type=button], input[type=reset]");
      this.runs = [...this.textNodes(), ...labelled]
        .filter((node) => legible.has(node) && rectsOf(node).length && edges(rectsOf(node)[0])[1] < bottom)
        .slice(0, MOST);
      const boxes = new Map();
      const runs = this.runs.map((node, index) => {
        for (let element = holder(node); element && element !== document.body; element = element.parentElement) {
          if (!boxes.has(element)) boxes.set(element, []);
          boxes.get(element).push(index);
        }
        const style = getComputedStyle(holder(node));
        const text = (node.data ?? node.value).trim().replace(/\s+/g, " ").slice(0, 2000);
        const shown = { uppercase: text.toUpperCase(), lowercase: text.toLowerCase() }[style.textTransform] ?? text;
        return { text: shown, size: parseFloat(style.fontSize), centred: style.textAlign.includes("center"), lines: rectsOf(node).map(edges) };
      });
      this.boxes = [...boxes.keys()];
      const described = this.boxes.flatMap((element, index) => {
        const own = surface(element);
        if (!(own.filled || own.divider || own.shadows.length) || opacityOf(element) < 0.5) return [];
        return [{ index, runs: boxes.get(element), edges: edges(element.getBoundingClientRect()), ...own }];
      });
      return { runs, boxes: described };
    },

    // What the font that is really rendered looks like, whatever it is called.
    letterforms(run, glyph) {
      const style = getComputedStyle(holder(this.runs[run]));
      return inkAcross(`${style.fontWeight} 200px ${style.fontFamily}`, glyph);
    },

    // Says whether there were any.
    hidePictures() {
      this.hidden = [];
      const grounds = [];
      for (const element of this.shown("*")) {
        const { width, height } = element.getBoundingClientRect();
        const isPicture = element.matches(BITMAPS) || element.shadowRoot?.querySelector(BITMAPS);
        const marks = [isPicture || (element.matches("svg") && width * height > 96 * 96) ? "whole" : ""];
        marks.push(...["", "::before", "::after"].map((part) => (hasPicture(getComputedStyle(element, part)) ? part || "own" : "")));
        if (!marks.some(Boolean)) continue;
        if (marks.includes("own")) marks.push(`ground-${grounds.push(withoutPictures(getComputedStyle(element).backgroundImage))}`);
        element.setAttribute("data-uidiff-picture", marks.join(" "));
        this.hidden.push(element);
      }
      const marked = (mark) => `[data-uidiff-picture~="${mark}"]`;
      this.pictureSheet = new CSSStyleSheet();
      this.pictureSheet.replaceSync(`@layer uidiff {
        ${marked("whole")}, ${marked("::before")}::before, ${marked("::after")}::after { opacity: 0 !important; transition: none !important }
        ${grounds.map((layers, at) => `${marked(`ground-${at + 1}`)} { background-image: ${layers} !important }`).join("\n")}
        ${marked("own")} { border-image: none !important; content: normal !important; transition: none !important }
      }`);
      document.adoptedStyleSheets.push(this.pictureSheet);
      // An inline !important outranks every sheet.
      this.inline = this.hidden.filter(({ style }) => style?.cssText.includes("!important")).map((each) => [each, each.style.cssText]);
      for (const [element, css] of this.inline) element.style.cssText = css.replaceAll("!important", "");
      return this.hidden.length > 0;
    },

    showPictures() {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== this.pictureSheet);
      for (const element of this.hidden) element.removeAttribute("data-uidiff-picture");
      for (const [element, css] of this.inline) element.style.cssText = css;
    },
  });
})();
