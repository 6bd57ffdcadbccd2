// Writes a document as HTML that parses back to the same tree. outerHTML loses the doctype, shadow roots,
// carriage returns and the first line break of a <pre>.
(() => {
  const HTML = "http://www.w3.org/1999/xhtml";
  const names = (list) => new Set(list.split(" "));
  const VOID = names("area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr");
  const RAW_TEXT = names("style script xmp iframe noembed noframes noscript");
  const DROPS_FIRST_NEWLINE = names("pre textarea listing");
  const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\u00a0": "&nbsp;", "\r": "&#13;" };
  const escapeText = (text) => text.replace(/[&<>\u00a0\r]/g, (character) => ENTITIES[character]);
  const escapeValue = (text) => text.replace(/[&<>"\u00a0\r]/g, (character) => ENTITIES[character]);

  // A form's controls hide the form's own properties when they share a name with one, such as "attributes".
  const getter = (type, name) => {
    const { get } = Object.getOwnPropertyDescriptor(type.prototype, name);
    return (node) => get.call(node);
  };
  const [childNodes, nodeType] = ["childNodes", "nodeType"].map((name) => getter(Node, name));
  const [attributes, localName] = ["attributes", "localName"].map((name) => getter(Element, name));

  function children(parent) {
    let html = "";
    for (const node of childNodes(parent)) {
      const type = nodeType(node);
      if (type === Node.ELEMENT_NODE) html += element(node);
      else if (type === Node.COMMENT_NODE) html += `<!--${node.data.replace(/(^-?|--!?)>/g, "$1 >")}-->`;
      else if (type === Node.TEXT_NODE || type === Node.CDATA_SECTION_NODE) html += escapeText(node.data);
    }
    return html;
  }

  function element(node) {
    const name = localName(node);
    let tag = `<${name}`;
    for (const attribute of attributes(node)) tag += ` ${attribute.name}="${escapeValue(attribute.value)}"`;
    if (node.namespaceURI !== HTML) return `${tag}>${children(node)}</${name}>`;
    return VOID.has(name) ? `${tag}>` : `${tag}>${content(node, name)}</${name}>`;
  }

  function content(node, name) {
    if (RAW_TEXT.has(name)) return node.textContent.replace(new RegExp(`</(?=${name})`, "gi"), "<\\/");
    if (name === "template") return children(node.content);
    const shadow = node.shadowRoot ? `<template shadowrootmode="open">${children(node.shadowRoot)}</template>` : "";
    const html = shadow + children(node);
    return DROPS_FIRST_NEWLINE.has(name) && html.startsWith("\n") ? `\n${html}` : html;
  }

  // The doctype decides the layout mode. A malformed one can read well once parsed, so the mode is checked.
  uidiff.doctype = (doc = document) => {
    let written = "";
    if (doc.doctype) {
      const { name, publicId, systemId } = doc.doctype;
      const keyword = publicId ? ` PUBLIC "${publicId}"` : systemId ? " SYSTEM" : "";
      written = `<!DOCTYPE ${name}${keyword}${systemId ? ` "${systemId}"` : ""}>`;
    }
    if (new DOMParser().parseFromString(written, "text/html").compatMode === doc.compatMode) return written;
    return doc.compatMode === "BackCompat" ? "" : "<!DOCTYPE html>";
  };

  uidiff.serialise = (doc = document) => (uidiff.doctype(doc) + children(doc)).toWellFormed();

  // The browser's own writer is much quicker, and loses nothing of most documents that were parsed and never scripted.
  uidiff.serialiseLoaded = () => {
    const html = document.documentElement.outerHTML;
    const opensWithNewline = (node) => node.firstChild?.data?.startsWith("\n");
    const wouldLose = uidiff.hasShadowRoots || html.includes("\r") || [...document.querySelectorAll([...DROPS_FIRST_NEWLINE].join())].some(opensWithNewline);
    return wouldLose ? uidiff.serialise() : (uidiff.doctype() + html).toWellFormed();
  };
})();
