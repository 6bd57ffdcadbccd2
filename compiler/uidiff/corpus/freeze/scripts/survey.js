// Looks at a live page, from a world that the page's scripts cannot reach. Frames and shadow roots are included.
Object.assign(uidiff, {
  select: (root, selector) => [...root.querySelectorAll(selector)],

  roots(root = document) {
    const inner = this.select(root, "*").map((element) => element.shadowRoot ?? element.contentDocument);
    return [root, ...inner.filter((each) => each?.querySelectorAll).flatMap((each) => this.roots(each))];
  },

  documents() {
    return this.roots().filter((root) => root.documentElement);
  },

  all(selector) {
    return this.roots().flatMap((root) => this.select(root, selector));
  },

  force(element, styles) {
    for (const [name, value] of Object.entries(styles)) element.style?.setProperty(name, value, "important");
  },

  // Resolves once the page has no task left to run. Layout is forced, because layout asks for fonts and images.
  async idle(withFrame) {
    const drained = () => scheduler.postTask(() => {}, { priority: "background" });
    await drained();
    if (document.readyState === "loading") return false;
    document.documentElement?.getBoundingClientRect();
    if (withFrame) await new Promise(requestAnimationFrame);
    await drained();
    return true;
  },

  // The page's animations are paused. Ending them at set moments sends their events in a repeatable order.
  finishAnimations() {
    for (const animation of this.roots().flatMap((root) => root.getAnimations())) {
      const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
      if (ends && animation.playbackRate && animation.playState === "running") animation.finish();
    }
  },

  countElements() {
    return this.all("*").length;
  },

  xmlError: () => (document.contentType.includes("xml") && document.querySelector("parsererror div")?.textContent) || null,

  // Stylesheets that the screen does without.
  idleSheets() {
    const applies = (link) => link.matches("[rel~=stylesheet i]:not([rel~=alternate i])") && matchMedia(link.media).matches;
    const links = this.all("link[href]");
    const needed = new Set(links.filter((link) => applies(link) || link.hasAttribute("onload")).map((link) => link.href));
    return links.map((link) => link.href).filter((url) => !needed.has(url));
  },

  // What the page holds besides its header, menus and footer, and the element that a script should have filled.
  content() {
    const outside = (element) => element.checkVisibility() && !element.closest("header, nav, aside, footer");
    const shown = this.all("body, body *, :host *").filter(outside);
    const texts = shown.flatMap((element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE));
    const isLarge = (element) => element.matches("img, svg, canvas, video") && element.clientWidth * element.clientHeight > 40000;
    const mounts = shown.filter((element) => element.matches("main, [role=main], #root, #app, #__next, #__nuxt, #view, #content, app-root"));
    const isEmpty = (element) => !element.shadowRoot && !element.textContent.trim() && !element.querySelector(":not(div, router-outlet)");
    const empty = mounts.find(isEmpty);
    return {
      letters: texts.map((node) => node.data).join("").replace(/\s/g, "").length,
      images: shown.some(isLarge),
      empty: empty && document.scripts.length ? `<${empty.localName}${empty.id && ` id="${empty.id}"`}>` : null,
    };
  },

  refreshes() {
    return this.select(document, "meta[http-equiv=refresh i]:not(noscript *)").flatMap((meta) => {
      const [, delay, address] = /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?["']?([^"']+)/i.exec(meta.content) ?? [];
      const url = address && URL.parse(address, document.baseURI)?.href;
      return url ? [{ delay: parseFloat(delay), url }] : [];
    });
  },

  tailwindInput() {
    const classes = new Set(this.select(document, "[class]").flatMap((element) => [...element.classList]));
    const css = this.select(document, 'style[type="text/tailwindcss"]').map((style) => style.textContent);
    return { classes: [...classes].sort(), css: css.join("\n") };
  },

  setTailwind(css) {
    this.tailwindStyle ??= document.head.appendChild(document.createElement("style"));
    this.tailwindStyle.textContent = css;
  },

  setHidden(hidden) {
    const root = document.documentElement;
    if (!hidden) return this.setAttribute(root, "style", this.rootStyle);
    this.rootStyle = root.getAttribute("style");
    root.style.setProperty("display", "none", "important");
  },

  async readBlob(url) {
    try {
      const blob = await (await fetch(url)).blob();
      return { type: blob.type, base64: new Uint8Array(await blob.arrayBuffer()).toBase64() };
    } catch {
      return null;
    }
  },
});
