// Each expectation gives nothing if it holds, and otherwise what was found instead.
const NOWHERE = "it is not on the page";
const quoted = (text) => `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
const noAnchor = (step) => `${quoted(step.near)} is not visible`;

// A styled checkbox or file field is itself hidden, and shows through its label.
const facesOf = (element) =>
  element.matches("input:is([type=checkbox], [type=radio], [type=file])") ? [element, ...element.labels, parentOf(element)] : [element];

async function seenAmong(matches, reading, most = Infinity) {
  const seen = [];
  for (const match of matches) {
    if (seen.length >= most) break;
    for (const element of match.pieces ? [match.element] : facesOf(match.element)) {
      if (await isSeen({ ...match, element }, reading)) {
        seen.push(match);
        break;
      }
    }
  }
  return seen;
}

async function firstSeen(step, wants, reading) {
  return (await seenAmong((await matchesOf(step, wants, reading)) ?? [], reading, 1))[0];
}

// What the browser itself put on the screen in answer to the last action: alerts, and a refused field's bubble.
function browserSays(step) {
  const said = [...step.alerts, ...page.refused.slice(0, 1).filter((field) => field.matches(":focus")).map((field) => field.validationMessage)];
  if (step.label || step.selector || (step.role && !/alert|dialog|status/.test(step.role))) return false;
  const wanted = [step.text ?? step.name, step.near].filter(Boolean);
  return said.some((message) => message && wanted.every((words) => mentions(message, words)));
}

// Nothing is absent from, or counted on, a page that is not there.
async function outage(reading) {
  if (!location.protocol.startsWith("http")) return "the page did not load";
  const status = performance.getEntriesByType("navigation")[0]?.responseStatus;
  if (status >= 500 || (status >= 400 && !document.querySelector("a[href], form, button"))) return `the server answered ${status}`;
  for (const { node, element } of reading.pieces.slice(0, 200)) if (await shows(node, element, reading)) return null;
  return "the page shows no text";
}

function valueOf(element, reading) {
  if (element.localName === "select") return [...element.selectedOptions].map((option) => option.text).join(", ");
  if (element.matches("input, textarea, progress, meter")) return String(element.value);
  return element.getAttribute("aria-valuenow") ?? (element.innerText ?? reading.textOf(element)).trim();
}

function isChecked(element) {
  const box = element.matches("input") ? element : (element.control ?? element.querySelector(TOGGLES));
  if (box?.matches("input")) return box.checked;
  const states = ["checked", "pressed", "selected", "current"].map((name) => (box ?? element).getAttribute(`aria-${name}`));
  const stated = states.find((state) => state !== null);
  return stated ? stated !== "false" : /(^|[\s_-])(active|selected|checked|current|on)($|\s)/.test(element.getAttribute("class") ?? "");
}

const toggleOf = async (step, reading) => (await firstSeen(step, "toggle", reading)) ?? firstSeen(step, "control", reading);

const stateIs = (find, read, wanted, otherwise) => async (step, reading) => {
  const match = await find(step, reading);
  return !match ? NOWHERE : read(match.element) === wanted ? null : `it is ${otherwise}`;
};
const controlOf = (step, reading) => firstSeen(step, "control", reading);

async function picturesIn(reading) {
  const found = [];
  for (const element of reading.elements) {
    const address = /url\("(.*?)"\)/.exec(reading.spans.get(element).style.backgroundImage)?.[1];
    if (element.localName === "img") found.push({ element, image: element });
    else if (address) found.push({ element, image: Object.assign(new Image(), { src: address }) });
  }
  return found;
}

const expectations = {
  async visible(step, reading) {
    if (browserSays(step)) {
      page.isAlertRead = true;
      return null;
    }
    const matches = await matchesOf(step, "any", reading);
    if (!matches) return noAnchor(step);
    if ((await seenAmong(matches, reading, 1)).length) return null;
    return matches.length ? "it is in the page, but hidden, covered or unreadable" : step.near ? "it is not there" : NOWHERE;
  },

  async absent(step, reading) {
    // An alert has gone by now. But one that counts as seen counts whole, or it could say everything at once.
    if (page.isAlertRead && step.text && browserSays(step)) return "an alert says it";
    const matches = await matchesOf(step, "any", reading);
    if (!matches) return noAnchor(step);
    return (await seenAmong(matches, reading, 1)).length ? "it is visible" : outage(reading);
  },

  async count(step, reading) {
    const matches = await matchesOf(step, "any", reading);
    if (!matches) return noAnchor(step);
    const seen = await seenAmong(matches, reading);
    const count = new Set(seen.map((match) => (step.text ? match.index : match.element))).size;
    return count !== Number(step.value) ? `there are ${count}` : count ? null : outage(reading);
  },

  async value(step, reading) {
    const match = (await firstSeen(step, "field", reading)) ?? (await firstSeen(step, "any", reading));
    if (!match) {
      const shown = step.label && step.value && (await firstSeen({ text: step.value, near: step.label }, "any", reading));
      return shown ? null : NOWHERE;
    }
    const [found, wanted] = [valueOf(match.element, reading), step.value];
    const isSame = tidy(found).trim() === tidy(wanted).trim() || (found.trim() && wanted.trim() && Number(found) === Number(wanted));
    const isOption = match.element.localName === "select" && match.element.value === wanted;
    return isSame || isOption || (!match.element.matches("input, textarea, select") && mentions(found, wanted)) ? null : `it holds ${quoted(found)}`;
  },

  checked: stateIs(toggleOf, isChecked, true, "not checked"),
  unchecked: stateIs(toggleOf, isChecked, false, "checked"),
  enabled: stateIs(controlOf, isOff, false, "disabled"),
  disabled: stateIs(controlOf, isOff, true, "enabled"),

  async invalid(step, reading) {
    const message = step.value && { text: step.value, alerts: step.alerts };
    if (message && !(await this.visible(message, reading))) return null;
    const match = (await firstSeen(step, "field", reading)) ?? (await firstSeen(step, "toggle", reading));
    if (!match) return NOWHERE;
    const isMarked = match.element.matches("[aria-invalid=true], :user-invalid") || step.alerts.length;
    return page.refused.includes(match.element) || (!message && isMarked) ? null : "nothing says that it was refused";
  },

  async order(step, reading) {
    let last = null;
    for (const [at, text] of step.values.entries()) {
      let seen = await seenAmong((await matchesOf({ text, near: step.near }, "any", reading)) ?? [], reading);
      if (!seen.length) return `${quoted(text)} is not visible`;
      if (seen.some((match) => match.isExact)) seen = seen.filter((match) => match.isExact);
      const later = seen.filter((match) => !last || comesBefore(last, match));
      if (!later.length) return `${quoted(text)} comes before ${quoted(step.values[at - 1])}`;
      last = later.reduce((first, match) => (comesBefore(match, first) ? match : first));
    }
    return null;
  },

  async picture(step, reading) {
    let found = await picturesIn(reading);
    const words = step.name ?? step.text ?? step.label;
    if (step.selector) found = found.filter(({ element }) => element.closest(step.selector));
    const named = words ? found.filter(({ element }) => givenNames(element).some((name) => mentions(name, words))) : [];
    if (step.near ?? words) found = [...(step.near ? [] : named), ...((await beside(found, step.near ?? words, reading)) ?? [])];
    for (const { element, image } of found) {
      image.loading = "eager";
      if (await Promise.race([image.decode().catch(() => {}), pause(page.patience).then(() => true)])) page.late = "an image";
      const isRight = !step.shape || Math.abs(image.naturalWidth / image.naturalHeight / step.shape - 1) < 0.02;
      if (image.naturalWidth && isRight && (await isSeen({ element }, reading))) return null;
    }
    return found.length ? "no such image has loaded" : "there is no image";
  },
};
