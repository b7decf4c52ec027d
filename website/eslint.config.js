// It is run from the project's folder, so these paths start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "output/", "templates/web/static/*", "!templates/web/static/files.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["website/static/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["templates/web/static/files.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["website/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["website/*.mjs"], languageOptions: { globals: globals.node } },
];
