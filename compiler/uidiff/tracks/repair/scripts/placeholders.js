// Gives a page other words, as a mock-up has. Every text keeps its number of lines, and the page its size.
(() => {
  const WORD = /\p{L}+|\d/gu;
  const TRIES = 3;

  // `draws` are random numbers from 0 to 1.
  uidiff.usePlaceholders = (draws) => {
    let drawn = 0;
    const pick = (options) => options[Math.floor(draws[drawn++ % draws.length] * options.length)];
    const [range, walker, texts] = [new Range(), document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    const linesOf = (text) => (range.selectNodeContents(text), range.getClientRects().length);
    while (walker.nextNode()) if (walker.currentNode.data.trim() && linesOf(walker.currentNode)) texts.push(walker.currentNode);
    const words = Map.groupBy(new Set(texts.flatMap(({ data }) => data.toLowerCase().match(/\p{L}+/gu) ?? [])), (word) => word.length);
    const sizes = (text) => [linesOf(text), text.parentElement.offsetHeight, document.body.offsetHeight, document.documentElement.scrollWidth].join();

    function other(word) {
      if (/\d/.test(word)) return pick("123456789");
      const made = pick(words.get(word.length) ?? [word]);
      return [...made].map((letter, at) => (word[at] === word[at]?.toLowerCase() ? letter : letter.toUpperCase())).join("");
    }

    for (const text of texts) {
      const [old, before] = [text.data, sizes(text)];
      for (let tries = TRIES; tries-- && text.data === old; ) {
        text.data = old.replace(WORD, other);
        if (sizes(text) !== before) text.data = old;
      }
    }
    uidiff.relayout();
  };
})();
