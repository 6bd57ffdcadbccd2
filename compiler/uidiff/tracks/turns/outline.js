// Lists a page's elements for the matcher, and finds them by fingerprint.
Object.assign(uidiff, {
  STAMP: "data-uidiff-id",

  stamped: (fingerprint) => document.querySelector(`[${uidiff.STAMP}="${fingerprint}"]`),

  // The body and what it holds, parents first. Afterwards `uidiff.outlined[index]` is the element of that entry.
  outline(most) {
    const entries = [];
    this.outlined = [];
    const pending = document.body ? [[document.body, null]] : [];
    while (pending.length && entries.length < most) {
      const [element, parent] = pending.pop();
      if (Element.prototype.matches.call(element, "script, style, template, link, meta, noscript")) continue;
      entries.push(this.entry(element, parent));
      this.outlined.push(element);
      if (element.localName === "svg") continue; // an SVG counts as one element
      const children = Element.prototype.querySelectorAll.call(element, ":scope > *");
      for (let at = children.length; at--; ) pending.push([children[at], entries.length - 1]);
    }
    return entries;
  },

  entry(element, parent) {
    const { getAttribute, getAttributeNames, checkVisibility } = Element.prototype;
    const names = getAttributeNames.call(element).filter((name) => name !== this.STAMP);
    const attributes = Object.fromEntries(names.map((name) => [name, getAttribute.call(element, name).slice(0, 600)]));
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    const text = (element.localName === "svg" ? element.textContent : own.join(" ")).replace(/\s+/g, " ").trim();
    const box = this.pageBox(element);
    const shown = box[2] > 0 && box[3] > 0 && checkVisibility.call(element, { visibilityProperty: true, opacityProperty: true });
    const inFlow = !["absolute", "fixed"].includes(getComputedStyle(element).position);
    const fingerprint = getAttribute.call(element, this.STAMP);
    return [parent, element.localName, text.slice(0, 600).toWellFormed(), attributes, box, shown, fingerprint, inFlow];
  },

  // In whole pixels of the full-page screenshot.
  pageBox(element) {
    const { left, top, right, bottom, width, height } = Element.prototype.getBoundingClientRect.call(element);
    const [x, y] = [Math.floor(left), Math.floor(top + scrollY)];
    return [x, y, width && Math.ceil(right) - x, height && Math.ceil(bottom + scrollY) - y];
  },
});
