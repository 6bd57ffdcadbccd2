// The shell that all tracks share. A track's script sets `viewer.track` to an object with:
//   summary(record)     gives {title, text, thumbnail} for the list; the thumbnail is an element, 96 by 60.
//   mount(top, notes)   is called once, with two hosts under the heading "Expected result".
//   show(record)        renders an item, and may be async.
//   refresh()           is optional, and is called whenever the address changes.
//   keys                is an optional list of [keys, meaning, action].
// A record has `item`, `edits`, `page`, `images` (an address for each role), `details` and `extra`.
"use strict";

class App {
  #listed = null; // what the list was last filtered and sorted by
  #shown = null;
  #turn = 0;
  open;

  constructor(build) {
    this.build = build;
    this.items = new Items(build);
    this.flags = new Flags(build);
    this.filters = new Filters(this.items, this.flags);
    this.list = new List(this.items);
    this.panels = new TaskPanels(build);
    viewer.track.mount($("track"), $("track-notes"));
    this.#renderHeader();
    this.#bindKeys();
    address.onchange = () => this.#render();
    this.#render();
    this.filters.findFacets();
  }

  #renderHeader() {
    const { name, items, hash, complete, blind } = this.build;
    document.title = `${name} · uidiff`;
    $("name").textContent = name;
    const warning = !complete && h("b.warning", {}, "quota not met");
    fill($("about"), `${counted(items, "item")} · `, h("code", { title: hash }, hash.slice(0, 12)), warning);
    $("blind").hidden = !blind;
    $("tab-items").onclick = () => address.set({ tab: null }, { step: true });
    $("tab-quota").onclick = () => address.set({ tab: "quota" }, { step: true });
    $("open-keys").onclick = () => $("keys").showModal();
    $("flag").onclick = () => this.#flag();
    const sort = fill($("sort"), new Option("Unsorted", ""), this.filters.options());
    const order = (reversed) => address.set({ sort: (reversed ? "-" : "") + sort.value || null, item: null });
    sort.onchange = () => (order(false), sort.blur());
    $("reverse").onclick = () => order(!address.get("sort")?.startsWith("-"));
  }

  #bindKeys() {
    const keys = [
      [["j", "ArrowDown", "ArrowRight"], "Next item", () => this.#step(1)],
      [["k", "ArrowUp", "ArrowLeft"], "Previous item", () => this.#step(-1)],
      [["Home", "End"], "First or last item", (key) => this.#step(key === "End" ? Infinity : -Infinity)],
      ...(viewer.track.keys ?? []),
      [["f"], "Flag or unflag the item", () => this.#flag()],
      [["/"], "Search", () => $("search").focus()],
      [["?"], "Show the keys", () => $("keys").showModal()],
    ];
    const labels = { " ": "Space", ArrowDown: "↓", ArrowUp: "↑", ArrowLeft: "←", ArrowRight: "→" };
    const cap = (key) => h("kbd", {}, labels[key] ?? key);
    fill(
      $("key-list"),
      keys.map(([names, meaning]) => [h("dt", {}, names.map(cap)), h("dd", {}, meaning)]),
    );
    addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || address.get("tab")) return;
      // A menu that has just closed keeps the focus until the next frame.
      if (target.closest("dialog, #menu, input:not(.split), select, textarea")?.getClientRects().length) return;
      if (target.matches(".split") && /Left|Right/.test(key)) return;
      const act = keys.find(([names]) => names.includes(key))?.[2];
      if (!act || (key === " " && target.matches("button"))) return;
      event.preventDefault();
      if (viewer.track.keys?.some(([names]) => names.includes(key))) $("track").scrollIntoView({ block: "nearest" });
      if (!(event.repeat && "fb".includes(key))) act(key); // held down, a switch would end up either way
    });
    // After a click, Space should blink, not press that button again.
    addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
  }

  #step(by) {
    const { rows } = this.list;
    const place = rows.indexOf(this.items.rowOf.get(address.get("item")) ?? this.open);
    if (rows.length) address.set({ item: this.build.ids[rows[clamp(place + by, 0, rows.length - 1)]] });
  }

  #flag() {
    if (this.open === undefined) return;
    address.set({ item: this.build.ids[this.open] }); // it stays open, even in a list of flagged items
    this.flags.toggle(this.build.ids[this.open]);
  }

  async #render() {
    const turn = ++this.#turn;
    const onQuota = address.get("tab") === "quota";
    $("items").hidden = $("filters").hidden = $("tab-quota").ariaPressed = onQuota;
    $("quota").hidden = $("tab-items").ariaPressed = !onQuota;
    this.flags.render(this.build.ids[this.open]);
    if (onQuota) return renderQuota(this.items);

    const [flagged, order] = [this.flags.ids(), address.get("sort") ?? ""];
    const filters = address.filters().map((name) => [name, address.values.getAll(name)]);
    const listed = JSON.stringify([filters, order]);
    if (listed !== this.#listed || address.get("flagged")) {
      this.filters.render();
      const rows = await this.items.sorted(await this.items.matching(flagged), order);
      if (turn !== this.#turn) return;
      if (String(rows) !== String(this.list.rows)) this.list.setRows(rows);
      this.#listed = listed;
      $("sort").value = order.replace(/^-/, "");
      $("reverse").textContent = order.startsWith("-") ? "↑" : "↓";
    }
    const { rows } = this.list;
    const id = address.get("item");
    this.open = id === null ? rows[0] : this.items.rowOf.get(id);
    const place = rows.indexOf(this.open) + 1;
    $("count").textContent = `${place ? `${figure(place)} of ` : ""}${counted(rows.length, "item")}`;
    this.list.highlight(this.open, flagged);
    this.flags.render(this.build.ids[this.open]);
    $("nothing").textContent = id === null ? "No item matches." : `This viewer has no item ${id}.`;
    $("nothing").hidden = this.open !== undefined;
    $("item").hidden = this.open === undefined;
    viewer.track.refresh?.();
    this.panels.refresh();
    if (this.open === undefined || this.open === this.#shown) return;

    const [record, task] = await Promise.all([this.items.record(this.open), this.build.tasks && viewer.load(`task-${this.open}`)]);
    if (turn !== this.#turn) return;
    this.#shown = this.open;
    warn(null);
    this.#renderItem(record);
    this.panels.show(task);
    await viewer.track.show(record);
  }

  #renderItem({ item, page, extra }) {
    const fact = ([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", { dir: "auto" }, [value ?? "none"].flat().join(", ")));
    const tag = (name) => {
      const onclick = () => address.set({ [`is.${name}`]: item[name], item: item.id }, { step: true });
      return h("button.tag", { title: `List only this ${name}`, onclick }, String(item[name]));
    };
    const facts = Object.entries({ ...item, description: null, source: page.source, licence: page.licence });
    fill($("tags"), this.build.facets.filter((name) => item[name] != null).map(tag));
    $("item-id").textContent = item.id;
    fill($("extra"), extra.map(fact));
    fill($("facts"), facts.filter(([, value]) => value != null).map(fact));
  }
}

viewer.load("build").then((build) => new App(build));
