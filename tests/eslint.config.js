// Run from the top of the project, so that it covers the page's scripts as well as the tests.

import js from "@eslint/js";
import globals from "globals";

const glGlobals = {
  importObject: "readonly",
  into_sapp_keycode: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["assets/web/*.js"],
    languageOptions: { globals: { ...globals.browser, ...glGlobals } },
  },
  {
    // Tests hand functions to the page, so they speak of both worlds.
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...glGlobals } },
  },
];
