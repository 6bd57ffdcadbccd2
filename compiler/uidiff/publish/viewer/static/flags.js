// Items that a person has flagged, as an `exclude` list for the spec.
"use strict";

class Flags {
  constructor(build) {
    this.build = build;
    this.saved = new Saved("flags", build.hash);
    $("open-flags").onclick = () => {
      $("copy-flags").textContent = "Copy";
      $("flags").showModal();
    };
    $("copy-flags").onclick = async () => {
      getSelection().selectAllChildren($("exclude"));
      await navigator.clipboard.writeText(this.yaml());
      $("copy-flags").textContent = "Copied";
    };
    $("save-flags").onclick = () => download("exclude.yaml", this.yaml());
    $("show-flags").onclick = () => {
      address.set({ ...address.withoutFilters(), flagged: 1, tab: null, item: null }, { step: true });
    };
    $("clear-flags").onclick = () => confirm("Unflag every item?") && this.#change((flags) => flags.clear());
    addEventListener("storage", () => address.onchange());
  }

  ids() {
    return new Set(this.saved.read().keys());
  }

  toggle(id) {
    this.#change((flags) => flags.delete(id) || flags.set(id, true));
  }

  /** A list replaces its parent's, so the spec's own ids stay. Unquoted, an id such as 12e45 would be a number. */
  yaml() {
    const ids = [...new Set([...this.build.excluded, ...[...this.ids()].sort()])];
    return ids.length ? `exclude:\n${ids.map((id) => `  - ${JSON.stringify(id)}\n`).join("")}` : "exclude: []\n";
  }

  render(openId) {
    const ids = this.ids();
    fill($("open-flags"), "Flagged ", h("b", {}, figure(ids.size)));
    $("flag").ariaPressed = ids.has(openId);
    $("exclude").textContent = this.yaml();
  }

  #change(edit) {
    this.saved.change(edit);
    address.onchange();
  }
}
