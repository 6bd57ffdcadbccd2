// Scripts can build trees that no HTML describes, such as a <div> in a <p>. This makes them writable, keeping their look.
(() => {
  const HTML = "http://www.w3.org/1999/xhtml";
  const MOST_RENAMED = 400;
  const LEAVES = "area, br, col, embed, hr, img, input, link, meta, source, track, wbr, iframe, textarea";
  const LOGICAL = /(^|-)(block|inline|start|end)(-|$)/; // each repeats a physical property
  const OPAQUE = new Set(["noscript", "script", "style", "template", "noembed", "noframes", "xmp", "title"]);

  // Runs `change`, then writes onto each element in `scope` whichever of its computed styles were altered.
  // `change` returns the element that took the place of `scope`, if one did.
  uidiff.keepingStyles = (scope, change) => {
    const styles = (element) => new Map([...element.computedStyleMap()].map(([name, value]) => [name, [...value].join(", ")]));
    const before = new Map([scope, ...uidiff.select(scope, "*")].map((element) => [element, styles(element)]));
    const replacement = change();
    for (const [original, wanted] of before) {
      const element = original === scope ? (replacement ?? scope) : original;
      const found = styles(element);
      for (const [name, value] of wanted) {
        if (found.get(name) !== value && !LOGICAL.test(name)) element.style?.setProperty(name, value);
      }
    }
  };

  function wrapRuns(parent, selector, tag) {
    let wrapper = null;
    for (const child of [...parent.children]) {
      if (!child.matches(selector)) wrapper = null;
      else (wrapper ??= parent.insertBefore(parent.ownerDocument.createElement(tag), child)).append(child);
    }
  }

  function rename(element) {
    const standIn = element.ownerDocument.createElement(`uidiff-${element.localName.replace(/[^\w-]/g, "-")}`);
    for (const attribute of element.attributes) standIn.setAttributeNode(attribute.cloneNode());
    standIn.append(...element.childNodes);
    element.replaceWith(standIn);
    return standIn;
  }

  // A form with a field named "children" hides the property of that name.
  const elementsIn = (parent) => [...parent.childNodes].filter((node) => node.nodeType === Node.ELEMENT_NODE);

  function firstMisplaced(live, parsed) {
    const twins = elementsIn(parsed);
    for (const [index, child] of elementsIn(live).entries()) {
      const twin = twins[index];
      if (twin?.localName.toLowerCase() !== child.localName.toLowerCase()) return child;
      if (OPAQUE.has(child.localName)) continue;
      const inShadow = child.shadowRoot && twin.shadowRoot && firstMisplaced(child.shadowRoot, twin.shadowRoot);
      const found = inShadow || firstMisplaced(child, twin);
      if (found) return found;
    }
    return null;
  }

  function normalise(doc) {
    const { head, body, documentElement } = doc;
    if (!body || documentElement.namespaceURI !== HTML) return;
    const strays = [...documentElement.children].filter((child) => child !== head && child !== body);
    for (const stray of strays) {
      const first = stray.compareDocumentPosition(body) & Node.DOCUMENT_POSITION_FOLLOWING;
      const parent = first && stray.matches("style, link") ? head : body;
      uidiff.keepingStyles(stray, () => void parent.moveBefore(stray, first && parent === body ? body.firstChild : null));
    }
    for (let renamed = 0; renamed < MOST_RENAMED; renamed++) {
      const misplaced = firstMisplaced(body, Document.parseHTMLUnsafe(uidiff.serialise(doc)).body);
      if (!misplaced || misplaced.localName.startsWith("uidiff-")) return;
      uidiff.keepingStyles(misplaced, () => rename(misplaced));
    }
  }

  uidiff.normalise = () => {
    for (const child of uidiff.all(`:is(${LEAVES}) > *, head > :not(style, link, meta, title, base)`)) child.remove();
    for (const [parents, children, tag] of [
      ["table", "col", "colgroup"],
      ["table, thead, tbody, tfoot", "td, th", "tr"],
      ["table", "tr", "tbody"],
    ]) {
      for (const parent of uidiff.all(`:is(${parents}):has(> :is(${children}))`)) {
        uidiff.keepingStyles(parent, () => wrapRuns(parent, children, tag));
      }
    }
    uidiff.documents().forEach(normalise);
  };
})();
