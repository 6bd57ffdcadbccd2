// The mechanisms by which defects are made and fixed. Each names its element by fingerprint, and can be reverted.
(() => {
  const { mechanisms, setAttribute, keepChildren } = uidiff.writing;
  const isText = (node) => node?.nodeType === Node.TEXT_NODE;
  const hasWords = (node) => isText(node) && node.data.trim() !== "";

  function amongSiblings(fingerprint) {
    uidiff.restyles([uidiff.stamped(fingerprint).parentElement]);
    return uidiff.stamped(fingerprint);
  }

  Object.assign(mechanisms, {
    classes(_, { fingerprint, alike = [], value }) {
      const elements = [fingerprint, ...alike].map(uidiff.stamped);
      uidiff.restyles(elements);
      for (const element of elements) setAttribute(element, "class", value);
    },

    words: (_, edit) => mechanisms.text(uidiff.stamped(edit.fingerprint), edit),

    remove: (_, { fingerprint }) => uidiff.writing.remove(amongSiblings(fingerprint)),

    copy: (_, { fingerprint, suffix }) => uidiff.restamp(uidiff.writing.copy(amongSiblings(fingerprint)), suffix),

    // Beside a sibling or at one end of the parent, with the white space that it had on either side.
    insert(_, { parent, sibling, isAfter, html }) {
      const [holder, mark] = [parent, sibling].map((id) => id && uidiff.stamped(id));
      keepChildren(holder);
      uidiff.restyles([holder]);
      const [onward, edge] = isAfter ? ["nextSibling", /^[ \n]+/] : ["previousSibling", /[ \n]+$/];
      for (let node = mark ? mark[onward] : isAfter ? holder.firstChild : holder.lastChild; isText(node); node = node[onward]) {
        if ((node.data = node.data.replace(edge, ""))) break;
      }
      if (mark) mark.insertAdjacentHTML(isAfter ? "afterend" : "beforebegin", html);
      else holder.insertAdjacentHTML(isAfter ? "afterbegin" : "beforeend", html);
    },
  });

  // What `insert` needs to put an element back, or null for one that cannot come and go without a trace.
  uidiff.placeOf = (fingerprint) => {
    const element = uidiff.stamped(fingerprint);
    const [before, after] = [element.previousSibling, element.nextSibling];
    const isNamed = element.matches("[id], :has([id], style, template)");
    if (isNamed || element.parentElement === document.body || (hasWords(before) && hasWords(after))) return null;
    const isAfter = !hasWords(before);
    const sibling = isAfter ? element.previousElementSibling : element.nextElementSibling;
    const space = (node, edge) => (isText(node) && edge.test(node.data) ? " " : "");
    return {
      parent: element.parentElement.getAttribute(uidiff.STAMP),
      sibling: sibling?.getAttribute(uidiff.STAMP) ?? null,
      isAfter,
      html: space(before, /[ \n]$/) + element.outerHTML + space(after, /^[ \n]/),
    };
  };

  uidiff.inkOf = (fingerprint) => uidiff.paint.scan(uidiff.stamped(fingerprint))?.ink ?? null;

  // The page as it was loaded, with just these edits.
  uidiff.withOnly = async (edits) => {
    uidiff.revert();
    for (const edit of edits) mechanisms[edit.mechanism](null, edit);
    await uidiff.settle();
  };
})();
