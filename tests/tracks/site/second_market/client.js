// One page, routed by its fragment. Lists are tables, labels wrap their fields, and messages are toasts.
const KINDS = {
  stall: { name: "Market stall", one: "batch", file: "Label photo", labels: ["Batch name", "Tasting note", "Aisle", "Unit price", "Portions"] },
  growers: { name: "Growers", one: "grower", file: "Attachment", labels: ["Farm", "Description", "Miles away"] },
};
const AISLES = ["Bakery", "Pantry", "Ready meals"];
const NOTHING = "There is nothing here yet.";
let data;

function el(tag, ...parts) {
  const node = document.createElement(tag);
  for (const part of parts.flat(3)) {
    if (part?.constructor === Object) Object.assign(node, part);
    else if (part || part === 0) node.append(part);
  }
  return node;
}
const link = (words, to) => el("a", words, { href: `#/${to}`, onclick: (event) => (event.preventDefault(), go(to)) });
const button = (words, onclick) => el("button", words, { type: "button", onclick });
const input = (label, more = {}) => el("label", label, " ", el("input", { name: label, ...more }));
const select = (label, options, value) => el("label", label, " ", el("select", { name: label }, options.map((one) => el("option", one, { selected: one === value }))));
const table = (rows) => el("table", rows.map((cells) => el("tr", cells.map((cell) => el("td", cell)))));
const form = (words, act, ...fields) =>
  el("form", fields, el("input", { type: "submit", value: words }), {
    noValidate: true,
    onsubmit: (event) => (event.preventDefault(), act(Object.fromEntries(new FormData(event.target)))),
  });
const pounds = (amount) => `£${amount.toFixed(2)}`;
const say = (...messages) => document.querySelector("#toast").replaceChildren(...messages.map((one) => el("p", one)));
const isKeeper = () => data.me?.role === "Market keeper";
const titleOf = (thing) => Object.values(thing.values)[0];
const linkTo = (thing) => link(titleOf(thing), `thing/${thing.id}`);
const valuesOf = (thing) =>
  el("dl", Object.entries(thing.values).slice(2).map(([label, value]) => el("div", el("dt", `${label}:`), el("dd", label === "Unit price" ? pounds(value) : value))));
const rowsOf = (things) => table(things.map((thing) => [linkTo(thing), Object.values(thing.values)[1], valuesOf(thing)]));
const all = (kind) => Object.values(data.things).filter((thing) => thing.kind === kind);

async function call(name, values, then) {
  const reply = await fetch(`/api/${name}`, { method: "POST", headers: { Authorization: localStorage.token ?? "" }, body: JSON.stringify(values) });
  const body = await reply.json();
  if (reply.ok) return then(body);
  if (body[0] === "Please log in first.") await go("login");
  say(...body);
}

async function go(to, message) {
  if (to !== null) history.pushState(null, "", `#/${to}`);
  await call("state", [], (state) => (data = state));
  const [view, ...parts] = location.hash.slice(2).split("/");
  const leave = () => call("log_out", [localStorage.token], () => go(""));
  const own = data.me
    ? [link("My crate", "crate"), link("My orders", "orders"), el("span", "Signed in as ", el("em", data.me.name)), button("Log out", leave)]
    : [link("Log in", "login"), link("Sign up", "join")];
  const lists = Object.entries(KINDS).map(([kind, { name }]) => link(name, `list/${kind}`));
  document.querySelector("#top").replaceChildren(el("b", "Greenfold Market"), link("Home", ""), ...lists, ...own);
  if (!data.me && ["crate", "orders", "staff", "form"].includes(view)) return go("login", "Please log in first.");
  const [heading, ...content] = views[view || "home"](...parts);
  document.querySelector("#view").replaceChildren(el("div", el("h2", heading), content));
  say(message);
}

const enter = (token) => ((localStorage.token = token), go(""));
const views = {
  home: () => ["From the valley to your table", Object.keys(KINDS).map((kind) => rowsOf(all(kind).slice(0, 3)))],
  login: () => ["Welcome back", form("Continue", (typed) => call("log_in", Object.values(typed), enter), input("Email"), input("Password", { type: "password" }))],
  join: () => [
    "Join us",
    form("Create account", (typed) => call("sign_up", Object.values(typed), enter), input("Full name"), input("Email"), input("Password", { type: "password" })),
  ],
  staff: () => (data.accounts ? ["Accounts", table(data.accounts)] : ["Sorry", "You do not have permission to view this page."]),

  list(kind) {
    const results = el("div", rowsOf(all(kind)));
    const search = ({ Keyword: word, "Filter by aisle": aisle = "All" }) => {
      const found = all(kind)
        .filter((thing) => Object.values(thing.values).slice(0, 2).some((text) => text.toLowerCase().includes(word.toLowerCase())))
        .filter((thing) => ["All", thing.values.Aisle].includes(aisle));
      results.replaceChildren(found.length ? rowsOf(found) : "Nothing matches.");
    };
    const filter = kind === "stall" && select("Filter by aisle", ["All", ...AISLES]);
    return [KINDS[kind].name, form("Search", search, input("Keyword"), filter), results, isKeeper() && link(`New ${KINDS[kind].one}`, `form/${kind}`)];
  },

  form(kind, id) {
    const values = data.things[id]?.values ?? {};
    const fields = KINDS[kind].labels.map((label, at) =>
      label === "Aisle" ? select(label, ["", ...AISLES], values.Aisle) : input(label, { value: values[label] ?? "", type: at > 1 ? "number" : "text" }),
    );
    return [KINDS[kind].name, form("Save", (typed) => call("save", [kind, id, typed], (key) => go(`thing/${key}`, "Saved.")), fields)];
  },

  thing(id) {
    const thing = data.things[id];
    const upload = (typed) => {
      const [file] = Object.values(typed);
      if (!file.size || file.size > 5e6) return say(file.size ? "That file is too large." : "Choose a file first.");
      const reader = new FileReader();
      reader.onload = () => call("attach", [id, file.name, reader.result], () => go(null, "File uploaded."));
      reader.readAsDataURL(file);
    };
    const files = thing.files.map(({ name, data }) => [el("a", name, { href: data, download: name }), el("img", { src: data, alt: name, width: 60 })]);
    return [
      titleOf(thing),
      el("p", Object.values(thing.values)[1]),
      valuesOf(thing),
      el("small", `Added by ${thing.owner}`),
      el("h4", "Files"),
      files.length ? table(files) : "No files yet.",
      isKeeper() && [
        form("Upload", upload, input(KINDS[thing.kind].file, { type: "file" })),
        link("Edit", `form/${thing.kind}/${id}`),
        button("Delete", () => call("delete", [id], () => go(`list/${thing.kind}`, "Deleted."))),
      ],
      thing.kind === "stall" && [
        form("Put in crate", (typed) => call("put", [id, typed.Quantity], () => go("crate")), input("Quantity", { type: "number", value: 1 })),
        el("h4", "Discussion"),
        table(thing.reviews),
        form("Post review", (typed) => call("review", [id, typed["Your review"]], () => go(null)), input("Your review")),
      ],
    ];
  },

  crate() {
    const lines = Object.entries(data.me.crate).map(([id, quantity]) => ({ id, quantity, cost: quantity * data.things[id].values["Unit price"] }));
    if (!lines.length) return ["My crate", NOTHING];
    const row = ({ id, quantity, cost }) => [button("Remove", () => call("remove", [id], () => go(null))), linkTo(data.things[id]), `Quantity: ${quantity}`, pounds(cost)];
    const order = (typed) => call("order", Object.values(typed), () => go("orders", "Thank you for your order."));
    const total = lines.reduce((sum, { cost }) => sum + cost, 0);
    return ["My crate", table(lines.map(row)), el("p", `Total: ${pounds(total)}`), form("Place order", order, input("Collection point"))];
  },

  orders() {
    const rows = data.me.orders.map(([number, goods, point, total]) => [`Order ${number}`, goods.join(", "), point, `Total: ${pounds(total)}`]);
    return ["My orders", rows.length ? table(rows) : NOTHING];
  },
};

addEventListener("popstate", () => go(null));
go(null);
