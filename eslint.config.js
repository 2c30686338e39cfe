import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const exempt = readFileSync(new URL(".ci/javascript-exempt.txt", import.meta.url), "utf8").trim().split("\n");

export default [
  { ignores: [".venv/", "dist/", ...exempt] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text stays text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["companion/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["companion/**"], languageOptions: { globals: globals.node } },
];
