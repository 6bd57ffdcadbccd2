// The `target.*` facts of a rendered element (see spec/names.py).
uidiff.facts = (() => {
  const { alpha, backdrop, contrast } = uidiff.colour;
  const { borderWidths, hasFill, walk } = uidiff.paint;
  const MOST_TEXT = 400;
  const IMAGES = "img, svg, canvas, video, iframe, object, embed";
  const countLetters = (text) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  const size = (rect) => [rect[2] - rect[0], rect[3] - rect[1]];

  function asShown(text, style) {
    const tidy = text.replace(/[\p{Co}\u00ad]/gu, "").replace(/\s+/g, " ");
    const transform = style.textTransform;
    if (transform === "capitalize") return tidy.replace(/(?<=^|\s)\p{L}/gu, (letter) => letter.toUpperCase());
    return transform === "uppercase" ? tidy.toUpperCase() : transform === "lowercase" ? tidy.toLowerCase() : tidy;
  }

  function fieldText(element) {
    if (element.matches("select")) return element.selectedOptions[0]?.text ?? "";
    if (element.matches("[type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=date], [type=time]")) return "";
    return element.type === "password" && element.value ? "" : element.value || element.placeholder;
  }

  // The rendered text in reading order, with a line break around each block. Inline children stay part of their line.
  function flowOf(node) {
    if (node.flow !== undefined) return node.flow;
    if (node.element.matches("input, select, textarea")) return (node.flow = `\n${asShown(fieldText(node.element), node.style)}\n`);
    const drawn = new Map(node.parts.map((part) => [part.text ?? part.element, part]));
    const pieces = [...node.element.childNodes].map((child) => {
      const part = drawn.get(child);
      if (!part) return child.nodeType === Node.COMMENT_NODE ? "" : " ";
      if (part.text) return asShown(child.data, node.style);
      const { display, margin, padding } = part.style;
      const gap = display !== "inline" ? "\n" : margin === "0px" && padding === "0px" ? "" : " ";
      return gap + flowOf(part) + gap;
    });
    return (node.flow = pieces.join(""));
  }

  const runsOf = (node) => (node.runs ??= flowOf(node).split("\n").map((run) => run.replace(/\s+/g, " ").trim()).filter((run) => /[\p{L}\p{N}]/u.test(run)));

  // Whether a test holds for the node's own style or an ancestor's.
  function inherits(node, name, test) {
    return (node[name] ??= test(node.style) || (node.parent ? inherits(node.parent, name, test) : test(getComputedStyle(document.documentElement))));
  }

  const warps = (style) => !/^(none|matrix\(1, 0, 0, 1, .*)$/.test(style.transform) || style.rotate !== "none" || style.scale !== "none" || style.writingMode !== "horizontal-tb";
  const filters = (style) => style.filter !== "none" || style.mixBlendMode !== "normal";
  const inFlow = (style) => style.display !== "none" && style.position !== "absolute" && style.position !== "fixed";

  // An unseen item, such as an empty spacer, takes part in the layout too, and then no sentence about it is true.
  function countItems(node) {
    if (!/flex|grid/.test(node.style.display) || uidiff.paint.isReplaced(node.element)) return 0;
    const seen = node.children.filter((child) => inFlow(child.style)).length;
    const all = [...node.element.childNodes].filter((child) => child.nodeType === Node.ELEMENT_NODE && inFlow(getComputedStyle(child))).length;
    return seen === all ? seen + Math.min(1, node.texts.length) : 0;
  }

  function countLines(node) {
    if (!node.texts.length) return 0;
    const lines = [...walk(node)].flatMap((each) => each.texts.flatMap((text) => text.lines));
    const middles = lines.map((line) => (line[1] + line[3]) / 2).sort((a, b) => a - b);
    const gap = 0.6 * parseFloat(node.style.fontSize);
    return middles.filter((middle, i) => !i || middle - middles[i - 1] > gap).length;
  }

  // Null for a wrapper that renders nothing and holds one thing: a person sees only what it holds.
  function kindOf(node) {
    const { element, children } = node;
    const [width, height] = size(node.solid);
    const runs = runsOf(node);
    const small = width <= 64 && height <= 64;
    if (element.matches("[type=checkbox], [type=radio]")) return "checkbox";
    if (element.matches("input:is([type=button], [type=submit], [type=reset])")) return "button";
    if (element.matches("input, select, textarea")) return "field";
    if (element.matches(IMAGES)) return small ? "icon" : "picture";
    if (node.boxed && runs.length < 2 && height <= 72 && element.matches("a, button, [role=button]")) return "button";
    if (node.texts.length && runs.length) {
      if (element.closest("h1, h2, h3, h4, h5, h6, [role=heading]")?.textContent.trim() === element.textContent.trim()) return "heading";
      if (node.boxed && hasFill(node.style)) return height <= 64 && width <= 240 ? "badge" : "box";
      if (element.matches("a")) return "link";
      return countLines(node) > 1 ? "paragraph" : "text";
    }
    if (!node.boxed) {
      if (children.length > 1) return "group";
      return children.length ? null : small ? "icon" : "shape";
    }
    if (width > 0.7 * innerWidth && height < 160) return "bar";
    if (runs.length) return runs.length === 1 && height <= 40 && width <= 240 ? "badge" : "box";
    if (small && children.length) return "tile";
    const hasImage = node.style.backgroundImage.includes("url(") || children.some((child) => child.element.matches(IMAGES) && size(child.solid)[0] > 64);
    return hasImage ? "picture" : "shape";
  }

  // What a wrapper holds, or the node itself.
  const contentOf = (node) => (kindOf(node) === null ? contentOf(node.children[0]) : node);

  function nameOf(node) {
    const kind = kindOf(contentOf(node));
    if (kind !== "text") return kind;
    return kindOf(node) === null && node.element.matches("a, button") ? { a: "link", button: "button" }[node.element.localName] : kind;
  }

  function straddles({ element, solid }) {
    const { overlap, holds, isOpaque } = uidiff.paint;
    const area = (rect) => (rect ? size(rect)[0] * size(rect)[1] : 0);
    const crossed = uidiff.scene.drawn.filter((each) => each.boxed && overlap(each.box, solid) && !holds(each.box, solid) && !element.contains(each.element));
    return Math.max(0, ...crossed.filter((each) => isOpaque(each.element, each.style)).map((each) => area(overlap(each.box, solid)) / area(solid)));
  }

  function regionOf([left, top, right, bottom]) {
    const third = (middle, whole) => Math.max(0, Math.min(2, Math.floor((1.5 * middle) / whole)));
    return `${["top", "middle", "bottom"][third(top + bottom, uidiff.paint.screen()[3])]} ${["left", "centre", "right"][third(left + right, innerWidth)]}`;
  }

  // A border in the colour of what lies on either side of it is not seen as a border.
  function borderOf({ element, style, boxed }) {
    const widths = boxed ? borderWidths(style) : [0];
    if (!widths.every((width) => width && width === widths[0])) return 0;
    return [element, element.parentElement].every((side) => contrast(style.borderTopColor, backdrop(side)) > 1.1) ? widths[0] : 0;
  }

  function showsCorners({ element, style, boxed }, border) {
    if (!boxed || element.localName === "svg") return false;
    if (border || element.localName === "img" || style.backgroundImage !== "none") return true;
    return contrast(style.backgroundColor, backdrop(element.parentElement)) > 1.1;
  }

  function of(node) {
    const { element, style, box } = node;
    const own = node.texts.map(({ text }) => text.data).join("");
    const text = runsOf(node).join(" ");
    const letters = countLetters(own);
    const border = borderOf(node);
    return {
      tag: element.localName,
      kind: nameOf(node),
      region: regionOf(node.solid),
      text: [...text.slice(0, 2 * MOST_TEXT)].slice(0, MOST_TEXT).join("").toWellFormed(),
      words: letters && own.split(/\s+/).filter(countLetters).length,
      letters,
      own_share: letters && Math.min(1, letters / countLetters(text)),
      lines: countLines(node),
      script: /[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Bengali}]/u.test(own) ? "joined" : /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(own) ? "cjk" : "plain",
      children: node.children.length,
      items: countItems(node),
      warped: inherits(node, "warped", warps),
      filtered: inherits(node, "filtered", filters),
      x: box[0],
      y: box[1],
      width: box[2] - box[0],
      height: box[3] - box[1],
      filled: node.boxed && alpha(style.backgroundColor) > 0 && style.backgroundImage === "none" && style.backgroundClip !== "text",
      border,
      corners: showsCorners(node, border),
      truncated: node.cut,
    };
  }

  return { of, contentOf, nameOf, straddles, borderOf, kindOf, regionOf, runsOf, asShown, countLines };
})();
