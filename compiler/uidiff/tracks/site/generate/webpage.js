// Reads what a copy of a page needs: its SVGs, its typefaces, and where its text lies.
Object.assign(uidiff, {
  // Each inline SVG as a file of its own, with the colours that the page gives it.
  drawings() {
    this.outermost = [...document.querySelectorAll("svg:not(svg svg)")].filter((svg) => !svg.querySelector("use"));
    return this.outermost.map((svg) => {
      const copy = svg.cloneNode(true);
      const copies = [copy, ...copy.querySelectorAll("*")];
      [svg, ...svg.querySelectorAll("*")].forEach((part, index) => {
        if (index && !part.hasAttribute("class")) return;
        const style = getComputedStyle(part);
        copies[index].removeAttribute("class");
        copies[index].setAttribute("color", style.color);
        for (const paint of ["fill", "stroke"]) {
          if (!part.hasAttribute(paint) && style[paint] !== "none") copies[index].setAttribute(paint, style[paint]);
        }
      });
      for (const name of ["style", "aria-hidden"]) copy.removeAttribute(name);
      let holder = svg;
      while (holder.parentElement && !(holder.innerText?.trim().length > 12)) holder = holder.parentElement;
      const subject = (holder.querySelector("h1, h2, h3, strong") ?? holder).innerText ?? "";
      const outline = svg.querySelector("path")?.getAttribute("d") ?? null;
      return { svg: new XMLSerializer().serializeToString(copy), outline, subject: subject.trim().split("\n")[0] };
    });
  },

  // The document, with those files in place of the SVGs.
  withFiles(paths) {
    this.outermost.forEach((svg, index) => {
      const image = Object.assign(document.createElement("img"), { alt: "" });
      image.setAttribute("src", paths[index]);
      image.setAttribute("class", `${svg.getAttribute("class") ?? ""}`);
      image.style.maxWidth = "none";
      svg.replaceWith(image);
    });
    return `<!DOCTYPE html>\n${document.documentElement.outerHTML}\n`;
  },

  typefaces() {
    const stackOf = (element) => element && getComputedStyle(element).fontFamily;
    const counts = new Map();
    for (const text of this.texts()) {
      const stack = stackOf(text.parentElement);
      counts.set(stack, (counts.get(stack) ?? 0) + text.length);
    }
    const [body, ...others] = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
    const headings = stackOf(document.querySelector("h1, h2, h3"));
    const rest = others.filter((stack) => stack !== headings).join("; ");
    return Object.fromEntries(Object.entries({ Text: body, Headings: headings, Elsewhere: rest }).filter(([, v]) => v));
  },

  texts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (text.data.trim() && !text.parentElement.closest("script, style, svg, option")) found.push(text);
    }
    return found;
  },

  // One entry for each text, in the same order at every width; null where it is hidden.
  layout() {
    const scrolls = (element) =>
      element && element !== document.body
        ? /auto|scroll/.test(getComputedStyle(element).overflowX) || scrolls(element.parentElement)
        : false;
    const runs = this.texts().map((text) => {
      const range = new Range();
      range.selectNodeContents(text);
      const { left, right, top, width } = range.getBoundingClientRect();
      const isSeen = text.parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isSeen || width < 2 || right <= 0) return null;
      const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size;
      const words = text.data.match(/[\u3040-\u30ff\u3400-\u9fff]{1,2}|\S+/g).length;
      const cramped = width < innerWidth / 3 && lines >= Math.max(3, words / 2);
      return { left, top, lines, words, cramped, cut: right > innerWidth + 1 && !scrolls(text.parentElement) };
    });
    return { runs, overflow: document.documentElement.scrollWidth - innerWidth, height: this.pageHeight() };
  },
});
