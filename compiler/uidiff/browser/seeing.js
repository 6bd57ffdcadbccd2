// Shared definitions for scripts that inspect a page: images, word boundaries, parents and opacity.
uidiff.seeing = (() => {
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
  const BITMAPS = "img, image, canvas, video, iframe, object, embed";
  const PICTURES = `${BITMAPS}, svg, input[type=image]`;

  const hasPicture = (style) => /url\(|image-set\(/.test(style.backgroundImage + style.content + style.borderImageSource);

  // A background keeps its gradients.
  const withoutPictures = (layers) => (layers.includes("image-set(") ? "none" : layers.replace(/url\("[^"\\]*(\\.[^"\\]*)*"\)/g, "none"));

  // As the page is rendered, so through slots and shadow roots.
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;

  function* upFrom(element) {
    for (let each = element; each; each = parentOf(each)) yield each;
  }

  function* elementsIn(root) {
    for (const element of root.querySelectorAll("*")) {
      yield element;
      if (element.shadowRoot) yield* elementsIn(element.shadowRoot);
    }
  }

  function opacityOf(element) {
    return upFrom(element).reduce((product, each) => {
      const { opacity, filter } = getComputedStyle(each);
      return product * opacity * (/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
    }, 1);
  }

  return { UNSPACED, BITMAPS, PICTURES, hasPicture, withoutPictures, parentOf, upFrom, elementsIn, opacityOf };
})();
