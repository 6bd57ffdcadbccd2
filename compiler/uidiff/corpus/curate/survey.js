// What a frozen page shows, for the filters, the language and `keep`. It changes nothing.
(() => {
  const IMAGES = new Set(["img", "svg", "canvas", "video"]);
  const FIELDS = new Set(["input", "select", "textarea"]);
  // The browser itself gives these colours, fonts or borders.
  const STYLED_BY_DEFAULT = new Set([...FIELDS, "button", "pre", "code", "kbd", "samp", "tt", "mark", "hr", "dialog", "math"]);
  const DEFAULT_COLOURS = new Set(["rgb(0, 0, 0)", "rgb(0, 0, 238)", "rgb(85, 26, 139)"]);
  const CLEAR = "rgba(0, 0, 0, 0)";

  const childrenOf = (element) => {
    const assigned = element.assignedNodes?.() ?? [];
    return assigned.length ? assigned : (element.shadowRoot ?? element).childNodes;
  };

  const areaOnScreen = (box) =>
    Math.max(0, Math.min(box.right, innerWidth) - Math.max(box.left, 0)) *
    Math.max(0, Math.min(box.bottom, innerHeight) - Math.max(box.top, 0));

  const isFilled = (style) => style.backgroundColor !== CLEAR || style.backgroundImage !== "none";

  const isStyled = (style) =>
    !/^"?Times( New Roman)?"?$/.test(style.fontFamily) ||
    !DEFAULT_COLOURS.has(style.color) ||
    isFilled(style) ||
    style.lineHeight !== "normal" ||
    style.maxWidth !== "none" ||
    style.position !== "static" ||
    style.borderTopStyle === "solid" ||
    /flex|grid/.test(style.display);

  uidiff.survey = () => {
    const counts = { elements: 0, images: 0, links: 0, fields: 0, shapes: 0, image_share: 0 };
    const blocks = [];
    const range = document.createRange();
    let styled = 0;
    let styleable = 0;

    const read = (node, style, context) => {
      if (!node.data.trim()) return void (context.block.text += " ");
      range.selectNode(node);
      const box = range.getBoundingClientRect();
      if (style.visibility !== "visible" || !box.width || !box.height) return;
      const { block } = context;
      if (!block.text.trim()) blocks.push(block);
      block.text += node.data;
      block.size = Math.max(block.size, parseFloat(style.fontSize));
      block.on_screen ||= areaOnScreen(box) > 0;
      block.is_link &&= context.inLink;
    };

    const count = (element, style, context) => {
      const box = element.getBoundingClientRect();
      if (style.visibility !== "visible" || !box.width || !box.height) return;
      const tag = element.localName;
      const share = areaOnScreen(box) / (innerWidth * innerHeight);
      const isImage = IMAGES.has(tag) || tag === "iframe" || style.backgroundImage.includes("url(");
      counts.elements += 1;
      counts.images += IMAGES.has(tag);
      counts.fields += FIELDS.has(tag);
      counts.links += element.matches("a[href]");
      if (isImage) counts.image_share = Math.max(counts.image_share, share);
      const isPainted = isImage || FIELDS.has(tag) || isFilled(style) || style.borderTopWidth !== "0px";
      counts.shapes += isPainted && share > 0 && share < 0.9;
      if (!context.styledByDefault && !IMAGES.has(tag)) {
        styleable += 1;
        styled += isStyled(style);
      }
    };

    const newBlock = () => ({ text: "", size: 0, on_screen: false, is_link: true });

    const visit = (element, outer) => {
      const style = getComputedStyle(element);
      const tag = element.localName;
      // Opacity is ignored below the first screen, where content often waits to fade in.
      if (style.display === "none" || (style.opacity === "0" && element.getBoundingClientRect().top < innerHeight)) return;
      if (tag === "br") return void (outer.block.text += " ");
      const isInline = style.display === "inline" || style.display === "contents";
      const context = {
        block: isInline ? outer.block : newBlock(),
        inLink: outer.inLink || tag === "a" || tag === "button",
        styledByDefault: outer.styledByDefault || STYLED_BY_DEFAULT.has(tag),
      };
      count(element, style, context);
      if (IMAGES.has(tag) || FIELDS.has(tag)) return;
      for (const child of childrenOf(element)) {
        if (child.nodeType === Node.TEXT_NODE) read(child, style, context);
        else if (child.nodeType === Node.ELEMENT_NODE) visit(child, context);
      }
      if (!isInline) outer.block.text += " ";
    };

    const root = document.documentElement;
    const body = document.body ?? root;
    visit(body, { block: newBlock(), inLink: false, styledByDefault: false });
    for (const block of blocks) block.text = block.text.replace(/\s+/g, " ").trim().toWellFormed();
    const segmenter = new Intl.Segmenter("en", { granularity: "word" });
    let words = 0;
    for (const { text } of blocks) for (const segment of segmenter.segment(text)) words += segment.isWordLike;
    const isRootStyled = [root, body].some((element) => isStyled(getComputedStyle(element)));
    const scroller = document.scrollingElement ?? root;
    return {
      ...counts,
      blocks,
      words,
      styled_share: isRootStyled ? 1 : styled / Math.max(1, styleable),
      title: document.title.toWellFormed(),
      declared_language: root.lang || body.lang || root.getAttribute("xml:lang") || "",
      direction: getComputedStyle(body).direction,
      width: scroller.scrollWidth,
      height: scroller.scrollHeight,
    };
  };
})();
