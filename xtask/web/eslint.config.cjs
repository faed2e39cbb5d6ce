const ours = {  queensFiles: "readonly", queensPage: "readonly", queensPython: "readonly", wasm_bindgen: "readonly" };

module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { ...require("globals").browser, ...ours } } },
  { files: ["**/fields.js"], languageOptions: { globals: { element: "readonly" } } },
];
