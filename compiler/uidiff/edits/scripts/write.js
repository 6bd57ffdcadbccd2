// Writes an edit into the page, by one of the mechanisms, and takes it out again.
(() => {
  let undo = [];

  function setAttribute(element, name, value) {
    const old = element.getAttribute(name);
    undo.push(() => uidiff.setAttribute(element, name, old));
    uidiff.setAttribute(element, name, value);
  }

  const isText = (node) => node?.nodeType === Node.TEXT_NODE;

  function keepChildren(parent) {
    const kept = [...parent.childNodes].map((node) => [node, node.data]);
    undo.push(() => {
      for (const node of [...parent.childNodes]) if (!kept.some(([old]) => old === node)) node.remove();
      let next = null;
      for (const [node, data] of kept.toReversed()) {
        if (node.parentNode !== parent) parent.insertBefore(node, next);
        if (isText(node)) node.data = data;
        next = node;
      }
    });
  }

  function remove(element) {
    keepChildren(element.parentNode);
    element.remove();
  }

  function copy(element) {
    const twin = element.cloneNode(true);
    keepChildren(element.parentNode);
    const isSpaced = [element.previousSibling, element.nextSibling].some((node) => isText(node) && !node.data.trim());
    element.after(isSpaced ? " " : "", twin);
    return twin;
  }

  const mechanisms = {
    // Appended as text: going through element.style would respell the declarations that are there.
    inline(element, { property, value }) {
      const old = (element.getAttribute("style") ?? "").replace(/[\s;]*$/, "");
      setAttribute(element, "style", `${old && old + "; "}${property}: ${value} !important`);
    },

    // Other code, and the same style.
    restate(element, { property }) {
      mechanisms.inline(element, { property, value: getComputedStyle(element).getPropertyValue(property) });
    },

    class(element, { remove, add, css }) {
      setAttribute(element, "class", [...element.classList].flatMap((name) => (name === remove ? add : name)).join(" "));
      if (!css) return;
      const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: css }));
      undo.push(() => style.remove());
    },

    text(element, { value }) {
      const node = [...element.childNodes].find((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
      const old = node.data;
      undo.push(() => (node.data = old));
      node.data = value;
    },
  };

  // For tracks with mechanisms of their own.
  uidiff.writing = { mechanisms, setAttribute, keepChildren, remove, copy, onRevert: (step) => undo.push(step) };

  // It forces a layout, and an edit cannot scroll a page that is at its top.
  const holdScroll = () => uidiff.view?.top && uidiff.holdScroll();

  uidiff.revert = () => {
    for (const step of undo.reverse()) step();
    undo = [];
    holdScroll();
  };

  function write(element, edit) {
    const made = mechanisms[edit.mechanism](element, edit);
    holdScroll();
    return made;
  }

  const measure = (edit, change) => (edit.mechanism in uidiff.outright ? uidiff.measureOutright(edit, change) : uidiff.measure(edit.selector, edit.property, change));

  // The document as it would be with all of these edits.
  uidiff.htmlWith = (edits) => {
    const elements = edits.map((edit) => document.querySelector(edit.selector)); // before any of them changes place
    edits.forEach((edit, i) => write(elements[i], edit));
    const html = uidiff.serialiseLoaded();
    uidiff.revert();
    return html;
  };

  // Measures edits in order, and stops after the first that seems worth a capture. The page is left as it was.
  uidiff.tryEdits = (edits) => {
    const outcomes = [];
    for (const edit of edits) {
      const outcome = measure(edit, (element) => write(element, edit));
      uidiff.revert();
      outcomes.push(outcome);
      if (!(outcome.fault || outcome.displaces || outcome.truncates || outcome.overflows)) break;
    }
    return outcomes;
  };

  // Leaves the edit in the page, laid out as a fresh load would lay it out.
  uidiff.applyEdit = async (edit) => {
    if (edit.mechanism in uidiff.outright) uidiff.relayout();
    const outcome = measure(edit, (element) => {
      const made = write(element, edit);
      if (uidiff.hasMoved()) uidiff.relayout();
      return made;
    });
    await uidiff.settle(); // a new weight may need another font file
    return outcome;
  };

  // Measures one edit on several elements, and leaves it in the page. `settleEdit` must come before a capture.
  uidiff.measureOn = (edit, selectors) => {
    const outcomes = [];
    const from = (at) => {
      if (at === selectors.length) write(document.querySelector(edit.selector), edit);
      else outcomes[at] = uidiff.measure(selectors[at], edit.property, () => from(at + 1));
    };
    from(0);
    return outcomes;
  };

  uidiff.settleEdit = () => (uidiff.hasMoved() && uidiff.relayout(), uidiff.settle());

  // The element's classes that set a property: those in `certain`, and those in `likely` that the value depends on.
  uidiff.classesThatSet = (selector, property, certain, likely) => {
    const element = document.querySelector(selector);
    const value = () => getComputedStyle(element).getPropertyValue(property);
    const old = value();
    return [...element.classList].reverse().filter((name) => {
      if (!new RegExp(likely).test(name)) return false;
      mechanisms.class(element, { remove: name, add: [] });
      const matters = value() !== old;
      uidiff.revert();
      return matters || new RegExp(certain).test(name);
    });
  };

  // Logical properties are left out, since they repeat the physical ones.
  const isPhysical = (name) => !/^--|(^|-)(inline|block)(-|$)|^border-(start|end)-/.test(name);
  let physical;

  function computedStyle(element) {
    physical ??= [...getComputedStyle(element)].filter(isPhysical);
    const style = element.computedStyleMap();
    return new Map(physical.map((name) => [name, style.getAll(name).join()]));
  }

  // Where the style that `edit` gives differs from the style that `model` gives, with the model's values.
  uidiff.styleDrift = (edit, model) => {
    const element = document.querySelector(edit.selector);
    const inUse = edit.add.some((name) => document.getElementsByClassName(name).length);
    const [got, wanted] = [edit, model].map((each) => {
      write(element, each);
      const style = { all: computedStyle(element), value: getComputedStyle(element).getPropertyValue(model.property) };
      uidiff.revert();
      return style;
    });
    const drift = [...wanted.all].filter(([name, value]) => got.all.get(name) !== value);
    return { inUse, tookEffect: got.value === wanted.value, drift: Object.fromEntries(drift) };
  };
})();
