// The viewer's state, which lives in the URL's hash so that a link or a reload brings it back.
"use strict";

const address = {
  values: new URLSearchParams(location.hash.slice(1)),
  onchange() {},

  get: (name) => address.values.get(name),

  /** Null removes a name, and a list gives it several values. Only a `step` is remembered by the Back button. */
  set(changes, { step = false } = {}) {
    for (const [name, value] of Object.entries(changes)) {
      address.values.delete(name);
      for (const each of [value ?? []].flat()) address.values.append(name, each);
    }
    try {
      history[step ? "pushState" : "replaceState"](null, "", `#${address.values}`);
    } catch {
      // Some browsers limit how often this may be called. The next change catches up.
    }
    address.onchange();
  },

  /** The names that narrow the list: `is.COLUMN`, `has.COLUMN`, `min.COLUMN`, `max.COLUMN`, `q` and `flagged`. */
  filters: () => [...new Set(address.values.keys())].filter((name) => /^(is|has|min|max)\.|^(q|flagged)$/.test(name)),

  withoutFilters: () => Object.fromEntries(address.filters().map((name) => [name, null])),
};

addEventListener("hashchange", () => {
  address.values = new URLSearchParams(location.hash.slice(1));
  address.onchange();
});
