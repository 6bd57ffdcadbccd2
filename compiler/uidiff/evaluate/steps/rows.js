// What belongs together on a page: rows, cards and dialogs.
const ROWS = "tr, li, article, fieldset, [role=row], [role=listitem], [role=article]";
const DIALOGS = "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]";

function isRow(element, reading) {
  const { style, first, last } = reading.spans.get(element) ?? {};
  if (!style || element.matches("td, th, [role=cell], [role=gridcell]")) return false;
  if (element.matches("tr, [role=row]")) return true;
  if (last - first < 2) return false;
  if (element.matches(ROWS) || element.matches(DIALOGS)) return true;
  if (style.display.startsWith("inline")) return false;
  const isFramed = ["Top", "Right", "Bottom", "Left"].every((side) => parseFloat(style[`border${side}Width`]));
  if (isFramed || style.boxShadow !== "none") return true;
  const shape = (each) => [each.localName, each.classList[0], ...[...each.children].slice(0, 2).map((child) => child.localName + child.classList[0])].join();
  const isTwin = (other) => other && shape(other) === shape(element) && reading.piecesOf(other).length > 1;
  return element.children.length > 1 && (isTwin(element.previousElementSibling) || isTwin(element.nextElementSibling));
}

// The elements round an anchor, from the inside out, as far as its row or card.
function surroundings(anchor, reading) {
  const rings = [];
  for (const each of upFrom(anchor)) {
    const isWhole = each.matches("body, main");
    if (isWhole && rings.length && !anchor.closest("h1")) break;
    rings.push(each);
    if (isWhole) break;
    if (isRow(each, reading)) return { rings, isRow: true };
  }
  return { rings, isRow: false };
}

// The matches that share a row or card with the words, each with its `distance`. It is null if the words do not show.
async function beside(matches, words, reading) {
  let anchors = [];
  for (const found of reading.find(words)) if (await isSeen(found, reading)) anchors.push(found);
  // A row that is being edited has its name in a field.
  const fields = reading.elements.filter((each) => each.localName === "input" && bare(each.value) === bare(words));
  if (!anchors.length) anchors = fields.map((element) => ({ element, isExact: true }));
  if (!anchors.length) return null;
  anchors = anchors.map((anchor) => ({ ...anchor, ...surroundings(anchor.element, reading) }));
  for (const quality of ["isExact", "isRow"]) {
    if (anchors.some((anchor) => anchor[quality])) anchors = anchors.filter((anchor) => anchor[quality]);
  }
  return matches.flatMap((match) => {
    const shared = anchors.map(({ rings }) => rings.find((ring) => holds(ring, match.element))).filter(Boolean);
    return shared.length ? [{ ...match, distance: Math.min(...shared.map((ring) => reading.textOf(ring).length)) }] : [];
  });
}

// Marked as such, or fixed over the middle of the window with the page behind it.
function dialogsOf(reading) {
  const isOpen = (each) => reading.piecesOf(each).some(({ node, element }) => showsNow(node, element, reading));
  const marked = reading.elements.filter((each) => each.matches(DIALOGS) && isOpen(each));
  if (marked.length) return marked;
  const top = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const cover = upFrom(top).find((each) => getComputedStyle(each).position === "fixed");
  if (!cover) return [];
  const own = reading.piecesOf(cover).length;
  if (own) return own < reading.pieces.length * 0.9 && isOpen(cover) ? [cover] : [];
  const panels = [cover.nextElementSibling, cover.previousElementSibling];
  return panels.filter((each) => each && getComputedStyle(each).position === "fixed" && isOpen(each)).slice(0, 1);
}

// Compares the rows or cards that hold them, since titles in a row of cards need not be level.
function comesBefore(one, other) {
  if (holds(one.element, other.element) || holds(other.element, one.element)) return one.index < other.index;
  const branch = (from, to) => upFrom(from).find((each) => holds(parentOf(each), to));
  const boxOf = (from, to) => (branch(from, to).getClientRects().length ? branch(from, to) : from).getBoundingClientRect();
  const [first, second] = [boxOf(one.element, other.element), boxOf(other.element, one.element)];
  const isLevel = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top) > Math.min(first.height, second.height) / 2;
  if (!isLevel) return first.top < second.top;
  return getComputedStyle(one.element).direction === "rtl" ? first.left > second.left : first.left < second.left;
}
