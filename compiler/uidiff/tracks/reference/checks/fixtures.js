// Changes that the checks make to a page, to see how it copes. It needs facts.js.
(() => {
  const LONG = "W".repeat(4) + "abcdefghij".repeat(7) + "012345";
  const WIDE = "多语言内容测试 日本語のテキスト 한국어 문장 🙂🎉🧭";

  // The largest group of three or more like siblings; or the innermost in which only one shows the text `row`.
  function repeatedList(row) {
    const groups = [];
    for (const siblings of Map.groupBy(uidiff.shown("body *:not(svg *, option, br)"), (each) => each.parentElement).values()) {
      groups.push(...Map.groupBy(siblings, (each) => `${each.tagName} ${[...each.classList].sort()}`).values());
    }
    const size = (group) => group.reduce((sum, each) => sum + each.offsetWidth * each.offsetHeight || sum, 0);
    const lists = groups.filter((group) => group.length >= 3).sort((a, b) => size(b) - size(a));
    const isRow = (each) => !each.matches("td, th") && each.textContent.toLowerCase().includes(row.toLowerCase());
    const named = row ? lists.filter((group) => group.filter(isRow).length === 1 && !isOneLine(group)) : [];
    return named.at(-1) ?? lists[0];
  }

  // The parts of one row are siblings too, but no list.
  const isOneLine = (group) => group.every((each) => !each.childElementCount) && new Set(group.map((each) => Math.round((each.offsetTop + each.offsetHeight / 2) / 24))).size < 3;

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
  const { pause } = uidiff;

  Object.assign(uidiff, {
    async applyFixture(name, row) {
      const list = repeatedList(row);
      if (!list) return false;
      FIXTURES[name](list);
      await pause(200);
      return true;
    },

    shownWords() {
      const generated = this.shown("body *").flatMap((each) => ["::before", "::after"].map((part) => getComputedStyle(each, part).content));
      const isLegible = ({ parentElement }) => this.colour.contrast(getComputedStyle(parentElement).color, this.colour.backdrop(parentElement)) > 1.15;
      return [...this.textNodes().filter(isLegible).map((node) => node.data.trim()), ...generated.filter((text) => /^".+"$/.test(text))];
    },

    clickable(selector) {
      const fields = "a[href]:not([href^='#']), select, textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])";
      if (selector) return this.shown(selector);
      // A menu's links mostly just scroll, and would use up the tries.
      return this.shown(this.CONTROLS).filter((each) => !each.matches(`${fields}, :disabled`)).sort((a, b) => a.matches("a") - b.matches("a"));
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
      if (!this.changed) return false; // it only loaded the page again
      const hasChanged = () => this.changed.difference(this.restless).size > 0 && this.markup !== document.documentElement.outerHTML;
      const over = new Promise((done) => setTimeout(done, 300));
      await pause(300);
      return hasChanged() || over.then(hasChanged);
    },
  });
})();
