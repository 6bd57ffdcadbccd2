// A task in the viewer: its request beside its solution, each reference's frames, its keypoints and its cases.
"use strict";

{
  const TAKING = ["copy", "adapt", "invert"];
  const host = h("div.task");
  const role = (frame) => frame.path.replace(/\.png$/, "");
  const picture = (src, alt) => h("a", { href: src, target: "_blank" }, h("img", { src, alt, loading: "lazy" }));
  const chip = (text, kind = "plain") => h(`span.chip.${kind}`, {}, text);
  const line = (tag, cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  const table = (heads, rows) => h("div.scroller", {}, h("table", {}, line("th", heads), rows.map((row) => line("td", row))));

  function trait([name, reading]) {
    const swatch = /^#[0-9a-f]{6}$/.test(reading) && h("i.swatch");
    if (swatch) swatch.style.backgroundColor = reading;
    return h("span", {}, h("span.quiet", {}, `${name} `), swatch, String(reading));
  }

  function reference({ label, handle, owns, avoids, source }, { details, images }) {
    const directive = (aspect) => details.keypoints.find((each) => each.aspect === aspect && TAKING.includes(each.directive))?.directive;
    const chips = [
      owns.map((aspect) => chip([directive(aspect), aspect].filter(Boolean).join(" "))),
      avoids.map((aspect) => chip(`avoid ${aspect}`, "avoid")),
    ];
    const frames = details.frames
      .filter((frame) => frame.label === label)
      .map((frame) => h("figure", {}, picture(images[role(frame)], frame.kind), h("figcaption.quiet", {}, `${frame.position + 1}. ${frame.note || frame.kind}`)));
    const traits = JSON.parse(details.recordings?.find((each) => each.label === label).traits ?? "{}");
    return h(
      "section.reference",
      {},
      h("h3", {}, `${label}: ${handle}`, chips, h("code.quiet", {}, source)),
      h("div.frames", {}, frames),
      h("p.traits", {}, Object.entries(traits).map(trait)),
    );
  }

  function solution({ item, details, images }) {
    if (!details.solution) return h("p.quiet", {}, "This task has no solution.");
    const save = h("button", { onclick: () => download(`${item.id}.html`, details.solution) }, "Download the solution");
    return h("figure", {}, picture(images.solution, "The solution"), h("figcaption", {}, save));
  }

  /** The directive is the aspect's, and applies to its owner. An imported keypoint names the owner whatever it asks. */
  function about({ kind, directive, aspect, reference }, refs) {
    const owner = refs.find((each) => each.owns.includes(aspect))?.label;
    const other = reference !== owner && reference;
    if (kind === "avoidance") return ["avoid", aspect, other || refs.find((each) => each.avoids.includes(aspect))?.label];
    if (kind === "attribution_negative") return ["differ from", aspect, other || "of the other references"];
    if (directive === "specify") return [directive, aspect];
    return [!(owner && other && TAKING.includes(directive)) && directive, aspect, reference];
  }

  function keypoint(each, refs) {
    const counts = each.importance === "zero" ? "neither" : each.following ? "B, R" : "B";
    const form = each.probe ? `${each.probe} ${each.parameters === "{}" ? "" : each.parameters}` : each.measure;
    return [each.id, each.question, each.depth, about(each, refs).filter(Boolean).join(" "), counts, h("code.quiet", {}, form ?? "needs a model")];
  }

  viewer.track = {
    mount: (top) => top.append(host),

    summary({ item, details, images }) {
      const src = images.solution ?? (details.frames[0] && images[role(details.frames[0])]);
      return {
        title: [item.kind, item.language, counted(item.n_references, "ref")].filter(Boolean).join(" · "),
        text: item.description,
        thumbnail: src ? h("img.cover", { src, alt: "", loading: "lazy" }) : h("div.cover"),
      };
    },

    show(record) {
      const { item, details } = record;
      fill(
        host,
        h("div.brief", {}, h("p.request", { lang: item.language }, item.request), solution(record)),
        details.refs.map((each) => reference(each, record)),
        h("h3", {}, counted(details.keypoints.length, "keypoint")),
        table(["", "Question", "Depth", "About", "Counts in", "Checked by"], details.keypoints.map((each) => keypoint(each, details.refs))),
        h("h3", {}, counted(details.cases.length, "core case")),
        table(["Outcome", "Case"], details.cases.map((each) => [each.endpoint, each.sentence])),
      );
    },
  };
}
