// What the runner calls. A step is tried on a quiet page, and again after each change until its patience is spent.
const PATIENCE = 5000; // of the page's time
const PATIENT_FRAMES = 40;

async function settle() {
  if (!page.isStirred) return quiet(0, { frames: 0 });
  // Text is put in all at once, which a page that listens only for keys would miss.
  past.typedIn?.dispatchEvent(new KeyboardEvent("keyup", { bubbles: true, composed: true }));
  past.typedIn = null;
  await quiet(REACTION);
  page.isStirred = false;
}

function read() {
  const reading = page.skipsParts ? null : new Reading();
  if (!page.skipsParts) return reading;
  globalThis.uidiff.renderOffscreen();
  return new Reading();
}

async function attempt(step, reading = read()) {
  if (step.selector) {
    if (!isSelector(step.selector)) return "the selector is not valid CSS";
    const count = document.querySelectorAll(step.selector).length;
    if (count > 1 && !/^(count|absent|visible|picture)$/.test(step.expect)) return `the selector matches ${count} elements`;
  }
  if (step.expect) return (await expectations[step.expect](step, reading)) ?? {};
  const outcome = await actions[step.do](step, reading);
  if (typeof outcome !== "string" && step.do !== "remember") {
    if (!outcome.unveil) past.shown = reading.shown;
    Object.assign(page, { isStirred: true, refused: [], isAlertRead: false });
  }
  return outcome;
}

const calls = {
  async step(step) {
    await settle();
    let outcome = await attempt(step);
    const isDone = async () => typeof outcome !== "string" || typeof (outcome = await attempt(step)) !== "string";
    if (typeof outcome === "string") {
      // Storage, workers and observers announce nothing, so they get a few frames before the clock moves on.
      for (let frame = 0; frame < FRAMES; frame++) await nextFrame();
      if (!(await isDone())) await quiet(PATIENCE, { frames: PATIENT_FRAMES, isDone });
      await isDone();
    }
    return typeof outcome === "string" ? { failure: (await outage(new Reading())) ?? outcome } : outcome;
  },

  // How many of these expectations hold at once. They share one reading for as long as the page gets no turn.
  async held(steps) {
    await settle();
    let [count, reading, frames] = [0, null, null];
    for (const step of page.refused.length ? [] : steps) {
      if (frames !== page.frames) [reading, frames] = [read(), page.frames];
      if (typeof (await attempt({ ...step, alerts: [] }, reading)) === "string") break;
      count++;
    }
    return { count };
  },

  async wait(span) {
    await settle();
    if (span) await quiet(span, { arrive: true });
    return {};
  },

  async release(span) {
    await this.wait(span);
    clock({ letGo: true });
    return {};
  },

  async stir(needsFrame) {
    if (needsFrame) await nextFrame();
    Object.assign(page, { isStirred: true, refused: [], isAlertRead: false });
    return {};
  },
};

globalThis.uidiffSteps = async (name, argument, patience) => {
  page.patience = patience;
  try {
    return JSON.stringify({ ...(await calls[name](argument)), late: page.late });
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    await pause(10);
    return "null";
  }
};
