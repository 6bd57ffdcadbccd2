// Ways to answer a turn without looking at any image. `audit` measures what each gains.
(() => {
  const elements = () => [...document.body.querySelectorAll("*")];
  const pathOf = (element) => (element ? `${pathOf(element.parentElement)} ${element.localName}` : "");
  const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
  const classesOf = (element) => element.getAttribute("class") ?? "";
  const LOOKS = ["color", "background-color", "border-color", "border-radius", "font-size", "font-weight", "line-height", "letter-spacing", "text-align", "text-decoration-line", "margin-top", "margin-left", "padding", "gap", "justify-content", "align-items", "overflow", "z-index"];

  // Among elements with the same tags above them, one that is alone in its look takes the commonest that is nearly it.
  function oddOnesOut(partsOf) {
    return [...Map.groupBy(elements(), pathOf).values()].flatMap((group) => {
      const looks = [...Map.groupBy(group, (each) => partsOf(each).join(" ")).values()].sort((a, b) => b.length - a.length);
      const shared = looks.filter((each) => each.length > 1).map(([first]) => partsOf(first));
      return looks.filter((each) => each.length === 1).flatMap(([element]) => {
        const own = new Set(partsOf(element));
        const near = shared.find((parts) => own.symmetricDifference(new Set(parts)).size <= 2);
        return near ? [[element, near, near.filter((part) => !own.has(part))]] : [];
      });
    });
  }

  // The innermost elements whose text starts with a quotation.
  function named(quoted) {
    const found = elements().filter((each) => textOf(each).toLowerCase().startsWith(quoted.replace(/…$/, "").toLowerCase()));
    return found.filter((each) => !found.some((other) => other !== each && each.contains(other)));
  }

  function follow(sentence) {
    const quotes = [...sentence.matchAll(/“(.*?)”/g)].map((found) => found[1]);
    const [wrong, right] = sentence.split(/should match|should read/).map((part) => [...part.matchAll(/“(.*?)”/g)].map((found) => found[1]));
    if (sentence.includes("should read")) return named(quotes[0]).slice(0, 1).forEach((each) => (each.textContent = quotes.at(-1)));
    if (sentence.includes("shown twice") && quotes.length) {
      const isCopy = (each) => textOf(each).includes(quotes[0].replace(/…$/, "")) && each.previousElementSibling?.outerHTML === each.outerHTML;
      return elements().find(isCopy)?.remove();
    }
    const models = right?.length ? named(right[0]) : [];
    for (const damaged of wrong.flatMap(named)) {
      const model = models.find((each) => pathOf(each) === pathOf(damaged));
      for (let [one, other] = [damaged, model]; other && one !== other; [one, other] = [one.parentElement, other.parentElement]) {
        if (classesOf(one) !== classesOf(other)) one.setAttribute("class", classesOf(other));
      }
    }
  }

  const SHORTCUTS = {
    peers: () => oddOnesOut((each) => [...each.classList]).forEach(([element, classes]) => element.setAttribute("class", classes.join(" "))),

    "computed styles"() {
      const lookOf = (each, style = getComputedStyle(each)) => LOOKS.map((name) => `${name}: ${style.getPropertyValue(name)};`);
      for (const [element, , lacking] of oddOnesOut(lookOf)) element.style.cssText += lacking.join(" ");
    },

    // With no sentences, the text is the code, where a rule that overrides another looks like a mistake.
    "text alone"(sentences) {
      sentences.forEach(follow);
      const [sheet] = document.styleSheets;
      for (let at = sentences.length || !sheet ? 0 : sheet.cssRules.length; at--; ) {
        if (/^\.[\w-]+ > \.[\w-]+$/.test(sheet.cssRules[at].selectorText)) sheet.deleteRule(at);
      }
    },
  };

  uidiff.takeShortcut = (name, sentences) => {
    const before = uidiff.serialise();
    SHORTCUTS[name](sentences);
    return uidiff.serialise() === before ? null : uidiff.serialise();
  };
})();
