// Finds characters that are rendered as a font's empty box, by comparing their outline with an unassigned one's.
uidiff.missingGlyphs = (() => {
  const UNASSIGNED = "\u0378";
  const TO_CHECK = /[^\0-\u024f\p{Z}\p{Cf}\p{M}]/gu; // Latin is always there; spaces and marks have no box of their own
  const pen = document.createElement("canvas").getContext("2d");
  const pinned = new Map();

  function outline(character) {
    const size = pen.measureText(character);
    return [size.width, size.actualBoundingBoxLeft, size.actualBoundingBoxRight, size.actualBoundingBoxAscent].join();
  }

  return (nodes) => {
    const known = document.fonts.size ? new Map() : pinned; // a page's own fonts change the answers
    const missing = new Set();
    const check = (text, style) => {
      const characters = text.match(TO_CHECK);
      if (!characters) return;
      const font = `${style.fontStyle} ${style.fontWeight} 40px ${style.fontFamily}`;
      for (const character of characters) {
        if (!known.has(font + character)) {
          pen.font = font;
          if (!known.has(font)) known.set(font, outline(UNASSIGNED));
          known.set(font + character, outline(character) === known.get(font));
        }
        if (known.get(font + character)) missing.add(character);
      }
    };
    for (const node of nodes) {
      for (const { text } of node.texts) check(text.data, node.style);
      for (const style of node.generated) check(style.content, style);
      if (node.element.matches("input, textarea")) check(node.element.value || node.element.placeholder, node.style);
    }
    return missing.size;
  };
})();
