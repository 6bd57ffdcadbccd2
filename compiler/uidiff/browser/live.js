// Brings a live page to rest. It runs in a world of its own, which the page's scripts cannot tamper with.
Object.assign(uidiff, {
  async rest(wholePage) {
    const late = [...document.images].filter((image) => !image.complete && (wholePage || image.loading !== "lazy"));
    const loads = late.map((image) => {
      image.loading = "eager";
      return new Promise((done) => ["load", "error"].forEach((event) => image.addEventListener(event, done)));
    });
    const patience = new Promise((done) => setTimeout(done, 3000));
    await Promise.race([Promise.all([this.settle(), ...loads]), patience]);
    if (wholePage && document.scripts.length) await this.scrollPastVeiled();
    // A fade-in is finished, or its content would stay hidden. What never ends is held on its first frame.
    for (const animation of document.getAnimations()) {
      if (animation.timeline instanceof ScrollTimeline) {
        if (wholePage && animation.timeline instanceof ViewTimeline) animation.cancel(); // it reveals on scrolling
      } else if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate) {
        animation.finish();
      } else {
        animation.pause();
        animation.currentTime = 0;
      }
    }
  },

  // Content often fades in when it is first scrolled to.
  async scrollPastVeiled() {
    const [start, passed] = [scrollY, (this.passed ??= new WeakSet())];
    const isVeiled = (element) => getComputedStyle(element).opacity < 0.1 && !passed.has(element) && element.offsetHeight;
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const go = (top) => (scrollTo({ top, behavior: "instant" }), frame().then(frame));
    const veiled = [...document.querySelectorAll("body *")].filter(isVeiled);
    veiled.forEach((element) => passed.add(element));
    const tops = veiled.map((element) => element.getBoundingClientRect().top + start);
    const screens = new Set(tops.map((top) => Math.floor((2 * top) / innerHeight)).filter((half) => half > 0));
    for (const half of [...screens].slice(0, 60)) await go((half / 2 - 0.125) * innerHeight);
    if (scrollY !== start) await go(start);
  },

  // It blinks.
  hideCaret() {
    if (!document.activeElement?.matches("input, textarea, [contenteditable]")) return;
    this.caretSheet ??= new CSSStyleSheet();
    this.caretSheet.replaceSync("* { caret-color: transparent !important }");
    if (!document.adoptedStyleSheets.includes(this.caretSheet)) document.adoptedStyleSheets.push(this.caretSheet);
  },
});
