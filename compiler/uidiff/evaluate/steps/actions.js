// Each action finds its target, and gives the input that the runner is to send, or else why there is none.
const AGREES = /^(ok|yes|confirm|delete|remove|continue|proceed|accept|确定|确认|删除|是)(?![a-z])/;
const DECLINES = /^(cancel|no|keep|close|not now|back|dismiss|取消|关闭|否|×|✕)(?![a-z])/;
const TYPED = "textarea, [contenteditable], input:not([type=date], [type=time], [type=datetime-local], [type=month], [type=week], [type=color], [type=range], [type=file])";

async function pointAt(matches, step, reading) {
  if (!matches) return noAnchor(step);
  let veiled = null;
  for (const { element, pieces } of matches) {
    for (const face of facesOf(element)) {
      const point = (pieces && (await reach(face, pieces[0].node))) || (!pieces || face.matches(CONTROLS) ? await reach(face) : null);
      if (!point) continue;
      if (opacityOf(face.matches("input") ? parentOf(face) : face) < FAINT) veiled ??= point;
      else if (face.matches("input") || showsNow(face, face, reading)) return { point, element };
    }
    // A row's buttons often show only under the pointer.
    if (veiled && !step.hasHovered) return { unveil: veiled };
  }
  if (step.near && !step.hasHovered) {
    const anchor = await firstSeen({ text: step.near }, "any", reading);
    const point = anchor && (await reach(anchor.element));
    if (point) return { unveil: point };
  }
  return matches.length ? "it is in the page, but hidden or covered" : step.near ? "it is not there" : NOWHERE;
}

const clickOn = (found) => (found.point ? { click: found.point } : found);

const pointTo = async (step, wants, reading) => pointAt(await matchesOf(step, wants, reading), step, reading);

// For what has no keys to press in a headless browser: a native list, a date picker, a slider.
function setValue(field, change) {
  field.focus({ preventScroll: true });
  change();
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return {};
}

async function answerDialog(step, words, reading) {
  const dialog = dialogsOf(reading).at(-1);
  if (step.wasAsked && !dialog) {
    return words === DECLINES && step.wasAccepted ? "the browser's question was accepted as it opened: give this step together with the click" : {};
  }
  const isOffered = (each) => (dialog ? holds(dialog, each) : past.shown && !past.shown.has(each));
  const offered = reading.elements.filter((each) => each.matches(CONTROLS) && isOffered(each));
  const nameOf = (each) => reading.textOf(each) || tidy(givenNames(each)[0] ?? "");
  const wanted = step.name ?? step.text;
  const fitting = [...offered.filter((each) => wanted && mentions(nameOf(each), wanted)), ...offered.filter((each) => words.test(nameOf(each)))];
  // Without a dialog, new buttons are a question only if they offer both answers: a redrawn list has many a Delete.
  const isQuestion = dialog || [AGREES, DECLINES].every((answer) => offered.some((each) => answer.test(nameOf(each))));
  if (!isQuestion || !fitting.length) return words === AGREES ? {} : dialog ? { key: "Escape" } : "nothing asks a question";
  const refusal = offered.find((each) => DECLINES.test(nameOf(each)));
  const apart = (each) => (dialog ? 0 : [...upFrom(refusal)].findIndex((ring) => holds(ring, each)));
  return clickOn(await pointAt(fitting.sort((a, b) => apart(a) - apart(b)).map((element) => ({ element })), step, reading));
}

const toggle = (wanted) => async (step, reading) => {
  let found = await pointTo(step, "toggle", reading);
  if (typeof found === "string") found = await pointTo(step, "control", reading);
  if (!found.point) return found;
  past.field = found.element;
  return isChecked(found.element) === wanted ? {} : clickOn(found);
};

const actions = {
  async click(step, reading) {
    // The browser's own confirm() has been answered already, and this click was meant for a dialog's button.
    const words = tidy(step.name ?? step.text ?? "");
    const isAnswer = step.wasAsked && !step.near && (AGREES.test(words) || DECLINES.test(words));
    return isAnswer && !dialogsOf(reading).length ? {} : clickOn(await pointTo(step, "control", reading));
  },

  async hover(step, reading) {
    const found = await pointTo(step, "control", reading);
    return found.point ? { hover: found.point } : found;
  },

  option: async (step, reading) => clickOn(await pointTo({ ...step, role: "option" }, "option", reading)),
  confirm: (step, reading) => answerDialog(step, AGREES, reading),
  dismiss: (step, reading) => answerDialog(step, DECLINES, reading),
  check: toggle(true),
  uncheck: toggle(false),

  async fill(step, reading) {
    const found = await pointTo(step, "field", reading);
    if (!found.point) return found;
    const field = (past.field = found.element.matches(`${TYPED}, input, select`) ? found.element : found.element.querySelector(TYPED));
    if (field?.localName === "select") return this.select(step, reading);
    if (!field || isOff(field) || field.readOnly) return "it cannot be typed in";
    if (!field.matches(TYPED)) return setValue(field, () => (field.value = step.value));
    field.focus({ preventScroll: true });
    if (field.select) field.select();
    else getSelection().selectAllChildren(field);
    past.typedIn = field;
    return step.value ? { type: step.value } : { key: "Delete" };
  },

  async select(step, reading) {
    const found = await pointTo(step, "field", reading);
    const words = step.label ?? step.name ?? step.text;
    if (typeof found === "string") {
      // Radio buttons or chips under a caption; or else a list made of plain elements, to be opened first.
      const choice = words && (await matchesOf({ name: step.value, near: step.near ?? words }, "control", reading));
      const shown = await pointAt((choice || []).filter(({ fit }) => fit < GUESS), { hasHovered: true }, reading);
      if (shown.point) return clickOn(shown);
      const opener = await pointAt(words ? await openersOf(step, words, reading) : [], { hasHovered: true }, reading);
      return opener.point ? { click: opener.point, choose: true } : found;
    }
    if (!found.point) return found;
    const field = (past.field = found.element);
    if (field.localName === "input" && !field.readOnly && field.role !== "combobox") return this.fill(step, reading);
    if (field.localName !== "select") return field.role === "listbox" ? { choose: true } : { click: found.point, choose: true };
    const options = [...field.options].filter((option) => !option.disabled);
    const tests = [(each) => bare(each.text) === bare(step.value), (each) => mentions(each.text, step.value), (each) => each.value === step.value];
    const option = tests.map((test) => options.find(test)).find(Boolean);
    if (isOff(field)) return "it is disabled";
    return option ? setValue(field, () => (option.selected = true)) : `its choices are ${quoted(options.map((each) => each.text).join(", "))}`;
  },

  async press(step, reading) {
    if (step.role ?? step.name ?? step.label ?? step.text ?? step.selector) {
      const found = await pointTo(step, "control", reading);
      if (!found.point) return found;
      found.element.focus({ preventScroll: true });
    }
    return { key: step.value };
  },

  async upload(step, reading) {
    let [match] = (await matchesOf(step, "file", reading)) ?? [];
    const fields = [...document.querySelectorAll("input[type=file]")].filter((each) => reading.spans.has(parentOf(each)));
    if (!match && fields.length === 1) match = { element: fields[0] };
    if (match?.element.type !== "file") {
      const found = await pointTo(step, "control", reading);
      return found.point ? { chooser: found.point } : found;
    }
    const transfer = new DataTransfer();
    const { name, type, base64 } = step.file;
    transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }));
    past.field = match.element;
    return isOff(match.element) ? "it is disabled" : setValue(match.element, () => (match.element.files = transfer.files));
  },

  async slide(step, reading) {
    const found = await pointTo(step, "field", reading);
    if (!found.point) return found;
    const [field, share] = [found.element, Number(step.value)];
    const [least, most] = [Number(field.min || 0), Number(field.max || 100)];
    if (field.localName === "input") return setValue(field, () => (field.value = least + share * (most - least)));
    const track = [field, parentOf(field)].map((each) => each.getBoundingClientRect()).find((box) => box.width > 2 * box.height);
    return track ? { drag: [found.point, { x: track.left + share * track.width, y: found.point.y }] } : "it has no track";
  },

  async drag(step, reading) {
    const found = await pointTo(step, "control", reading);
    if (!found.point) return found;
    if (step.values.length === 4) {
      const [box, [x, y, toX, toY]] = [found.element.getBoundingClientRect(), step.values.map(Number)];
      const at = (across, down) => ({ x: box.left + across * box.width, y: box.top + down * box.height });
      return { drag: [at(x, y), at(toX, toY)] };
    }
    const [place] = step.values;
    const goal = (await firstSeen({ text: place }, "any", reading))?.element ?? (isSelector(place) && document.querySelector(place));
    const [end] = goal ? pointsOn(goal) : [];
    return end ? { drag: [found.point, end] } : `${quoted(place)} is not in the window`;
  },

  async remember(step, reading) {
    const match = await firstSeen(step, "any", reading);
    return match ? { read: valueOf(match.element, reading) } : NOWHERE;
  },

  scroll({ value }, reading) {
    const overflows = (each) => each.scrollHeight > each.clientHeight + 1;
    const panes = reading.elements.filter((each) => /auto|scroll/.test(reading.spans.get(each).style.overflowY) && overflows(each));
    const largest = panes.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0];
    const pane = overflows(document.scrollingElement) ? document.scrollingElement : largest;
    pane?.scrollBy({ top: { top: -1e7, bottom: 1e7 }[value] ?? Number(value), behavior: "instant" });
    return nextFrame().then(nextFrame).then(() => ({}));
  },
};

function isSelector(text) {
  return CSS.supports(`selector(${text})`);
}

// What opens a list made of plain elements: it has the caption on it, or is the first control after the caption.
async function openersOf(step, words, reading) {
  const following = reading.find(words).flatMap(({ pieces }) => {
    const next = reading.pieces[reading.pieces.indexOf(pieces.at(-1)) + 1];
    const element = next && controlRound(next.element, reading);
    return element && gapBetween({ pieces }, element) < 100 ? [{ element }] : [];
  });
  const named = (await matchesOf({ name: words, near: step.near }, "control", reading)) ?? [];
  return [...named.filter(({ element, fit }) => fit < GUESS && element.localName !== "label"), ...following];
}
