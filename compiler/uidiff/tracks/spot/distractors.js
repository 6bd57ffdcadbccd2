// Gives text other words that take the same room, so that no box moves and only the wording differs.
(() => {
  const { paint } = uidiff;
  const TRIES = 3;
  const SLACK = 1.5; // px by which a line's end may move: too little to pass for an edit, or to hide one
  const WORD_SLACK = 6;
  const CHOICES = 40;
  // Its words are ligatures, so another word would be another icon. Many stacks of text fonts end in a symbol font.
  const ICON_FONT = /^[^,]*(icon|symbol|awesome)/i;
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
  const TOKEN = new RegExp(`[${UNSPACED}]|[0-9]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}]){2,}`, "gu");
  const SCRIPTS = ["Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Hangul", "Han", "Hiragana", "Katakana"].map((name) => new RegExp(`\\p{sc=${name}}`, "u"));
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");

  function textNodes() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    return nodes;
  }

  // With room for accents, descenders and shadows.
  const inkOf = (node) => paint.textRects(node).map((rect) => paint.grow(rect, 3 + 0.3 * (rect[3] - rect[1])));

  // Words replace those of the same font, which is sure to have their letters, and of the same script and case.
  const poolOf = (style, word) => [style.fontFamily, SCRIPTS.findIndex((script) => script.test(word)), /^\p{Lu}/u.test(word), /\p{Ll}/u.test(word)].join();

  function widthIn(style) {
    canvas.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const spacing = parseFloat(style.letterSpacing) || 0;
    return (word) => canvas.measureText(style.textTransform === "uppercase" ? word.toUpperCase() : word).width + spacing * word.length;
  }

  function otherText(text, style, pools, random) {
    const width = widthIn(style);
    let excess = 0; // each word makes up for those before it
    return text.replace(TOKEN, (word) => {
      const pool = /[0-9]/.test(word) ? [..."123456789"] : [...pools.get(poolOf(style, word))];
      const start = Math.floor(random() * pool.length);
      const others = [...pool.slice(start), ...pool.slice(0, start)].filter((each) => each !== word && Math.abs(each.length - word.length) <= 2).slice(0, CHOICES);
      const wanted = width(word) - excess;
      const [best] = others.map((each) => [each, width(each) - wanted]).sort((a, b) => Math.abs(a[1]) - Math.abs(b[1]));
      if (!best || Math.abs(best[1]) > WORD_SLACK) return word;
      excess = best[1];
      return best[0];
    });
  }

  const within = (slack, old, now) => old.length === now.length && old.every((rect, i) => uidiff.measuring.distance(rect, now[i]) <= slack);
  const around = (node) => [node.parentElement, ...node.parentElement.childNodes].filter((each) => each !== node && each.nodeType !== Node.COMMENT_NODE).map(uidiff.measuring.rectOf);

  // Each text with the rectangles that it may paint in.
  uidiff.texts = () => textNodes().map((node) => [node.data.toWellFormed(), inkOf(node)]);

  // The document with other words in this share of its texts, where such words fit.
  uidiff.reworded = (share, seed) => {
    const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const shown = textNodes()
      .map((node) => ({ node, ink: inkOf(node), style: getComputedStyle(node.parentElement) }))
      .filter(({ node, ink, style }) => !node.parentElement.closest("svg") && !ICON_FONT.test(style.fontFamily) && ink.some((rect) => paint.overlap(rect, paint.screen())));
    const pools = new Map();
    for (const { node, style } of shown) {
      for (const word of node.data.match(TOKEN) ?? []) pools.set(poolOf(style, word), (pools.get(poolOf(style, word)) ?? new Set()).add(word));
    }
    for (const { node, style } of shown) {
      if (random() >= share) continue;
      const [old, lines, neighbours] = [node.data, paint.textRects(node), around(node)];
      for (let tries = 0; tries < TRIES && node.data === old; tries++) {
        node.data = otherText(old, style, pools, random);
        if (!within(SLACK, lines, paint.textRects(node)) || !within(0, neighbours, around(node))) node.data = old;
      }
    }
    return uidiff.serialiseLoaded();
  };
})();
