"use strict";

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const slot = (name, root = one("dialog")) => one(`[data-slot=${name}]`, root);
const onClick = (elements, act) => elements.forEach((each, index) => each.addEventListener("click", () => act(each, index)));
const showOnly = (elements, chosen) => elements.forEach((each, index) => (each.hidden = index !== chosen));
const markOnly = (elements, chosen, name) => elements.forEach((each, index) => each.setAttribute(name, index === chosen));
const money = (amount) => `$${amount.toLocaleString("en-US")}`;
const entries = () => all("[data-entries] > *");
const wanted = { category: "", name: "" };

function narrow() {
  for (const entry of entries()) {
    const isOther = wanted.category && entry.dataset.category !== wanted.category;
    entry.hidden = isOther || !entry.dataset.name.toLowerCase().includes(wanted.name);
  }
  const shown = entries().filter((entry) => !entry.hidden).length;
  one("[data-tally]").textContent = `Showing ${shown} of ${entries().length}`;
  one("[data-no-match]")?.toggleAttribute("hidden", shown > 0);
}

const RULES = {
  email: (value) => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(value),
  length: (value, field, least) => value.length >= least,
  range: (value, field, least, most) => /^\d+$/.test(value) && +value >= least && +value <= most,
  same: (value, field) => value === one("input", field.previousElementSibling).value,
};

function complaint(field) {
  const input = one("input, select, textarea", field);
  const value = input.type === "checkbox" ? input.checked : input.value.trim();
  if (!value) return field.dataset.missing;
  const [rule, ...limits] = field.dataset.rule?.split(":") ?? [];
  return !rule || RULES[rule](value, field, ...limits.map(Number)) ? "" : field.dataset.broken;
}

// Each is named after the test case that covers it, and is set up on every element that its selector finds.
const BEHAVIOURS = {
  menu: ["[data-menu]", (menu) => {
    const [button, list] = menu.children;
    addEventListener("click", ({ target }) => {
      list.hidden = button.contains(target) ? !list.hidden : !list.contains(target);
      button.setAttribute("aria-expanded", !list.hidden);
    });
  }],
  tabs: ["[data-tabs]", (root) => {
    const tabs = all("[role=tab]", root);
    onClick(tabs, (tab, index) => {
      markOnly(tabs, index, "aria-selected");
      showOnly(all("[role=tabpanel]", root), index);
    });
  }],
  carousel: ["[data-carousel]", (root) => {
    const slides = all("figure", root);
    let current = 0;
    onClick(all("[data-turn]", root), (button) => {
      current = (current + Number(button.dataset.turn) + slides.length) % slides.length;
      showOnly(slides, current);
    });
  }],
  filter: ["[data-filter]", (root) => {
    const options = all("button, option", root);
    const choose = (index) => {
      wanted.category = index ? options[index].textContent : "";
      narrow();
    };
    root.addEventListener("change", () => choose(root.selectedIndex));
    onClick(all("button", root), (button, index) => {
      markOnly(options, index, "aria-pressed");
      choose(index);
    });
  }],
  search: ["[data-search]", (input) => {
    input.addEventListener("input", () => {
      wanted.name = input.value.trim().toLowerCase();
      narrow();
    });
  }],
  sort: ["[data-sort]", (select) => {
    const featured = entries();
    select.addEventListener("change", () => {
      const way = [0, 1, -1][select.selectedIndex];
      one("[data-entries]").append(...featured.toSorted((a, b) => way * (a.dataset.cost - b.dataset.cost)));
    });
  }],
  order: ["[data-order]", (button) => {
    let way = -1;
    onClick([button], () => {
      way = -way;
      one("[data-entries]").append(...entries().sort((a, b) => way * a.dataset.name.localeCompare(b.dataset.name)));
    });
  }],
  details: ["[data-details]", (button) => {
    const card = button.closest("article");
    onClick([button], () => {
      slot("picture").replaceChildren(one("img", card).cloneNode());
      slot("name").textContent = card.dataset.name;
      slot("blurb").textContent = card.dataset.blurb;
      one("dialog").showModal();
    });
  }],
  basket: ["[data-basket]", (button) => {
    const lines = one("dialog ul");
    const addUp = () => {
      const costs = all("li", lines).map((line) => Number(line.dataset.cost));
      button.textContent = button.textContent.replace(/\d+/, costs.length);
      slot("total").textContent = `Total: ${money(costs.reduce((sum, cost) => sum + cost, 0))}`;
    };
    onClick(all("[data-buy]"), (buy) => {
      const card = buy.closest("article");
      const line = lines.appendChild(one("template").content.firstElementChild.cloneNode(true));
      line.dataset.cost = card.dataset.cost;
      slot("picture", line).append(one("img", card).cloneNode());
      slot("name", line).textContent = card.dataset.name;
      slot("price", line).textContent = money(Number(card.dataset.cost));
      onClick([slot("remove", line)], () => (line.remove(), addUp()));
      addUp();
    });
    onClick([button], () => (addUp(), one("dialog").showModal()));
  }],
  add: ["[data-add]", (button) => {
    const form = one("dialog form");
    onClick([button], () => {
      form.reset();
      slot("missing").hidden = true;
      one("dialog").showModal();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = form.elements.entry.value.trim();
      slot("missing").hidden = Boolean(name);
      if (!name) return;
      const row = one("[data-entries]").appendChild(entries()[0].cloneNode(true));
      row.dataset.name = row.cells[0].textContent = name;
      row.cells[1].firstChild.textContent = form.elements.category.value;
      row.cells[2].textContent = "";
      narrow();
      one("dialog").close();
    });
  }],
  close: ["[data-close]", (button) => onClick([button], () => one("dialog").close())],
  billing: ["[data-billing]", (root) => {
    const buttons = all("button", root);
    onClick(buttons, (button, index) => {
      markOnly(buttons, index, "aria-pressed");
      for (const price of all("[data-monthly]")) price.textContent = price.dataset[button.value];
    });
  }],
  plan: ["[data-plan]", (button) => {
    onClick([button], () => {
      slot("choice").textContent = `You chose ${one("h2", button.closest("article")).textContent}`;
      one("dialog").showModal();
    });
  }],
  accordion: ["[data-accordion]", (root) => {
    const [questions, answers] = [all("button", root), all("p", root)];
    onClick(questions, (question, index) => {
      const open = answers[index].hidden ? index : -1;
      markOnly(questions, open, "aria-expanded");
      showOnly(answers, open);
    });
  }],
  feedback: ["[data-feedback]", (root) => onClick(all("button", root), (button, index) => showOnly(all("p", root), index))],
  saving: ["[data-save]", (button) => {
    onClick([button], () => {
      button.textContent = button.toggleAttribute("data-kept") ? "Undo" : "Save";
      one("[data-saved]").textContent = `Reading list: ${all("[data-kept]").length}`;
    });
  }],
  pages: ["[data-pages]", (root) => {
    const buttons = all("button", root);
    onClick(buttons, (button, page) => {
      showOnly(all("[data-page]"), page);
      buttons.forEach((each, index) => (each.disabled = index === page));
      one("p", root).textContent = `Page ${page + 1} of ${buttons.length}`;
    });
  }],
  send: ["[data-checked]", (form) => {
    const stages = all("fieldset", form);
    let current = 0;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const refused = all("[data-missing]", stages[current]).filter((field) => {
        const message = one("[role=alert]", field);
        message.textContent = complaint(field);
        message.hidden = !message.textContent;
        return !message.hidden;
      });
      if (refused.length) return;
      showOnly(stages, ++current);
      if (current < stages.length) return;
      one("[data-done] p").textContent = `Confirmation goes to ${one("[type=email]", form).value.trim()}`;
      one("[data-done]").hidden = false;
    });
  }],
};

for (const [selector, setUp] of Object.values(BEHAVIOURS)) all(selector).forEach(setUp);
