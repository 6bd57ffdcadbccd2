// Whether a person could see a thing, or point at it, after scrolling as a person can.
const FAINT = 0.1; // opacity
const SAME_COLOUR = 10; // of 255, in every channel
const SMALLEST = 4; // pixels
const { BITMAPS, opacityOf } = uidiff.seeing;
const rgba = uidiff.colour.channels;

function boxesOf(node) {
  let source = node;
  if (node.nodeType === Node.TEXT_NODE) (source = new Range()).selectNodeContents(node);
  return [...source.getClientRects()].filter(({ width, height }) => width >= 1 && height >= SMALLEST);
}

const isWithin = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

// A few points of the node that lie in the window, its middle first.
function pointsOn(node) {
  return boxesOf(node).slice(0, 3).flatMap((box) => {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    if (right - left < 1 || bottom - top < SMALLEST) return [];
    const shares = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.15]];
    return shares.map(([across, down]) => ({ x: left + (right - left) * across, y: top + (bottom - top) * down }));
  });
}

// Unlike scrollIntoView, it leaves alone what a person cannot scroll. It returns how to undo what it did.
function bringIntoView(node, element) {
  const undo = [];
  const root = document.scrollingElement ?? document.documentElement;
  const rootStyle = getComputedStyle(document.documentElement);
  for (const each of upFrom(element)) {
    const box = boxesOf(node)[0];
    if (!box) break;
    const style = each === root && rootStyle.overflowX === "visible" ? getComputedStyle(document.body) : getComputedStyle(each);
    const frame = each === root ? new DOMRect(0, 0, innerWidth, innerHeight) : each.getBoundingClientRect();
    const across = (each === root ? /visible|auto|scroll/ : /auto|scroll/).test(style.overflowX);
    const down = each === root || /auto|scroll/.test(style.overflowY);
    const [left, top] = [each.scrollLeft, each.scrollTop];
    if (across || down) {
      each.scrollBy({
        left: across && (box.left < frame.left || box.right > frame.right) ? box.x + box.width / 2 - frame.x - frame.width / 2 : 0,
        top: down ? box.y + box.height / 2 - frame.y - frame.height / 2 : 0,
        behavior: "instant",
      });
    }
    if (each.scrollLeft !== left || each.scrollTop !== top) undo.push(() => each.scrollTo({ left, top, behavior: "instant" }));
    if (style.position === "fixed" && !each.offsetParent) break;
  }
  return undo;
}

const solid = new CSSStyleSheet();
solid.replaceSync("* { pointer-events: auto !important }");

// What is rendered at a point, from the top. Hit tests skip what lets the pointer through, though it still hides things.
function stackAt(point, element, reading) {
  reading.ghosts ??= reading.elements.filter((each) => reading.spans.get(each).style.pointerEvents === "none");
  const isHaunted = reading.ghosts.some((each) => isWithin(each.getBoundingClientRect(), point));
  if (isHaunted) document.adoptedStyleSheets.push(solid);
  const stack = element.getRootNode().elementsFromPoint(point.x, point.y);
  if (isHaunted) document.adoptedStyleSheets.pop();
  return stack;
}

function isOpaque(element, point) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const isFilled = element.matches(BITMAPS) || backgroundImage.includes("url(") || rgba(backgroundColor)[3] > 0.95;
  return isFilled && isWithin(element.getBoundingClientRect(), point) && opacityOf(element) > 0.95;
}

function standsOut(element, beneath) {
  const style = getComputedStyle(element);
  if (element instanceof SVGElement || style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth)) return true;
  const ink = rgba(style.webkitTextFillColor);
  if (ink[3] < FAINT) return upFrom(element).some((each) => getComputedStyle(each).backgroundClip === "text");
  const paper = [0, 0, 0];
  let left = 1;
  for (const each of new Set([...beneath, document.body, document.documentElement])) {
    const { backgroundColor, backgroundImage } = getComputedStyle(each);
    if (backgroundImage !== "none" || each.matches(BITMAPS) || each instanceof SVGElement) return true;
    const colour = rgba(backgroundColor);
    paper.forEach((_, channel) => (paper[channel] += colour[channel] * colour[3] * left));
    if ((left *= 1 - colour[3]) < 0.01) break;
  }
  if (paper.some((value, channel) => Math.abs(value + 255 * left - ink[channel]) * ink[3] > SAME_COLOUR)) return true;
  const isBackdrop = ({ content, position }) => content !== "none" && position === "absolute";
  return beneath.slice(0, 3).some((each) => ["::before", "::after"].some((part) => isBackdrop(getComputedStyle(each, part))));
}

function showsNow(node, element, reading) {
  if (getComputedStyle(element).visibility !== "visible" || opacityOf(element) < FAINT) return false;
  const modal = document.querySelector(":modal");
  const isInert = (modal && !holds(modal, element)) || element.closest("[inert]");
  const box = upFrom(element).find((each) => getComputedStyle(each).display !== "contents");
  if (box.offsetWidth <= 1 && box.offsetHeight <= 1 && getComputedStyle(box).overflow !== "visible") return false;
  return pointsOn(node).some((point) => {
    const stack = stackAt(point, element, reading);
    const depth = stack.findIndex((each) => each === box || (node === element && holds(element, each)));
    if (depth < 0) return isInert && !isClipped(element, point) && !stack.some((each) => !holds(each, element) && isOpaque(each, point));
    if (stack.slice(0, depth).some((each) => isOpaque(each, point))) return false;
    return node === element || standsOut(element, stack.slice(depth));
  });
}

const isClipped = (element, point) =>
  upFrom(element).some((each) => !each.matches("html, body") && getComputedStyle(each).overflow !== "visible" && !isWithin(each.getBoundingClientRect(), point));

// Content often fades in when it is first scrolled to.
async function revealed(element) {
  if (opacityOf(element) >= FAINT && getComputedStyle(element).visibility === "visible") return;
  await nextFrame();
  await nextFrame();
  await quiet(REACTION);
}

async function shows(node, element, reading) {
  if (!boxesOf(node).length) return false;
  if (showsNow(node, element, reading)) return true;
  const undo = bringIntoView(node, element);
  if (!undo.length) return false;
  await revealed(element);
  const isShown = showsNow(node, element, reading);
  undo.forEach((step) => step());
  return isShown;
}

// A match is some text nodes, or else a whole element.
async function isSeen({ element, pieces }, reading) {
  for (const piece of pieces ?? [{ node: element, element }]) {
    if (!(await shows(piece.node, piece.element, reading))) return false;
  }
  return true;
}

// Where a click reaches `element`, on `node` if that is a part of it. The page stays scrolled there.
async function reach(element, node = element) {
  const isReached = ({ x, y }) => {
    const top = element.getRootNode().elementFromPoint(x, y);
    if (!top) return false;
    const isDisabled = getComputedStyle(element).pointerEvents === "none" && isOff(element);
    return holds(element, top) || top.closest("label")?.control === element || (isDisabled && holds(top, element));
  };
  const now = pointsOn(node).find(isReached);
  if (now || !boxesOf(node).length) return now;
  const undo = bringIntoView(node, node === element ? element : parentOf(node));
  if (undo.length) await nextFrame(); // a header may shrink, and input goes by the last frame
  if (undo.length) await revealed(element);
  const point = pointsOn(node).find(isReached);
  if (!point) undo.forEach((step) => step());
  return point;
}

const isOff = (element) => Boolean(element.closest(":disabled, [aria-disabled=true], .disabled"));
