// The page's text as one string, and how words are found in it.
const JOINT = "\x01"; // the edge of an inline element, which may or may not part two words
const { parentOf, upFrom } = uidiff.seeing;
// In these scripts too, a word may run on into the next.
const UNSPACED = `${uidiff.seeing.UNSPACED}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}ー`;
const WORDY = `[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]`;
const isWordy = RegExp.prototype.test.bind(new RegExp(WORDY, "v"));
const [STARTS_WORD, ENDS_WORD] = [`(?<!${WORDY})`, `(?!${WORDY})`].map((source) => new RegExp(source, "yv"));
const isDigit = (letter) => /\d/.test(letter ?? "");
const NO_TEXT = new Set(["script", "style", "noscript", "template", "textarea", "select", "title", "desc", "iframe"]);

const tidy = (text) =>
  !/[^ -~]|  /.test(text) ? text.toLowerCase()
  : text.normalize("NFKC").toLowerCase().replace(/[\u00ad\u200b-\u200f\ufe0f\x01]/g, "")
    .replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[‐-―−]/g, "-").replace(/\s+/g, " ");

// Without the arrows, stars and colons that decorate a name. One that has nothing else keeps them.
function bare(text) {
  const whole = tidy(text).trim();
  const words = whole.replace(/\((optional|required)\)/, "").replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
  return (words || whole).replaceAll(" ", "");
}

// Whole words and whole numbers: "5" is not in "15", "5.5" or "-5". Spaces matter only between letters or digits.
// It gives a function that lists the matches. WORDY takes milliseconds to compile, so it is no part of each pattern.
function pattern(text) {
  const letters = [...tidy(text).trim()];
  if (!letters.length) return () => [];
  const binds = (at) => isWordy(letters[at]) || (isDigit(letters[at - 1]) && isDigit(letters[at + 1]));
  let source = "";
  letters.forEach((letter, at) => {
    if (letter === " ") return;
    const isSpaced = letters[at - 1] === " ";
    if (at && isSpaced) source += isWordy(letters[at - 2]) && isWordy(letter) ? `[ ${JOINT}]+` : `[ ${JOINT}]*`;
    else if (at) source += binds(at - 1) && binds(at) ? `${JOINT}*` : `[ ${JOINT}]*`;
    source += `\\u{${letter.codePointAt(0).toString(16)}}`;
  });
  const [first, last] = [letters[0], letters.at(-1)];
  if (isDigit(first)) source = `(?<!\\d${JOINT}?[.,:]?${JOINT}?)(?<!(?:^|[ ${JOINT}])[\\-.])${source}`;
  if (isDigit(last)) source += `(?!${JOINT}?[.,:]?${JOINT}?\\d)`;
  const words = new RegExp(source, "gv");
  return (within) => {
    const isEdge = (letter, edge, at) => !isWordy(letter) || ((edge.lastIndex = at), edge.test(within));
    const found = [];
    for (let match; (match = words.exec(within)); ) {
      if (isEdge(first, STARTS_WORD, match.index) && isEdge(last, ENDS_WORD, words.lastIndex)) found.push(match);
      else words.lastIndex = match.index + first.length;
    }
    return found;
  };
}

const mentions = (text, wanted) => pattern(wanted)(tidy(text)).length > 0;
const holds = (outer, inner) => outer.contains(inner) || upFrom(inner).some((each) => each === outer);

function childrenOf(element) {
  if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope > summary");
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  const children = []; // walking siblings is several times quicker than iterating childNodes
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

// All that is laid out, in one pass. Whether a person could see it is asked later, and only of what matches.
class Reading {
  text = "";
  pieces = []; // text nodes, each with where it lies in `text`
  spans = new Map(); // for each element: its style, and its share of `text` and `pieces`

  shown = new Set(); // the elements whose `visibility` is visible

  constructor() {
    if (document.body) this.#read(document.body);
  }

  #read(element) {
    const style = getComputedStyle(element);
    const display = style.display;
    if (display === "none") return;
    const [name, isShown] = [element.localName, style.visibility === "visible"];
    const span = { style, start: this.text.length, first: this.pieces.length, end: 0, last: 0 };
    this.spans.set(element, span);
    if (isShown) this.shown.add(element);
    page.skipsParts ||= style.contentVisibility === "auto";
    const isInline = (display === "inline" || display === "contents") && name !== "br";
    const edge = isInline && !(element instanceof SVGTextElement) ? JOINT : " ";
    this.#part(edge);
    if (name === "input") {
      if (/^(submit|button|reset)$/.test(element.type)) this.#add(element, element, element.value);
    } else if (!NO_TEXT.has(name)) {
      for (const child of childrenOf(element)) {
        if (child.nodeType === Node.ELEMENT_NODE) this.#read(child);
        else if (child.nodeType !== Node.TEXT_NODE) continue;
        else if (!child.data.trim()) this.#part(child.data ? " " : JOINT);
        else if (isShown) this.#add(child, element, child.data);
      }
    }
    this.#part(edge);
    span.end = this.text.length;
    span.last = this.pieces.length;
  }

  #part(edge) {
    if (this.edge !== " " && this.edge !== edge) this.text += this.edge = edge;
  }

  #add(node, element, words) {
    const start = this.text.length;
    this.text += tidy(words);
    this.edge = "";
    this.pieces.push({ node, element, start, end: this.text.length });
  }

  get elements() {
    return (this.listed ??= [...this.spans.keys()]);
  }

  textOf(element) {
    const span = this.spans.get(element);
    return span ? this.text.slice(span.start, span.end).replaceAll(JOINT, "").trim() : "";
  }

  piecesOf(element) {
    const span = this.spans.get(element);
    return span ? this.pieces.slice(span.first, span.last) : [];
  }

  // Each place where the words stand: its text nodes, the element round them, and whether they say nothing more.
  find(wanted) {
    return pattern(wanted)(this.text).map(({ index, 0: found }) => {
      const pieces = this.pieces.filter(({ start, end }) => start < index + found.length && end > index);
      const element = upFrom(pieces[0].element).find((each) => holds(each, pieces.at(-1).element));
      return { element, pieces, index, isExact: bare(this.text.slice(pieces[0].start, pieces.at(-1).end)) === bare(wanted) };
    });
  }
}
