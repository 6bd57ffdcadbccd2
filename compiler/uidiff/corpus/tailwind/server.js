// Runs Tailwind 3. Reads one JSON request a line, and answers each with {css} or {error}.
const readline = require("node:readline");
const postcss = require("postcss");
const tailwind = require("tailwindcss");
const resolveConfig = require("tailwindcss/resolveConfig");
const { createContext } = require("tailwindcss/lib/lib/setupContextUtils");
const { generateRules } = require("tailwindcss/lib/lib/generateRules");

const LAYERS = "@tailwind base; @tailwind components; @tailwind utilities;\n";
// A page's configuration is untrusted. Other keys (content, presets, safelist) can name files or code.
const SETTINGS = ["theme", "darkMode", "prefix", "important", "separator", "corePlugins", "future", "blocklist"];
const PLUGINS = ["forms", "typography", "aspect-ratio", "container-queries"];
let defaults;

const list = (value) => (Array.isArray(value) ? value : []);

function safeConfig(config, classes) {
  const kept = list(config.safelist).filter((entry) => typeof entry === "string");
  return {
    ...Object.fromEntries(SETTINGS.filter((key) => key in config).map((key) => [key, config[key]])),
    plugins: PLUGINS.filter((name) => list(config.plugins).includes(name)).map((name) => require(`@tailwindcss/${name}`)),
    content: [{ raw: [...classes, ...kept].join(" ") }],
  };
}

const withoutPrototypes = (key, value) => (["__proto__", "constructor"].includes(key) ? undefined : value);

const handlers = {
  async stylesheet({ classes, config, css }) {
    const options = { from: undefined, map: false }; // a source map comment would name a file to read
    const root = postcss.parse(LAYERS + css, options);
    root.walkAtRules(/^config$/i, (rule) => {
      throw rule.error("@config is not allowed, because it runs a file");
    });
    return (await postcss([tailwind(safeConfig(config, classes))]).process(root, options)).css;
  },

  // One long-lived context answers in a millisecond, where a whole build takes a hundred.
  rules({ classes }) {
    defaults ??= createContext(resolveConfig({ content: [] }));
    const root = postcss.root({ nodes: defaults.offsets.sort(generateRules(new Set(classes), defaults, true)).map(([, rule]) => rule.clone()) });
    root.walkAtRules("defaults", (rule) => rule.remove());
    root.walkRules((rule) => void (rule.raws.semicolon = true)); // as a build writes them
    return root.nodes.join("\n");
  },
};

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { call, ...request } = JSON.parse(line, withoutPrototypes);
    let reply;
    try {
      reply = { css: await handlers[call](request) };
    } catch (error) {
      reply = { error: error.reason ?? error.message };
    }
    process.stdout.write(JSON.stringify(reply) + "\n");
  }
})();
