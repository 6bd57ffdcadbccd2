// Runs before the page's own scripts, in every frame. Time passes only when `advance` is called, and chance is seeded.
(() => {
  const EPOCH = Date.UTC(2025, 0, 15, 10, 30);
  const FRAME_MS = 40;
  const SHORTEST_NESTED_MS = 4; // as in a browser, so that a chain of zero delays lets time pass
  const MICROTASK_TURNS = 12;
  const timers = new Map();
  let now = 0;
  let lastId = 0;
  let firing = false;

  const schedule = (callback, due, period) => (timers.set(++lastId, { callback, due, period }), lastId);
  const wait = (delay, least) => Math.max(Math.trunc(Number(delay)) || 0, least);
  const task = (handler, values) => () => (typeof handler === "function" ? handler.apply(window, values) : (0, eval)(handler));
  const nextFrame = () => (Math.floor(now / FRAME_MS) + 1) * FRAME_MS;
  const cancel = (id) => void timers.delete(Number(id));

  window.setTimeout = (handler, delay, ...values) =>
    schedule(task(handler, values), now + wait(delay, firing ? SHORTEST_NESTED_MS : 0));
  window.setInterval = (handler, delay, ...values) => {
    const period = wait(delay, SHORTEST_NESTED_MS);
    return schedule(task(handler, values), now + period, period);
  };
  window.requestAnimationFrame = window.webkitRequestAnimationFrame = (callback) => schedule(() => callback(now), nextFrame());
  window.requestIdleCallback = (callback) => schedule(() => callback({ didTimeout: false, timeRemaining: () => 10 }), nextFrame());
  window.clearTimeout = window.clearInterval = window.cancelIdleCallback = cancel;
  window.cancelAnimationFrame = window.webkitCancelAnimationFrame = cancel;

  // A script that spins until some time has passed would never end on a stopped clock.
  const READS_PER_MS = 2000;
  let reads = 0;
  const elapsed = () => now + Math.floor(reads++ / READS_PER_MS);
  const RealDate = Date;
  RealDate.now = () => EPOCH + elapsed();
  window.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    apply: () => new RealDate(RealDate.now()).toString(),
    construct: (target, values, type) => Reflect.construct(target, values.length ? values : [EPOCH + elapsed()], type),
  });
  performance.now = elapsed;
  const fix = (object, name, get) => Object.defineProperty(object, name, { get, configurable: true });
  fix(performance, "timeOrigin", () => EPOCH);
  fix(Event.prototype, "timeStamp", () => now);
  fix(Document.prototype, "lastModified", () => "01/15/2025 10:30:00");
  fix(Navigator.prototype, "hardwareConcurrency", () => 4);
  for (const name of Object.keys(PerformanceTiming.prototype)) {
    if (name !== "toJSON") fix(PerformanceTiming.prototype, name, () => EPOCH);
  }
  const formats = Intl.DateTimeFormat.prototype;
  const { get: boundFormat } = Object.getOwnPropertyDescriptor(formats, "format");
  const { formatToParts } = formats;
  fix(formats, "format", function () {
    return (date = RealDate.now()) => boundFormat.call(this)(date);
  });
  formats.formatToParts = function (date = RealDate.now()) {
    return formatToParts.call(this, date);
  };
  if (window.Temporal) {
    const instant = () => Temporal.Instant.fromEpochMilliseconds(RealDate.now());
    const zoned = (zone = "UTC") => instant().toZonedDateTimeISO(zone);
    Object.assign(Temporal.Now, { instant, zonedDateTimeISO: zoned });
    for (const kind of ["Date", "Time", "DateTime"]) Temporal.Now[`plain${kind}ISO`] = (zone) => zoned(zone)[`toPlain${kind}`]();
  }

  let state = 20250115n; // a 64-bit linear congruential generator; its high bits are the good ones
  const random = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
  Math.random = random;
  Crypto.prototype.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
    return array;
  };
  Crypto.prototype.randomUUID = () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(random() * 16).toString(16));

  function earliest(until) {
    let found;
    for (const entry of timers) if (entry[1].due <= until && !(found?.[1].due <= entry[1].due)) found = entry;
    return found;
  }

  // Yields only to microtasks, so that no real frame or response can fall between two timers.
  async function advance(milliseconds) {
    const until = now + milliseconds;
    firing = true;
    for (let entry; (entry = earliest(until)); ) {
      const [id, timer] = entry;
      now = timer.due;
      if (timer.period) timer.due += timer.period;
      else timers.delete(id);
      try {
        timer.callback();
      } catch (error) {
        reportError(error);
      }
      for (let turn = 0; turn < MICROTASK_TURNS; turn++) await null;
    }
    firing = false;
    now = until;
  }

  Object.defineProperty(window, "__uidiff", { value: { advance } });
})();
