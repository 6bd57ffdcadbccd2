// Two images compared: side by side, blinking, under a slider or as a mask. Any track's item view may use it.
"use strict";

class Comparison {
  static MODES = { side: "Side by side", blink: "Blink", slider: "Slider", mask: "Mask" };
  static BLINK_MS = 550;
  stage = new Stage();
  #pair = null;
  #mode = null;
  #zoom;
  #request = 0;
  #blinker = 0;
  #flip = null;
  #split = 50;

  keys = [
    [
      ["1", "2", "3", "4"],
      "Side by side, blink, slider, mask",
      (key) => this.#choose(Object.keys(Comparison.MODES)[key - 1]),
    ],
    [[" "], "Blink by hand", () => this.#flipByHand()],
    [["z"], "Zoom to each box in turn, then out", () => this.#nextBox()],
    [["b"], "Show or hide the boxes", () => address.set({ boxes: address.get("boxes") ? null : "off" })],
    [["+", "="], "Zoom in", () => this.stage.zoom(this.stage.scale * 1.5)],
    [["-"], "Zoom out", () => this.stage.zoom(this.stage.scale / 1.5)],
    [["0"], "Fit", () => this.zoomToBox(null)],
    [["p"], "One image pixel to a pixel", () => this.stage.zoom(1)],
  ];

  constructor(captions = ["Before", "After"]) {
    this.captions = captions;
    const button = (label, key) => {
      const [, , act] = this.keys.find(([keys]) => keys.includes(key));
      return h("button", { title: `Key: ${key}`, onclick: () => act(key) }, label);
    };
    this.modeButtons = Object.values(Comparison.MODES).map((label, index) => button(label, `${index + 1}`));
    [this.zoomButton, this.boxButton] = [button("Zoom to box", "z"), button("Boxes", "b")];
    const percentage = button("100%", "p");
    percentage.className = "percentage";
    this.stage.onmove = () => (percentage.textContent = `${Math.round(this.stage.scale * 100)}%`);
    const zooms = h("span.segments", {}, button("−", "-"), percentage, button("+", "+"), button("Fit", "0"));
    const modes = h("span.segments", {}, this.modeButtons);
    const tools = h("div.actions", {}, modes, h("span.gap"), this.boxButton, this.zoomButton, zooms);
    this.element = h("div.comparison", {}, tools, this.stage.element);
  }

  /** `placement` is the `{x, y, scale}` at which the page lies in the second image. It is undone, so that boxes fit both. */
  async show(beforeUrl, afterUrl, boxes, placement = null) {
    const request = ++this.#request;
    this.element.ariaBusy = true;
    const images = await Promise.all([beforeUrl, afterUrl].map(loadImage)).catch((error) => error);
    if (request !== this.#request) return;
    this.element.ariaBusy = false;
    if (images instanceof Error) {
      this.#pair = null;
      this.stage.show([]);
      throw images;
    }
    if (placement) images[1] = Comparison.#aligned(images[1], placement);
    [this.#pair, this.#mode, this.#zoom] = [{ images, boxes }, null, undefined];
    this.refresh();
  }

  static #aligned(image, { x, y, scale }) {
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = Object.assign(h("canvas", { width, height }), { naturalWidth: width, naturalHeight: height });
    canvas.getContext("2d").drawImage(image, x, y, Math.round(width * scale), Math.round(height * scale), 0, 0, width, height);
    return canvas;
  }

  /** Follow the address. A change of mode keeps the place and scale. */
  refresh() {
    if (!this.#pair) return;
    const { boxes } = this.#pair;
    const mode = Object.hasOwn(Comparison.MODES, address.get("mode")) ? address.get("mode") : "side";
    const zoom = address.get("zoom");
    if (mode !== this.#mode) {
      clearInterval(this.#blinker);
      [this.#mode, this.#flip] = [mode, null];
      this.stage.show(this.#panes(mode), boxes);
      this.#flip?.();
    }
    if (zoom !== this.#zoom) {
      const box = zoom && (boxes[zoom - 1] ?? boxes[0]);
      box ? this.stage.zoomTo(box) : this.stage.fit();
      this.#zoom = zoom;
    }
    Object.keys(Comparison.MODES).forEach((each, index) => (this.modeButtons[index].ariaPressed = each === mode));
    this.stage.element.classList.toggle("unboxed", Boolean(address.get("boxes")));
    this.boxButton.ariaPressed = !address.get("boxes");
    this.zoomButton.ariaPressed = Boolean(zoom);
  }

  zoomToBox(index) {
    this.#zoom = undefined;
    address.set({ zoom: index === null ? null : index + 1 });
  }

  #nextBox() {
    const next = Number(address.get("zoom"));
    this.zoomToBox(next < Math.max(1, this.#pair?.boxes.length ?? 0) ? next : null);
  }

  #choose(mode) {
    address.set({ mode: mode === "side" ? null : mode });
  }

  #flipByHand() {
    this.#choose("blink");
    clearInterval(this.#blinker);
    this.#flip?.();
  }

  #panes(mode) {
    const { images } = this.#pair;
    const [before, after] = images;
    after.hidden = false;
    if (mode === "side") return images.map((image, index) => ({ caption: this.captions[index], layers: [image] }));
    if (mode === "mask") {
      this.#pair.mask ??= differenceMask(before, after);
      return [{ caption: "Every changed pixel is bright magenta", layers: [this.#pair.mask] }];
    }
    if (mode === "blink") {
      const caption = h("span");
      this.#flip = () => (caption.textContent = this.captions[(after.hidden = !after.hidden) ? 0 : 1]);
      this.#blinker = setInterval(this.#flip, Comparison.BLINK_MS);
      return [{ caption, layers: images }];
    }
    const handle = h("input.split", { type: "range", step: "any", value: this.#split, ariaLabel: "Slider" });
    handle.oninput = () => this.stage.element.style.setProperty("--split", `${(this.#split = handle.value)}%`);
    handle.oninput();
    return [{ caption: this.captions.map((text) => h("span", {}, text)), layers: images, controls: handle }];
  }
}
