// The links of a page, and the texts by which it can be told from the others.
Object.assign(uidiff, {
  linksAndTexts() {
    const tidy = (text) => text.replace(/\s+/g, " ").trim();
    const isOnTop = (element) => {
      if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
      element.scrollIntoView({ block: "center", behavior: "instant" });
      const [box] = element.getClientRects();
      if (!box || box.width < 8 || box.height < 8) return false;
      return element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
    };
    const links = [...document.querySelectorAll("a[href]")].map((link) => {
      const text = link.checkVisibility() ? tidy(link.innerText ?? "") : "";
      const isPlain = /\p{L}/u.test(text) && text.length <= 60 && !link.innerText.trim().includes("\n");
      return { href: link.getAttribute("href"), text, is_usable: isPlain && isOnTop(link) };
    });
    const marks = ["h1", "h2", "h3, h4, h5, h6", "p, legend, caption, th, label"]
      .flatMap((tags) => [...document.querySelectorAll(tags)].slice(0, 40))
      .filter((element) => !element.closest("a") && !element.childElementCount && isOnTop(element))
      .map((element) => tidy(element.innerText))
      .filter((text) => /\p{L}{2}/u.test(text) && text.length <= 120 && !text.includes("${"));
    return { title: tidy(document.title), links, marks, text: tidy(document.body.innerText) };
  },
});
