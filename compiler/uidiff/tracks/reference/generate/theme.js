// Restyles a built-in page and makes it respond. It needs the scripts of traits/.
(() => {
  const { rgba, shown } = uidiff;
  const span = (colour) => Math.max(...colour.slice(0, 3)) - Math.min(...colour.slice(0, 3));
  const set = (element, rules) => Object.assign(element.style, rules);
  const make = (tag, rules, ...children) => {
    const element = document.createElement(tag);
    set(element, rules);
    element.append(...children);
    return element;
  };
  const fillOf = (style) => style.backgroundImage.match(/rgba?\([^)]*\)/)?.[0] ?? style.backgroundColor;

  function coloursOf(theme) {
    const dark = rgba(getComputedStyle(document.body).backgroundColor)[0] < 128;
    const tinted = (lightness, chroma) => `oklch(${lightness} ${theme.tint === null ? 0 : chroma} ${theme.tint ?? 0})`;
    const fills = shown("body *:not(svg *)").map((each) => fillOf(getComputedStyle(each)));
    const brand = fills.find((fill) => rgba(fill)[3] === 1 && span(rgba(fill)) > 110) ?? "#2563eb";
    const depth = theme.tint > 50 && theme.tint < 120 ? 0.012 : 0.04; // dark yellow is mud
    const surfaces = dark
      ? { background: tinted(0.2, depth), card: tinted(0.28, depth), ink: "#f5f5f5", line: tinted(0.55, 0.04) }
      : { background: tinted(theme.tint === null ? 0.975 : 0.945, 0.032), card: "#fff", ink: "#18181b", line: tinted(0.62, 0.03) };
    return { dark, brand, ...surfaces };
  }

  // Large neutral fills take the background colour, and small ones the cards'.
  function tint(colours) {
    const neutral = shown("body, body *:not(svg *)").filter((element) => {
      const fill = rgba(getComputedStyle(element).backgroundColor);
      return fill[3] === 1 && span(fill) < 36 && (colours.dark ? fill[0] < 36 : fill[0] > 238);
    });
    const isWide = neutral.map((element) => element.offsetWidth > 1500);
    neutral.forEach((element, n) => set(element, { backgroundColor: isWide[n] ? colours.background : colours.card }));
  }

  function arrange(theme, colours) {
    const header = document.querySelector("header");
    let menu = document.querySelector("body > div > aside");
    if (!menu && header && theme.side_bar) {
      const names = [...document.querySelectorAll("header nav a, footer a")].map((each) => each.textContent.trim());
      const links = [...new Set(names)].filter((name) => name && name.length < 22).slice(0, 8);
      const brand = header.querySelector("strong")?.textContent ?? "";
      const paint = theme.side_bar === "brand" ? { background: colours.brand, color: "#fff" } : { background: colours.card, color: colours.ink };
      menu = make(
        "aside",
        { width: "280px", flex: "none", padding: "36px 32px", minHeight: "100vh", ...paint },
        make("strong", { display: "block", fontSize: "22px", lineHeight: 1.2, marginBottom: "28px" }, brand),
        ...links.filter((name) => !name.includes(brand)).map((name) => make("div", { padding: "11px 0", fontWeight: 500 }, name)),
      );
      const rest = [...document.body.children];
      const main = rest.findIndex((each) => each.matches("main") || each.querySelector("main"));
      if (rest[main].matches("main")) rest.splice(0, main).forEach((each) => each.remove());
      else header.remove();
      document.body.append(make("div", { display: "flex" }, menu, make("div", { flex: 1, minWidth: 0 }, ...rest)));
    }
    if (theme.sticky && menu) set(menu, { position: "sticky", top: 0, height: "100vh" });
    if (theme.sticky && !menu && header) {
      set(header, { position: "sticky", top: 0, zIndex: 40 });
      if (!rgba(getComputedStyle(header).backgroundColor)[3]) set(header, { backgroundColor: colours.background });
    }
    for (const each of document.querySelectorAll(":is(.max-w-7xl, .max-w-6xl, .max-w-screen-2xl).mx-auto")) {
      if (theme.width > 1000 || !each.closest("header")) set(each, { maxWidth: `${theme.width}px` });
    }
  }

  function headings(theme) {
    const generic = { "Geist Mono": "monospace" }[theme.face] ?? "sans-serif";
    const letters = { fontFamily: `"${theme.face}", ${generic}`, fontWeight: theme.weight };
    for (const each of document.querySelectorAll("h1, h2")) {
      set(each, { ...letters, textTransform: theme.capitals ? "uppercase" : "none" });
    }
    const title = document.querySelector("h1");
    if (!title) return;
    const room = title.parentElement.offsetWidth;
    const isCramped = title.textContent.length * theme.size * 0.62 > 3 * room;
    set(title, { fontSize: `${isCramped ? 36 : theme.size}px`, lineHeight: 1.1 });
    if (theme.centred && room > 850 && title.parentElement.children.length <= 4) {
      for (const each of title.parentElement.children) {
        set(each, { textAlign: "center", marginInline: "auto", justifyContent: "center" });
      }
    }
  }

  function cards(theme, colours) {
    const found = shown("main *:not(svg *)").flatMap((element) => {
      const { filled, border } = uidiff.surface(element);
      const isSized = element.offsetWidth >= 150 && element.offsetWidth < 1750 && element.offsetHeight >= 70;
      if (!(isSized && (filled || border) && /rounded/.test(element.className) && element.textContent.trim())) return [];
      const style = getComputedStyle(element);
      const isPlain = span(rgba(fillOf(style))) < 48 && rgba(style.color)[0] > 128 === colours.dark;
      const padded = [element, ...element.children].find((each) => parseFloat(getComputedStyle(each).paddingLeft) >= 12);
      return [{ element, isPlain, padded, isNarrow: element.offsetWidth < 215 }];
    });
    const glow = colours.dark ? `0 10px 36px color-mix(in srgb, ${colours.brand} 45%, transparent)` : "0 14px 34px rgb(0 0 0 / 0.2)";
    for (const { element, isPlain, padded, isNarrow } of found) {
      set(element, {
        borderRadius: `${theme.card_radius}px`,
        border: theme.card_edge === "outlined" ? `2px solid ${colours.line}` : "0",
        boxShadow: theme.card_edge === "shadowed" ? glow : "none",
      });
      if (isPlain) set(element, { backgroundColor: colours.card });
      if (padded && !isNarrow) set(padded, { padding: `${theme.card_padding}px` });
    }
  }

  function buttons(theme, colours) {
    const found = shown("a, button").flatMap((element) => {
      const { filled, border } = uidiff.surface(element);
      const isSized = element.offsetHeight >= 28 && element.offsetHeight <= 64;
      if (!isSized || !(filled || border) || !element.matches(".justify-center, .text-center, button")) return [];
      return [{ element, fill: fillOf(getComputedStyle(element)), ink: getComputedStyle(element.parentElement).color }];
    });
    for (const { element, fill, ink } of found) {
      const isColoured = span(rgba(fill)) > 90;
      const line = !isColoured ? ink : colours.dark ? `color-mix(in srgb, ${fill} 70%, white)` : fill;
      element.classList.add("responds");
      set(element, { borderRadius: `${theme.button_radius}px` });
      if (theme.outline) set(element, { background: "none", border: `2px solid ${line}`, color: line, boxShadow: "none" });
      element.style.setProperty("--other", isColoured ? colours.ink : colours.brand);
      element.style.setProperty("--on-other", isColoured ? colours.card : "#fff");
    }
    const effect = {
      lift: "translate: 0 -10px",
      grow: "scale: 1.2",
      glow: `box-shadow: 0 0 26px 10px color-mix(in srgb, ${colours.brand} 75%, transparent) !important`,
      recolour: "background: var(--other) !important; color: var(--on-other) !important",
    }[theme.hover];
    document.head.append(make("style", {}, `.responds:hover { ${effect} }`));
  }

  function panel(theme, colours, title) {
    const radius = `${theme.card_radius}px`;
    const place = {
      dialog: { left: "50%", top: "50%", translate: "-50% -50%", width: "560px", borderRadius: radius },
      drawer: { right: 0, top: 0, bottom: 0, width: "460px" },
      toast: { right: "32px", bottom: "32px", width: "420px", borderRadius: radius, border: `2px solid ${colours.brand}` },
    }[theme.opening];
    const note = shown("main p").map((each) => each.textContent).find((text) => text.length > 50) ?? document.title;
    const look = { position: "fixed", zIndex: 91, padding: "32px", background: colours.card, color: colours.ink };
    if (theme.opening !== "toast") document.body.append(make("div", { position: "fixed", inset: 0, zIndex: 90, background: "#0009" }));
    document.body.append(
      make(
        "div",
        { ...look, ...place, boxShadow: "0 18px 50px #0005" },
        make("span", { float: "right", fontSize: "22px", lineHeight: 1 }, "×"),
        make("p", { fontSize: "22px", fontWeight: 600, marginBottom: "12px" }, title),
        make("p", { lineHeight: 1.6 }, note),
      ),
    );
  }

  uidiff.applyTheme = (theme) => {
    const colours = coloursOf(theme);
    for (const step of [(_, given) => tint(given), arrange, headings, cards, buttons]) step(theme, colours);
    addEventListener("click", (event) => {
      const button = event.target.closest(".responds");
      if (button) panel(theme, colours, button.textContent.trim());
    });
  };
})();
