// Runs in the page's own world. Its timers fire only when the step runner moves the clock, so a debounce costs no
// time and a toast cannot vanish because the machine is busy. It also counts the page's requests and frames.
(() => {
  const installed = Symbol.for("uidiff.clock");
  if (window !== top || window[installed]) return;
  window[installed] = true;
  const timers = new Map();
  const requests = new Set();
  const frames = new Set();
  let now = 0;
  let isReleased = false;
  let busyUntil = 0; // once it is released: the real time up to which a timer or a worker may act
  let lastId = 2 ** 30; // apart from the ids of timers that were set before this script ran

  const [nativeTimeout, nativeInterval] = [setTimeout.bind(window), setInterval.bind(window)];
  const schedule = (repeats) => (callback, delay, ...values) => {
    if (isReleased) busyUntil = Math.max(busyUntil, repeats ? Infinity : realElapsed() + (Number(delay) || 0) + 4);
    if (isReleased) return (repeats ? nativeInterval : nativeTimeout)(callback, delay, ...values);
    const wait = Math.max(Number(delay) || 0, repeats ? 4 : 1);
    const run = typeof callback === "function" ? () => callback.apply(window, values) : () => (0, eval)(callback);
    timers.set(++lastId, { run, due: now + wait, every: repeats ? wait : 0 });
    return lastId;
  };
  const clearNative = clearTimeout.bind(window);
  window.setTimeout = schedule(false);
  window.setInterval = schedule(true);
  window.clearTimeout = window.clearInterval = (id) => void (timers.delete(Number(id)) || clearNative(id));

  // Dates run ahead by the time that was skipped, or code that checks how long it waited would wait again.
  const realNow = Date.now;
  const realElapsed = performance.now.bind(performance);
  Date.now = () => realNow() + Math.round(now);
  performance.now = () => realElapsed() + now;
  window.Date = new Proxy(Date, {
    construct: (real, values, target) => Reflect.construct(real, values.length ? values : [real.now()], target),
  });

  for (const name of ["Worker", "SharedWorker"]) {
    window[name] &&= new Proxy(window[name], { construct: (...values) => ((busyUntil = Infinity), Reflect.construct(...values)) });
  }

  const [requestFrame, cancelFrame] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  window.requestAnimationFrame = (callback) => {
    const id = requestFrame((time) => (frames.delete(id), callback(time + now)));
    frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => void (frames.delete(id), cancelFrame(id));

  const countPromises = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const promise = original.apply(this, values);
      requests.add(promise);
      return promise.finally(() => requests.delete(promise));
    };
  };
  countPromises(window, "fetch");
  for (const name of ["json", "text", "blob", "arrayBuffer"]) countPromises(Response.prototype, name);
  for (const name of ["text", "arrayBuffer"]) countPromises(Blob.prototype, name);
  const countUntilLoaded = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...values) {
      original.apply(this, values);
      if (this.readyState === this.DONE) return;
      requests.add(this);
      this.addEventListener("loadend", () => requests.delete(this), { once: true });
    };
  };
  countUntilLoaded(XMLHttpRequest.prototype, "send");
  for (const name of ["readAsDataURL", "readAsText", "readAsArrayBuffer"]) countUntilLoaded(FileReader.prototype, name);

  // The browser answers these from another process.
  for (const [owner, names] of [
    [globalThis.Clipboard?.prototype, "read readText write writeText"],
    [globalThis.ServiceWorkerContainer?.prototype, "register getRegistration getRegistrations"],
    [globalThis.ServiceWorkerRegistration?.prototype, "showNotification update unregister"],
    [globalThis.CacheStorage?.prototype, "open match has keys delete"],
    [globalThis.Cache?.prototype, "add addAll put match keys delete"],
    [globalThis.StorageManager?.prototype, "estimate persist persisted"],
    [globalThis.SubtleCrypto?.prototype, "digest importKey deriveBits deriveKey encrypt decrypt"],
    [globalThis.Permissions?.prototype, "query"],
    [Element.prototype, "requestFullscreen"],
    [Document.prototype, "exitFullscreen"],
    [globalThis.Notification, "requestPermission"],
  ]) for (const name of owner ? names.split(" ") : []) countPromises(owner, name);
  const countUntil = (owner, name, events) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const work = original.apply(this, values);
      requests.add(work);
      for (const event of events) work.addEventListener(event, () => requests.delete(work));
      return work;
    };
  };
  countUntil(IDBFactory.prototype, "open", ["success", "error", "blocked"]);
  countUntil(IDBDatabase.prototype, "transaction", ["complete", "abort"]);
  const [locate, workers] = [Geolocation.prototype.getCurrentPosition, globalThis.ServiceWorkerContainer?.prototype];
  Geolocation.prototype.getCurrentPosition = function (found, failed, options) {
    const token = {};
    const ending = (callback) => (value) => (requests.delete(token), callback?.(value));
    requests.add(token);
    locate.call(this, ending(found), ending(failed), options);
  };
  const register = workers?.register;
  if (register) workers.register = async function (...values) {
    const registration = await register.apply(this, values);
    const worker = registration.installing;
    if (worker) requests.add(worker);
    worker?.addEventListener("statechange", () => {
      if (/activated|redundant/.test(worker.state) || (registration.waiting && registration.active)) requests.delete(worker);
    });
    return registration;
  };

  const fireNext = (until) => {
    let next;
    for (const entry of timers) if (entry[1].due <= until && (!next || entry[1].due < next[1].due)) next = entry;
    if (!next) return false;
    const [id, timer] = next;
    now = Math.max(now, timer.due);
    if (timer.every) timer.due = now + timer.every;
    else timers.delete(id);
    try {
      timer.run();
    } catch (error) {
      reportError(error);
    }
    return true;
  };

  // Hands a timer to the real clock. It keeps its id, so the page can still clear it.
  function release(id, delay) {
    nativeTimeout(() => {
      const timer = timers.get(id);
      if (timer?.every) release(id, timer.every);
      else timers.delete(id);
      timer?.run();
    }, delay);
  }

  addEventListener("uidiff-ask", ({ detail }) => {
    const { until, arrive, forget, letGo } = JSON.parse(detail);
    if (letGo && !isReleased) {
      isReleased = true;
      timers.forEach(({ due }, id) => release(id, due - now));
    }
    if (forget) requests.clear();
    const fired = !requests.size && until !== undefined && fireNext(until);
    if (arrive && !fired && !requests.size) now = Math.max(now, until);
    const state = { now, fired, requests: requests.size, frames: frames.size };
    state.isIdle = !(timers.size || requests.size || frames.size) && realElapsed() > busyUntil;
    dispatchEvent(new CustomEvent("uidiff-clock", { detail: JSON.stringify(state) }));
  });
})();
