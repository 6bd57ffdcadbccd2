// What an edit did: the `edit.*` facts (see spec/names.py), from the target's state before and after it.
// States are JSON, so that the two can also come from two separate documents.
(() => {
  const { facts, paint, colour } = uidiff;
  const distance = (a, b) => Math.max(...a.map((edge, i) => Math.abs(edge - b[i])));
  const rectOf = (node) => (node.nodeType === Node.TEXT_NODE ? (paint.textRects(node).reduce(paint.union, null) ?? [0, 0, 0, 0]) : paint.edges(node.getBoundingClientRect()));

  // Every box and text on the screen, as [element number, child number or -1, is it content and not mere backdrop].
  uidiff.marks = () => {
    const numbers = new Map([...document.body.querySelectorAll("*")].map((element, i) => [element, i]));
    return uidiff.scene.drawn.flatMap(({ element, boxed, generated, texts, box }) => {
      const number = numbers.get(element) ?? -1;
      const marks = texts.map(({ text }) => [number, [...element.childNodes].indexOf(text), true]);
      if (number >= 0 && (boxed || generated.length)) marks.push([number, -1, (box[2] - box[0]) * (box[3] - box[1]) < 0.1 * innerWidth * innerHeight]);
      return marks;
    });
  };

  function locate(marks) {
    const elements = document.body.querySelectorAll("*");
    return marks.map(([number, child, isContent]) => {
      const element = elements[number] ?? document.body;
      return { node: child < 0 ? element : (element.childNodes[child] ?? element), isContent };
    });
  }

  function enclosingBox(element) {
    for (let each = element; each !== document.body; each = each.parentElement) {
      if (paint.drawsBox(each, getComputedStyle(each))) return rectOf(each);
    }
    return paint.screen();
  }

  // The outline of a hovered or focused element, which may be all that it paints. The browser's own ring is 2px wider than it says.
  function ringOf(element) {
    const holder = element.closest("[data-uidiff-state]") ?? element.querySelector("[data-uidiff-state]");
    const style = holder && getComputedStyle(holder);
    if (!style || style.outlineStyle === "none") return null;
    const rects = [holder, ...(style.outlineStyle === "auto" ? holder.children : [])].filter((each) => each.getClientRects().length).map(rectOf);
    return rects.length ? paint.grow(rects.reduce(paint.union), Math.max(0, parseFloat(style.outlineWidth) + parseFloat(style.outlineOffset)) + 2) : null;
  }

  function stateOf(element, property, located, rects = located.map(({ node }) => rectOf(node))) {
    const node = paint.scan(element);
    const value = property ? getComputedStyle(element).getPropertyValue(property) : element.textContent.replace(/\s+/g, " ").trim();
    if (!node) return { value, gone: true };
    const written = [...paint.walk(node)].filter((each) => each.texts.length);
    const lines = (each) => each.texts.flatMap((text) => text.lines).map(paint.letters);
    const shapes = [...paint.walk(node)].flatMap((each) => (each.boxed ? [each.box] : lines(each)));
    const others = located.map(({ node: other }, i) => (element.contains(other) ? null : rects[i]));
    const touches = (rect, i) => {
      if (!rect || !located[i].isContent || located[i].node.contains(element)) return false;
      const core = located[i].node.nodeType === Node.TEXT_NODE ? paint.grow(rect, 0, -3) : rect;
      return shapes.some((shape) => paint.overlap(paint.grow(shape, -0.5), core));
    };
    const depth = (i) => {
      if (located[i].node.nodeType !== Node.TEXT_NODE) return 0;
      const shared = paint.textRects(located[i].node).flatMap((line) => shapes.map((shape) => paint.overlap(shape, paint.letters(line))));
      return Math.max(0, ...shared.filter(Boolean).map((rect) => Math.min(rect[2] - rect[0], rect[3] - rect[1])));
    };
    const touching = others.flatMap((rect, i) => (touches(rect, i) ? [i] : []));
    const frame = enclosingBox(element.parentElement);
    return {
      value,
      shown: facts.runsOf(node).join(" ").toWellFormed(),
      ink: paint.union(node.ink, ringOf(element)),
      outline: shapes.reduce(paint.union, null) ?? node.solid,
      pieces: [node.solid, ...node.parts.map((part) => part.solid)],
      lines: facts.countLines(node),
      border: facts.borderOf(node),
      spills: node.cut || written.some((each) => !paint.holds(enclosingBox(each.element), lines(each).reduce(paint.union))),
      escapes: [node.clipped, !paint.holds(paint.screen(), node.solid), !paint.holds(frame, shapes.reduce(paint.union, null) ?? node.solid)],
      pageWidth: document.documentElement.scrollWidth,
      contrast: Math.min(21, ...written.map((each) => colour.contrast(each.style.color, colour.backdrop(each.element)))),
      covered: paint.isCovered(node),
      touching,
      depths: touching.map(depth),
      others,
    };
  }

  // From the sides that a move carries forward or back, to the nearest side of something else that runs the same way.
  function gapOf({ outline, others }, now) {
    const [along, across] = Math.abs(now[0] - outline[0]) > Math.abs(now[1] - outline[1]) ? [0, 1] : [1, 0];
    const sides = (rect) => [rect[along], rect[along + 2]];
    const gapTo = (rect) => {
      const aside = Math.max(0, rect[across] - outline[across + 2], outline[across] - rect[across + 2]);
      return Math.hypot(aside, Math.min(...sides(rect).flatMap((side) => sides(outline).map((own) => Math.abs(side - own)))));
    };
    return others.reduce((least, rect) => (rect ? Math.min(least, gapTo(rect)) : least), paint.screen()[along + 2]);
  }

  function compare(before, after) {
    if (before.gone || after.gone) return { fault: "hidden", old: before.value, new: after.value };
    const extent = paint.overlap(paint.union(before.ink, after.ink), paint.screen()) ?? [0, 0, 0, 0];
    return {
      fault: before.covered ? "covered" : null,
      old: before.value,
      new: after.value,
      shown: [before.shown, after.shown],
      box: extent.map((edge, i) => (i < 2 ? Math.floor(edge) : Math.ceil(edge))),
      shift: Math.max(...before.pieces.map((piece, i) => (after.pieces[i] ? distance(piece, after.pieces[i]) : 0))),
      gap: gapOf(before, after.outline),
      lines: after.lines,
      border: after.border,
      displaces: before.others.filter((rect, i) => rect && distance(rect, after.others[i]) > 0.01).length,
      truncates: after.spills && !before.spills,
      collides: after.covered || after.touching.some((mark) => !before.touching.includes(mark)),
      overflows: after.pageWidth > before.pageWidth || after.escapes.some((escapes, i) => escapes && !before.escapes[i]),
      contrast: after.contrast,
      overlap: Math.max(0, ...after.depths.filter((_, i) => !before.touching.includes(after.touching[i]))),
      alike: false,
    };
  }

  function surveyed() {
    const scene = uidiff.scene;
    scene.located ??= locate(uidiff.marks());
    scene.rects ??= scene.located.map(({ node }) => rectOf(node));
    scene.states ??= new Map();
    return scene;
  }

  uidiff.measuring = { surveyed, stateOf, compare, rectOf, distance };

  // Measures an edit against the surveyed page. `change` makes the edit.
  uidiff.measure = (selector, property, change) => {
    const scene = surveyed();
    const element = document.querySelector(selector);
    const key = `${property} ${selector}`;
    if (!scene.states.has(key)) {
      const leftAstray = ({ node }, i) => element.contains(node) && distance(rectOf(node), scene.rects[i]) > 0;
      if (scene.located.some(leftAstray)) uidiff.relayout(); // by an earlier edit's undoing
      scene.states.set(key, stateOf(element, property, scene.located, scene.rects));
    }
    change(element);
    const outcome = compare(scene.states.get(key), stateOf(element, property, scene.located));
    return { ...outcome, matches: document.querySelectorAll(selector).length };
  };

  // False while every box and text is exactly where the fresh load put it, as after a change of colour.
  uidiff.hasMoved = () => uidiff.scene.located.some(({ node }, i) => distance(rectOf(node), uidiff.scene.rects[i]) > 0);

  // The same measurement in two halves: one on a surveyed page, and one on another document that holds the edit.
  uidiff.stateBefore = (selector, property) => {
    const marks = uidiff.marks();
    return { marks, state: stateOf(document.querySelector(selector), property, locate(marks)) };
  };

  uidiff.measureAfter = (selector, property, { marks, state }) => {
    const matches = document.querySelectorAll(selector);
    const after = matches.length ? stateOf(matches[0], property, locate(marks)) : { value: "", gone: true };
    return { ...compare(state, after), matches: matches.length };
  };
})();
