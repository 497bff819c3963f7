import js from "@eslint/js";
import globals from "globals";

// Older than these checks. A module leaves the list when it is rewritten, and then opens with `// @ts-check`.
const UNCHECKED = [
  "js/page/navigation.js",
  "js/page/offline.js",
  "js/page/python.js",
  "js/page/tables.js",
  "offline/sw.js",
];

// tsc passes over a module that does not ask to be checked.
const typed = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.lines[0] !== "// @ts-check") context.report({ node, message: "Open with // @ts-check." });
    },
  }),
};

export default [
  { ignores: UNCHECKED.map((path) => `site_src/${path}`) },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["site_src/**"],
    languageOptions: { globals: { ...globals.browser, FROM_THE_BUILD: "readonly" } },
    plugins: { paravent: { rules: { typed } } },
    rules: { "paravent/typed": "error" },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
