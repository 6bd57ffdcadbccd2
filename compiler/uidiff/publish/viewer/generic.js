// An item's images and description. The shell lists its columns.
"use strict";

{
  const images = h("div.images");
  const description = h("p.description", { dir: "auto" });
  const captioned = ([role, src]) => h("figure", {}, h("figcaption.quiet", {}, role), h("img", { src, alt: role }));

  viewer.track = {
    mount: (top) => top.append(description, images),

    summary({ item, images }) {
      const [src] = Object.values(images);
      const thumbnail = src ? h("img.miniature", { src, alt: "" }) : h("div");
      return { title: item.cell, text: item.description, thumbnail };
    },

    show(record) {
      fill(description, record.item.description);
      fill(images, Object.entries(record.images).map(captioned));
    },
  };
}
