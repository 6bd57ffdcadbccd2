// The quota grid, and why candidates were rejected: in the whole build, or in the cell that is picked.
"use strict";

async function renderQuota(items) {
  const quota = await viewer.load("quota");
  const picked = quota.cells.find((cell) => cell.name === address.get("cell"));
  const rejects = quota.rejects.filter((each) => !picked || each.cell === picked.name);
  const listItems = () => {
    address.set({ ...address.withoutFilters(), "is.cell": picked.name, tab: null, item: null }, { step: true });
  };
  const heading = h(
    "div.actions",
    {},
    h("h2.gap", {}, picked ? `Rejected in ${picked.name}` : "Rejected candidates"),
    picked && items.has("cell") && h("button.primary", { onclick: listItems }, "List its items"),
    picked && h("button", { onclick: () => address.set({ cell: null }) }, "All cells"),
  );
  const pages = quota.pages.map(({ status, reason, count }) => [
    h("dt", {}, figure(count)),
    h("dd", {}, reason ? `${status}: ${reason}` : status),
  ]);
  fill(
    $("quota"),
    h(
      "section",
      {},
      h("h2", {}, "Quota"),
      quotaGrid(quota.cells, picked),
      h("h2", {}, "Pages"),
      h("dl.tally", {}, pages),
    ),
    h("section", {}, heading, picked && cellStory(picked), gateBars(rejects, quota.gates)),
  );
}

/** A cell's name is split at its first slash into a row and a column, since a tier's name may hold one. */
function quotaGrid(cells, picked) {
  if (!cells.length) return h("p.quiet", {}, "This build has no quota.");
  const rows = new Map();
  for (const cell of cells) {
    const [, row, column] = cell.name.match(/^(.*?)\/(.*)$/s) ?? [null, cell.name, null];
    rows.set(row, (rows.get(row) ?? new Map()).set(column, cell));
  }
  const columns = [...new Set([...rows.values()].flatMap((row) => [...row.keys()]))].filter((name) => name !== null);
  const tile = (cell, colSpan = 1) => {
    if (!cell) return h("td");
    const rejected = Object.values(cell.rejects).reduce((sum, count) => sum + count, 0);
    const onclick = () => address.set({ cell: cell === picked ? null : cell.name });
    const button = h(
      cell.items < cell.quota ? "button.tile.short" : "button.tile",
      { onclick, title: cell.name, ariaPressed: cell === picked },
      h("b", {}, `${figure(cell.items)}/${figure(cell.quota)}`),
      h("span.quiet", {}, `${figure(rejected)} rejected`),
    );
    button.style.setProperty("--filled", `${cell.quota ? (100 * cell.items) / cell.quota : 0}%`);
    return h("td", { colSpan }, button);
  };
  const lines = [...rows].flatMap(([name, row]) => {
    const line = (tiles) => h("tr", {}, h("th", { scope: "row" }, name), tiles);
    const divided = columns.some((column) => row.has(column));
    return [
      divided && line(columns.map((column) => tile(row.get(column)))),
      row.has(null) && line(tile(row.get(null), columns.length || 1)),
    ];
  });
  return h(
    "table.grid",
    {},
    h(
      "tr",
      {},
      h("td"),
      columns.map((name) => h("th", { scope: "col" }, name)),
    ),
    lines,
  );
}

function cellStory({ items, quota, tickets, borrowed, starved_by: gate, advice }) {
  const lent = borrowed ? `, ${figure(borrowed)} of them from other cells' tickets` : "";
  return [
    h("p.quiet", {}, `${counted(tickets, "ticket")} tried. ${figure(items)} of ${counted(quota, "item")} made${lent}.`),
    items < quota && h("p.warning", {}, gate ? `Starved by ${gate}. ` : "This cell is short. ", advice),
  ];
}

function gateBars(rejects, expressions) {
  const gates = new Map();
  for (const { gate, count, examples } of rejects) {
    const sum = gates.get(gate) ?? { gate, count: 0, examples: [] };
    gates.set(gate, { gate, count: sum.count + count, examples: [...sum.examples, ...examples].slice(0, 5) });
  }
  const ranked = [...gates.values()].sort((a, b) => b.count - a.count);
  if (!ranked.length) return h("p.quiet", {}, "No candidate was rejected.");
  return ranked.map(({ gate, count, examples }, index) => {
    const rule = h("code.quiet.gap", {}, Object.hasOwn(expressions, gate) ? String(expressions[gate]) : "");
    const summary = h("summary", {}, h("b", {}, gate), rule, figure(count));
    summary.style.setProperty("--filled", `${(100 * count) / ranked[0].count}%`);
    return h(
      "details.gate",
      { open: index === 0 },
      summary,
      h(
        "ul",
        {},
        examples.map((text) => h("li", {}, text)),
      ),
    );
  });
}
