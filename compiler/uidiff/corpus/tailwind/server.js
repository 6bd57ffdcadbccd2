// Runs Tailwind 3. Reads one JSON request a line, and answers each with {css} or {error}.
const readline = require("node:readline");
const postcss = require("postcss");
const tailwind = require("tailwindcss");
const resolveConfig = require("tailwindcss/resolveConfig");
const { createContext } = require("tailwindcss/lib/lib/setupContextUtils");
const { generateRules } = require("tailwindcss/lib/lib/generateRules");

const LAYERS = "@tailwind base; @tailwind components; @tailwind utilities;\n";
let defaults;

const handlers = {
  async stylesheet({ classes, config, css }) {
    const content = [{ raw: classes.join(" ") }];
    const result = await postcss([tailwind({ ...config, content })]).process(LAYERS + css, { from: undefined });
    return result.css;
  },

  // One long-lived context answers in a millisecond, where a whole build takes a hundred.
  rules({ classes }) {
    defaults ??= createContext(resolveConfig({ content: [] }));
    const root = postcss.root({ nodes: generateRules(new Set(classes), defaults, true).map(([, rule]) => rule.clone()) });
    root.walkAtRules("defaults", (rule) => rule.remove());
    return root.toString();
  },
};

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { call, ...request } = JSON.parse(line);
    let reply;
    try {
      reply = { css: await handlers[call](request) };
    } catch (error) {
      reply = { error: error.reason ?? error.message };
    }
    process.stdout.write(JSON.stringify(reply) + "\n");
  }
})();
