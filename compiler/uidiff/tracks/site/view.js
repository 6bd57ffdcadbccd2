// A task in the viewer: its prototypes, and its workflows.
"use strict";

{
  const strip = h("div.prototypes");
  const stage = h("div.prototype");
  const description = h("p.description");
  const sections = h("div.task");
  let turn = () => {};

  const sentences = (list) => h("ul", {}, (list ?? []).map((text) => h("li", {}, text)));
  const fold = (title, open, ...content) => h("details", { open }, h("summary", {}, title), ...content);

  function nodeRow(node) {
    const kind = node.prototype ? "visual" : node.scored ? node.function : "set-up";
    const needs = node.needs?.length > 0 && h("div.quiet", {}, `needs ${node.needs.join(", ")}`);
    const checks = node.prototype ? `It looks like “${node.prototype}”.` : sentences(node.validations);
    return h(
      "tr",
      {},
      h("td", {}, h("code", {}, `${node.workflow}/${node.name}`), h("div.quiet", {}, kind), needs),
      h("td", {}, node.objective),
      h("td", {}, sentences(node.actions)),
      h("td", {}, checks),
    );
  }

  function showPrototypes(nodes, images) {
    let current = 0;
    const choose = (index) => {
      current = (index + nodes.length) % nodes.length;
      buttons.forEach((button, place) => button.setAttribute("aria-pressed", place === current));
      fill(stage, h("img", { src: images[nodes[current].role], alt: nodes[current].prototype }));
      stage.scrollTop = 0;
    };
    const buttons = nodes.map((node, index) =>
      h(
        "button",
        { onclick: () => choose(index) },
        h("img", { src: images[node.role], alt: "", loading: "lazy" }),
        h("span", {}, node.prototype),
        h("span.quiet", {}, node.viewport),
      ),
    );
    fill(strip, buttons);
    turn = (step) => nodes.length && choose(current + step);
    if (nodes.length) choose(0);
    else fill(stage);
  }

  viewer.track = {
    keys: [[["p"], "next prototype", () => turn(1)]],

    mount(top, notes) {
      top.append(strip, stage, description);
      notes.append(sections);
    },

    summary: ({ item, images }) => ({
      title: [item.level, item.category].filter(Boolean).join(" · "),
      text: item.description,
      thumbnail: h("div.first-screen", {}, images["prototype-1"] && h("img", { src: images["prototype-1"], alt: "" })),
    }),

    show({ item, images, details }) {
      const { nodes = [] } = details ?? {};
      const head = h("tr", {}, ["Node", "Objective", "Actions", "Validations"].map((text) => h("th", {}, text)));
      showPrototypes(nodes.filter((node) => node.role), images);
      fill(description, item.description);
      fill(
        sections,
        fold(`Workflows: ${item.cases} test cases`, item.cases > 0, h("div.scroller", {}, h("table", {}, head, nodes.map(nodeRow)))),
      );
    },
  };
}
