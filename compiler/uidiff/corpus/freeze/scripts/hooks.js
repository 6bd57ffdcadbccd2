// Runs before the page's own scripts, after clock.js. It closes side doors, and watches state that markup does not show.
(() => {
  const { stringify } = JSON;
  const wrap = (object, name, around) => {
    const original = object[name];
    object[name] = function (...values) {
      return around.call(this, original, ...values);
    };
  };
  const wrapConstructor = (name, construct) => (window[name] = new Proxy(window[name], { construct }));

  // These would run on the real clock or open connections. They exist, but never answer.
  class Silent extends EventTarget {
    readyState = 0;
    port = this;
    send() {}
    close() {}
    start() {}
    postMessage() {}
    terminate() {}
  }
  for (const name of ["WebSocket", "EventSource", "Worker", "SharedWorker"]) window[name] = class extends Silent {};
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport", "WebSocketStream"]) delete window[name];
  wrap(window, "open", (open, url, target) => (/^_(self|top|parent)$/.test(target) ? open.call(window, url, target) : null));
  Object.assign(window, { alert() {}, print() {}, close() {}, confirm: () => false, prompt: () => null });
  HTMLMediaElement.prototype.play = async () => {};
  addEventListener("play", (event) => event.target.pause?.(), true);

  URL.revokeObjectURL = () => {};
  wrap(Element.prototype, "attachShadow", function (attach, options) {
    return attach.call(this, { ...options, mode: "open" });
  });
  wrap(HTMLCanvasElement.prototype, "getContext", function (getContext, kind, options) {
    return getContext.call(this, kind, /webgl/.test(kind) ? { ...options, preserveDrawingBuffer: true } : options);
  });

  let stopped = false;
  for (const name of ["MutationObserver", "ResizeObserver", "IntersectionObserver"]) {
    wrapConstructor(name, (target, [callback, ...rest], type) => {
      const unlessStopped = function (...values) {
        if (!stopped) callback.apply(this, values);
      };
      return Reflect.construct(target, [unlessStopped, ...rest], type);
    });
  }
  for (const type of "blur focusout scroll resize load error beforetoggle toggle close animationstart animationend transitionend".split(" ")) {
    for (const target of [window, document]) {
      target.addEventListener(type, (event) => stopped && event.stopImmediatePropagation(), true);
    }
  }

  // A script cannot change a sheet without touching it first, so that is when its rules are noted.
  const sheets = CSSStyleSheet.prototype;
  const { get: rulesOf } = Object.getOwnPropertyDescriptor(sheets, "cssRules");
  const touched = new Map();
  const text = (sheet) => [...rulesOf.call(sheet)].map((rule) => rule.cssText).join("");
  const touch = (sheet) => sheet.ownerNode && !touched.has(sheet) && touched.set(sheet, text(sheet));
  for (const name of ["cssRules", "rules"]) {
    Object.defineProperty(sheets, name, {
      get() {
        touch(this);
        return rulesOf.call(this);
      },
    });
  }
  for (const name of ["insertRule", "deleteRule", "addRule", "removeRule"]) {
    wrap(sheets, name, function (change, ...values) {
      touch(this);
      return change.apply(this, values);
    });
  }

  // The CSSOM cannot always give back a rule that uses var().
  const written = [];
  for (const [object, name] of [[sheets, "insertRule"], [sheets, "replace"], [sheets, "replaceSync"], [CSSGroupingRule.prototype, "insertRule"]]) {
    wrap(object, name, function (change, ...values) {
      if (/var\(/i.test(values[0])) written.push(String(values[0]));
      return change.apply(this, values);
    });
  }

  const fontSources = new WeakMap();
  wrapConstructor("FontFace", (target, values, type) => {
    const face = Reflect.construct(target, values, type);
    const [, source] = values;
    fontSources.set(face, typeof source === "string" ? source : `url("${URL.createObjectURL(new Blob([source]))}")`);
    return face;
  });
  const fontRule = (face) =>
    `@font-face{font-family:${stringify(face.family.replace(/^"|"$/g, ""))};src:${fontSources.get(face)};` +
    `font-weight:${face.weight};font-style:${face.style};font-stretch:${face.stretch};unicode-range:${face.unicodeRange}}`;

  // Leaves what only this world can see in the document, where the scripts that copy it will find it.
  function record() {
    for (const [sheet, before] of touched) if (text(sheet) !== before) sheet.ownerNode?.setAttribute("data-uidiff-changed", "");
    const added = [...document.fonts].filter((face) => fontSources.has(face) && face.status === "loaded");
    document.documentElement?.setAttribute("data-uidiff-changed", stringify({ written, fonts: added.map(fontRule).join("\n") }));
  }

  // Calls one of these functions in this frame, and in each frame below it that has the same origin.
  async function everywhere(name, ...values) {
    await __uidiff[name](...values);
    for (const frame of document.querySelectorAll("iframe, frame, object")) {
      await frame.contentDocument?.defaultView.__uidiff?.everywhere(name, ...values);
    }
  }

  Object.assign(__uidiff, { stop: () => (stopped = true), record, everywhere, tailwindConfig: () => stringify(window.tailwind?.config ?? {}) });
})();
