// What an element paints and where, from geometry and style alone. A rectangle is [left, top, right, bottom].
uidiff.paint = (() => {
  const { alpha, FUNCTION } = uidiff.colour;
  const EVERYWHERE = [-1e6, -1e6, 1e6, 1e6];
  const SIDES = ["Top", "Right", "Bottom", "Left"];
  const TALL = /[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Thai}]/u; // their letters reach past a Latin font's line
  const REPLACED = new Set("img svg canvas video audio iframe object embed input select textarea progress meter".split(" "));

  const edges = (rect) => [rect.left, rect.top, rect.right, rect.bottom];
  const grow = (rect, x, y = x) => [rect[0] - x, rect[1] - y, rect[2] + x, rect[3] + y];
  const screen = () => [0, 0, innerWidth, uidiff.view?.height ?? innerHeight];
  const holds = (outer, inner) => inner[0] >= outer[0] - 1 && inner[1] >= outer[1] - 1 && inner[2] <= outer[2] + 1 && inner[3] <= outer[3] + 1;

  function union(a, b) {
    if (!a || !b) return a ?? b;
    return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
  }

  function overlap(a, b) {
    if (!a || !b) return null;
    const rect = [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
    return rect[2] > rect[0] && rect[3] > rect[1] ? rect : null;
  }

  function shadowsOf(value) {
    if (value === "none") return [];
    const colours = value.match(FUNCTION);
    return value.replace(FUNCTION, "").split(",").filter((_, i) => alpha(colours[i]) > 0);
  }

  function withShadows(rect, value) {
    return shadowsOf(value).reduce((extent, shadow) => {
      if (shadow.includes("inset")) return extent;
      const [x, y, blur = 0, spread = 0] = shadow.trim().split(/\s+/).map(parseFloat);
      // A blur's deviation is half its radius, and it is rendered out to three deviations.
      return union(extent, grow([rect[0] + x, rect[1] + y, rect[2] + x, rect[3] + y], 1.5 * blur + spread));
    }, rect);
  }

  const borderWidths = (style) =>
    SIDES.map((side) => {
      const width = parseFloat(style[`border${side}Width`]);
      return width && alpha(style[`border${side}Color`]) ? width : 0;
    });

  const isReplaced = (element) => REPLACED.has(element.localName) || element.shadowRoot !== null;
  const hasFill = (style) => alpha(style.backgroundColor) > 0 || style.backgroundImage !== "none";

  function drawsBox(element, style) {
    if (isReplaced(element) || (hasFill(style) && style.backgroundClip !== "text")) return true;
    return (style.borderWidth !== "0px" && borderWidths(style).some(Boolean)) || shadowsOf(style.boxShadow).length > 0;
  }

  // Generated content has no geometry to read. A clearfix renders nothing; the rest counts as filling the element.
  function generated(element) {
    if (bare?.has(element)) return [];
    const styles = ["::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo)).filter(({ content }) => content !== "none" && content !== "normal");
    if (!styles.length) bare?.add(element);
    return styles.filter((style) => style.display !== "none" && !(/^"\s*"$/.test(style.content) && !drawsBox({ shadowRoot: null }, style)));
  }

  // Asking for a pseudo-element's style is slow. A caller whose edits generate no content may have the answers kept.
  let bare = null;
  const rememberBare = () => void (bare = new WeakSet());

  // The same goes for any style. This scans with a caller's own way to get an element's.
  let styleOf = getComputedStyle;
  function scanWith(styles, element) {
    styleOf = styles;
    const node = scan(element);
    styleOf = getComputedStyle;
    return node;
  }

  const range = new Range();
  function textRects(node) {
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5).map(edges);
  }

  // A line's rectangle spans the font's whole ascent and descent; its letters keep to about the middle.
  const letters = (line) => grow(line, 0, -0.22 * (line[3] - line[1]));

  // `clips.flow` bounds children in the flow; `clips.absolute` bounds those that are positioned past this element.
  function clipOf(style, clips) {
    return style.position === "fixed" ? EVERYWHERE : style.position === "absolute" ? clips.absolute : clips.flow;
  }

  function clipsWithin(element, style, box, clips) {
    let flow = clipOf(style, clips);
    if (element !== document.body && style.display !== "inline" && style.overflow !== "visible") {
      const [x, y] = [style.overflowX, style.overflowY].map((each) => (each === "visible" ? EVERYWHERE : box));
      flow = overlap(flow, [x[0], y[1], x[2], y[3]]);
    }
    return { flow, absolute: style.position === "static" && style.transform === "none" ? clips.absolute : flow };
  }

  function clipsAround(element) {
    const parent = element.parentElement;
    if (element === document.body) return { flow: EVERYWHERE, absolute: EVERYWHERE };
    return clipsWithin(parent, getComputedStyle(parent), edges(parent.getBoundingClientRect()), clipsAround(parent));
  }

  // A tree of what is rendered. `solid` holds boxes and text; `ink` adds shadows, outlines and overhanging glyphs.
  // `clipped` says that an ancestor cuts the element, and `cut` that some text within it is cut.
  function scan(element, clips = clipsAround(element), limit = Infinity) {
    const box = edges(element.getBoundingClientRect());
    if (box[1] > limit && box[3] > box[1]) return null;
    const style = styleOf(element);
    if (style.display === "none" || style.opacity === "0" || style.clip === "rect(0px, 0px, 0px, 0px)") return null;
    const node = { element, style, box, texts: [], children: [], parts: [], solid: null, ink: null, cut: false };
    const visible = style.visibility === "visible";
    const clip = clipOf(style, clips);
    node.generated = visible ? generated(element) : [];
    node.boxed = visible && box[2] > box[0] && box[3] > box[1] && drawsBox(element, style);
    if (node.boxed || node.generated.length) {
      const outline = style.outlineStyle === "none" ? 0 : parseFloat(style.outlineWidth) + parseFloat(style.outlineOffset);
      node.solid = overlap(box, clip);
      node.ink = overlap(withShadows(grow(box, Math.max(0, outline)), style.boxShadow), clip);
    }
    if (!isReplaced(element)) scanContent(node, clipsWithin(element, style, box, clips), visible, limit);
    if (!node.solid) return null;
    node.clipped = !clip || (node.boxed ? !holds(clip, box) : node.children.some((child) => child.clipped));
    return node;
  }

  // Transparent text shows only where a background is clipped to it.
  function hasInk(element, style) {
    if (alpha(style.webkitTextFillColor) > 0) return true;
    for (let each = element; each; each = each.parentElement) {
      if (getComputedStyle(each).backgroundClip.includes("text")) return true;
    }
    return false;
  }

  function scanContent(node, clips, visible, limit) {
    const { element, style } = node;
    const add = (part) => {
      node.parts.push(part);
      node.solid = union(node.solid, part.solid);
      node.ink = union(node.ink, part.ink);
    };
    for (const child of element.childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE) {
        if (element.localName === "details" && !element.open && child.localName !== "summary") continue;
        const drawn = scan(child, clips, limit);
        if (!drawn) continue;
        drawn.parent = node;
        node.children.push(drawn);
        node.cut ||= drawn.cut;
        add(drawn);
      } else if (visible && child.nodeType === Node.TEXT_NODE && child.data.trim() && hasInk(element, style)) {
        const lines = textRects(child);
        const whole = lines.reduce(union, null);
        const solid = overlap(whole, clips.flow);
        if (!solid || solid[3] - solid[1] < 3) continue;
        const reach = TALL.test(child.data) ? [0.2, 0.3] : [style.fontStyle === "normal" ? 0.08 : 0.2, 0];
        const overhang = reach.map((ems) => ems * parseFloat(style.fontSize));
        const text = { text: child, lines, solid, ink: overlap(withShadows(grow(whole, ...overhang), style.textShadow), clips.flow) };
        node.texts.push(text);
        node.cut ||= lines.some((line) => !holds(clips.flow, letters(line)));
        add(text);
      }
    }
    if (node.solid && style.display === "list-item" && style.listStyleType !== "none") {
      const marker = 2 * parseFloat(style.fontSize);
      const start = style.direction === "rtl" ? node.box[2] : node.box[0];
      node.ink = union(node.ink, overlap([start - marker, node.solid[1], start + marker, node.solid[3]], clips.flow));
    }
  }

  function* walk(node) {
    yield node;
    for (const child of node.children) yield* walk(child);
  }

  function hides(element) {
    const style = getComputedStyle(element);
    if (!element.checkVisibility({ opacityProperty: true })) return false;
    const hasText = [...element.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
    return hasText || element instanceof SVGElement || drawsBox(element, style) || generated(element).length > 0;
  }

  // Hit-testing works only within the window. Fixed and sticky elements that come along on the way there are left out.
  // Scrolling is slow, so points that fit in one window share it.
  function stacksAt(points) {
    const isBelow = ([, y]) => y >= innerHeight && y < screen()[3];
    const levels = points.filter(isBelow).map(([, y]) => y);
    const [top, bottom] = [Math.min(...levels), Math.max(...levels)];
    if (bottom - top > innerHeight / 2) return points.flatMap((point) => stacksAt([point]));
    const stacks = points.map((point) => (isBelow(point) ? null : document.elementsFromPoint(...point)));
    if (!levels.length) return stacks;
    scrollTo({ top: (top + bottom - innerHeight) / 2, behavior: "instant" });
    const moved = scrollY;
    const below = points.map(([x, y], at) => (stacks[at] ? [] : document.elementsFromPoint(x, y - moved)));
    const tops = new Map([...new Set(below.flat())].map((element) => [element, element.getBoundingClientRect().top]));
    uidiff.holdScroll();
    for (const [element, was] of tops) if (Math.abs(element.getBoundingClientRect().top - moved - was) >= 1) tops.delete(element);
    return stacks.map((stack, at) => stack ?? below[at].filter((element) => tops.has(element)));
  }

  const within = (solid, x, y) => [solid[0] + x * (solid[2] - solid[0]), solid[1] + y * (solid[3] - solid[1])];

  // Hit-tests a grid of points for something rendered on top.
  function isCovered({ element, solid }, points = [[0.5, 0.5], [0.1, 0.2], [0.9, 0.2], [0.1, 0.8], [0.9, 0.8], [0.3, 0.5], [0.7, 0.5]]) {
    let reached = false;
    for (const stack of stacksAt(points.map(([x, y]) => within(solid, x, y)))) {
      const depth = stack.findIndex((each) => element.contains(each));
      if (depth < 0) continue;
      if (stack.slice(0, depth).some(hides)) return true;
      reached = true;
    }
    return !reached;
  }

  // An icon is mostly holes, and a gradient may fade out.
  function isOpaque(element, { backgroundColor, backgroundImage }) {
    if (alpha(backgroundColor) >= 0.9 || element.matches("img, video")) return true;
    if (element.localName === "svg") return element.getBoundingClientRect().height > 64;
    return backgroundImage.includes("gradient(") ? (backgroundImage.match(FUNCTION) ?? []).every((stop) => alpha(stop) >= 0.9) : backgroundImage !== "none";
  }

  // The share of a grid of points at which something opaque is in front. The page's own background never is.
  function coveredShare({ element, solid }) {
    const steps = [0.1, 0.3, 0.5, 0.7, 0.9];
    const backdrop = hasFill(getComputedStyle(document.documentElement)) ? "html" : "html, body";
    const covers = (each) => !each.matches(backdrop) && each.checkVisibility({ opacityProperty: true }) && isOpaque(each, getComputedStyle(each));
    const points = stacksAt(steps.flatMap((x) => steps.map((y) => within(solid, x, y))));
    const above = points.flatMap((stack) => (stack.some((each) => element.contains(each)) ? [stack.slice(0, stack.findIndex((each) => element.contains(each)))] : []));
    return above.length ? above.filter((stack) => stack.some(covers)).length / above.length : 1;
  }

  return { rememberBare, isOpaque, coveredShare, edges, grow, screen, holds, union, overlap, letters, textRects, borderWidths, hasFill, drawsBox, isReplaced, scan, scanWith, walk, isCovered };
})();
