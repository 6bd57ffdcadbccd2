// A task in the viewer: a turn's start beside its target, its instruction, and a card for each defect.
"use strict";

{
  const comparison = new Comparison(["Start of the turn", "Target"]);
  const [facts, cards] = [h("span.quiet"), h("div.defects")];
  let [record, shown] = [null, null];

  const turnNumber = () => clamp(Math.floor(Number(address.get("turn"))) || 1, 1, record.details.length);
  const goTo = (turn) => address.set({ turn: clamp(turn, 1, record.details.length), zoom: null });
  const targetBox = (edit) => ({ x: edit.target_x, y: edit.target_y, width: edit.target_width, height: edit.target_height });
  const code = (text) => h("code", {}, h("bdi", {}, text ?? "none"));

  function card(edit, index, turn, crop) {
    const lines = Object.entries({
      instruction: h("bdi", {}, edit.sentence),
      evidence: edit.evidence && h("bdi", {}, edit.evidence),
      [edit.property ?? "value"]: (edit.old_value ?? edit.new_value) != null && [code(edit.new_value), " should be ", code(edit.old_value)],
      caption: turn.caption && h("bdi", {}, turn.caption),
      assets: turn.assets.join(", "),
      "its text": !crop && edit.target_text && h("bdi", {}, edit.target_text),
      box: `${edit.width} × ${edit.height} at ${edit.x}, ${edit.y}`,
    }).filter(([, content]) => content);
    const onclick = () => {
      comparison.zoomToBox(index);
      comparison.element.scrollIntoView({ block: "nearest" });
    };
    const title = h("b", {}, [edit.operator, edit.dimension].join(" · "));
    const list = h("dl", {}, lines.map(([name, content]) => [h("dt", {}, name), h("dd", {}, content)]));
    return h(
      "section.defect",
      {},
      h("button.number", { onclick, title: "Zoom to this box" }, index + 1),
      h("div.gap", {}, title, list),
      crop && h("img.crop", { src: crop, alt: "The region as it should look" }),
    );
  }

  function showTurn() {
    const { details, edits, images } = record;
    const number = (shown = turnNumber());
    const [turn, own] = [details[number - 1], edits.filter((edit) => edit.turn === number)];
    fill(facts, `${counted(own.length, "defect")}, ${figure(turn.area)} px² damaged`);
    fill(cards, own.map((edit, index) => card(edit, index, turn, images[`crop${number}`])));
    const boxes = own.map((edit) => ({ ...edit, inPane: [edit, targetBox(edit)] }));
    return comparison.show(images[`start${number}`], images[`target${number}`], boxes);
  }

  viewer.track = {
    keys: [
      [["]"], "Next turn", () => record && goTo(turnNumber() + 1)],
      [["["], "Previous turn", () => record && goTo(turnNumber() - 1)],
      ...comparison.keys,
    ],
    refresh: () => (record && turnNumber() !== shown ? showTurn() : comparison.refresh()),

    mount(top, notes) {
      top.append(h("div.actions.turns", {}, facts), comparison.element);
      notes.append(cards);
    },

    summary: ({ item, images }) => ({
      title: `${item.domain} · ${counted(item.turns, "turn")}`,
      text: item.description,
      thumbnail: h("img.page-top", { src: images[`target${item.turns}`], alt: "", loading: "lazy" }),
    }),

    show(chosen) {
      record = chosen;
      return showTurn();
    },
  };
}
