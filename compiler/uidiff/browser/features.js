// Runs in a live page's own world, before its scripts. It makes a headless tab do what a visitor's would.
(() => {
  // Steps follow one tab, so the site's own pages open in it. Another host's tab opens behind it, and loads nothing.
  const staysHere = (address, target) => {
    const url = URL.parse(address, document.baseURI);
    const isElsewhere = /^http/.test(url?.protocol) && !/^(localhost|127\.0\.0\.1)$/.test(url.hostname);
    const isFrame = [...document.querySelectorAll("iframe, frame")].some((each) => each.name === target);
    return !/^(|_self|_top|_parent)$/i.test(target) && !isElsewhere && !isFrame;
  };
  const retarget = (element, address = "href", target = "target") => {
    const named = element?.getAttribute(target) || document.querySelector("base[target]")?.target;
    if (element && named && staysHere(element.getAttribute(address) ?? "", named)) element.setAttribute(target, "_top");
  };
  const before = (owner, name, hear) => {
    const original = owner[name];
    owner[name] = function (...values) {
      hear(this, ...values);
      return original.apply(this, values);
    };
  };
  addEventListener("click", (event) => retarget(event.composedPath().find((each) => /^(a|area)$/.test(each.localName))), true);
  addEventListener("submit", ({ target, submitter }) => {
    retarget(target, "action");
    if (submitter?.formTarget) retarget(submitter, "formaction", "formtarget");
  }, true);
  before(HTMLFormElement.prototype, "submit", (form) => retarget(form, "action"));
  before(HTMLElement.prototype, "click", (element) => element.href && retarget(element));
  const open = window.open.bind(window);
  window.open = (address, target, ...more) => {
    const isPage = address && address !== "about:blank" && staysHere(address, target || "_blank");
    return open(address, ...(isPage ? ["_top"] : [target, ...more]));
  };

  // The headless shell says "denied" whatever was granted.
  if (window.Notification) {
    let permission = "default";
    Object.defineProperty(Notification, "permission", { get: () => permission, configurable: true });
    before(Notification, "requestPermission", () => (permission = "granted"));
  }

  // live.js scrolls to whatever waits to be seen.
  const observed = new Set();
  before(IntersectionObserver.prototype, "observe", (_, element) => observed.add(element));
  addEventListener("uidiff-list-observed", () => {
    for (const element of observed) element?.dispatchEvent?.(new Event("uidiff-observed", { composed: true }));
  });
})();
