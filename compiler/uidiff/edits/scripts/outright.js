// Edits that name their outcome: of a whole element, of its attributes, or of several declarations.
// Each has `write`, which returns the elements to measure afterwards, and may have `subjects`, those to measure before.
(() => {
  const { facts, paint } = uidiff;
  const { mechanisms, setAttribute, keepChildren, remove, copy, onRevert } = uidiff.writing;
  const { surveyed, stateOf, compare, rectOf, distance } = uidiff.measuring;
  const STATE = "data-uidiff-state";
  const hasWords = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim() !== "";
  const isShown = (element) => paint.scan(element) !== null;
  const centre = (element) => ((rect) => [(rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2])(rectOf(element));
  const way = (from, to) => centre(to).map((each, i) => each - centre(from)[i]);
  const listed = (names, read) => (names.length === 1 ? read(names[0]) : names.map((name) => `${name}: ${read(name)}`).join("; "));

  // A link leaves with the list item that holds nothing else.
  function unitOf(element) {
    const parent = element.parentElement;
    const isSole = parent.childElementCount === 1 && ![...parent.childNodes].some(hasWords);
    return isSole && !parent.matches("body, td, th") && !paint.drawsBox(parent, getComputedStyle(parent)) ? unitOf(parent) : element;
  }

  // Another name for a field or an image.
  function labelOf(element) {
    const label = element.labels?.[0] && paint.scan(element.labels[0]);
    return (label ? facts.runsOf(label)[0] : element.getAttribute("alt"))?.slice(0, 400).toWellFormed() || null;
  }

  function nextTo(unit) {
    for (let node = unit.nextSibling; node && !hasWords(node); node = node.nextSibling) {
      if (node.nodeType === Node.ELEMENT_NODE && isShown(node)) return node;
    }
    return null;
  }

  function setStyles(element, declarations) {
    for (const [property, value] of Object.entries(declarations)) mechanisms.inline(element, { property, value });
  }

  // The image keeps its box. An inline SVG has no source, so an <img> takes its place.
  function setSource(element, source) {
    const style = getComputedStyle(element);
    const kept = Object.fromEntries(["width", "height", "margin", "vertical-align"].map((name) => [name, style.getPropertyValue(name)]));
    kept.display = style.display === "inline" ? "inline-block" : style.display;
    let image = element;
    if (element.localName === "svg") {
      image = document.createElement("img");
      for (const name of ["id", "class", "style", STATE]) uidiff.setAttribute(image, name, element.getAttribute(name));
      keepChildren(element.parentNode);
      element.replaceWith(image);
    }
    for (const each of [image, ...image.parentElement.querySelectorAll(":scope:is(picture) > source")]) setAttribute(each, "srcset", null);
    setAttribute(image, "alt", null); // with an empty one, the browser shows no sign of a broken image
    setAttribute(image, "src", source);
    setStyles(image, kept);
    return image;
  }

  const glyphOf = (element) => getComputedStyle(element, "::before").content;

  // The class that gives an icon font's element its glyph.
  function glyphClass(element) {
    const [glyph, classes] = [glyphOf(element), element.getAttribute("class")];
    return [...element.classList].find((each) => {
      element.classList.remove(each);
      const matters = glyphOf(element) !== glyph;
      element.setAttribute("class", classes);
      return matters;
    });
  }

  // One of the page's other icons or images that is built in the same way.
  function donorFor(element, pick) {
    const same = (other, name) => other.getAttribute(name) === element.getAttribute(name);
    const font = (each) => ((style) => style.fontFamily + style.fontWeight)(getComputedStyle(each, "::before"));
    const isGlyph = (each) => /^"\p{Co}"$/u.test(glyphOf(each));
    const shape = (image) => image.naturalWidth / image.naturalHeight;
    const fits = {
      svg: (other) => ["viewBox", "fill", "stroke"].every((name) => same(other, name)) && other.innerHTML.replace(/\s/g, "") !== element.innerHTML.replace(/\s/g, ""),
      img: (other) => other.currentSrc !== element.currentSrc && Math.abs(Math.log(shape(other) / shape(element))) < 0.3,
    }[element.localName] ?? ((other) => isGlyph(element) && isGlyph(other) && glyphOf(other) !== glyphOf(element) && font(other) === font(element));
    const donors = [...document.body.getElementsByTagName(element.localName)].filter((other) => other.checkVisibility() && fits(other));
    return donors[pick % donors.length];
  }

  uidiff.outright = {
    hide: {
      values: ["present", "hidden"],
      write(element) {
        setStyles(element, { visibility: "hidden" });
        return [];
      },
    },

    delete: {
      values: ["present", "absent"],
      subjects: (element) => [unitOf(element)],
      write(element) {
        remove(unitOf(element));
        return [];
      },
    },

    duplicate: {
      values: ["once", "twice"],
      subjects: (element) => [unitOf(element), unitOf(element)],
      write(element) {
        const unit = unitOf(element);
        const twin = copy(unit);
        for (const each of [twin, ...twin.querySelectorAll(`[${STATE}]`)]) each.removeAttribute(STATE);
        return [unit, twin];
      },
      fault(_, made) {
        const meet = (reach) => paint.overlap(...made.map((each) => paint.grow(paint.scan(each).solid, reach)));
        return meet(-2) ? "lies on its copy" : !meet(40) && "lies too far from its copy for one box";
      },
    },

    swap: {
      values: ["first", "second"],
      subjects: (element) => [unitOf(element), nextTo(unitOf(element))],
      unfit([, other]) {
        const node = other && uidiff.scene.drawn.find((each) => each.element === other);
        return (!node || node.clipped || !paint.holds(paint.screen(), node.solid)) && "has no next element in view";
      },
      // The target itself stays in the document, and so keeps its state.
      write(element) {
        const unit = unitOf(element);
        const [other, between] = [nextTo(unit), []];
        for (let node = unit.nextSibling; node !== other; node = node.nextSibling) between.push(node);
        unit.before(other, ...between);
        onRevert(() => unit.after(...between, other));
        return [unit, other];
      },
      extras(subjects) {
        const [own, other] = subjects.map((element) => uidiff.scene.drawn.find((each) => each.element === element));
        const described = { ...uidiff.landmarksOf(facts.contentOf(other)), kind: facts.nameOf(other), text: facts.of(other).text };
        return { other: described, alike: own.element.localName === other.element.localName && facts.nameOf(own) === described.kind, way: way(...subjects) };
      },
      fault: (subjects, _, extras) => way(...subjects).reduce((sum, each, i) => sum + each * extras.way[i], 0) >= 0 && "keeps its place",
    },

    replace: {
      values: ["original", "replaced"],
      unfit: ([element], { pick }) => !donorFor(element, pick) && "has no other icon or image like it on the page",
      write(element, { pick }) {
        const donor = donorFor(element, pick);
        if (element.localName === "img") return [setSource(element, donor.getAttribute("src") ?? "")];
        if (element.localName === "svg") {
          keepChildren(element);
          element.replaceChildren(...donor.cloneNode(true).childNodes);
        } else {
          const [own, other] = [element, donor].map(glyphClass);
          if (own && other) mechanisms.class(element, { remove: own, add: [other] });
        }
        return [element];
      },
      fault: ([element]) => !element.matches("img, svg") && glyphOf(element) === "none" && "loses its icon",
    },

    // It stays in front of the background that holds it.
    lower: {
      values: ["in front", "behind"],
      write(element) {
        const holds = (each) => paint.isOpaque(each, getComputedStyle(each)) && paint.holds(rectOf(each), rectOf(element));
        const floor = [...uidiff.seeing.upFrom(element.parentElement)].find(holds);
        setStyles(element, { "z-index": "-1", ...(getComputedStyle(element).position === "static" && { position: "relative" }) });
        if (floor) setStyles(floor, { isolation: "isolate" });
        return [element];
      },
      // Wholly covered, it would look missing.
      fault: ([element]) => ((share) => (share < 0.15 || share > 0.8) && `ends up ${Math.round(100 * share)}% covered`)(paint.coveredShare(paint.scan(element))),
    },

    attributes: {
      read: (element, { values }) =>
        listed(Object.keys(values), (name) => {
          if (typeof values[name] === "boolean") return String(element.hasAttribute(name));
          const value = element.getAttribute(name) ?? (name === "src" ? "(inline)" : "");
          return name === "src" ? value.slice(0, 100) : value;
        }),
      unfit: ([element], { values }) => "src" in values && element.localName === "img" && !element.naturalWidth && "is broken already",
      write(element, { values: { src, ...others } }) {
        const made = src === undefined ? element : setSource(element, src);
        for (const [name, value] of Object.entries(others)) setAttribute(made, name, value === true ? "" : value === false ? null : value);
        return [made];
      },
    },

    css: {
      read: (element, { values }) => listed(Object.keys(values), (name) => getComputedStyle(element).getPropertyValue(name)),
      write(element, { values }) {
        setStyles(element, values);
        return [element];
      },
    },
  };

  for (const [name, { write }] of Object.entries(uidiff.outright)) mechanisms[name] = write;

  // Not an edit: it asks the renderer for a state. Focus goes to the control that the element is part of.
  mechanisms.state = (element, { value, holder }) => setAttribute(element.closest(holder), STATE, value);

  uidiff.measureOutright = (edit, change) => {
    const { located, rects } = surveyed();
    const kind = uidiff.outright[edit.mechanism];
    const matches = document.querySelectorAll(edit.selector);
    const element = matches[0];
    const subjects = kind.subjects?.(element) ?? [element];
    const old = kind.values?.[0] ?? kind.read(element, edit);
    const unfit = kind.unfit?.(subjects, edit);
    if (unfit) return { fault: unfit, old, new: old };
    if (uidiff.hasMoved()) uidiff.relayout(); // by an earlier edit's undoing
    const before = subjects.map((each) => stateOf(each, null, located, rects));
    const isOther = located.map(({ node }) => !subjects.some((each) => each.contains(node)));
    const extras = kind.extras?.(subjects);
    const label = labelOf(element);

    const made = change(element);
    const values = { old, new: kind.values?.[1] ?? kind.read(made[0], edit) };
    const pairs = before.map((state, i) => compare(state, edit.vanishes ? state : stateOf(made[i], null, located)));
    if (edit.vanishes && element.isConnected && isShown(element)) return { ...values, fault: "still shows in part" };
    const fault = pairs.find((pair) => pair.fault)?.fault || kind.fault?.(subjects, made, extras);
    if (fault) return { ...values, fault };
    const any = (name) => ({ [name]: pairs.some((pair) => pair[name]) });
    return {
      ...pairs[0],
      ...values,
      ...extras,
      ...any("truncates"),
      ...any("collides"),
      ...any("overflows"),
      box: pairs.map((pair) => pair.box).reduce(paint.union),
      displaces: located.filter(({ node }, i) => isOther[i] && distance(rectOf(node), rects[i]) > 0.01).length,
      otherText: extras?.other.text ?? label,
      matches: matches.length,
    };
  };
})();
