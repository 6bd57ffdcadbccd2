// Markup cannot put an element in the top layer, so modal dialogs and popovers become ordinary elements above the rest.
(() => {
  const HIGHEST = 2 ** 31 - 1;
  const BACKDROP = "display position inset background backdrop-filter filter opacity mix-blend-mode border-radius box-shadow mask pointer-events";
  const { force } = uidiff;
  const layers = [];

  function backdropOf(element) {
    const style = getComputedStyle(element, "::backdrop");
    const backdrop = element.ownerDocument.createElement("div");
    force(backdrop, { all: "initial" });
    for (const name of BACKDROP.split(" ")) force(backdrop, { [name]: style.getPropertyValue(name) });
    return backdrop;
  }

  // An ancestor could clip, fade or cover the element. Copies of them that have no boxes keep selectors matching.
  function moveToBody(element) {
    const doc = element.ownerDocument;
    if (element.getRootNode() !== doc || element.parentNode === doc.body || !doc.body.contains(element)) return;
    const ancestors = [];
    for (let each = element.parentElement; each !== doc.body; each = each.parentElement) ancestors.unshift(each);
    let parent = doc.body;
    for (const ancestor of ancestors) {
      parent = parent.appendChild(doc.createElement("div"));
      for (const attribute of ancestor.attributes) if (/^(class|data-.*)$/.test(attribute.name)) parent.setAttributeNode(attribute.cloneNode());
      parent.setAttribute("data-uidiff-ancestor", "");
      force(parent, { display: "contents" });
    }
    doc.head.appendChild(doc.createElement("style")).textContent = "[data-uidiff-ancestor]::before,[data-uidiff-ancestor]::after{content:none!important}";
    element.before(doc.createElement("template"));
    parent.moveBefore(element, null);
  }

  function lower(element) {
    if (element.matches(":popover-open")) element.hidePopover();
    else if (element.matches(":modal")) {
      element.close();
      element.setAttribute("open", "");
    }
    moveToBody(element);
  }

  // A popover loses its anchor, which was the button that opened it.
  function putBack(element, was) {
    const isOff = (now) => now.x !== was.x || now.y !== was.y;
    if (!isOff(element.getBoundingClientRect())) return;
    const { width, height } = getComputedStyle(element);
    force(element, { "position-area": "none", inset: "0 auto auto 0", margin: "0", "place-self": "start", width, height });
    const now = element.getBoundingClientRect();
    force(element, { left: `${was.x - now.x}px`, top: `${was.y - now.y}px` });
  }

  // Called for each node of the top layer, from the lowest up.
  uidiff.addLayer = (node) => node.matches?.("dialog:modal, :popover-open") && layers.push(node);

  uidiff.lowerLayers = () => {
    if (!layers.length) return;
    const floor = HIGHEST - 2 * layers.length;
    for (const element of uidiff.all("*")) if (getComputedStyle(element).zIndex > floor) force(element, { "z-index": floor });
    const found = layers.map((element) => [element, backdropOf(element), element.getBoundingClientRect()]);
    // Closing one can close another, so the styles of all are read first.
    layers.reduce((change, element) => () => uidiff.keepingStyles(element, change), () => layers.forEach(lower))();
    found.forEach(([element, backdrop, was], index) => {
      force(backdrop, { "z-index": floor + 2 * index + 1 });
      force(element, { "z-index": floor + 2 * index + 2 });
      if (element.getRootNode().host) element.before(backdrop);
      else element.ownerDocument.body.append(backdrop);
      putBack(element, was);
    });
  };
})();
