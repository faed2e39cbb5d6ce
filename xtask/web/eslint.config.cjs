const globals = require("globals");
const ours = { queensFiles: "readonly", queensPage: "readonly", queensPrograms: "readonly", queensRecorder: "readonly", queensStandIns: "readonly", wasm_bindgen: "readonly" };

module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...ours } } },
  { files: ["**/fields.js"], languageOptions: { globals: { element: "readonly" } } },
  { files: ["**/node.cjs", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["**/helpers/page.js"], languageOptions: { globals: globals.worker } },
];
