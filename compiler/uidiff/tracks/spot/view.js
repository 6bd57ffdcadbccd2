// A pair in the viewer: the comparison, the description, and a card for each edit.
"use strict";

{
  const comparison = new Comparison();
  const description = h("p.description");
  const cards = h("div.edits");
  const hasBox = (edit) => edit.x != null && edit.y != null && edit.width > 0 && edit.height > 0;
  const withMoved = ({ moved_x: x, moved_y: y, moved_width: width, moved_height: height, ...edit }) => ({
    ...edit,
    moved: width && { x, y, width, height },
  });

  const placementOf = ({ after_scale: scale, after_x: x, after_y: y }) => (scale && scale < 1 ? { x, y, scale } : null);

  /** Where an edit's box lies in the second image. */
  function inAfter(box, item) {
    const { x, y, scale } = placementOf(item) ?? { x: 0, y: 0, scale: 1 };
    return box && { x: x + box.x * scale, y: y + box.y * scale, width: box.width * scale, height: box.height * scale, shrunk: scale };
  }

  /** A window of the given size on an image, round a box or on the top of the page. */
  function closeUp(src, box, width, height, { most, least }) {
    const image = h("img", { src, alt: "", decoding: "async", hidden: true });
    image.onload = () => {
      const { naturalWidth, naturalHeight } = image;
      const area = box ?? { x: 0, y: 0, width: naturalWidth, height: 1 };
      const shrunk = area.shrunk ?? 1; // both sides get the same size, or all text would look smaller
      const fitting = Math.min(width / (area.width / shrunk + 16), height / (area.height / shrunk + 16), most);
      const scale = Math.max(fitting >= 1 ? Math.floor(fitting) : fitting, width / naturalWidth, box ? least : 0) / shrunk;
      const shift = (room, middle, length) => Math.round(clamp(room / 2 - middle * scale, room - length * scale, 0));
      // Text starts at the left, so that is the part to keep of a box too wide for the window.
      const left = shift(width, area.x + Math.min(area.width / 2, width / scale / 2 - 8), naturalWidth);
      const top = shift(height, area.y + area.height / 2, naturalHeight);
      image.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
      image.style.imageRendering = scale >= 2 && shrunk === 1 ? "pixelated" : "auto";
      image.hidden = false;
    };
    const frame = h("div.close-up", {}, image);
    Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
    return frame;
  }

  function value(text) {
    if (text == null) return h("span.quiet", {}, "unknown");
    const swatch = /^(rgba?|oklch|oklab|color)\(/.test(text) && CSS.supports("color", text) && h("i.swatch");
    if (swatch) swatch.style.backgroundColor = text;
    return h("code", {}, swatch, h("bdi", {}, text));
  }

  function card(edit, { item, images, edits }) {
    const index = edits.filter(hasBox).indexOf(edit);
    const onclick = () => {
      comparison.zoomToBox(index);
      comparison.element.scrollIntoView({ block: "nearest" });
    };
    const side = (role) => closeUp(images[role], role === "after" ? inAfter(edit, item) : edit, 250, 132, { most: 3, least: 0 });
    const lines = Object.entries({
      [edit.property ?? "value"]: (edit.old_value ?? edit.new_value) != null && [
        value(edit.old_value),
        " → ",
        value(edit.new_value),
      ],
      element: [edit.target_kind, edit.target_region].filter(Boolean).join(", "),
      "its text": edit.target_text && h("bdi", {}, edit.target_text),
      selector: edit.selector && h("code.quiet", {}, edit.selector),
      box: index >= 0 && `${edit.width} × ${edit.height} at ${edit.x}, ${edit.y}`,
      effect: edit.effect,
      state: edit.state && `${edit.state}, in both screenshots`,
      "swapped with": edit.other_text && h("bdi", {}, edit.other_text),
      "what moved": edit.moved_width && `${edit.moved_width} × ${edit.moved_height} at ${edit.moved_x}, ${edit.moved_y}`,
      written: edit.mechanism,
    }).filter(([, content]) => content);
    const number = edits.length > 1 && index >= 0 && h("span.number", {}, index + 1);
    const title = h(
      "b",
      {},
      number,
      [edit.operator ?? edit.family ?? "edit", edit.difficulty].filter(Boolean).join(" · "),
    );
    return h(
      "section.edit",
      {},
      index >= 0 &&
        h("button.close-ups", { onclick, title: "Before and after. Zoom to this box" }, side("before"), side("after")),
      h(
        "div.gap",
        {},
        title,
        h(
          "dl",
          {},
          lines.map(([name, content]) => [h("dt", {}, name), h("dd", {}, content)]),
        ),
      ),
    );
  }

  viewer.track = {
    keys: comparison.keys,
    refresh: () => comparison.refresh(),

    mount(top, notes) {
      top.append(comparison.element, description);
      notes.append(cards);
    },

    summary({ item, edits, images }) {
      const operators = [...new Set(edits.map((edit) => edit.operator))].filter(Boolean).join(" + ");
      const kind = item.task_type === "no_diff" ? "unchanged" : operators || item.operator || item.family || "changed";
      return {
        title: [kind, item.difficulty, item.state, item.code_differs && !item.ignored && !edits.length && "code differs"]
          .filter(Boolean)
          .join(" · "),
        text: item.description,
        thumbnail: closeUp(images.after, inAfter(edits.find(hasBox), item), 96, 60, { most: 0.7, least: 0.3 }),
      };
    },

    show(record) {
      const { item, edits, images } = record;
      const sameLook = item.task_type === "no_diff" && item.code_differs && !item.ignored;
      const notes = [
        sameLook && "The code differs, and the pixels do not.",
        item.ignored && `To be ignored: ${item.ignored}.`,
        placementOf(item) && "The second image is shown scaled back onto the first.",
      ];
      fill(description, item.description, ...notes.filter(Boolean).map((note) => h("span.quiet", {}, ` ${note}`)));
      fill(
        cards,
        edits.map((edit) => card(edit, record)),
      );
      return comparison.show(images.before, images.after, edits.filter(hasBox).map(withMoved), placementOf(item));
    },
  };
}
