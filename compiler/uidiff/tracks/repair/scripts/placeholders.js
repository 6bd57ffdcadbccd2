// Gives a page other words, as a mock-up has. Every text keeps its number of lines, and the page its size.
// They are random letters of the page's own, since real words are easily typed into the page, and the images subtracted.
(() => {
  const SIGN = /\p{L}|\d/gu;
  const TRIES = 5;

  // `draws` are random numbers from 0 to 1.
  uidiff.usePlaceholders = (draws) => {
    let drawn = 0;
    const pick = (options) => options[Math.floor(draws[drawn++ % draws.length] * options.length)];
    const [range, walker, texts] = [new Range(), document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    const linesOf = (text) => (range.selectNodeContents(text), range.getClientRects().length);
    while (walker.nextNode()) if (walker.currentNode.data.trim() && linesOf(walker.currentNode)) texts.push(walker.currentNode);
    const kindOf = (letter) => letter.codePointAt(0) >> 10; // roughly, its script
    const letters = Map.groupBy(texts.flatMap(({ data }) => data.toLowerCase().match(/\p{L}/gu) ?? []), kindOf);
    const sizes = (text) => [linesOf(text), text.parentElement.offsetHeight, document.body.offsetHeight, document.documentElement.scrollWidth].join();

    function other(sign) {
      if (/\d/.test(sign)) return pick("123456789");
      const made = pick(letters.get(kindOf(sign)) ?? [sign]);
      return sign === sign.toLowerCase() ? made : made.toUpperCase();
    }

    for (const text of texts) {
      const [old, before] = [text.data, sizes(text)];
      for (let tries = TRIES; tries-- && text.data === old; ) {
        text.data = old.replace(SIGN, other);
        if (sizes(text) !== before) text.data = old;
      }
    }
    uidiff.relayout();
  };
})();
