// Brings a live page to rest. It runs in a world of its own, which the page's scripts cannot tamper with.
Object.assign(uidiff, {
  spareFrames: 120,
  frame: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

  // Says whether its fonts and images came within `patience`. Once they have not, they are not waited for again.
  async rest(wholePage, patience) {
    if (this.isLate) patience = 0;
    const hasLoaded = await this.loaded(wholePage, patience);
    const hasScrolled = wholePage && document.scripts.length && (await this.scrollPastHidden());
    await this.still(wholePage);
    const isComplete = hasLoaded && (!hasScrolled || (await this.loaded(wholePage, patience)));
    this.isLate ||= !isComplete;
    return isComplete;
  },

  loaded(wholePage, patience) {
    const late = [...document.images].filter((image) => !image.complete && (wholePage || image.loading !== "lazy"));
    const loads = late.map((image) => {
      image.loading = "eager";
      return new Promise((done) => ["load", "error"].forEach((event) => image.addEventListener(event, done)));
    });
    const all = Promise.all([wholePage && this.renderOffscreen(), this.settle(), ...loads]).then(() => true);
    return Promise.race([all, new Promise((done) => setTimeout(done, patience, false))]);
  },

  // A script may animate frame by frame, or start one animation when another ends. One that never stops is left.
  async still(wholePage) {
    let hasChanged = this.endAnimations(wholePage);
    if (!document.scripts.length) return;
    const observer = new MutationObserver(() => (hasChanged = true));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    do {
      hasChanged = false;
      await this.frame();
      hasChanged = this.endAnimations(wholePage) || hasChanged;
    } while (hasChanged && this.spareFrames-- > 0);
    if (!hasChanged) this.spareFrames = 120;
    observer.disconnect();
  },

  // A fade-in is finished, or its content would stay hidden. What never ends is held on its first frame.
  endAnimations(wholePage) {
    let hasEnded = false;
    for (const animation of [...this.rootsIn(document)].flatMap((root) => root.getAnimations())) {
      if (animation.timeline?.axis) {
        if (wholePage && animation.timeline.subject) animation.cancel(); // it reveals on scrolling
      } else if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate) {
        hasEnded ||= animation.playState !== "finished";
        animation.finish();
      } else {
        animation.pause();
        animation.currentTime = 0;
      }
    }
    return hasEnded;
  },

  // Content often comes in when it is scrolled to. What goes again once it is out of view is held until the next input.
  async scrollPastHidden() {
    const [start, passed, screens, shown] = [scrollY, (this.passed ??= new WeakSet()), new Map(), new Map()];
    const lookOf = ({ opacity, visibility, transform, translate, scale, clipPath, filter }) =>
      ({ opacity, visibility, transform, translate, scale, clipPath, filter });
    const isHidden = (style) => style.opacity < 0.1 || style.visibility === "hidden";
    const mayMove = (style) => parseFloat(style.transitionDuration) && Object.values(lookOf(style)).some((each) => !/^(1|visible|none)$/.test(each));
    const isPinned = (each) => each && (/fixed|sticky/.test(getComputedStyle(each).position) || isPinned(each.parentElement));
    const waits = (each, style = getComputedStyle(each)) => (isHidden(style) || mayMove(style)) && each.offsetHeight;
    const waiting = [...document.querySelectorAll("body *")].filter((each) => waits(each));
    // A section that a menu links to is observed only to mark the menu.
    const hear = (event, [each] = event.composedPath()) => document.querySelector(`a[href="#${CSS.escape(each.id || " ")}"]`) || waiting.push(each);
    addEventListener("uidiff-observed", hear, true);
    dispatchEvent(new Event("uidiff-list-observed"));
    removeEventListener("uidiff-observed", hear, true);
    for (const each of waiting.filter((each) => !passed.has(each))) {
      passed.add(each);
      const half = Math.floor((2 * (each.getBoundingClientRect().top + start)) / innerHeight);
      if (half > 0) screens.get(half)?.push(each) ?? screens.set(half, [each]);
    }
    const go = (top) => (scrollTo({ top, behavior: "instant" }), this.frame().then(() => this.still(true)));
    for (const [half, elements] of [...screens].slice(0, 60)) {
      await go((half / 2 - 0.125) * innerHeight);
      for (const each of elements) if (!isHidden(getComputedStyle(each)) && !isPinned(each)) shown.set(each, lookOf(getComputedStyle(each)));
    }
    if (scrollY !== start) await go(start);
    for (const [each, look] of shown) {
      if (!isHidden(getComputedStyle(each))) continue;
      const held = each.animate([look, look], { fill: "both" });
      for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (held.cancel(), passed.delete(each)), { once: true, capture: true });
    }
    return screens.size > 0;
  },

  // It blinks.
  hideCaret() {
    if (!document.activeElement?.matches("input, textarea, [contenteditable]")) return;
    this.caretSheet ??= new CSSStyleSheet();
    this.caretSheet.replaceSync("* { caret-color: transparent !important }");
    if (!document.adoptedStyleSheets.includes(this.caretSheet)) document.adoptedStyleSheets.push(this.caretSheet);
  },
});
