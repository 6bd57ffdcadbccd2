// Finds items by their columns. An item is a row number; a column or a record is loaded when it is first needed.
"use strict";

const TESTS = {
  is: (wanted) => (value) => wanted.includes(String(value ?? "")),
  has:
    ([text]) =>
    (value) =>
      value !== null && String(value).toLowerCase().includes(text.toLowerCase()),
  min:
    ([least]) =>
    (value) =>
      value !== null && value >= Number(least),
  max:
    ([most]) =>
    (value) =>
      value !== null && value <= Number(most),
};

class Items {
  constructor(build) {
    this.build = build;
    this.rowOf = new Map(build.ids.map((id, row) => [id, row]));
  }

  has(name) {
    return this.build.columns.includes(name);
  }

  /** `values` are distinct and in order, with null last; `codes` has each row's place or places among them. */
  column(name) {
    return viewer.load(`column-${this.build.columns.indexOf(name)}`);
  }

  async record(row) {
    const size = this.build.recordsPerFile;
    return (await viewer.load(`records-${Math.floor(row / size)}`))[row % size];
  }

  /** The rows that pass the filters in the address, apart from those on the column `except`. */
  async matching(flagged, except = null) {
    const tests = await Promise.all(address.filters().map((filter) => this.#test(filter, flagged, except)));
    return tests.reduce((rows, test) => (test ? rows.filter(test) : rows), [...this.build.ids.keys()]);
  }

  /** By a column's name, with "-" before it for the reverse. Empty values come last either way. */
  async sorted(rows, order) {
    const name = order.replace(/^-/, "");
    const sign = name === order ? 1 : -1;
    if (!this.has(name)) return sign > 0 ? rows : rows.reverse();
    const { values, codes } = await this.column(name);
    const first = (code) => (Array.isArray(code) ? code[0] : code);
    const ranks = codes.map(first).map((code) => (values[code] === null ? values.length : sign * code));
    return rows.sort((a, b) => ranks[a] - ranks[b]);
  }

  async #test(filter, flagged, except) {
    const wanted = address.values.getAll(filter);
    if (filter === "flagged") return (row) => flagged.has(this.build.ids[row]);
    if (filter === "q") {
      const names = ["id", "description"].filter((name) => this.has(name));
      const tests = await Promise.all(names.map((name) => this.#passing(name, TESTS.has(wanted))));
      return (row) => tests.some((test) => test(row));
    }
    const [kind, name] = splitFilter(filter);
    if (name === except) return null;
    return this.has(name) ? this.#passing(name, TESTS[kind](wanted)) : () => false;
  }

  async #passing(name, test) {
    const { values, codes } = await this.column(name);
    const passes = values.map(test);
    return (row) => (Array.isArray(codes[row]) ? codes[row].some((code) => passes[code]) : passes[codes[row]]);
  }
}

const splitFilter = (filter) => filter.match(/^(\w+)\.(.*)$/s)?.slice(1) ?? [filter, null];
