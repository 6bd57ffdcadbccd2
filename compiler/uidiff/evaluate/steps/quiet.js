// Waits until the page has nothing left to do. Like the scripts after it, it runs in a world apart from the page's.
const REACTION = 900; // of the page's time, after every action: debounces, transitions, pretended latency
const FRAMES = 3;

class Leaving extends Error {}

// `patience` is of real time. What takes longer is no longer waited for, and is named in `late`.
const page = { patience: 0, late: "", changes: 0, frames: 0, leftAt: null, isLoaded: false, isStirred: true, skipsParts: false, refused: [] };
new MutationObserver(() => page.changes++).observe(document, {
  subtree: true, childList: true, attributes: true, characterData: true,
});
globalThis.navigation?.addEventListener("navigate", ({ destination, downloadRequest }) => {
  if (!destination.sameDocument && downloadRequest === null && /^http/.test(destination.url)) page.leftAt = Date.now();
});
for (const end of ["navigatesuccess", "navigateerror"]) {
  globalThis.navigation?.addEventListener(end, () => (page.leftAt = null));
}
addEventListener("invalid", ({ target }) => page.refused.push(target), true);

function clock(request = {}) {
  let state = { now: 0, fired: false, requests: 0, frames: 0 };
  const hear = ({ detail }) => (state = JSON.parse(detail));
  addEventListener("uidiff-clock", hear);
  dispatchEvent(new CustomEvent("uidiff-ask", { detail: JSON.stringify(request) }));
  removeEventListener("uidiff-clock", hear);
  return state;
}

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const nextFrame = () => new Promise((done) => (page.frames++, requestAnimationFrame(() => setTimeout(done))));
// A background task runs only once the page's own tasks have, however slow the machine is.
const otherTasks = () =>
  globalThis.scheduler ? Promise.race([scheduler.postTask(() => {}, { priority: "background" }), pause(250)]) : pause(0);

async function loaded() {
  const start = Date.now();
  while (!page.isLoaded && document.readyState !== "complete" && Date.now() - start < page.patience) await pause(4);
  if (!page.isLoaded && document.readyState !== "complete") page.late = "the page's load event";
  page.isLoaded = true;
}

// Says whether any ended, since the page hears of that only in its next frame.
function hurryAnimations(span) {
  let ended = false;
  for (const animation of document.getAnimations()) {
    const end = animation.effect?.getComputedTiming().endTime;
    if (animation.playState !== "running" || !Number.isFinite(end) || !animation.playbackRate) continue;
    if (end <= span) {
      animation.finish();
      ended ||= !/color|shadow/.test(animation.transitionProperty ?? "");
    } else if (animation.currentTime < span) animation.currentTime = span;
  }
  return ended;
}

// Lets `span` of the page's time go by, a timer at a time, and stops early once `isDone()`.
async function quiet(span, { arrive = false, frames = FRAMES, isDone = null } = {}) {
  await loaded();
  const until = clock().now + span;
  let [waitingSince, checked, restless] = [null, page.changes, 0];
  for (;;) {
    const before = page.changes;
    await otherTasks();
    // A navigation that brings no document, such as one answered with 204, never says that it is over.
    if (page.leftAt && Date.now() - page.leftAt < 2000) throw new Leaving();
    if (isDone && checked !== page.changes && !clock().requests) {
      checked = page.changes;
      hurryAnimations(REACTION);
      if (await isDone()) return;
    }
    const forget = waitingSince !== null && Date.now() - waitingSince > page.patience;
    if (forget) page.late = "the reply to a request";
    const state = clock({ until, arrive, forget });
    waitingSince = state.requests ? (waitingSince ?? Date.now()) : null;
    if (state.requests) await pause(4);
    else if (state.fired) continue;
    else if ((hurryAnimations(Math.max(span, REACTION)) || state.frames) && frames-- > 0) await nextFrame();
    else if (before === page.changes || ++restless > 20) return;
  }
}
