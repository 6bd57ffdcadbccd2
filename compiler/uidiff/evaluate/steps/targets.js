// From a step's role, name, label or text to the elements that it may mean, the likeliest first.
const BUTTONS = "button, summary, input:is([type=submit], [type=button], [type=reset], [type=image])";
const TOGGLES = "input:is([type=checkbox], [type=radio]), [role=checkbox], [role=radio], [role=switch]";
const FIELDS = `input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), textarea, select,
  [contenteditable]:not([contenteditable=false]), [role=textbox], [role=searchbox], [role=combobox], [role=listbox],
  [role=slider], [role=spinbutton], [aria-haspopup=listbox], ${TOGGLES}`;
const CONTROL_ROLES = ["button", "link", "tab", "menuitem", "menuitemcheckbox", "menuitemradio", "option", "treeitem"];
const FIELD_ROLES = ["textbox", "searchbox", "combobox", "listbox", "slider", "spinbutton", "checkbox", "radio", "switch"];
const CONTROLS = `a, label, [onclick], ${BUTTONS}, ${TOGGLES}, ${CONTROL_ROLES.map((role) => `[role=${role}]`)}`;
const NATIVE = {
  button: BUTTONS, link: "a", heading: "h1, h2, h3, h4, h5, h6", img: "img, svg", row: "tr", cell: "td", table: "table",
  columnheader: "th", listitem: "li", list: "ul, ol", article: "article", navigation: "nav", main: "main", form: "form",
  banner: "header", contentinfo: "footer", complementary: "aside", region: "section", group: "fieldset, details",
  status: "output", progressbar: "progress", checkbox: "[type=checkbox]", radio: "[type=radio]", slider: "[type=range]",
  combobox: "select", searchbox: "[type=search]", spinbutton: "[type=number]", textbox: "textarea, input",
};
const BEHIND = 1000; // added to the gap to a field that comes before its label
const [EXACT, EXACT_PART, WORDS, GUESS] = [0, 1, 2, 3];

const hasRole = (element, role) =>
  element.hasAttribute("role") ? element.getAttribute("role") === role : role in NATIVE && element.matches(NATIVE[role]);

function givenNames(element) {
  const root = element.getRootNode();
  const labelling = (element.getAttribute("aria-labelledby") ?? "").split(" ").map((id) => root.getElementById(id)?.textContent ?? "");
  const attributes = ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name));
  return [labelling.join(" "), ...attributes].filter((name) => name?.trim());
}

function fitOf(names, wanted, words) {
  if (names.some((name) => bare(name) === bare(wanted))) return EXACT;
  return names.some((name) => words(tidy(name)).length) ? WORDS : null;
}

function controlRound(element, reading) {
  const marked = upFrom(element).find((each) => each.matches(CONTROLS));
  const points = (each) => reading.spans.get(each)?.style.cursor === "pointer";
  return marked ?? (points(element) ? upFrom(element).find((each) => !points(parentOf(each))) : null);
}

// A screenshot does not show whether a thing is a link, a button or a tab, so any of them will do.
function controlsNamed(name, reading, { orText = false } = {}) {
  const matches = [];
  for (const { element, pieces, isExact } of reading.find(name)) {
    const control = controlRound(element, reading);
    const isWhole = control && bare(reading.textOf(control)) === bare(name);
    if (control) matches.push({ element: control, pieces, fit: isWhole ? EXACT : isExact ? EXACT_PART : WORDS });
    else if (orText) matches.push({ element, pieces, fit: GUESS + !isExact });
  }
  const words = pattern(name);
  for (const element of reading.elements) {
    if (!element.matches("[aria-label], [aria-labelledby], [title], [alt], svg, .sr-only, .visually-hidden")) continue;
    const unseen = element.matches("svg, .sr-only, .visually-hidden") ? [element.textContent] : [];
    const fit = fitOf([...givenNames(element), ...unseen], name, words);
    const control = fit !== null && controlRound(element, reading);
    if (control) matches.push({ element: control, fit: fit === EXACT ? EXACT_PART : WORDS + 0.5 });
  }
  return matches;
}

function gapBetween(label, field) {
  const [from, to] = [boxesOf(label.pieces[0].node)[0], boxesOf(field)[0] ?? boxesOf(parentOf(field))[0]];
  if (!from || !to) return Infinity;
  const across = Math.max(to.left - from.right, from.left - to.right, 0);
  const down = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const isBehind = to.bottom <= from.top || (to.right <= from.left && !field.matches(TOGGLES));
  return down > 60 || across > (field.matches(TOGGLES) && !down ? 1200 : 400) ? Infinity : across / 8 + down + (isBehind ? BEHIND : 0);
}

// Nor does it show whether a label is tied to its field.
function fieldsLabelled(label, reading, kinds = FIELDS) {
  const mayHide = "input:is([type=checkbox], [type=radio], [type=file])";
  const hidden = [...document.querySelectorAll(mayHide)].filter((each) => !reading.spans.has(each) && reading.spans.has(parentOf(each)));
  const all = [...reading.elements, ...hidden].filter((each) => each.matches(FIELDS));
  const fields = all.filter((each) => each.matches(kinds));
  const [matches, words] = [[], pattern(label)];
  for (const element of fields) {
    const tied = [...(element.labels ?? [])].flatMap((each) => [reading.textOf(each), reading.piecesOf(each)[0]?.node.data ?? ""]);
    const own = element.matches("[role]:not(input)") ? [reading.textOf(element)] : [];
    const fit = fitOf([...tied, ...own, ...givenNames(element)], label, words);
    const hints = [element.options?.[0]?.text, element.getAttribute("name"), element.type === "search" && "search"];
    if (fit !== null) matches.push({ element, fit });
    else if (fitOf(hints.filter(Boolean), label, words) !== null) matches.push({ element, fit: GUESS });
  }
  for (const found of reading.find(label)) {
    if (found.element.closest("label")?.control || (found.element.closest("a[href]") && kinds === FIELDS)) continue;
    // The words belong to the nearest field of any kind, even if that is not the kind wanted.
    const ring = upFrom(found.element).take(4).find((each) => all.some((field) => holds(each, field)));
    const close = all.filter((field) => ring && holds(ring, field));
    const [nearest] = close.map((element) => ({ element, gap: gapBetween(found, element) })).sort((a, b) => a.gap - b.gap);
    if (!nearest || nearest.gap === Infinity || (nearest.gap >= BEHIND && close.length > 1 && !nearest.element.matches(TOGGLES))) continue;
    const isFree = ![...(nearest.element.labels ?? [])].some((each) => reading.textOf(each));
    if (isFree && fields.includes(nearest.element)) matches.push({ ...nearest, fit: found.isExact ? EXACT_PART : WORDS + 0.5 });
  }
  return matches;
}

// A link to a page is not that page's heading, or a dead link would pass.
function looksLikeHeading(element, reading) {
  if (upFrom(element).some((each) => hasRole(each, "heading"))) return true;
  if (controlRound(element, reading) || element.closest("nav, footer")) return false;
  const { fontSize, fontWeight } = getComputedStyle(element);
  const ratio = parseFloat(fontSize) / parseFloat(getComputedStyle(document.body).fontSize);
  return ratio >= 1.15 || (ratio >= 1 && fontWeight >= 600);
}

function withRole(role, name, reading) {
  const isDialog = role === "dialog" || role === "alertdialog";
  const own = isDialog ? dialogsOf(reading) : reading.elements.filter((each) => hasRole(each, role));
  if (!name) return own.map((element) => ({ element, fit: EXACT }));
  const words = pattern(name);
  const named = own.filter((each) => fitOf(givenNames(each), name, words) !== null).map((element) => ({ element, fit: WORDS }));
  const worded = reading.find(name).flatMap((found) => {
    const holder = own.findLast((each) => holds(each, found.element));
    const willDo = role === "heading" ? looksLikeHeading(found.element, reading) : !isDialog && role !== "img";
    return holder || willDo ? [{ ...found, element: holder ?? found.element, fit: found.isExact ? EXACT : WORDS }] : [];
  });
  return [...worded, ...(role === "heading" ? [] : named)];
}

// `wants` is what the step needs: "control", "field", "toggle", "file", or anything that shows.
function candidates({ role, name, label, text, selector }, wants, reading) {
  if (selector) return [...document.querySelectorAll(selector)].map((element) => ({ element, fit: EXACT }));
  const words = label ?? name ?? text;
  const kinds = { toggle: TOGGLES, file: "input[type=file]", field: `:is(${FIELDS}):not(${TOGGLES})` }[wants];
  if (!words) return withRole(role, null, reading);
  if (kinds) return fieldsLabelled(words, reading, kinds);
  if (label || FIELD_ROLES.includes(role)) {
    const fields = fieldsLabelled(words, reading);
    return fields.length ? fields : controlsNamed(words, reading, { orText: wants === "control" });
  }
  if (role && !CONTROL_ROLES.includes(role)) return withRole(role, words, reading);
  const isClicked = wants === "control" || wants === "option";
  if (role || isClicked) return controlsNamed(words, reading, { orText: isClicked });
  const worded = reading.find(words).map((found) => ({ ...found, fit: found.isExact ? EXACT : WORDS }));
  return text ? worded : [...worded, ...controlsNamed(words, reading).filter((match) => !match.pieces)];
}

const past = { field: null, shown: null }; // the field last used, and what was laid out before the last action

// It is null if the words of `near` do not show.
async function matchesOf(step, wants, reading) {
  let matches = candidates(step, wants, reading);
  if (step.near) matches = await beside(matches, step.near, reading);
  if (!matches || matches.length < 2) return matches;
  const dialog = dialogsOf(reading).at(-1);
  const isNew = (element) => past.shown && !past.shown.has(element);
  const toField = (element) => (past.field?.isConnected ? [...upFrom(past.field)].findIndex((each) => holds(each, element)) : 0);
  const rank = ({ element, fit, distance, gap }) => [
    dialog && !holds(dialog, element), wants === "option" && !isNew(element), Math.max(fit, EXACT_PART), distance, fit,
    step.role && !hasRole(element, step.role), isOff(element), gap, toField(element), !isNew(element),
  ].map((value) => Number(value ?? 0));
  const ranked = matches.map((match) => ({ ...match, rank: rank(match) }));
  return ranked.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]).find(Boolean) ?? 0);
}
