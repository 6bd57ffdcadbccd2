// What both pages use. These are classic scripts, since a page opened from a folder may not load modules.
"use strict";

const viewer = {};
const $ = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en-US");
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** An element, from "tag.class.class". Strings among the children become text, never markup. */
function h(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  return fill(element, ...children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

function warn(problem) {
  $("alert").textContent = problem?.message ?? problem ?? "";
  $("alert").hidden = !problem;
}
addEventListener("unhandledrejection", (event) => warn(event.reason));

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

{
  const asked = new Map();
  const received = new Map();

  viewer.receive = (name, json) => received.set(name, JSON.parse(json));

  /** The content of `data/<name>.js`, which is loaded once. */
  viewer.load = (name) => {
    const request = (resolve, reject) => {
      const script = h("script", { src: `data/${name}.js` });
      script.onload = script.onerror = () => {
        script.remove();
        if (received.has(name)) return resolve(received.get(name));
        asked.delete(name);
        reject(new Error(`data/${name}.js did not load. Run uidiff view again, and open the address that it prints.`));
      };
      document.head.append(script);
    };
    if (!asked.has(name)) asked.set(name, new Promise(request));
    return asked.get(name);
  };
}

/** A map that outlives a reload. It is read anew each time, so that two tabs do not undo each other's work. */
class Saved {
  #key;
  #unsaved = null;

  constructor(purpose, buildHash) {
    this.#key = `uidiff:${purpose}:${buildHash}`;
  }

  read() {
    try {
      return this.#unsaved ?? new Map(JSON.parse(localStorage.getItem(this.#key)));
    } catch {
      return new Map();
    }
  }

  change(edit) {
    const entries = this.read();
    edit(entries);
    try {
      localStorage.setItem(this.#key, JSON.stringify([...entries]));
      this.#unsaved = null;
    } catch {
      this.#unsaved = entries;
      warn("This browser's storage is full or turned off. Download your work before you leave the page.");
    }
  }
}
