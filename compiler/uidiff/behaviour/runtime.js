// Python's meaning of the operators and functions that MODEL uses.
const copy = (value) => JSON.parse(JSON.stringify(value));
const isWhole = (value) => value !== null && typeof value === "object";
const each = (value) => (isWhole(value) && !Array.isArray(value) ? Object.keys(value) : [...value]);
const holds = (value) => (isWhole(value) ? each(value).length > 0 : Boolean(value));
const plain = (value) => (typeof value === "boolean" ? Number(value) : value);
const same = (a, b) =>
  isWhole(a) && isWhole(b)
    ? a === b || (each(a).length === each(b).length && Object.keys(a).every((key) => same(a[key], b[key])))
    : plain(a) === plain(b);
const within = (a, b) => (typeof b === "string" ? b.includes(a) : each(b).some((other) => same(a, other)));
const plus = (a, b) => (Array.isArray(a) ? [...a, ...b] : a + b);
const modulo = (a, b) => (a % b !== 0 && a < 0 !== b < 0 ? (a % b) + b : a % b);
const place = (whole, key) => (typeof key === "string" ? key : key < 0 ? whole.length + key : Number(key));
const at = (whole, key) => whole[place(whole, key)];
const put = (whole, key, value) => (whole[place(whole, key)] = value);
function compare(a, b) {
  if (!Array.isArray(a)) return a < b ? -1 : a > b ? 1 : 0;
  return a.slice(0, b.length).map((value, n) => compare(value, b[n])).find(Boolean) ?? a.length - b.length;
}
const extreme = (way) => (...values) => (values.length > 1 ? values : values[0]).reduce((a, b) => (way * compare(b, a) > 0 ? b : a));
const round = (value) => Math.floor(value + 0.5);
function figure(value, scaled, places, prefix, locale) {
  const whole = Math.floor(scaled / 10 ** places);
  const part = String(scaled % 10 ** places).padStart(places, "0");
  return `${value < 0 && scaled ? "-" : ""}${prefix}${locale ? whole.toLocaleString(locale) : whole}.${part}`;
}
const F = {
  abs: Math.abs, ceil: Math.ceil, floor: Math.floor, round, min: extreme(-1), max: extreme(1), text: String,
  len: (value) => each(value).length,
  sum: (values, start = 0) => values.reduce(plus, start),
  any: (values) => values.some(holds),
  all: (values) => values.every(holds),
  range(...ends) {
    const [from, to, step = 1] = ends.length > 1 ? ends : [0, ...ends];
    return Array.from({ length: Math.ceil((to - from) / step) }, (_, n) => from + n * step);
  },
  sorted: (values, key = (value) => value) => each(values).sort((a, b) => compare(key(a), key(b))),
  reversed: (values) => (typeof values === "string" ? each(values).reverse().join("") : each(values).reverse()),
  first: (values) => values[0] ?? null,
  index: (values, value) => (typeof values === "string" ? values.indexOf(value) : values.findIndex((other) => same(value, other))),
  unique: (values) => each(values).filter((value, n, all) => F.index(all, value) === n),
  join: (values, between = ", ") => each(values).join(between),
  split: (whole, between = ", ") => whole.split(between),
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  trim: (text) => text.trim(),
  fixed: (value, places) => figure(value, round(Math.abs(value) * 10 ** places), places, ""),
  money: (cents) => figure(cents, round(Math.abs(cents)), 2, "$", "en-US"),
  number: (text) => (/^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : null),
  is_email: (text) => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text),
  has: (feature) => MODEL.features.includes(feature),
  snapshot: () => copy(only(state, MODEL.undone)),
  restore: (earlier) => Object.assign(state, only(earlier, MODEL.undone)),
};

// State, and what changes it.
const only = (values, names) => Object.fromEntries(names.map((name) => [name, values[name]]));
let state = (MODEL.keeps && JSON.parse(localStorage.getItem("state"))) || copy(MODEL.start);
let messages = [];
const $ = { ...MODEL.constants, ...MODEL.functions };
for (const [name, get] of Object.entries(MODEL.values)) Object.defineProperty($, name, { get });
for (const name of Object.keys(state)) {
  Object.defineProperty($, name, { get: () => state[name], set: (value) => (state[name] = value) });
}

function perform(name, L, entered = {}) {
  const before = F.snapshot();
  Object.assign(state, entered);
  const own = MODEL.rules.filter((rule) => rule.actions?.includes(name));
  messages = own.filter((rule) => rule.refuse && holds(rule.refuse(L))).map((rule) => rule.say(L));
  const isDone = !messages.length;
  if (isDone) {
    Object.assign(L, { action: name, before });
    for (const part of [MODEL.actions[name], ...own, ...MODEL.rules.filter((rule) => !rule.actions)]) part?.do?.(L);
    messages = [MODEL.actions[name]?.say(L)].filter(Boolean);
    state = copy(state);
    if (MODEL.keeps) localStorage.setItem("state", JSON.stringify(state));
  }
  draw();
  return isDone;
}

// Drawing. A node is [tag, key, properties, children], and an element is kept while its key stays, with its focus.
const root = document.getElementById("app");
const pageNow = () => MODEL.pages.find((name) => `#/${name}` === location.hash) ?? MODEL.pages[0];
const leaf = (tag, text, properties) => [tag, tag, { textContent: text, ...properties }];
const valueOf = ({ type, value, checked }) => (type === "checkbox" ? checked : type === "number" ? Number(value) : value.trim());
const said = () => ["div", "messages", { className: "messages", role: "status" }, messages.map((text) => leaf("p", text))];

function fieldNode(name, L, properties, current) {
  const { type = "text", label, options, start } = MODEL.fields[name];
  const tag = type === "select" || type === "textarea" ? type : "input";
  const own = { name, autocomplete: "off", spellcheck: false, ...(tag === "input" && { type }), ...(type === "number" && { step: "any" }) };
  const children = options?.(L).map((option) => ["option", option, { textContent: option }]);
  function show(input, isNew) {
    const value = current ?? (isNew ? start?.(L) : undefined);
    if (value === undefined || (valueOf(input) === value && !(isNew && start))) return;
    input[type === "checkbox" ? "checked" : "value"] = value;
  }
  return ["label", name, { className: `field ${type}`, ...properties }, [leaf("span", label(L)), [tag, tag, own, children, show]]];
}

const NODES = {
  page: (view, L, own) => view.name === pageNow() && ["main", view.name, own, [leaf("h1", view.page(L)), ...inside(view.name, L)]],
  box: (view, L, own) => ["section", view.name, own, [view.box(L) && leaf("h2", view.box(L)), ...inside(view.name, L)]],
  dialog(view, L, own) {
    const oncancel = (event) => (event.preventDefault(), view.escape && perform(view.escape, { ...L }));
    const children = [leaf("h2", view.dialog(L)), ...inside(view.name, L), said()];
    return ["dialog", view.name, { ...own, oncancel }, children];
  },
  list(view, L, own) {
    const row = (each, n, title = view.title?.(each)) =>
      ["li", title ?? n, { className: "row" }, [title && leaf("h3", title), ...inside(view.name, each)]];
    return ["ul", view.name, own, view.list(L).map((each, n) => row(each, n))];
  },
  text: (view, L, own) => ["p", view.name, { ...own, textContent: view.text(L) }],
  picture: (view, L, own) => ["img", view.name, { ...own, src: view.picture(L), alt: "" }],
  bar: (view, L, own) => ["div", view.name, own, [["i", "i", { style: `width: ${Math.min(100, view.bar(L))}%` }]]],
  link(view, L, own) {
    const textContent = MODEL.views.find((page) => page.name === view.link).page(L);
    return ["a", view.name, { ...own, textContent, href: `#/${view.link}`, ariaCurrent: view.link === pageNow() ? "page" : null }];
  },
  field(view, L, own) {
    const oninput = ({ target }) => perform(view.field, { ...L }, { [view.field]: valueOf(target) });
    const className = `${own.className} ${MODEL.fields[view.field].type ?? "text"}`;
    return fieldNode(view.field, L, { ...own, className, oninput }, state[view.field]);
  },
  button(view, L, own) {
    const { label, enabled, takes } = MODEL.actions[view.button];
    const button = { textContent: label(L), disabled: !holds(enabled(L)) };
    if (!takes) return ["button", view.name, { ...own, ...button, type: "button", onclick: () => perform(view.button, { ...L }) }];
    function onsubmit(event) {
      event.preventDefault();
      const inputs = [...event.target.querySelectorAll("[name]")];
      if (!perform(view.button, { ...L, ...Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)])) })) return;
      inputs.forEach((input) => input.remove());
      draw();
    }
    const children = [...takes.map((name) => fieldNode(name, L)), ["button", "button", button]];
    return ["form", view.name, { ...own, className: `form ${view.look(L)}`, noValidate: true, onsubmit }, children];
  },
};

function inside(parent, L) {
  const views = MODEL.views.filter((view) => view.at === parent && holds(view.when(L)));
  return views.map((view) => NODES[view.kind](view, L, { className: `${view.kind} ${view.look(L)}`, view: view.name }));
}

function patch(parent, nodes) {
  const old = [...parent.children];
  const elements = nodes.filter(Boolean).map(([tag, key, { view, ...properties }, children, show]) => {
    const kept = old.findIndex((each) => each.drawnAs === `${tag} ${key}`);
    const element = kept < 0 ? document.createElement(tag) : old.splice(kept, 1)[0];
    Object.assign(element, properties, { drawnAs: `${tag} ${key}` });
    if (view) element.dataset.view = view;
    if (children) patch(element, children);
    show?.(element, kept < 0);
    return element;
  });
  old.forEach((each) => each.remove());
  elements.forEach((each, n) => parent.children[n] === each || parent.insertBefore(each, parent.children[n] ?? null));
}

function draw() {
  const nodes = inside(undefined, {});
  const hasDialog = (node) => node && (node[0] === "dialog" || node[3]?.some(hasDialog));
  patch(root, [!nodes.some(hasDialog) && said(), ...nodes]);
  root.querySelectorAll("dialog:not([open])").forEach((dialog) => dialog.showModal());
}

function arrive() {
  Object.assign(state, copy(only(MODEL.start, MODEL.transient)));
  messages = [];
  draw();
}
if (MODEL.pages.length) addEventListener("hashchange", () => (arrive(), scrollTo(0, 0)));
arrive();
