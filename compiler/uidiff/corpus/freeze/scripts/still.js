// Brings a live page to rest, and then writes into its markup what only the browser held.
(() => {
  const SMIL = "animate, set, animateTransform, animateMotion, animateColor";
  const METADATA_LOADED = 1;
  const NETWORK_LOADING = 2;
  const CONTROLS_WAIT_MS = 600;
  const LONGEST_MEDIA_WAIT_MS = 10000; // a decoder may want bytes that will never come
  const all = (selector) => uidiff.all(selector);
  const { force } = uidiff;
  let keepsCanvases = false;
  const animations = () => uidiff.roots().flatMap((root) => root.getAnimations());
  const fromCss = (animation) => "animationName" in animation || "transitionProperty" in animation;
  const isHeld = (animation) => animation.playState === "paused" || "source" in (animation.timeline ?? {}); // or led by scrolling

  function restAnimations() {
    for (const animation of animations()) {
      const { effect } = animation;
      const { endTime, duration, delay } = effect.getComputedTiming();
      if (endTime !== Infinity || isHeld(animation)) continue;
      if (!fromCss(animation)) {
        animation.currentTime = delay;
        if (effect.pseudoElement) animation.cancel();
        continue;
      }
      // Without its animation, an element that only the animation shows would vanish.
      const { target } = effect;
      animation.currentTime = delay + duration / 2;
      const { opacity } = getComputedStyle(target);
      effect.updateTiming({ iterations: 1 });
      animation.finish();
      if (getComputedStyle(target).opacity === "0" && opacity !== "0") target.style.opacity = opacity;
    }
    uidiff.finishAnimations();
  }

  // A held animation below the screen is waiting for the visitor to come, so it is left to end.
  function commitAnimations() {
    const own = animations().filter(({ effect }) => !effect.pseudoElement && effect.target.checkVisibility());
    const onScreen = (element) => element.getBoundingClientRect().top < innerHeight;
    const held = new Set(own.filter((each) => fromCss(each) && isHeld(each)).map(({ effect }) => effect.target).filter(onScreen));
    for (const each of own) if (!fromCss(each) || held.has(each.effect.target)) each.commitStyles();
    for (const each of animations()) if (!fromCss(each)) each.cancel();
    for (const element of held) force(element, { "animation-name": "none" });
  }

  // The page's Content Security Policy kept these from being applied.
  function dropBlockedStyles() {
    const { style } = document.createElement("div");
    for (const element of all("[style]")) {
      if (element.style?.length !== 0) continue;
      style.cssText = element.getAttribute("style");
      if (style.length) element.setAttribute("style", "");
    }
  }

  // A shorthand with var() has no text once one of its parts is set, and the other parts are then empty.
  function expandShorthands() {
    for (const element of all('[style*=": ;"], [style*=": !important"]')) {
      const { style } = element;
      const lost = [...style].filter((name) => !name.startsWith("--") && !style.getPropertyValue(name));
      const values = lost.map((name) => element.computedStyleMap().getAll(name).join(", "));
      lost.forEach((name, index) => style.setProperty(name, values[index], style.getPropertyPriority(name)));
    }
  }

  function addStillSheet(css) {
    for (const root of uidiff.roots()) {
      const style = Object.assign(document.createElement("style"), { textContent: css });
      // Of important rules, those in the first layer win.
      if (root.host) root.append(style);
      else if (root.body) (root.head ?? root.documentElement.insertBefore(root.createElement("head"), root.body)).prepend(style);
      if (style.isConnected && !style.sheet) throw new Error("its Content Security Policy keeps uidiff's styles out; use a newer Chromium");
    }
    for (const { style } of all("[style*=important]")) {
      for (const name of [...style]) if (/^(transition|animation)/.test(name)) style.setProperty(name, style.getPropertyValue(name));
    }
  }

  function snapshot(source, width, height) {
    try {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(source, 0, 0);
      return canvas.toDataURL();
    } catch {
      return null; // it is empty, or holds pixels from another origin
    }
  }

  // The element stays a canvas, so that the page's selectors still size it.
  function stillCanvas(canvas) {
    const url = snapshot(canvas, canvas.width, canvas.height);
    if (!url) return;
    const behind = getComputedStyle(canvas);
    const fit = ["cover", "contain"].includes(behind.objectFit) ? behind.objectFit : "100% 100%";
    const layer = { image: `url("${url}")`, size: fit, position: "center", repeat: "no-repeat", origin: "content-box" };
    const copy = canvas.cloneNode(true);
    for (const [name, value] of Object.entries(layer)) {
      const below = behind.backgroundImage === "none" ? "" : `, ${behind.getPropertyValue(`background-${name}`)}`;
      force(copy, { [`background-${name}`]: value + below });
    }
    canvas.replaceWith(copy);
  }

  const next = (target, ...types) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve, true);
      setTimeout(resolve, LONGEST_MEDIA_WAIT_MS);
    });

  async function stillMedia(media) {
    const copy = media.cloneNode(false);
    if (media.localName === "video" && !media.getAttribute("poster")) {
      if (media.readyState < METADATA_LOADED && media.networkState === NETWORK_LOADING) {
        await next(media, "loadedmetadata", "error", "stalled");
      }
      if (media.videoWidth && !media.error) {
        media.currentTime = 0;
        await next(media, "seeked", "error");
        copy.poster = snapshot(media, media.videoWidth, media.videoHeight) ?? "";
      }
    }
    for (const name of ["src", "autoplay"]) copy.removeAttribute(name);
    copy.load();
    media.replaceWith(copy);
  }

  function tidy(root) {
    const comments = document.createTreeWalker(root, NodeFilter.SHOW_COMMENT | NodeFilter.SHOW_PROCESSING_INSTRUCTION);
    const found = [];
    while (comments.nextNode()) found.push(comments.currentNode);
    found.forEach((comment) => comment.remove());
    // Split text is shaped piece by piece. Joining a style's text would undo the rules that scripts inserted.
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      while (text.parentNode.localName !== "style" && text.nextSibling?.nodeType === Node.TEXT_NODE) {
        text.appendData(text.nextSibling.data);
        text.nextSibling.remove();
      }
    }
    // Scripts can set lengths more finely than the attribute records them.
    for (const element of uidiff.select(root, "[style]")) {
      const written = element.getAttribute("style");
      if (/\.\d{3}/.test(written)) ["", written].forEach((value) => element.setAttribute("style", value));
    }
  }

  Object.assign(uidiff, {
    loadLazyContent() {
      for (const element of all("[loading]")) element.removeAttribute("loading");
    },

    svgAnimations: () =>
      all(SMIL).map((each) => [each.localName, Object.fromEntries([...each.attributes].map(({ name, value }) => [name, value]))]),

    // `resting` has an attribute's name and value, or null, for each of `svgAnimations`.
    restSvgAnimations(resting) {
      all(SMIL).forEach((animation, index) => {
        const target = animation.targetElement;
        animation.remove();
        if (!target || !resting[index]) return;
        const [name, value] = resting[index];
        target.setAttribute(name, value);
        if (/^(opacity|visibility|display|fill|stroke)/.test(name)) target.style.setProperty(name, value);
      });
    },

    // Files are stilled as they are served, but these never pass through the fetcher.
    embeddedImages: () => [...new Set(all("img").map((image) => image.src))].filter((url) => /^(data|blob):/.test(url)),

    replaceImages(stilled) {
      for (const image of all("img")) if (stilled[image.src]) image.src = stilled[image.src];
    },

    // Ends what moves, and what depends on where the visitor is.
    async rest() {
      await Promise.all(all("video, audio").map(stillMedia));
      // The browser's own controls lay themselves out again on a timer, which no script can observe.
      if (all(":is(video, audio)[controls]").length) await new Promise((done) => setTimeout(done, CONTROLS_WAIT_MS));
      for (const marquee of all("marquee")) {
        for (const [name, value] of [["scrollamount", 0], ["behavior", "alternate"], ["direction", "right"]]) {
          marquee.setAttribute(name, value);
        }
        marquee.replaceWith(marquee.cloneNode(true));
      }
      for (const bar of all("progress:indeterminate")) bar.value = 0;
      for (const box of all("input:indeterminate")) box.indeterminate = false;
      for (const doc of uidiff.documents()) {
        doc.activeElement?.blur();
        doc.getSelection()?.removeAllRanges();
      }
      for (const element of all("*")) if (element.scrollTop || element.scrollLeft) element.scrollTo({ top: 0, left: 0, behavior: "instant" });
      restAnimations();
    },

    // These changes can alter how edges are smoothed.
    flatten(css, hasPolicy) {
      dropBlockedStyles();
      expandShorthands();
      commitAnimations();
      addStillSheet(css);
      // A Content Security Policy may forbid the image, so the canvas then stays until the last screenshot is taken.
      keepsCanvases = hasPolicy || all("meta[http-equiv=content-security-policy i]").length > 0;
      if (!keepsCanvases) all("canvas").forEach(stillCanvas);
      uidiff.roots().forEach(tidy);
    },

    still() {
      if (keepsCanvases) all("canvas").forEach(stillCanvas);
      uidiff.lowerLayers();
      // The browser leaves such an element empty while it is off the screen, even in a screenshot of the whole page.
      for (const element of all("*")) {
        const { contentVisibility, contain } = getComputedStyle(element);
        if (contentVisibility !== "auto") continue;
        const size = contain.replace("strict", "size").match(/(inline-)?size/)?.[0] ?? "";
        force(element, { "content-visibility": "visible", contain: `${size} layout style paint` });
      }
    },

    // Laying the page out anew starts its CSS animations again.
    async settleAll(anew) {
      if (anew) this.relayout();
      restAnimations();
      for (const doc of this.documents()) {
        doc.documentElement.getBoundingClientRect();
        const loading = [...doc.fonts].filter((face) => face.status === "loading");
        await Promise.allSettled(loading.map((face) => face.loaded));
      }
    },
  });
})();
