// What a page shows, as words and painted patches. Nothing here depends on which tags or classes produce them.
(() => {
  const { paint, colour, facts } = uidiff;
  const { UNSPACED, PICTURES, hasPicture } = uidiff.seeing;
  const TOKEN = new RegExp(`([[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]+)|[^\\s\\p{Cf}]`, "gv");
  const SHAPES = "path, circle, ellipse, line, polyline, polygon, rect";
  const MOST_WORDS = 20000;
  const range = new Range();
  const tidy = (numbers) => numbers.map((number) => Math.round(100 * number) / 100);

  // In the compiler's trials, what is read of an element holds for as long as no edit restyles it or an ancestor.
  let memory = null;
  const restyled = [];
  uidiff.rememberLooks = () => {
    paint.rememberBare();
    memory = { styles: new Map(), tokens: new Map() };
  };
  uidiff.restyles = (elements) => {
    const count = restyled.length;
    restyled.push(...elements);
    uidiff.writing.onRevert(() => (restyled.length = count));
  };

  function scanned() {
    if (!memory) return paint.scan(document.body);
    const changed = new Set(restyled.flatMap((each) => [each, ...each.querySelectorAll("*")]));
    const remembered = (style, known = { isKept: true }) => new Proxy(known, { get: (_, name) => (known[name] ??= style[name]) });
    return paint.scanWith((element) => {
      if (changed.has(element)) return getComputedStyle(element);
      if (!memory.styles.has(element)) memory.styles.set(element, remembered(getComputedStyle(element)));
      return memory.styles.get(element);
    }, document.body);
  }

  // Each token with its rectangle. Those of a text that has only moved are moved with it.
  function tokensOf(node, { text, lines }) {
    const [x, y] = lines[0];
    const key = node.style.isKept && lines.map((line) => line.map((edge, at) => edge - lines[0][at % 2])) + text.data;
    const known = key && memory.tokens.get(text);
    if (key && known?.key === key) return known.tokens.map(([found, rect]) => [found, rect.map((edge, at) => edge + (at % 2 ? y - known.y : x - known.x))]);
    const tokens = [...text.data.matchAll(TOKEN).take(MOST_WORDS)].map((found) => {
      range.setStart(text, found.index);
      range.setEnd(text, found.index + found[0].length);
      return [found, paint.edges(range.getBoundingClientRect())];
    });
    if (key) memory.tokens.set(text, { key, x, y, tokens });
    return tokens;
  }

  // A text decoration runs through descendants too, but not through those that are laid out on their own.
  function linesOf({ style, parent }) {
    const own = colour.alpha(style.textDecorationColor) > 0 ? style.textDecorationLine.split(" ") : [];
    const isApart = /^inline-/.test(style.display) || style.float !== "none" || /absolute|fixed/.test(style.position);
    return [...own, ...(parent && !isApart ? linesOf(parent) : [])].filter((line) => line !== "none");
  }

  // As `seeing.opacityOf` and `colour.backdrop`, but each ancestor is read once.
  function opacityOf(node) {
    const own = ({ opacity, filter }) => opacity * (/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
    return (node.opacity ??= node.parent ? own(node.style) * opacityOf(node.parent) : uidiff.seeing.opacityOf(node.element));
  }

  const behindOf = (node) => (node.parent ? backdropOf(node.parent) : colour.backdrop(node.element.parentElement));
  const backdropOf = (node) => (node.backdrop ??= paint.hasFill(node.style) ? ownBackdrop(node) : behindOf(node));

  function ownBackdrop(node) {
    const fill = colour.channels(node.style.backgroundImage.match(colour.FUNCTION)?.[0] ?? node.style.backgroundColor);
    return fill[3] === 1 ? fill : colour.over(fill, behindOf(node));
  }

  function blended(text, behind, opacity) {
    const channels = colour.channels(text);
    const share = opacity * channels[3];
    return [0, 1, 2].map((at) => Math.round(channels[at] * share + behind[at] * (1 - share)));
  }

  function textStyle(node) {
    const [style, behind] = [node.style, backdropOf(node)];
    const ink = blended(style.webkitTextFillColor, behind, opacityOf(node));
    return {
      colour: ink,
      size: Math.round(20 * parseFloat(style.fontSize)) / 20,
      weight: style.fontWeight,
      slant: style.fontStyle,
      decoration: [...new Set(linesOf(node))].sort().join(" "),
      spacing: parseFloat(style.letterSpacing) || 0,
      legible: colour.contrast(`rgb(${ink})`, behind) > 1.15,
    };
  }

  function addWords(node, part, seen) {
    if (seen.words.length >= MOST_WORDS) return;
    const { text, solid } = part;
    const traits = (node.traits ??= seen.textStyles.push({ ...textStyle(node), ...(seen.details && { covered: isCovered(node) }) }) - 1);
    for (const [found, rect] of tokensOf(node, part)) {
      if (seen.words.length >= MOST_WORDS) return;
      if (!paint.overlap(paint.letters(rect), solid)) continue;
      const [last, isRun] = [seen.words.at(-1), found[1] !== undefined];
      const isOpen = isRun && found.index + found[0].length === text.length;
      // One word may be spread over several elements.
      if (last?.isOpen && isRun && !found.index && Math.abs(rect[0] - last.rect[2]) < 0.5 && Math.abs(rect[3] - last.rect[3]) < 2) {
        const isCapitalised = node.style.textTransform === "capitalize";
        Object.assign(last, { text: last.text + (isCapitalised ? found[0] : facts.asShown(found[0], node.style)), rect: paint.union(last.rect, rect), isOpen });
      } else {
        seen.words.push({ text: facts.asShown(found[0], node.style) || found[0], rect, traits, isOpen, element: node.element });
      }
    }
  }

  function drawingOf(element) {
    if (element.localName === "img") return `${element.naturalWidth}x${element.naturalHeight}`;
    if (element.localName !== "svg") return "";
    const shapes = [...element.querySelectorAll(SHAPES)].filter((shape) => shape.checkVisibility());
    const paints = shapes.map((shape) => getComputedStyle(shape)).flatMap(({ fill, stroke }) => [fill, stroke].map((each) => each.replace(/url\(.*/, "")));
    return `${Math.round(shapes.reduce((sum, shape) => sum + shape.getTotalLength(), 0))} ${[...new Set(paints)].sort()}`;
  }

  // Null for a box that cannot be told from what lies behind it.
  function patchOf(node) {
    const { element, style } = node;
    const [behind, widths] = [behindOf(node), paint.borderWidths(style)];
    const fill = blended(style.backgroundColor, behind, opacityOf(node));
    const sides = ["Top", "Right", "Bottom", "Left"];
    const border = sides.flatMap((side, at) => (widths[at] ? blended(style[`border${side}Color`], fill, opacityOf(node)) : fill));
    const isPicture = element.matches(PICTURES) || hasPicture(style) || node.generated.some(hasPicture);
    const standsOut = [...fill, ...border].some((level, at) => Math.abs(level - behind[at % 3]) > 2);
    if (!(standsOut || isPicture || paint.isReplaced(element) || style.backgroundImage !== "none")) return null;
    const [drawing, radius] = [style.isKept ? (style.drawing ??= drawingOf(element)) : drawingOf(element), Math.min(parseFloat(style.borderTopLeftRadius), (node.box[3] - node.box[1]) / 2)];
    const isHollow = fill.every((level, at) => level === behind[at]) && !isPicture && style.backgroundImage === "none" && style.boxShadow === "none";
    const side = isHollow && widths.filter(Boolean).length === 1 ? widths.findIndex(Boolean) : null;
    return { rect: node.box, isPicture, element, side, traits: { fill, border, widths, drawing, radius: Math.round(radius), shadow: style.boxShadow } };
  }

  // The rounding that its top left corner shows, which may be that of an ancestor that clips it. A full one is -1.
  function cornerOf(node) {
    const atCorner = (each) => each && Math.abs(each.box[0] - node.box[0]) < 3 && Math.abs(each.box[1] - node.box[1]) < 3;
    let radius = 0;
    for (let each = node; atCorner(each); each = each.parent) {
      if (each === node || each.style.overflow !== "visible") radius = Math.max(radius, parseFloat(each.style.borderTopLeftRadius));
    }
    return 2 * radius >= Math.min(node.box[2] - node.box[0], node.box[3] - node.box[1]) ? -1 : radius;
  }

  // How many pixels of its width and height are cut off.
  function cutOf({ box, solid }) {
    const shown = paint.overlap(box, solid) ?? [0, 0, 0, 0];
    return Math.round(box[2] - box[0] - (shown[2] - shown[0]) + (box[3] - box[1]) - (shown[3] - shown[1]));
  }

  // Hit tests are slow, so only what is sent to the back gets one.
  function isCovered(node) {
    return (node.covered ??= node.style.zIndex < 0 ? paint.isCovered(node, [[0.5, 0.5]]) : Boolean(node.parent && isCovered(node.parent)));
  }

  function gather(node, seen) {
    const patch = (node.boxed || node.generated.length) && patchOf(node);
    if (patch) seen.patches.push(patch);
    if (patch) seen.details?.push([seen.words.length, { side: patch.side, corner: cornerOf(node), shown: cutOf(node), covered: isCovered(node) }]);
    for (const part of node.parts) part.text ? addWords(node, part, seen) : gather(part, seen);
  }

  uidiff.appearance = (withDetails) => {
    uidiff.aim(0, uidiff.pageHeight());
    const seen = (uidiff.seen = { words: [], patches: [], textStyles: [], details: withDetails ? [] : null });
    const root = document.body && scanned();
    if (root) gather(root, seen);
    return {
      textStyles: seen.textStyles,
      details: seen.details,
      scrollsSideways: document.documentElement.scrollWidth > innerWidth,
      words: seen.words.map(({ text, rect, traits }) => [text.toWellFormed(), tidy(rect), traits]),
      patches: seen.patches.map(({ rect, isPicture, traits }) => [tidy(rect), isPicture, traits]),
    };
  };

  // Whether something is painted over any of these words of the last `appearance()`.
  uidiff.anyCovered = (places) => {
    const sheets = [...document.adoptedStyleSheets];
    const hitTestAll = new CSSStyleSheet();
    hitTestAll.replaceSync("*, ::before, ::after { pointer-events: auto !important }");
    document.adoptedStyleSheets = [...sheets, hitTestAll];
    const covered = places.map((at) => uidiff.seen.words[at]).some(({ element, rect }) => paint.isCovered({ element, solid: paint.letters(rect) }));
    document.adoptedStyleSheets = sheets;
    return covered;
  };

  // For the compiler, which knows the element: its words and patches in the appearance that was kept.
  uidiff.keepAppearance = () => void (uidiff.kept = uidiff.seen);

  uidiff.partsOf = (fingerprint) => {
    const [target, { words, patches }] = [uidiff.stamped(fingerprint), uidiff.kept];
    const within = (things) => things.flatMap(({ element }, at) => (target.contains(element) ? [at] : []));
    const follows = ({ element }) => target.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    const outer = patches.findLastIndex(({ element }) => element !== target && element.contains(target));
    const next = words.findIndex(follows);
    return { words: within(words), patches: within(patches), outer: outer < 0 ? null : outer, next: next < 0 ? words.length : next };
  };
})();
