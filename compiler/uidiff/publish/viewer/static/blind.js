// Blind mode: a person answers items, in an order and under file names that say nothing about them.
"use strict";

class Quiz {
  stage = new Stage();
  #place = 0;
  #ready = false;

  constructor(quiz) {
    this.quiz = quiz;
    this.answers = new Saved("answers", quiz.hash);
    this.drafts = new Saved("drafts", quiz.hash); // typed, and not yet entered
    $("question").textContent = quiz.question;
    fill($("screenshots"), this.stage.element);
    const stock = ([label, text], index) =>
      h("button", { type: "button", title: `Alt+${index + 1}`, onclick: () => this.#answer(text) }, label);
    fill($("stock"), quiz.stockAnswers.map(stock));
    $("form").onsubmit = (event) => {
      event.preventDefault();
      this.#answer($("answer").value.trim());
    };
    $("answer").onkeydown = (event) => {
      const button = event.altKey && $("stock").children[event.code.replace("Digit", "") - 1];
      if (!button && (event.key !== "Enter" || event.shiftKey || event.isComposing)) return;
      event.preventDefault();
      if (!event.repeat) button ? button.click() : $("form").requestSubmit();
    };
    $("answer").oninput = () => {
      const [[id], text] = [quiz.items[this.#place], $("answer").value];
      this.drafts.change((drafts) => (text.trim() ? drafts.set(id, text) : drafts.delete(id)));
      this.#count();
    };
    // The second click of a double click would answer the next pair, unseen.
    for (const element of [$("stock"), $("submit")]) {
      const once = (event) => event.detail > 1 && (event.preventDefault(), event.stopPropagation());
      element.addEventListener("click", once, { capture: true });
    }
    // Keys still reach the box after a click, and never press a button.
    addEventListener("mousedown", (event) => event.target.closest("button, #screenshots") && event.preventDefault());
    $("back").onclick = () => this.#go(this.#place - 1);
    $("skip").onclick = () => this.#go(this.#place + 1);
    $("fit").onclick = () => this.stage.fit();
    $("zoom-in").onclick = () => this.stage.zoom(this.stage.scale * 1.5);
    $("zoom-out").onclick = () => this.stage.zoom(this.stage.scale / 1.5);
    $("save").onclick = () => {
      const lines = this.#given().map(([id, prediction]) => `${JSON.stringify({ id, prediction })}\n`);
      download("answers.jsonl", lines.join(""));
    };
    $("restart").onclick = () => {
      if (!confirm("Delete your answers? Save them first if you want to keep them.")) return;
      for (const saved of [this.answers, this.drafts]) saved.change((all) => quiz.items.forEach(([id]) => all.delete(id)));
      this.#go(0);
    };
    const asked = Number(new URLSearchParams(location.hash.slice(1)).get("at"));
    this.#go(Number.isInteger(asked) && asked > 0 ? asked - 1 : this.#unanswered(0));
  }

  /** What each item's box holds, entered or not. */
  #texts() {
    return new Map([...this.answers.read(), ...this.drafts.read()]);
  }

  #given() {
    const texts = this.#texts();
    return this.quiz.items.filter(([id]) => texts.has(id)).map(([id]) => [id, texts.get(id).trim()]);
  }

  #count() {
    const [given, answers] = [this.#given(), this.answers.read()];
    const typed = given.filter(([id]) => !answers.has(id)).length;
    $("answered").textContent = `${figure(given.length - typed)} answered${typed ? `, ${figure(typed)} only typed` : ""}`;
    $("save").disabled = !given.length;
  }

  /** The next item without an answer, coming round to any that were skipped; or the end. */
  #unanswered(from) {
    const { items } = this.quiz;
    const answers = this.answers.read();
    const next = (start) => items.findIndex(([id], place) => place >= start && !answers.has(id));
    return [next(from), next(0), items.length].find((place) => place >= 0);
  }

  #answer(text) {
    if (!text || !this.#ready) return;
    const [id] = this.quiz.items[this.#place];
    this.answers.change((answers) => answers.set(id, text));
    this.drafts.change((drafts) => drafts.delete(id));
    this.#go(this.#unanswered(this.#place + 1));
  }

  async #go(wanted) {
    const { items, captions } = this.quiz;
    const place = (this.#place = clamp(wanted, 0, items.length));
    const [id, ...screenshots] = items[place] ?? [];
    this.#ready = false;
    history.replaceState(null, "", `#at=${place + 1}`);
    $("position").textContent = id === undefined ? "" : `Item ${figure(place + 1)} of ${figure(items.length)}`;
    $("answer").value = this.#texts().get(id) ?? "";
    this.#count();
    $("back").disabled = place === 0;
    $("skip").disabled = $("answer").disabled = id === undefined;
    this.stage.show([]);
    if (id === undefined) return fill(this.stage.element, h("p.end", {}, "That was the last item. Save your answers."));
    $("answer").focus();
    // All at once, and never one in the other's place: a blink would show the change.
    const images = await Promise.all(screenshots.map(loadImage));
    if (place !== this.#place) return;
    this.stage.show(images.map((image, index) => ({ caption: captions[index], layers: [image] })));
    this.stage.fit();
    this.#ready = true;
  }
}

viewer.load("blind").then((quiz) => new Quiz(quiz));
