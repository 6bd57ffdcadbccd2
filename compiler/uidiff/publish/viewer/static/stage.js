// Panes that show screenshots at one shared place and scale. Places and boxes are in image pixels.
"use strict";

/** An image that is decoded. */
async function loadImage(src) {
  const image = h("img", { alt: "", draggable: false });
  await new Promise((resolve, reject) => {
    const failed = () =>
      reject(new Error(`${src} did not load. Run uidiff view again, or check the build with uidiff verify.`));
    Object.assign(image, { onload: resolve, onerror: failed, src });
  });
  await image.decode().catch(() => {}); // a browser may decline to decode a very large image ahead of time
  return image;
}

class Stage {
  element = h("div.stage");
  onmove() {}
  #panes = [];
  #size = { width: 1, height: 1 };
  #boxes = [];
  #centre = { x: 0, y: 0 };
  #aim = () => this.fit(); // how to find the view again when the panes change size
  scale = 1;

  constructor() {
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  /** Each pane is `{caption, layers, controls}`, whose layers are images or canvases, one over the other. */
  show(panes, boxes = []) {
    const sizes = panes
      .flatMap((pane) => pane.layers)
      .map((layer) => [layer.naturalWidth ?? layer.width, layer.naturalHeight ?? layer.height]);
    this.#size = { width: Math.max(1, ...sizes.map(([w]) => w)), height: Math.max(1, ...sizes.map(([, h]) => h)) };
    this.#boxes = boxes;
    this.element.classList.toggle("upright", this.#size.height > this.#size.width);
    this.#panes = panes.map(({ caption, layers, controls }) => {
      const sheets = layers.map((layer) => h("div.sheet", {}, layer));
      const outlines = boxes.map((_, index) => h("div.box", {}, boxes.length > 1 && h("span", {}, index + 1)));
      const moved = boxes.map((box) => (box.moved ? h("div.box.moved") : null));
      const glass = h("div.glass", {}, sheets, outlines, moved.filter(Boolean), controls);
      this.#listen(glass);
      return { glass, layers, outlines, moved, figure: h("figure", {}, h("figcaption", {}, caption), glass) };
    });
    fill(
      this.element,
      this.#panes.map((pane) => pane.figure),
    );
    this.#arrange();
  }

  fit() {
    this.#aim = () => this.fit();
    const [box] = this.#boxes;
    this.#place(this.#fitting(this.#room()), this.#size.width / 2, box ? box.y + box.height / 2 : 0);
  }

  zoomTo(box) {
    this.#aim = () => this.zoomTo(box);
    const room = this.#room();
    const scale = Math.min(room.width / (box.width + 64), room.height / (box.height + 64), 6);
    this.#place(scale > 1 ? Math.floor(scale) : scale, box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Keeps still the point that lies `dx`, `dy` screen pixels from the middle of a pane. */
  zoom(scale, dx = 0, dy = 0) {
    const next = clamp(scale, Math.min(this.#whole(this.#room()), 1), 32);
    const shift = 1 / this.scale - 1 / next;
    this.#move(next, this.#centre.x + dx * shift, this.#centre.y + dy * shift);
  }

  #move(scale, x, y) {
    this.#aim = () => this.#place(scale, x, y);
    this.#aim();
  }

  #room() {
    const glass = this.#panes[0]?.glass;
    return { width: glass?.clientWidth || 1, height: glass?.clientHeight || 1 };
  }

  #whole(room) {
    return Math.min(room.width / this.#size.width, room.height / this.#size.height);
  }

  /** A screen is shown whole, even a phone's. A long page is fitted by its width, and scrolled. */
  #fitting(room) {
    const { width, height } = this.#size;
    const isLong = height > width * (width >= 1200 ? 1 : 2.4);
    return Math.min(isLong ? room.width / width : this.#whole(room), 1);
  }

  /** Panes lie side by side, unless stacking them shows the screenshots larger. */
  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const count = this.#panes.length;
    const stacked = this.#whole({ width, height: height / count - 30 }) > this.#whole({ width: width / count, height });
    this.element.classList.toggle("stacked", stacked);
    this.#aim();
  }

  #place(scale, x, y) {
    const room = this.#room();
    const within = (value, half, length) => (2 * half >= length ? length / 2 : clamp(value, half, length - half));
    this.scale = scale;
    this.#centre = {
      x: within(x, room.width / scale / 2, this.#size.width),
      y: within(y, room.height / scale / 2, this.#size.height),
    };
    const left = Math.round(room.width / 2 - this.#centre.x * scale);
    const top = Math.round(room.height / 2 - this.#centre.y * scale);
    this.element.classList.toggle("magnified", scale >= 2 || scale === 1);
    const length = this.#size.height * scale;
    this.element.classList.toggle("scrolls", length > room.height + 1);
    this.element.style.setProperty("--above", `${(-100 * top) / length}%`);
    this.element.style.setProperty("--visible", `${(100 * room.height) / length}%`);
    for (const [pane, { layers, outlines, moved }] of this.#panes.entries()) {
      for (const layer of layers) layer.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
      const put = (outline, { x, y, width, height }) => {
        const place = { left: left + x * scale, top: top + y * scale, width: width * scale, height: height * scale };
        for (const [side, length] of Object.entries(place)) outline.style[side] = `${length}px`;
        outline.classList.toggle("at-edge", place.left < 28); // no room for its number
      };
      this.#boxes.forEach((box, index) => {
        put(outlines[index], box.inPane?.[pane] ?? box); // a reflow moves it between the screenshots
        if (box.moved) put(moved[index], box.moved);
      });
    }
    this.onmove();
  }

  /** Whether anything moved. */
  #pan(dx, dy) {
    const { x, y } = this.#centre;
    const aim = this.#aim;
    this.#move(this.scale, x + dx / this.scale, y + dy / this.scale);
    const moved = x !== this.#centre.x || y !== this.#centre.y;
    if (!moved) this.#aim = aim;
    return moved;
  }

  #listen(glass) {
    const offset = (event) => {
      const { x, y, width, height } = glass.getBoundingClientRect();
      return [event.clientX - x - width / 2, event.clientY - y - height / 2];
    };
    glass.onpointerdown = (start) => {
      if (start.button || start.target.closest("input")) return;
      let last = start;
      glass.setPointerCapture(start.pointerId);
      glass.onpointermove = (event) => {
        this.#pan(last.clientX - event.clientX, last.clientY - event.clientY);
        last = event;
      };
    };
    glass.onlostpointercapture = () => (glass.onpointermove = null);
    glass.ondblclick = (event) => (this.scale < 2 ? this.zoom(2, ...offset(event)) : this.fit());
    const wheel = (event) => {
      const zooming = event.ctrlKey || event.metaKey;
      if (zooming) this.zoom(this.scale * Math.exp(-clamp(event.deltaY, -40, 40) / 120), ...offset(event));
      if (zooming || this.#pan(event.deltaX, event.deltaY)) event.preventDefault();
    };
    glass.addEventListener("wheel", wheel, { passive: false });
  }
}
