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
