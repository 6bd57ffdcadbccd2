// The task as a model is given it, and each run's answer with its verdicts.
"use strict";

class TaskPanels {
  #data = null;
  #state = null;

  constructor(build) {
    $("given").hidden = !build.tasks;
    $("answers").hidden = !build.runs;
    $("panels").classList.toggle("with-answers", build.runs);
    $("given").open = address.get("given") !== "off";
    $("given").ontoggle = () => address.set({ given: $("given").open ? null : "off" });
    $("enlarged").onclick = () => $("enlarged").close();
  }

  show(data) {
    [this.#data, this.#state] = [data, null];
    this.refresh();
  }

  /** Follow the address, which names the turn, the form of the task, and the run to put first. */
  refresh() {
    if (!this.#data) return;
    const { tasks, answers } = this.#data;
    const chosen = (name, count) => clamp(Math.floor(Number(address.get(name))) || 1, 1, count || 1);
    const run = address.get("run");
    const own = tasks.findIndex((each) => each.runs.includes(run)) + 1;
    const form = address.get("form") ? chosen("form", tasks.length) : own || 1;
    const { turns = [], problem } = tasks[form - 1] ?? {};
    const turn = chosen("turn", turns.length);
    if (this.#state === (this.#state = `${form} ${turn} ${run}`)) return;

    const choices = (name, current, labels) => {
      const button = (label, index) =>
        h("button", { ariaPressed: index + 1 === current, onclick: () => address.set({ [name]: index + 1, zoom: null }) }, label);
      return labels.length > 1 && h("span.segments", {}, labels.map(button));
    };
    fill(
      $("task-choices"),
      choices("turn", turn, turns.map((_, index) => `Turn ${index + 1}`)),
      choices("form", form, tasks.map((each) => `As given to ${each.runs.join(", ")}`)),
    );
    const later = turn > 1 && h("p.quiet", {}, "As given when the earlier turns were solved. A chained run starts from the agent's own page.");
    fill($("task"), problem ? h("p.warning", {}, problem) : turns.length > 0 && [later, this.#turn(turns[turn - 1])]);
    const ordered = [...answers].sort((a, b) => (b.name === run) - (a.name === run));
    fill($("answer-list"), ordered.map((answer) => this.#answer(answer, turn)));
  }

  #turn({ parts, ...listing }) {
    const blocks = [];
    for (const { text, image, name } of parts) {
      if (image && !blocks.at(-1)?.matches(".shots")) blocks.push(h("div.shots"));
      if (image) blocks.at(-1).append(this.#image(name, image));
      else blocks.push(this.#text(text));
    }
    return [blocks, this.#files(listing)];
  }

  #answer({ name, judge, metric, points, repeats }, turn) {
    const figure = points !== null && h("span", {}, `${metric} ${points.toFixed(1)}`);
    const attempt = ({ reply, files, verdicts }, index) => [
      repeats.length > 1 && h("b", {}, `Repeat ${index + 1}`),
      Boolean(reply) && this.#text(reply),
      h("div.verdicts", {}, verdicts.filter((each) => (each.turn ?? turn) === turn).map((each) => this.#verdict(each))),
      files[turn - 1] && this.#files(files[turn - 1], "Files that differ from those above"),
    ];
    return h(
      "section.answer",
      {},
      h("div.actions", {}, h("b.gap", {}, name), figure, h("span.quiet", {}, `judged by ${judge}`)),
      repeats.length ? repeats.map(attempt) : h("span.quiet", {}, "This item is not in the run."),
    );
  }

  #verdict({ title, outcome, right, reason, images }) {
    return h(
      "div.verdict",
      { dir: "auto" },
      h(right ? "b.right" : "b.wrong", {}, outcome),
      title && h("span", {}, ` ${title}`),
      reason && h("p.quiet", {}, reason),
      images.length > 0 && h("div.shots", {}, images.map((each) => this.#image(...each))),
    );
  }

  #files({ files, more }, title = "Files") {
    const file = ({ name, size, text, cut, image }) => {
      const label = [h("code", {}, name), h("span.quiet", {}, ` ${counted(size, "byte")}`)];
      if (text === undefined && !image) return h("div.file", {}, label);
      const content = image ? this.#image(null, image) : this.#text(text + (cut ? "\n[The rest is not shown.]" : ""));
      return h("details.file", {}, h("summary", {}, label), content);
    };
    const rest = more > 0 && h("div.file.quiet", {}, `${figure(more)} more`);
    return files.length > 0 && h("div.files", {}, h("span.quiet", {}, title), files.map(file), rest);
  }

  #text(text) {
    return h("pre.text", { dir: "auto", tabIndex: 0 }, text);
  }

  #image(caption, src) {
    const alt = caption ?? "An image of the task";
    const onclick = () => fill($("enlarged"), h("img", { src, alt })).showModal();
    const button = h("button", { onclick, title: "Show at full size" }, h("img", { src, alt, loading: "lazy" }));
    return h("figure.shot", {}, button, caption && h("figcaption.quiet", {}, caption));
  }
}
