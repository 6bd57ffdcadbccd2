// Stamps a page with fingerprints, and writes every state in one manner, so that its form shows nothing of its history.
(() => {
  const HTML = "http://www.w3.org/1999/xhtml";
  const SPACES = /[ \t\n\r]+/g;
  const FIRST_ATTRIBUTES = ["id", "class"];
  const VERBATIM = "script, style, textarea, template, title, noscript, iframe, xmp, text, foreignObject, math";
  const stampable = () => [document.body, ...document.body.querySelectorAll("*:not(svg *)")];

  function tidyAttributes(element) {
    if (element.hasAttribute("class")) element.setAttribute("class", [...element.classList].join(" "));
    // A shorthand with var() that is partly overridden has no written form.
    if (element.hasAttribute("style") && element.style && !element.style.cssText.includes(": ;")) {
      element.setAttribute("style", element.style.cssText);
    }
    for (const name of ["class", "style"]) if (element.getAttribute(name) === "") element.removeAttribute(name);
    if (element.namespaceURI !== HTML && element.localName !== "svg") return;
    const rank = ({ name }) => (FIRST_ATTRIBUTES.includes(name) ? String(FIRST_ATTRIBUTES.indexOf(name)) : name);
    const sorted = [...element.attributes].sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
    if (sorted.every((attribute, at) => element.attributes[at] === attribute)) return;
    for (const attribute of sorted) element.setAttributeNode(element.removeAttributeNode(attribute));
  }

  // White space next to a block in the flow is never rendered.
  function isBlock(node) {
    if (node?.nodeType !== Node.ELEMENT_NODE) return false;
    const { display, position, float } = getComputedStyle(node);
    const inFlow = float === "none" && !["absolute", "fixed"].includes(position);
    return inFlow && /^(block|flex|grid|table|list-item|flow-root)/.test(display);
  }

  const hasContent = (element, pseudo) => !["none", "normal"].includes(getComputedStyle(element, pseudo).content);

  // What becomes of the white space among an element's children. All is read before any is written, which is quick.
  function plan(element, depth, changes) {
    if (element.matches(VERBATIM) || element.shadowRoot) return;
    for (const child of element.children) plan(child, depth + 1, changes);
    const { display, whiteSpaceCollapse } = getComputedStyle(element);
    if (whiteSpaceCollapse !== "collapse" || !element.firstChild) return;
    const isText = (node) => node?.nodeType === Node.TEXT_NODE;
    const hasWords = [...element.childNodes].some((node) => isText(node) && node.data.replace(SPACES, ""));
    const setsOutChildren = /flex|grid/.test(display) || element.matches("html, head, select, optgroup") || element.namespaceURI !== HTML;
    const ownLines = !/^(inline|contents|ruby.*|none)$/.test(display) || setsOutChildren;
    const nodes = [...element.childNodes];
    const blocks = nodes.map((node) => (setsOutChildren && !isText(node)) || isBlock(node));
    const breaks = blocks.includes(true) && ownLines && !(setsOutChildren && hasWords);
    // Gap n lies before node n. It is free if white space there makes no difference.
    const free = [...nodes, null].map((_, at) => {
      if (at === 0 && hasContent(element, "::before")) return blocks[0];
      if (at === nodes.length && hasContent(element, "::after")) return blocks[at - 1];
      return blocks[at - 1] || blocks[at] || (ownLines && (at === 0 || at === nodes.length));
    });
    changes.push({ element, nodes, free, breaks, depth });
  }

  function respace({ element, nodes, free, breaks, depth }) {
    const line = (level) => (breaks ? `\n${"  ".repeat(Math.max(level - 1, 0))}` : "");
    nodes.forEach((node, at) => {
      const isLast = at === nodes.length - 1;
      if (node.nodeType !== Node.TEXT_NODE) {
        if (free[at] && nodes[at - 1]?.nodeType !== Node.TEXT_NODE) node.before(line(depth + 1));
        if (isLast && free[at + 1]) node.after(line(depth));
        return;
      }
      const [text, closing] = [node.data.replace(SPACES, " "), line(isLast ? depth : depth + 1)];
      if (text === " ") node.data = !element.firstElementChild ? text : free[at] || free[at + 1] ? closing : text;
      else node.data = text.replace(/^ ?/, (space) => (free[at] ? line(depth + 1) : space)).replace(/ ?$/, (space) => (free[at + 1] ? closing : space));
    });
  }

  Object.assign(uidiff, {
    contents: () =>
      stampable().map((element) => [
        element.localName,
        element.textContent.replace(SPACES, " ").trim().toWellFormed(),
        element.getAttributeNames().sort().map((name) => [name, element.getAttribute(name)]),
      ]),

    stamp: (fingerprints) => stampable().forEach((element, at) => element.setAttribute(uidiff.STAMP, fingerprints[at])),

    // Gives a copy, and all that it holds, fingerprints of its own. Returns the copy's.
    restamp(copy, suffix) {
      for (const element of [copy, ...copy.querySelectorAll(`[${this.STAMP}]`)]) {
        element.setAttribute(this.STAMP, `${element.getAttribute(this.STAMP)}-${suffix}`);
      }
      return copy.getAttribute(this.STAMP);
    },

    tidyHtml() {
      // A comment can name what is missing.
      const comments = document.createNodeIterator(document, NodeFilter.SHOW_COMMENT);
      for (let comment; (comment = comments.nextNode()); ) comment.remove();
      document.normalize();
      const changes = [];
      plan(document.documentElement, 0, changes);
      changes.forEach(respace);
      while (document.body.nextSibling) document.body.nextSibling.remove(); // the parser would move it into the body
      return this.withTidyAttributes();
    },

    withTidyAttributes() {
      document.querySelectorAll("*").forEach(tidyAttributes);
      return this.serialise().replace(/^(<!DOCTYPE[^>]*>)/, "$1\n");
    },
  });
})();
