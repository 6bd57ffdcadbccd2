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
    // A fade-in is finished, or its content would stay hidden. What never ends is held on its first frame.
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate) {
        animation.finish();
      } else {
        animation.pause();
        animation.currentTime = 0;
      }
    }
  },

  // It blinks.
  hideCaret() {
    if (!document.activeElement?.matches("input, textarea, [contenteditable]")) return;
    this.caretSheet ??= new CSSStyleSheet();
    this.caretSheet.replaceSync("* { caret-color: transparent !important }");
    if (!document.adoptedStyleSheets.includes(this.caretSheet)) document.adoptedStyleSheets.push(this.caretSheet);
  },
});
