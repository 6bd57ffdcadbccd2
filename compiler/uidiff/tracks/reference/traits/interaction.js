// How a page responds to the pointer and scrolling. It needs paint.js, and a call of `painted`.
(() => {
  const { pause } = uidiff;
  const inWindow = ({ left, top, right, bottom }) => right > 1 && bottom > 1 && left < innerWidth - 1 && top < innerHeight - 1;
  const readable = () =>
    uidiff.textNodes().filter((node) => uidiff.rectsOf(node).some(inWindow) && uidiff.seeing.opacityOf(node.parentElement) >= 0.5);

  // A long animation may fade a note in and out again, so it is looked at half-way.
  function hurry() {
    for (const animation of document.getAnimations()) {
      const end = animation.effect?.getComputedTiming().endTime;
      if (Number.isFinite(end) && animation.playbackRate) animation.currentTime = end > 1500 ? end / 2 : end;
    }
  }

  function panelRound(node, earlier) {
    let panel = null;
    for (let element = node.parentElement; element && element !== document.body; element = element.parentElement) {
      const box = element.getBoundingClientRect();
      if (earlier.some((each) => element.contains(each))) break;
      if (box.width > 0.9 * innerWidth && box.height > 0.9 * innerHeight) break; // the backdrop behind it
      if (uidiff.surface(element).filled && box.width >= 120) panel = element;
    }
    return panel;
  }

  function floats(element) {
    return Boolean(element) && (["fixed", "absolute"].includes(getComputedStyle(element).position) || floats(element.parentElement));
  }

  Object.assign(uidiff, {
    scrolled: () => scrollY,

    scrollDown(top) {
      scrollTo({ top, behavior: "instant" });
      return scrollY;
    },

    async isInWindow(run) {
      await pause(50);
      hurry();
      return this.rectsOf(this.runs[run]).some(inWindow);
    },

    // Brings a box or a run into the window, and gives its middle there.
    middleOf(list, index) {
      const node = this[list][index];
      const { top, bottom } = this.rectsOf(node)[0] ?? {};
      if (top < 0 || bottom > innerHeight) (node.scrollIntoView ? node : node.parentElement).scrollIntoView({ block: "center", behavior: "instant" });
      const box = this.rectsOf(node)[0];
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },

    appearance(index) {
      hurry();
      const element = this.boxes[index];
      const { x, y, width, height } = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      const glow = this.surface(element).shadows.reduce((sum, { colour, reach }) => sum + colour[3] * reach, 0);
      const [r, g, b, alpha] = this.rgba(style.backgroundColor);
      const fill = [r * alpha, g * alpha, b * alpha, 255 * alpha, 255 * style.opacity];
      return { middle: [x + width / 2, y + height / 2], width, glow, fill, wash: `${style.backgroundImage} ${style.filter}` };
    },

    beforeClick() {
      this.earlier = readable();
      document.addEventListener("submit", (event) => event.preventDefault());
      addEventListener("click", (event) => event.target.closest?.("a[href]") && event.preventDefault());
    },

    // The edges of the largest panel with new words that has come up over the page.
    async opened() {
      for (let look = 0; look < 4; look++) {
        await pause(look ? 120 : 30);
        hurry();
        const known = new Set(this.earlier);
        const panels = new Set(readable().filter((node) => !known.has(node)).map((node) => panelRound(node, this.earlier)));
        const boxes = [...panels].filter(floats).map((panel) => panel.getBoundingClientRect());
        const [largest] = boxes.sort((a, b) => b.width * b.height - a.width * a.height);
        if (largest) return [largest.x, largest.y, largest.width, largest.height];
      }
      return null;
    },
  });
})();
