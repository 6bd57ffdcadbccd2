// Brings a live page to rest, by changes that markup can hold.
(() => {
  const SMIL = "animate, set, animateTransform, animateMotion, animateColor";
  const METADATA_LOADED = 1;
  const NETWORK_LOADING = 2;
  const LONGEST_MEDIA_WAIT_MS = 10000; // a decoder may want bytes that will never come
  const all = (selector) => uidiff.all(selector);
  const force = (element, styles) =>
    Object.entries(styles).forEach(([name, value]) => element.style.setProperty(name, value, "important"));

  function stillAnimations() {
    for (const animation of uidiff.roots().flatMap((root) => root.getAnimations())) {
      const { effect } = animation;
      const fromCss = "animationName" in animation || "transitionProperty" in animation;
      const { endTime, duration, delay } = effect.getComputedTiming();
      const commit = () => !effect.pseudoElement && effect.target.checkVisibility() && animation.commitStyles();
      if (!fromCss) {
        if (endTime === Infinity) animation.currentTime = delay;
        commit();
        animation.cancel();
      } else if (endTime === Infinity && !effect.pseudoElement) {
        // Without its animation, an element that only the animation shows would vanish.
        const { target } = effect;
        animation.currentTime = delay + duration / 2;
        const { opacity } = getComputedStyle(target);
        animation.cancel();
        if (getComputedStyle(target).opacity === "0" && opacity !== "0") target.style.opacity = opacity;
      }
    }
  }

  function addStillSheet(css) {
    for (const root of uidiff.roots()) {
      const style = Object.assign(document.createElement("style"), { textContent: css });
      // Of important rules, those in the first layer win.
      if (root.host) root.append(style);
      else if (root.body) (root.head ?? root.documentElement.insertBefore(root.createElement("head"), root.body)).prepend(style);
    }
    for (const { style } of all("[style*=important]")) {
      for (const name of [...style]) if (/^(transition|animation)/.test(name)) style.setProperty(name, style.getPropertyValue(name));
    }
  }

  function picture(source, width, height) {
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
    const url = picture(canvas, canvas.width, canvas.height);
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
        copy.poster = picture(media, media.videoWidth, media.videoHeight) ?? "";
      }
    }
    for (const name of ["src", "autoplay"]) copy.removeAttribute(name);
    copy.load();
    media.replaceWith(copy);
  }

  // Markup cannot put an element in the top layer.
  function lower(element) {
    const { backgroundColor, backdropFilter } = getComputedStyle(element, "::backdrop");
    const backdrop = element.ownerDocument.createElement("div");
    const top = String(2 ** 31 - 1);
    force(backdrop, { all: "initial", position: "fixed", inset: "0", "z-index": top });
    force(backdrop, { background: backgroundColor, "backdrop-filter": backdropFilter });
    uidiff.keepingStyles(element, () => {
      if (element.matches(":popover-open")) return element.removeAttribute("popover");
      element.close();
      element.setAttribute("open", "");
    });
    force(element, { "z-index": top });
    element.before(backdrop);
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
    // Scripts can set lengths more finely than the attribute spells them.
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

    async still(css) {
      stillAnimations();
      addStillSheet(css);
      all("dialog:modal, :popover-open").forEach(lower);
      all("canvas").forEach(stillCanvas);
      await Promise.all(all("video, audio").map(stillMedia));
      for (const marquee of all("marquee")) {
        for (const [name, value] of [["scrollamount", 0], ["behavior", "alternate"], ["direction", "right"]]) {
          marquee.setAttribute(name, value);
        }
        marquee.replaceWith(marquee.cloneNode(true));
      }
      for (const bar of all("progress:indeterminate")) bar.value = 0;
      for (const box of all("input:indeterminate")) box.indeterminate = false;
      uidiff.roots().forEach(tidy);
      for (const doc of uidiff.documents()) {
        doc.activeElement?.blur();
        doc.getSelection()?.removeAllRanges();
      }
      for (const element of all("*")) if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
    },

    async settleAll() {
      this.relayout();
      for (const doc of this.documents()) {
        doc.documentElement.getBoundingClientRect();
        const loading = [...doc.fonts].filter((face) => face.status === "loading");
        await Promise.allSettled(loading.map((face) => face.loaded));
      }
    },
  });
})();
