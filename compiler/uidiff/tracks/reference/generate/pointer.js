// A screenshot has no pointer, so one is drawn where a frame needs it.
Object.assign(uidiff, {
  showPointer(x, y) {
    this.pointer = document.createElement("div");
    const place = `position: fixed; left: ${x}px; top: ${y}px; z-index: 2147483647; pointer-events: none`;
    this.pointer.style.cssText = `all: initial; ${place}`;
    this.pointer.innerHTML = `<svg style="all: initial; pointer-events: none; width: 22px; height: 30px; display: block" viewBox="0 0 22 30">
      <path d="M2 2v22l6-5 4 9 4-2-4-9h8z" fill="#111" stroke="#fff" stroke-width="2"/></svg>`;
    this.pointer.popover = "manual"; // above a modal dialog too
    document.documentElement.append(this.pointer);
    this.pointer.showPopover();
  },
  hidePointer() {
    this.pointer.remove();
  },
});
