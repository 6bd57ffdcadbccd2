// The list of items. Only the visible rows exist, and they load nothing while the list is flying past.
"use strict";

class List {
  static ROW_HEIGHT = 76;
  static SETTLING_MS = 70;
  rows = [];
  #rendered = new Map();
  #timer = 0;
  #open = null;
  #flagged = new Set();

  constructor(items) {
    this.items = items;
    $("list").style.setProperty("--row-height", `${List.ROW_HEIGHT}px`);
    $("list").onscroll = () => this.#render();
    new ResizeObserver(() => this.#render()).observe($("list"));
  }

  setRows(rows) {
    this.rows = rows;
    this.#rendered.clear();
    fill($("rows")).style.height = `${rows.length * List.ROW_HEIGHT}px`;
    $("list").scrollTop = 0;
    this.#render();
  }

  highlight(open, flagged) {
    [this.#open, this.#flagged] = [open, flagged];
    const list = $("list");
    const top = this.rows.indexOf(open) * List.ROW_HEIGHT;
    if (top >= 0) list.scrollTop = clamp(list.scrollTop, top + List.ROW_HEIGHT - list.clientHeight, top);
    this.#render();
  }

  #render() {
    const { scrollTop, clientHeight } = $("list");
    const first = Math.max(0, Math.floor(scrollTop / List.ROW_HEIGHT) - 1);
    const end = Math.min(this.rows.length, Math.ceil((scrollTop + clientHeight) / List.ROW_HEIGHT) + 1);
    for (const [place, element] of this.#rendered) {
      if (place >= first && place < end) continue;
      element.remove();
      this.#rendered.delete(place);
    }
    for (let place = first; place < end; place++) {
      const id = this.items.build.ids[this.rows[place]];
      const element = this.#rendered.get(place) ?? this.#add(place, id);
      element.ariaSelected = this.rows[place] === this.#open;
      element.classList.toggle("flagged", this.#flagged.has(id));
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#rendered.forEach((...each) => this.#describe(...each)), List.SETTLING_MS);
  }

  #add(place, id) {
    const properties = { role: "option", onclick: () => address.set({ item: id }, { step: true }) };
    const element = h("div.row.bare", properties, h("div.thumbnail"), h("code.quiet", {}, id));
    element.style.top = `${place * List.ROW_HEIGHT}px`;
    this.#rendered.set(place, element);
    return $("rows").appendChild(element);
  }

  async #describe(element, place) {
    if (!element.classList.contains("bare")) return;
    const record = await this.items.record(this.rows[place]);
    if (!element.isConnected || !element.classList.contains("bare")) return;
    const { title, text, thumbnail } = viewer.track.summary(record);
    const words = h("div.words", {}, h("b", {}, title), h("span.quiet", {}, text));
    fill(element, h("div.thumbnail", {}, thumbnail), words).classList.remove("bare");
  }
}
