// The page kit. A kind's script reads D (data), T (words) and v (the fields), and fills `on` with:
// a function for each button, `lines` for what is always shown, and `cards` for the list.
const $ = (selector) => document.querySelector(selector);
const form = $("form");
const on = {};
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function worded(text) {
  const blanks = [...new Set(text.match(/\{[NX]\}/g) ?? [])].sort();
  return blanks.length ? (...values) => text.replace(/\{[NX]\}/g, (blank) => values[blanks.indexOf(blank)]) : text;
}
const T = Object.fromEntries(Object.entries(WORDS).map(([name, text]) => [name, worded(text)]));

function valueOf({ type, value, checked }) {
  return type === "checkbox" ? checked : type === "number" ? Number(value) : value.trim();
}
const v = new Proxy({}, { get: (_, name) => valueOf(form.elements[name]) });
const set = (values) => Object.entries(values).forEach(([name, value]) => (form.elements[name].value = value));

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
const paragraphs = (lines) => lines.filter(Boolean).map((line) => make("p", {}, line));
const say = (...lines) => $("#said").replaceChildren(...paragraphs(lines));

function card([title, lines, button]) {
  const control = button ? [make("button", { type: "button", onclick: () => (button[1](), draw()) }, button[0])] : [];
  return make("article", { className: "card item" }, make("h3", {}, title), ...paragraphs(lines), ...control);
}

function draw() {
  $("#lines").replaceChildren(...paragraphs(on.lines?.() ?? []));
  $("#items")?.replaceChildren(...on.cards().map(card));
}

form.oninput = draw;
form.onsubmit = (event) => {
  event.preventDefault();
  on[event.submitter?.value]?.();
  draw();
};
$("#help").onclick = () => ($("dialog").matches(".toast") ? $("dialog").show() : $("dialog").showModal());
$("#close").onclick = () => $("dialog").close();
