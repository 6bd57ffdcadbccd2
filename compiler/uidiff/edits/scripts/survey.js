// Lists the elements that can be targets, and the landmarks by which a person would find one.
(() => {
  const { facts, paint, colour } = uidiff;
  const HIT_TEST_ALL = new CSSStyleSheet();
  HIT_TEST_ALL.replaceSync("*, ::before, ::after { pointer-events: auto !important }");

  // By position alone, so repeated ids and odd class names cannot mislead it, and no edit changes it.
  function selectorOf(element) {
    if (element === document.body) return ":root > body";
    let place = 1; // a form's `children` can be a field of that name
    for (let each = element.previousElementSibling; each; each = each.previousElementSibling) place++;
    return `${selectorOf(element.parentElement)} > ${CSS.escape(element.localName)}:nth-child(${place})`;
  }

  // A wrapper is a target only if one of the selectors asks for it.
  function canBeTarget(node, selectors) {
    const { solid, element } = node;
    if (element === document.body || node.clipped || solid[2] - solid[0] < 8 || solid[3] - solid[1] < 8) return false;
    return paint.holds(paint.screen(), solid) && (facts.kindOf(node) !== null || selectors.some((selector) => element.matches(selector)));
  }

  // The element's text, if it is all in one text node.
  function soleText(node) {
    return node.texts.length === 1 && facts.runsOf(node).length === 1 && node.element.textContent.trim() === node.texts[0].text.data.trim()
      ? node.texts[0].text
      : null;
  }

  function isSelector(selector) {
    try {
      document.documentElement.matches(selector);
      return true;
    } catch {
      return false;
    }
  }

  // How the browser writes each value of a table once it is computed.
  function computedForms(property, values) {
    const probe = document.documentElement.appendChild(document.createElement("uidiff-probe"));
    const forms = values.map((value) => {
      probe.style.cssText = `display: none; ${property}: ${value}`;
      return colour.plain(getComputedStyle(probe).getPropertyValue(property));
    });
    probe.remove();
    return forms;
  }

  // Probing glyphs and trying edits ask for fonts that the page does not use. While one loads, text is measured in
  // another font and is not painted.
  async function loadEveryFont() {
    const waiting = [...document.fonts].filter((face) => face.status === "unloaded" || face.status === "loading");
    await Promise.allSettled(waiting.map((face) => face.load()));
    if (waiting.length) uidiff.relayout();
  }

  uidiff.survey = async ({ properties, tables, withText, selectors, wrappers, withStraddles }) => {
    const badSelectors = selectors.filter((selector) => !isSelector(selector));
    if (badSelectors.length) return { badSelectors };
    await loadEveryFont();
    document.adoptedStyleSheets = [];
    const root = document.body && paint.scan(document.body, undefined, paint.screen()[3] + 100);
    const drawn = root ? [...paint.walk(root)].filter((node) => paint.overlap(node.solid, paint.screen())) : [];
    // An overlay that ignores the pointer still covers what lies under it.
    const ignoresPointer = (style) => style.pointerEvents === "none";
    if (drawn.some((node) => ignoresPointer(node.style) || node.generated.some(ignoresPointer))) document.adoptedStyleSheets = [HIT_TEST_ALL];
    const targets = drawn.filter((node) => canBeTarget(node, wrappers ? selectors : []));
    uidiff.scene = { drawn, targets };
    return {
      unknown: properties.filter((property) => !CSS.supports(property, "initial")),
      missingGlyphs: uidiff.missingGlyphs(drawn),
      rootFontSize: parseFloat(getComputedStyle(document.documentElement).fontSize),
      targets: targets.map((node) => ({
        selector: selectorOf(node.element),
        facts: { ...facts.of(node), straddles: withStraddles ? facts.straddles(node) : 0 },
        matches: selectors.map((selector) => node.element.matches(selector)),
        isWrapper: facts.kindOf(node) === null,
        style: properties.map((property) => colour.plain(node.style.getPropertyValue(property))),
        text: withText ? (soleText(node)?.data.toWellFormed() ?? null) : null,
      })),
      computed: tables.map(([property, values]) => computedForms(property, values)),
    };
  };

  function nearestText({ solid, element }) {
    const gap = (rect) => Math.hypot(Math.max(rect[0] - solid[2], solid[0] - rect[2], 0), 1.5 * Math.max(rect[1] - solid[3], solid[1] - rect[3], 0));
    const readable = (node) => (node.texts.length || facts.kindOf(node) === "field") && facts.runsOf(node)[0]?.length > 1;
    const nearest = uidiff.scene.targets
      .filter((node) => node.element !== element && readable(node))
      .map((node) => ({ node, rect: node.texts.length ? node.texts.map((text) => text.solid).reduce(paint.union) : node.solid }))
      .sort((a, b) => gap(a.rect) - gap(b.rect))
      .find(({ node }) => !paint.isCovered(node));
    return nearest && gap(nearest.rect) < 200 ? { text: facts.runsOf(nearest.node)[0], rect: nearest.rect } : null;
  }

  // An icon with its word is a group, but a person would call it the link or button that it is.
  const roleOf = (node) => (facts.kindOf(node) === "group" && { a: "link", button: "button" }[node.element.localName]) || null;

  function landmarksOf(node) {
    const all = facts.runsOf(node);
    const telling = all.filter((run) => run.length > 1); // not a logo's initial
    const runs = telling.length ? telling : all;
    const neighbour = runs.length ? null : nearestText(node);
    return { rect: node.solid, first: runs[0] ?? null, last: runs.length > 1 ? runs.at(-1) : null, neighbour, role: roleOf(node) };
  }

  uidiff.landmarksOf = landmarksOf;

  // The target's landmarks, then those of every other element of its kind in its part of the screen.
  uidiff.landmarks = (selector) => {
    const { drawn } = uidiff.scene;
    const element = document.querySelector(selector);
    const target = facts.contentOf(drawn.find((node) => node.element === element));
    const signature = (node) => [facts.regionOf(node.solid), facts.runsOf(node).length > 0, facts.kindOf(node)].join();
    const wanted = signature(target);
    const isFrame = (node) => (node.element.contains(element) || element.contains(node.element)) && uidiff.measuring.distance(node.solid, target.solid) <= 8;
    const rivals = drawn.filter((node) => node !== target && !isFrame(node) && node.parent && signature(node) === wanted && !paint.isCovered(node));
    return [target, ...rivals].map(landmarksOf);
  };
})();
