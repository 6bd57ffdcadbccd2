// Copies a still page into an inert document, without its scripts and with its hidden state written out.
// Whatever refers to a file becomes a slot. `copy` lists the slots, and `fill` takes their values and returns the HTML.
(() => {
  const DROPPED = "script, noscript, base, meta[http-equiv], meta[charset], source[src], track, style[type]:not([type=''], [type='text/css' i])";
  const DROPPED_ATTRIBUTES = /^(on.*|autofocus|loading|decoding|ping|srcdoc|integrity|crossorigin|nonce|manifest|data-uidiff-changed)$/i;
  const IMAGE_ATTRIBUTES = { src: "img, input", poster: "video", background: "body, table, thead, tbody, tfoot, tr, td, th", href: "image, feImage" };
  const PAINTS = /^(fill|stroke|filter|mask|clip-path|marker-\w+)$/;
  const { get: attributesOf } = Object.getOwnPropertyDescriptor(Element.prototype, "attributes");
  const documents = [document];
  const copies = [];
  let linkedTexts = {};

  const LOST_VALUE = /(^|[\s{;])-?[a-z][a-z-]*: +(!important)?;/;
  const WITH_VAR = /(?<=[{;]\s*)(-?[a-z][a-z-]*)\s*:([^;{}]*var\([^;{}]*)/gi;
  const KEPT = "--uidiff-was-";
  const recorded = (doc) => JSON.parse(doc.documentElement.getAttribute("data-uidiff-changed")) ?? { written: [] };
  const blocks = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [...(rule.style ? [rule] : []), ...blocks(rule)]);
  const place = (rule) => (rule ? `${place(rule.parentRule)}/${rule.selectorText ?? rule.conditionText ?? rule.keyText ?? ""}` : "");

  // Each block of the sources that uses var(): where it is, how the CSSOM writes it, and those declarations as written.
  function authored(sources) {
    return sources.flatMap((source) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(source.replace(/\/\*.*?\*\//gs, "").replace(WITH_VAR, `${KEPT}$1:$2;$&`));
      return blocks(sheet).flatMap((rule) => {
        const { style } = rule;
        const kept = [...style].filter((name) => name.startsWith(KEPT));
        const written = kept.map((name) => `${name.slice(KEPT.length)}: ${style.getPropertyValue(name)}${style.getPropertyPriority(name) && " !important"}; `);
        for (const name of kept) style.removeProperty(name);
        return kept.length ? { place: place(rule), serialised: style.cssText, written: written.join("") } : [];
      });
    });
  }

  // A shorthand with var() has no text once one of its parts is set, so it is taken from the source.
  function rulesText(sheet, doc) {
    let css = [...sheet.cssRules].map((rule) => rule.cssText).join("\n");
    if (!LOST_VALUE.test(css)) return css;
    const known = authored([linkedTexts[sheet.href] ?? sheet.ownerNode?.textContent ?? "", ...recorded(doc).written]);
    for (const rule of blocks(sheet).filter(({ style }) => LOST_VALUE.test(style.cssText))) {
      const serialised = rule.style.cssText;
      const near = known.filter((each) => place(rule).endsWith(each.place));
      const source = near.find((each) => each.serialised === serialised) ?? near[0];
      if (!source) continue;
      known.push(...known.splice(known.indexOf(source), 1)); // a later rule with the same text has a later source
      css = css.replace(serialised, () => source.written + serialised.replace(new RegExp(LOST_VALUE, "g"), ""));
    }
    return css;
  }

  class Copy {
    slots = [];

    constructor(live) {
      this.live = live;
      this.doc = new DOMParser().parseFromString(uidiff.doctype(live), "text/html");
      this.doc.documentElement.replaceWith(this.element(live.documentElement));
      const charset = this.doc.createElement("meta");
      charset.setAttribute("charset", "utf-8");
      this.doc.head?.prepend(charset);
      if (recorded(live).fonts) this.doc.head?.append(this.style(recorded(live).fonts));
      // Adopted sheets come after all others in the cascade.
      const last = this.doc.body?.querySelector("style, link") ? this.doc.body : this.doc.head;
      last?.append(...this.adopted(live));
    }

    // `set` is given null for a file that is not to be had.
    slot(kind, value, set, base = this.live.baseURI) {
      this.slots.push({ kind, value, base, set });
    }

    style(css, media, base) {
      const style = this.doc.createElement("style");
      if (media) style.media = media;
      this.slot("css", css, (value) => (style.textContent = value), base);
      return style;
    }

    adopted(root) {
      return root.adoptedStyleSheets.filter((sheet) => !sheet.disabled).map((sheet) => this.style(rulesText(sheet, this.live), sheet.media.mediaText));
    }

    children(parent) {
      return [...parent.childNodes].flatMap((node) => {
        if (node.nodeType === Node.TEXT_NODE || node.nodeType === Node.CDATA_SECTION_NODE) return [node.data];
        return node.nodeType === Node.COMMENT_NODE ? [] : (this.element(node) ?? []);
      });
    }

    element(live) {
      const unusedSheet = live.matches("link, style") && (!live.sheet || live.sheet.disabled);
      if (unusedSheet || live.matches(DROPPED)) {
        // An empty template keeps :nth-child and sibling selectors matching as they did.
        return live.closest("head, svg") ? null : this.doc.createElement("template");
      }
      const changed = live.hasAttribute("data-uidiff-changed");
      if (changed && live.localName === "link") return this.style(rulesText(live.sheet, this.live), live.media, live.sheet.href);
      const copy = this.doc.importNode(live, false);
      for (const attribute of [...attributesOf.call(copy)]) this.attribute(live, copy, attribute);
      if (live.localName === "style") {
        this.slot("css", changed ? rulesText(live.sheet, this.live) : live.textContent, (value) => (copy.textContent = value));
        return copy;
      }
      if (live.shadowRoot) {
        const template = copy.appendChild(this.doc.createElement("template"));
        template.setAttribute("shadowrootmode", "open");
        template.content.append(...this.children(live.shadowRoot), ...this.adopted(live.shadowRoot));
      }
      if (live.matches("iframe, frame, object, embed")) this.frame(live, copy);
      if (live.localName !== "iframe") for (const child of this.children(live)) copy.append(child);
      if (live.localName === "template") copy.removeAttribute("shadowrootmode");
      if (!live.matches(":defined") && !live.localName.startsWith("uidiff-")) copy.setAttribute("data-uidiff-undefined", "");
      this.formState(live, copy);
      return copy;
    }

    attribute(live, copy, attribute) {
      const { name, localName, value } = attribute;
      const set = (filled) => (attribute.value = filled ?? "data:,");
      // A router may have changed the document's address since the file was loaded.
      const loaded = live.localName === "link" ? live.sheet.href : live.matches("img:not([srcset], picture > *)") && live.currentSrc;
      const absolute = () => (/^(src|href)$/.test(name) && loaded) || (URL.parse(value, this.live.baseURI)?.href ?? "");
      if (DROPPED_ATTRIBUTES.test(name)) copy.removeAttributeNode(attribute);
      else if (live.localName === "link" && name === "href") this.slot("stylesheet", absolute(), (filled) => set(filled ?? "data:text/css,"));
      else if (name === "srcset" && live.matches("img, source")) {
        const image = live.localName === "img" ? live : live.parentNode.querySelector("img");
        const applies = this.live.defaultView.matchMedia(live.media ?? "").matches;
        this.slot("srcset", { srcset: value, shown: (applies && image?.currentSrc) || "" }, set);
      } else if (Object.hasOwn(IMAGE_ATTRIBUTES, localName) && live.matches(IMAGE_ATTRIBUTES[localName])) {
        if (value.trim() && !(localName === "href" && value.startsWith("#"))) this.slot("image", absolute(), set);
      } else if ((name === "style" || PAINTS.test(name)) && /url\(|image-set\(/i.test(value)) this.slot("css", value, set);
      else if (/^(href|action|formaction)$/.test(localName) && absolute().startsWith("javascript:")) set("#");
      else if (value.startsWith("blob:http")) set("#"); // its address is random
    }

    frame(live, copy) {
      const name = live.localName === "object" ? "data" : "src";
      const set = (filled) => (filled ? copy.setAttribute(name, filled) : copy.removeAttribute(name));
      const inner = live.contentDocument;
      copy.removeAttribute("sandbox");
      if (inner?.body && inner.contentType.includes("html")) this.slot("frame", documents.push(inner) - 1, set);
      else if (inner || live.matches("object, embed")) this.slot("image", live[name], set);
      else set(null);
    }

    formState(live, copy) {
      if (live.localName === "option") {
        const chosenAnyway = live.index === 0 && !live.matches("[selected], :disabled, :is([multiple], [size]) *");
        copy.toggleAttribute("selected", live.selected && !chosenAnyway);
      } else if (live.localName === "textarea") copy.textContent = live.value;
      else if (live.localName === "select" && live.selectedIndex < 0 && live.length && !live.multiple && live.size < 2) {
        // Markup cannot leave a drop-down without a choice, so it is given an empty one.
        const nothing = copy.appendChild(this.doc.createElement("option"));
        for (const name of ["selected", "hidden"]) nothing.setAttribute(name, "");
      } else if (live.localName === "input") {
        if (live.type === "checkbox" || live.type === "radio") copy.toggleAttribute("checked", live.checked);
        else if (live.type === "hidden") copy.removeAttribute("value"); // often a session's token, and never rendered
        else if (live.type !== "file" && live.value !== live.defaultValue) copy.setAttribute("value", live.value);
      }
    }
  }

  uidiff.changedLinks = () => uidiff.all("link[data-uidiff-changed]").map((link) => link.sheet?.href ?? "");
  uidiff.setLinkedTexts = (texts) => void (linkedTexts = texts);

  uidiff.copy = (index) => {
    const { live, slots } = (copies[index] = new Copy(documents[index]));
    return { encoding: live.characterSet, quirks: live.compatMode === "BackCompat", slots };
  };

  uidiff.fill = (index, values) => {
    copies[index].slots.forEach((slot, position) => slot.set(values[position]));
    return uidiff.serialise(copies[index].doc);
  };
})();
