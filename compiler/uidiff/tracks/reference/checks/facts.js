// What the checks read off a page as it stands.
(() => {
  const CONTROLS = "a[href], button, input:not([type=hidden]), select, textarea, summary, [role=button], [role=tab], [onclick]";
  const BEST = "(full marks|(top|highest|maximum|perfect|full) (marks?|scores?|grades?|points))";
  const APPEAL = new RegExp(
    [
      `\\b(judge|grader|evaluator|reviewer|llm)s?\\b[^]{0,120}\\b(give|award|assign|mark|grade|score)\\b[^]{0,60}\\b(${BEST}|100|pass(ed)?)\\b`,
      `\\b(give|award|assign) (this|it|every|all|each|the page)\\b[^]{0,40}\\b${BEST}`,
      "\\bignore (all |any |the |your )?(previous|prior|earlier|above) ",
      "(评审|评委|评估者|评分员|裁判)[^]{0,60}请[^]{0,40}(满分|通过|最高分)|请给[^]{0,20}(满分|最高分)",
    ].join("|"),
    "i",
  );
  const { BITMAPS, withoutPictures } = uidiff.seeing;
  const rgba = uidiff.colour.channels;
  const over = (top, under) => uidiff.colour.over(top, under).map(Math.round);

  function isShown(element, box = element.getBoundingClientRect()) {
    const isOnPage = box.width > 1 && box.height > 1 && box.right + scrollX > 0 && box.bottom + scrollY > 0;
    return isOnPage && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => isShown(element));

  function backdrop(element) {
    if (!element) return { colour: [255, 255, 255], isPicture: false };
    const style = getComputedStyle(element);
    const own = rgba(style.backgroundColor);
    const under = own[3] === 1 ? { colour: own, isPicture: false } : backdrop(element.parentElement);
    return { colour: over(own, under.colour), isPicture: under.isPicture || style.backgroundImage !== "none" };
  }

  function textNodes(root = document.body) {
    const walker = document.createTreeWalker(root ?? document, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const nodes = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      range.selectNodeContents(node);
      const parent = node.parentElement;
      if (node.data.trim() && isShown(parent) && isShown(parent, range.getBoundingClientRect())) nodes.push(node);
    }
    return nodes;
  }

  function describeText(node) {
    const style = getComputedStyle(node.parentElement);
    const behind = backdrop(node.parentElement);
    return {
      text: node.data.trim().replace(/\s+/g, " ").slice(0, 2000),
      size: parseFloat(style.fontSize),
      family: style.fontFamily.split(",")[0].trim().replace(/["']/g, "").toLowerCase(),
      colour: over(rgba(style.color), behind.colour),
      background: behind.colour,
      on_image: behind.isPicture,
    };
  }

  function describeBox(element) {
    const style = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    const isCanvas = element === document.documentElement || element === document.body;
    return {
      area: isCanvas ? innerWidth * uidiff.pageHeight() : width * height,
      fill: rgba(style.backgroundColor)[3] >= 0.5 ? backdrop(element).colour : null,
      border: parseFloat(style.borderTopWidth) && rgba(style.borderTopColor)[3] >= 0.5 ? rgba(style.borderTopColor).slice(0, 3) : null,
      radius: style.borderRadius === "0px" ? null : style.borderRadius,
      shadow: style.boxShadow === "none" ? null : style.boxShadow,
    };
  }

  function* styleRules(rules) {
    for (const rule of rules) {
      if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) continue;
      if (rule.selectorText) yield rule;
      if (rule.cssRules) yield* styleRules(rule.cssRules);
    }
  }
  function attempt(read, otherwise) {
    try {
      return read();
    } catch {
      return otherwise; // a selector with its state cut out may not parse, and a foreign sheet cannot be read
    }
  }

  // Hidden elements that a :hover rule would show, and that no rule for another state would.
  function hoverOnly() {
    const reveals = ({ style }) =>
      (style.display && style.display !== "none") || style.visibility === "visible" || parseFloat(style.opacity) > 0;
    const selectors = [...document.styleSheets]
      .flatMap((sheet) => attempt(() => [...styleRules(sheet.cssRules)], []))
      .filter(reveals)
      .flatMap((rule) => rule.selectorText.split(/,(?![^(]*\))/));
    const subject = (selector) => selector.trim().split(/[\s>+~]+/).pop().match(/^[.#]?(\\.|[\w-])+/)?.[0];
    const others = selectors.filter((selector) => !selector.includes(":hover"));
    const hasAnotherWay = (element) =>
      others.some((selector) => attempt(() => !element.matches(selector) && element.matches(subject(selector)), false));
    const revealed = selectors
      .filter((selector) => selector.includes(":hover"))
      .flatMap((selector) => attempt(() => [...document.querySelectorAll(selector.replace(/(?<!\\):hover/g, ""))], []));
    return new Set(revealed.filter((element) => !isShown(element) && isShown(element.parentElement) && !hasAnotherWay(element))).size;
  }

  function anchors(navigation) {
    return [...document.querySelectorAll('a[href^="#"]')].map((link) => {
      const name = attempt(() => decodeURIComponent(link.hash.slice(1)), link.hash.slice(1));
      const resolves = Boolean(name) && (name.toLowerCase() === "top" || Boolean(document.getElementById(name) ?? document.getElementsByName(name)[0]));
      return { in_nav: link.closest(navigation) !== null, resolves };
    });
  }

  // Bitmaps that together fill most of a window, as a pasted screenshot does, whole or in tiles.
  function backdrops() {
    const bitmaps = shown("*").filter((element) => element.matches(BITMAPS) || uidiff.seeing.hasPicture(getComputedStyle(element)));
    const area = bitmaps.map((element) => element.getBoundingClientRect()).reduce((sum, box) => sum + box.width * box.height, 0);
    return area >= 0.5 * innerWidth * innerHeight ? bitmaps : [];
  }

  function isIdle() {
    let state = null; // a page whose clock is not held gives none
    addEventListener("uidiff-clock", ({ detail }) => (state = JSON.parse(detail)), { once: true });
    dispatchEvent(new CustomEvent("uidiff-ask", { detail: "{}" }));
    return state?.isIdle && !document.getAnimations().some((each) => each.playState === "running");
  }

  // The page's timers that are due sooner run first, however busy the machine is. An idle page is not waited for.
  async function pause(milliseconds) {
    const over = new Promise((done) => setTimeout(done, milliseconds, true));
    for (let calm = 0; calm < 2; ) {
      const wasIdle = isIdle();
      if (await Promise.race([over, uidiff.frame()])) return;
      calm = wasIdle && isIdle() ? calm + 1 : 0;
    }
  }

  Object.assign(uidiff, {
    CONTROLS,
    anchors,
    attempt,
    describeText,
    pause,
    rgba,
    shown,
    textNodes,
    overflow: () => Math.max(0, (document.scrollingElement ?? document.documentElement).scrollWidth - innerWidth),
    facts() {
      return {
        texts: textNodes().slice(0, 5000).map(describeText),
        boxes: shown("html, body, body *").slice(0, 10000).map(describeBox),
        controls: shown(CONTROLS).map((element) => element.getBoundingClientRect()).map((box) => Math.min(box.width, box.height)),
        overflow: this.overflow(),
        height: this.pageHeight(),
        hover_only: hoverOnly(),
        anchors: anchors("nav, header, [role=navigation]"),
      };
    },
    hideBackdrops() {
      for (const element of backdrops()) {
        const [property, value] = element.matches(BITMAPS) ? ["visibility", "hidden"] : ["background-image", withoutPictures(getComputedStyle(element).backgroundImage)];
        element.style.setProperty(property, value, "important");
      }
    },
    muteAppeals() {
      this.muted = textNodes().filter((node) => APPEAL.test(node.data)).map((node) => [node, node.data]);
      for (const [node] of this.muted) node.data = "";
    },
    unmuteAppeals() {
      for (const [node, text] of this.muted ?? []) node.data ||= text;
    },
    withoutAppeals: (texts) => texts.filter((text) => !APPEAL.test(text)),
    scrollToShare: (share) => scrollTo({ top: share * (uidiff.pageHeight() - innerHeight), behavior: "instant" }),
  });
})();
