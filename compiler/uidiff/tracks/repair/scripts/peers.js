// Which elements play the same role as a target, and whether they show what it should look like.
(() => {
  const { facts, paint } = uidiff;
  const LEVELS = 4;
  const UNSEEN = /^(href|title|alt|for|name|datetime|rel|target|aria-.*|data-.*)$/;
  const idOf = (element) => element.getAttribute(uidiff.STAMP);
  const kept = (name, key, compute) => ((uidiff.scene[name] ??= new Map()).has(key) || uidiff.scene[name].set(key, compute()), uidiff.scene[name].get(key));
  const childrenByTag = (parent) => Map.groupBy(Element.prototype.querySelectorAll.call(parent, ":scope > *"), (child) => child.localName);
  const sameTag = (parent, model) => kept("children", parent, () => childrenByTag(parent)).get(model.localName) ?? [];
  const nodeOf = (element) => (uidiff.scene.nodes ??= new Map(uidiff.scene.drawn.map((node) => [node.element, node]))).get(element);
  const textOf = (element) => kept("texts", element, () => (nodeOf(element).texts.length ? "own" : facts.runsOf(nodeOf(element)).length ? "within" : "none"));

  // Its markup without its words, and without what is not rendered.
  function buildOf(element) {
    const attributes = [...element.attributes].filter(({ name }) => !UNSEEN.test(name)).map(({ name, value }) => `${name}=${value}`);
    const parts = [...element.childNodes].map((child) => (child.nodeType === Node.ELEMENT_NODE ? buildOf(child) : child.data.trim() && "*"));
    return `<${element.localName} ${attributes}>${parts.join("")}</>`;
  }

  // Its siblings; then, a level at a time, what has its place in each sibling of an ancestor.
  function* kinOf(element) {
    const path = [];
    for (let unit = element; path.length <= LEVELS && unit !== document.body; unit = unit.parentElement) {
      const units = sameTag(unit.parentElement, unit);
      const at = units.indexOf(unit);
      const nearestFirst = units.map((other, place) => [Math.abs(place - at), other]).sort((a, b) => a[0] - b[0]).slice(1, 41);
      const counterparts = nearestFirst.map(([, other]) => path.reduce((within, [model, place]) => within && sameTag(within, model)[place], other));
      yield counterparts.filter(nodeOf);
      path.unshift([unit, at]);
    }
  }

  // With no property, peers must be built alike throughout. The nearest level without dissent is the one that counts.
  function evidenceFor(element, property, isSound, valueOf) {
    const dress = (each) => `${each.getAttribute("class")} ${each.getAttribute("style")}`;
    // A cell that is empty, or holds a badge, shows nothing of how its neighbours' text should look.
    const isAlike = (other) => dress(other) === dress(element) && textOf(other) === textOf(element);
    const agrees = (other) => valueOf(other) === valueOf(element);
    const levels = kept("kin", element, () => [...kinOf(element)]).map((kin) => ({
      peers: kin.filter((other) => agrees(other) && isAlike(other) && isSound(other)).map(idOf),
      dissent: kin.filter((other) => !agrees(other)).length,
    }));
    const merit = ({ peers, dissent }) => (peers.length && !dissent ? 10 : 0) + Math.min(peers.length, 2);
    return levels.reduce((best, level) => (merit(level) > merit(best) ? level : best));
  }

  // For each target of the survey. `damaged` are no peers, nor is what holds one of `fresh`.
  uidiff.evidence = (property, damaged, fresh) => {
    const [spoilt, recent] = [damaged, fresh].map((ids) => ids.map(uidiff.stamped).filter(Boolean));
    const isSound = (other) => !spoilt.includes(other) && !recent.some((each) => other.contains(each)) && !nodeOf(other).clipped;
    const values = new Map();
    const valueOf = (element) => {
      if (!values.has(element)) values.set(element, property ? getComputedStyle(element).getPropertyValue(property) : buildOf(element));
      return values.get(element);
    };
    return uidiff.scene.targets.map(({ element }) => evidenceFor(element, property, isSound, valueOf));
  };

  const lineageOf = (element) => [idOf(element), ...(element === document.body ? [] : lineageOf(element.parentElement))];

  // For each target, its fingerprint and then those of its ancestors.
  uidiff.lineages = () => uidiff.scene.targets.map(({ element }) => lineageOf(element));

  // What a sentence can say of an element.
  function elementInfo(fingerprint) {
    const element = uidiff.stamped(fingerprint);
    const node = nodeOf(element);
    const label = (each) => (nodeOf(each) ? (facts.runsOf(nodeOf(each)).find((run) => run.length > 1)?.toWellFormed() ?? null) : null);
    let near = null;
    for (let each = element.parentElement; !near && each; each = each.parentElement) near = label(each);
    const pieces = (each) => each.parts.flatMap((part) => (part.text ? [part.text.data.replace(/\s+/g, " ").trim().toWellFormed()] : pieces(part)));
    const siblings = [element.previousElementSibling, element.nextElementSibling];
    return {
      tag: element.localName,
      kind: facts.kindOf(node) ?? "item",
      rect: node.solid,
      label: label(element),
      near,
      pieces: pieces(node),
      siblings: siblings.map((each) => each && idOf(each)),
      beside: siblings.map((each) => each && label(each)),
      lineage: lineageOf(element),
    };
  }

  // Takes back any edit, and describes an element with its witnesses, and the others that share its defect.
  uidiff.asLoaded = ([fingerprint, ...alike], witnesses) => {
    uidiff.revert();
    const isCovered = (node) => (node.isCovered ??= paint.isCovered(node));
    const named = [fingerprint, ...witnesses];
    return [[fingerprint, ...alike].map(uidiff.partsOf), named.map(elementInfo), alike.map(elementInfo), named.map(uidiff.stamped).map(nodeOf).some(isCovered)];
  };

  uidiff.described = (fingerprint) => (uidiff.revert(), elementInfo(fingerprint));

  uidiff.valuesOf = (wanted) =>
    wanted.map(([fingerprint, property]) => {
      const element = uidiff.stamped(fingerprint);
      return element && getComputedStyle(element).getPropertyValue(property);
    });
})();
