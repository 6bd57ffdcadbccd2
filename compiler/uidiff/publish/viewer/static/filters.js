// The bar of filters, and the menu that each one opens.
"use strict";

class Filters {
  static MOST_CHOICES = 200;
  #facets = [];

  constructor(items, flags) {
    Object.assign(this, { items, flags });
    const search = $("search");
    search.oninput = () => this.#narrow({ q: search.value.trim() || null });
    search.addEventListener("keydown", ({ key, isComposing }) => {
      if (isComposing) return;
      if (key === "Escape" && search.value) this.#narrow({ q: null });
      if (key === "Escape" || key === "Enter") search.blur();
    });
    $("clear").onclick = () => address.set(address.withoutFilters(), { step: true });
    const adder = fill($("add-filter"), new Option("More filters", ""), this.options());
    adder.onchange = () => {
      this.#open(adder.value, adder);
      adder.value = "";
    };
  }

  options() {
    return this.items.build.columns.map((name) => new Option(name, name));
  }

  /** A column in which every item is the same gets no place in the bar. */
  async findFacets() {
    const { facets, extra } = this.items.build;
    const columns = await Promise.all(facets.map((name) => this.items.column(name)));
    const varies = ({ codes }) => codes.some((code) => code !== codes[0]);
    this.#facets = [...facets.filter((_, index) => varies(columns[index])), ...extra.slice(0, 4)];
    this.render();
  }

  render() {
    const filters = address.filters();
    const names = new Set([...this.#facets, ...filters.map((filter) => splitFilter(filter)[1]).filter(Boolean)]);
    const chips = [...names].map((name) => {
      const summary = this.#summary(name);
      const chip = h("button.chip", { onclick: () => this.#open(name, chip) }, name, summary && h("b", {}, summary));
      chip.ariaPressed = Boolean(summary);
      return chip;
    });
    const unflag = { ariaPressed: true, onclick: () => address.set({ flagged: null }) };
    fill($("facets"), chips, filters.includes("flagged") && h("button.chip", unflag, "flagged"));
    $("clear").hidden = !filters.length;
    const query = address.get("q") ?? "";
    if ($("search").value.trim() !== query) $("search").value = query;
  }

  #summary(name) {
    const chosen = address.values.getAll(`is.${name}`).map((value) => value || "none");
    const bounds = Object.entries({ min: "≥", max: "≤", has: "has" })
      .filter(([kind]) => address.values.has(`${kind}.${name}`))
      .map(([kind, sign]) => `${sign} ${address.get(`${kind}.${name}`)}`);
    return [...chosen, ...bounds].join(", ");
  }

  #narrow(changes) {
    address.set({ ...changes, item: null });
  }

  async #open(name, anchor) {
    const { left, bottom } = anchor.getBoundingClientRect();
    const kinds = Object.keys(TESTS).map((kind) => [`${kind}.${name}`, null]);
    const reset = () => this.#narrow(Object.fromEntries(kinds));
    if (!this.items.has(name)) return reset();
    const [column, rows] = await Promise.all([this.items.column(name), this.items.matching(this.flags.ids(), name)]);
    const counts = column.values.map(() => 0);
    for (const row of rows) for (const code of [column.codes[row]].flat()) counts[code] += 1;

    const choices = h("div.choices");
    const typed = {};
    // Once a value is ticked, the fields only find more. As a filter too, they would drop what was found before.
    const choose = (ticked) => {
      const limits = Object.entries(typed).map(([kind, text]) => [`${kind}.${name}`, (!ticked.length && text) || null]);
      this.#narrow({ [`is.${name}`]: ticked, ...Object.fromEntries(limits) });
    };
    const renderChoices = () => fill(choices, this.#choices(name, column.values, counts, typed, choose));
    const field = (kind, type, placeholder) => {
      const input = h("input", { type, placeholder, ariaLabel: placeholder, step: "any" });
      input.value = typed[kind] = address.get(`${kind}.${name}`) ?? "";
      input.oninput = () => {
        typed[kind] = input.value;
        choose(address.values.getAll(`is.${name}`));
        renderChoices();
      };
      return input;
    };
    const numbers = column.values.slice(0, -1);
    const fields = column.numeric
      ? [field("min", "number", `From ${numbers[0]}`), field("max", "number", `To ${numbers.at(-1)}`)]
      : field("has", "search", "Contains");
    const menu = $("menu");
    const resetButton = h("button.plain", { onclick: () => (reset(), menu.hidePopover()) }, "Reset");
    fill(menu, h("div.actions", {}, h("b.gap", {}, name), resetButton), h("div.actions", {}, fields), renderChoices());
    menu.showPopover();
    menu.style.left = `${Math.max(0, Math.min(left, innerWidth - menu.offsetWidth - 8))}px`;
    menu.style.top = `${bottom + 4}px`;
    menu.querySelector("input").focus();
  }

  #choices(name, values, counts, typed, choose) {
    const key = `is.${name}`;
    const isChosen = TESTS.is(address.values.getAll(key));
    const limits = Object.entries(typed).flatMap(([kind, text]) => (text ? TESTS[kind]([text]) : []));
    const offered = (code) => isChosen(values[code]) || (counts[code] && limits.every((test) => test(values[code])));
    const codes = [...values.keys()].filter(offered);
    const more = codes.length - Filters.MOST_CHOICES;
    if (more > 0) codes.sort((a, b) => isChosen(values[b]) - isChosen(values[a]) || counts[b] - counts[a]);
    const choice = (code) => {
      const text = String(values[code] ?? "");
      const box = h("input", { type: "checkbox", checked: isChosen(values[code]) });
      box.onchange = () => {
        const others = address.values.getAll(key).filter((each) => each !== text);
        choose(box.checked ? [...others, text] : others);
      };
      const label = h(text ? "span.gap" : "span.gap.quiet", { title: text }, text || "none");
      return h("label", {}, box, label, h("span.quiet", {}, figure(counts[code])));
    };
    return [codes.slice(0, Filters.MOST_CHOICES).map(choice), more > 0 && h("p.quiet", {}, `${figure(more)} more`)];
  }
}
