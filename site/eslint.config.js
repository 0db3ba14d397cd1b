import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/*.js"], ignores: ["src/service-worker.js"], languageOptions: { globals: { ...globals.browser, Go: "readonly", Idiomorph: "readonly" } } },
  { files: ["src/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ["test/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
