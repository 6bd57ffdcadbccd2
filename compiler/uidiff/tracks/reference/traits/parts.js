// Finds the parts of a page by the words that the request gave them, and describes each. It needs facts.js.
// Tags, roles and class names decide nothing here.
(() => {
  const { rgba, textNodes } = uidiff;
  const { opacityOf, upFrom } = uidiff.seeing;
  const SAMPLE = "Hamburgefonstiv 0123";
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const edges = ({ left, top, width, height }) => [left + scrollX, top + scrollY, width, height];
  const measure = (font) => ((pen.font = font), pen.measureText(SAMPLE));
  const widths = {};
  const widthIn = (family) => (widths[family] ??= measure(`400 100px ${family}`).width);

  function isSeen(node) {
    const [first] = uidiff.rectsOf(node);
    const holder = node.data ? node.parentElement : node;
    if (!first || first.left > innerWidth || opacityOf(holder) < 0.5) return false;
    return upFrom(holder).every((each) => {
      if (each.matches("html, body") || getComputedStyle(each).overflowY === "visible") return true;
      const { top, bottom } = each.getBoundingClientRect();
      return top <= first.top + first.height / 2 && first.top + first.height / 2 <= bottom;
    });
  }

  // For each of these wordings, the runs of text nodes that spell it, in document order.
  function wordings(wanted) {
    const nodes = [...textNodes(), ...uidiff.shown("input[type=submit], input[type=button]")];
    const seen = nodes.slice(0, 5000).filter((node) => plain(node.data ?? node.value) && isSeen(node));
    const words = seen.map((node) => plain(node.data ?? node.value));
    const found = new Map(wanted.map((text) => [plain(text), []]));
    seen.forEach((_, start) => {
      for (let end = start + 1, key = ""; key.length < 400 && end <= Math.min(start + 40, seen.length); end++) {
        key += words[end - 1];
        found.get(key)?.push(seen.slice(start, end));
      }
    });
    return found;
  }

  function shadowsOf(style) {
    const drops = [...style.filter.matchAll(/drop-shadow\((.*?\)[^)]*)\)/g)].map((each) => each[1]);
    return [...style.boxShadow.split(/,(?![^(]*\))/), ...drops].flatMap((layer) => {
      const [, colour, rest] = layer.match(/^\s*(.*\))(.*)$/) ?? [];
      if (!colour || rgba(colour)[3] < 0.04) return [];
      const [x, y, blur = 0, spread = 0] = rest.match(/-?[\d.]+/g).map(Number);
      return [{ colour: rgba(colour), x, y, blur, spread, inset: rest.includes("inset") }];
    });
  }

  // A line round a box may be a border, an outline or a shadow with no blur.
  function boxOf(element) {
    const style = getComputedStyle(element);
    const fill = rgba(style.backgroundColor);
    const layers = shadowsOf(style);
    const isLine = ({ x, y, blur, spread }) => !x && !y && !blur && spread > 0;
    const rings = layers.filter(isLine).map(({ spread, colour, inset }) => ({ width: spread, reach: inset ? 0 : spread, colour }));
    if (style.outlineStyle !== "none" && rgba(style.outlineColor)[3]) {
      const width = parseFloat(style.outlineWidth);
      rings.push({ width, reach: width + parseFloat(style.outlineOffset), colour: rgba(style.outlineColor) });
    }
    const side = (name, more = []) => {
      const own = { width: parseFloat(style[`border${name}Width`]), colour: rgba(style[`border${name}Color`]) };
      return [own, ...more, ...rings].find(({ width, colour }) => width && colour[3] && `${colour}` !== `${fill}`) ?? null;
    };
    const under = layers.filter(({ x, y, blur }) => !x && y && !blur).map(({ y, colour }) => ({ width: Math.abs(y), colour }));
    const cast = layers.filter((each) => !each.inset && !isLine(each) && each.blur / 2 + Math.abs(each.y) + each.spread >= 2);
    const rect = element.getBoundingClientRect();
    const corner = style.borderTopRightRadius;
    return {
      edges: edges(rect),
      is_painted: Boolean(fill[3] || style.backgroundImage !== "none" || side("Right") || side("Bottom") || cast.length),
      radius: Math.min(parseFloat(corner) * (corner.includes("%") ? rect.height / 100 : 1) || 0, rect.height / 2),
      side: side("Right"),
      bottom: side("Bottom", under),
      shadow: !cast.length ? "none" : cast.some((each) => each.blur <= 1) ? "hard" : "soft",
      ring: Math.max(0, ...rings.map((each) => each.reach)),
    };
  }

  // The nearest painted box round `element`, among those that `fits` allows.
  function boxRound(element, fits) {
    return upFrom(element).filter(fits).map(boxOf).find((each) => each.is_painted) ?? null;
  }

  function describe(nodes, faces) {
    const longest = nodes.reduce((a, b) => (b.length > a.length ? b : a));
    const holder = longest.data ? longest.parentElement : longest;
    const style = getComputedStyle(holder);
    const text = nodes.map((node) => node.data ?? node.value).join("");
    const size = parseFloat(style.fontSize);
    const font = measure(`${style.fontWeight} ${size}px ${style.fontFamily}`);
    const [ascent, descent] = [font.fontBoundingBoxAscent, font.fontBoundingBoxDescent];
    const leading = parseFloat(style.lineHeight) || ascent + descent;
    const spare = (leading - ascent - descent) / 2;
    const width = font.width + SAMPLE.length * (parseFloat(style.letterSpacing) || 0);
    // A button's value has no text node, so its words are placed in the middle.
    const inMiddle = ({ left, width: whole, top, height }) => {
      const own = (pen.measureText(text).width * width) / font.width;
      return new DOMRect(left + (whole - own) / 2, top + (height - ascent - descent) / 2, own, ascent + descent);
    };
    const lines = nodes.flatMap((node) => uidiff.rectsOf(node).map((rect) => (node.data ? rect : inMiddle(rect))));
    const capital = pen.measureText("H").actualBoundingBoxAscent;
    const [red, green, blue, alpha] = rgba(style.webkitTextFillColor);
    const isSmall = (each) => each.offsetHeight < 3 * leading + 40 && plain(each.innerText ?? "").length < text.length + 12;
    return {
      lines: lines.map((rect) => edges({ left: rect.left, width: rect.width, top: rect.top - spare, height: rect.height + 2 * spare })),
      above: spare + ascent - capital,
      below: spare + descent,
      colour: [red, green, blue, alpha * opacityOf(holder)],
      type: {
        face: faces.find((face) => widthIn(`"${face}"`) === widthIn(style.fontFamily)) ?? "another",
        size,
        weight: Number(style.fontWeight),
        tracking: (parseFloat(style.letterSpacing) || 0) / size,
        leading,
        slant: style.fontStyle === "normal" ? "upright" : "italic",
        case: style.textTransform === "uppercase" || (text === text.toUpperCase() && style.textTransform === "none") ? "capitals" : "mixed",
      },
      box: boxRound(holder, isSmall),
    };
  }

  function pictureNamed(name) {
    const nameOf = (each) => each.getAttribute("alt") ?? each.getAttribute("aria-label") ?? each.querySelector(":scope > title")?.textContent;
    const found = uidiff.shown("img, svg, [aria-label]").find((each) => plain(nameOf(each) ?? "") === plain(name));
    if (!found) return null;
    // Its corners may be cut by a frame of the same size.
    const isFrame = (each) => ["Width", "Height"].every((way) => Math.abs(each[`client${way}`] - found[`client${way}`]) < 9);
    const boxes = [...upFrom(found)].filter(isFrame).map(boxOf);
    return { ...boxes[0], radius: Math.max(...boxes.map((each) => each.radius)) };
  }

  function fieldOf(label) {
    const scope = label && upFrom(label.parentElement ?? label).find((each) => each.querySelector("input:not([type=submit])"));
    const field = scope?.querySelector("input:not([type=submit], [type=hidden])");
    return field ? boxRound(field, (each) => each.offsetHeight < field.offsetHeight + 40 && !each.innerText.trim()) : null;
  }

  // `texts` has a wording for each name. Those named card0_title, card0_text and so on are looked for in one card.
  // Only the texts whose names begin with one of `only` are described.
  uidiff.parts = (texts, faces, only) => {
    const known = wordings(Object.values(texts));
    const find = (name, root = document) => known.get(plain(texts[name] ?? ""))?.find((nodes) => root.contains(nodes[0]));
    const [parts, boxes] = [{}, { picture: texts.picture && pictureNamed(texts.picture), field: fieldOf(find("label")?.[0]) }];
    const titles = Object.keys(texts).filter((name) => /^card\d_title$/.test(name));
    const cards = {};
    for (const name of titles) {
      const [card, title] = [name.split("_")[0], find(name)?.[0]];
      const others = titles.filter((each) => each !== name).map((each) => find(each)?.[0]);
      const own = title ? [...upFrom(title.parentElement)].filter((each) => !others.some((other) => other && each.contains(other))) : [];
      cards[card] = own.at(-1) ?? new DocumentFragment();
      const texted = find(`${card}_text`, cards[card])?.[0];
      boxes[card] = texted ? boxRound(title.parentElement, (each) => own.includes(each) && each.contains(texted)) : null;
    }
    for (const name of Object.keys(texts)) {
      const nodes = name !== "picture" && only.some((start) => name.startsWith(start)) && find(name, cards[name.split("_")[0]]);
      if (nodes) parts[name] = describe(nodes, faces);
    }
    return { parts, boxes, scrolled: scrollY, height: uidiff.pageHeight() };
  };
})();
