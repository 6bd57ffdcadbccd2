// Loading and settling a frozen document. Other scripts add their functions to the same object.
globalThis.uidiff = {
  // Replaces the document without a navigation, which would cost a new frame and new scripts.
  // Says whether it needs a frame to settle: media controls size themselves after the first one.
  async load(html) {
    if (this.view) scrollTo({ top: 0, behavior: "instant" });
    this.view = null;
    this.hasShadowRoots = /shadowrootmode/i.test(html);
    document.open();
    const loaded = new Promise((resolve) => addEventListener("load", resolve, { once: true }));
    document.write(html);
    // `load` waits for a background image only if styles were computed, which they are not while a sheet is on its way.
    const restyle = ({ target }) => "sheet" in target && getComputedStyle(document.documentElement).display;
    for (const root of this.hasShadowRoots ? this.rootsIn(document) : [document]) {
      for (const type of ["load", "error"]) root.addEventListener(type, restyle, true);
    }
    document.close();
    await loaded; // readyState is "complete" already, while stylesheets are still on their way
    await this.settle();
    // Text in a <select> keeps the position that it had before its styles and font came.
    if (document.fonts.size || document.querySelector("select")) this.relayout();
    return document.querySelector("video, audio, iframe") !== null;
  },

  async settle() {
    document.documentElement.getBoundingClientRect(); // layout is what asks for fonts
    await document.fonts.ready;
    // Images are left for the capture to decode. After decode(), a scaled JPEG comes out in one of two ways.
  },

  // Layout that was updated piecemeal can lie a fraction of a pixel from that of a fresh load.
  relayout() {
    const root = document.documentElement;
    const style = root.getAttribute("style");
    root.style.setProperty("display", "none", "important");
    root.getBoundingClientRect();
    this.setAttribute(root, "style", style);
    root.getBoundingClientRect();
    this.holdScroll();
  },

  *rootsIn(root) {
    yield root;
    for (const element of root.querySelectorAll("*")) {
      const inner = element.shadowRoot ?? element.contentDocument;
      if (inner?.querySelectorAll) yield* this.rootsIn(inner);
    }
  },

  // `content-visibility: auto` leaves blank what is far from the window. A sheet overrides it, so no markup changes.
  async renderOffscreen() {
    const pathOf = (each, parent = each.parentElement) =>
      each === document.documentElement ? ":root" : `${parent ? pathOf(parent) : ":host"} > :nth-child(${[...each.parentNode.children].indexOf(each) + 1})`;
    const backgrounds = [];
    for (const root of this.rootsIn(document)) {
      if ((root.ownerDocument ?? root) !== document) continue;
      const sheet = (this.offscreenSheets ??= new WeakMap()).get(root) ?? new CSSStyleSheet();
      const override = () => {
        sheet.replaceSync("");
        // Asking for a style inside a closed <details> would change the boxes that are reported there.
        const skipped = [...root.querySelectorAll("*")].filter((each) => Element.prototype.checkVisibility.call(each) && getComputedStyle(each).contentVisibility === "auto");
        sheet.replaceSync(`@layer { ${skipped.map((each) => pathOf(each))} { content-visibility: visible !important; contain: content !important } }`);
        return skipped;
      };
      const skipped = override();
      if (!skipped.length) continue;
      if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
      if (!this.offscreenSheets.has(root)) new MutationObserver(override).observe(root, { subtree: true, childList: true });
      this.offscreenSheets.set(root, sheet);
      for (const each of skipped.flatMap((part) => [...part.querySelectorAll("*")])) {
        const src = /url\("(.*?)"\)/.exec(getComputedStyle(each).backgroundImage)?.[1];
        if (src) backgrounds.push(new Promise((done) => Object.assign(new Image(), { onload: done, onerror: done, src })));
      }
    }
    await Promise.all([this.settle(), ...backgrounds]);
  },

  pageHeight: () => Math.max(innerHeight, (document.scrollingElement ?? document.documentElement).scrollHeight),

  // The image starts `top` down the page. Its `height` may be more than the window's.
  aim(top, height) {
    this.view = { top, height };
    this.holdScroll();
    return scrollY;
  },

  // A relayout loses the scroll position, and scroll anchoring moves it after an edit.
  holdScroll() {
    if (this.view && scrollY !== this.view.top) scrollTo({ top: this.view.top, behavior: "instant" });
  },

  setAttribute(element, name, value) {
    element.setAttribute(name, value ?? ""); // without this, a style set through the CSSOM leaves style=""
    if (value === null) element.removeAttribute(name);
  },
};
