// Changes that the checks make to a page, to see how it copes. It needs facts.js.
(() => {
  const LONG = "W".repeat(4) + "abcdefghij".repeat(7) + "012345";
  const WIDE = "多语言内容测试 日本語のテキスト 한국어 문장 🙂🎉🧭";

  // The largest group of three or more like siblings.
  function repeatedList() {
    const groups = [];
    for (const siblings of Map.groupBy(uidiff.shown("body *:not(svg *, option, br)"), (each) => each.parentElement).values()) {
      groups.push(...Map.groupBy(siblings, (each) => `${each.tagName} ${[...each.classList].sort()}`).values());
    }
    const size = (group) => group.reduce((sum, each) => sum + each.offsetWidth * each.offsetHeight || sum, 0);
    return groups.filter((group) => group.length >= 3).sort((a, b) => size(b) - size(a))[0];
  }

  function reword(element, text) {
    const longest = uidiff.textNodes(element).sort((a, b) => b.data.trim().length - a.data.trim().length)[0];
    if (longest) longest.data = text;
  }

  const FIXTURES = {
    zero_rows: (list) => list.forEach((each) => each.remove()),
    many_rows_300(list) {
      for (let n = list.length; n < 300; n++) list.at(-1).after(list[n % list.length].cloneNode(true));
    },
    long_string_80ch(list) {
      [...list.slice(0, 12), ...uidiff.shown("h1, h2, h3, h4, h5, h6").slice(0, 1)].forEach((each) => reword(each, LONG));
    },
    cjk_emoji: (list) => list.slice(0, 12).forEach((each) => reword(each, WIDE)),
  };
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

  Object.assign(uidiff, {
    async applyFixture(name) {
      const list = repeatedList();
      if (!list) return false;
      FIXTURES[name](list);
      await pause(200); // the page's own timers that are due sooner run first, however busy the machine is
      return true;
    },

    shownWords() {
      const generated = this.shown("body *").flatMap((each) => ["::before", "::after"].map((part) => getComputedStyle(each, part).content));
      return [...this.textNodes().map((node) => node.data.trim()), ...generated.filter((text) => /^".+"$/.test(text))];
    },

    clickable(selector) {
      const fields = "a[href]:not([href^='#']), select, textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])";
      return selector ? this.shown(selector) : this.shown(this.CONTROLS).filter((each) => !each.matches(`${fields}, :disabled`));
    },
    countClickable(selector) {
      return this.clickable(selector).length;
    },

    // Gives the point to click. What changes meanwhile with no click, as a clock does, will not count.
    async watchClick(selector, number) {
      const control = this.clickable(selector)[number];
      if (!control) return null;
      control.scrollIntoView({ block: "center", behavior: "instant" });
      const changed = (this.changed = new Set());
      const options = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((changes) => changes.forEach((each) => changed.add(each.target))).observe(document, options);
      await pause(200);
      this.restless = new Set(changed);
      this.markup = document.documentElement.outerHTML;
      const box = control.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    },
    async clickChangedPage() {
      await pause(300);
      if (!this.changed) return false; // it only loaded the page again
      return this.changed.difference(this.restless).size > 0 && this.markup !== document.documentElement.outerHTML;
    },
  });
})();
