import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const message = "A file's text must stay text: build elements, and set textContent.";

const scripts = {
  files: ["*.js"],
  extends: [js.configs.recommended],
  languageOptions: { globals: { process: "readonly", document: "readonly" } },
};

export default defineConfig(scripts, {
  files: ["**/*.{ts,tsx}"],
  extends: [js.configs.recommended, ts.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  rules: {
    complexity: ["error", 25],
    eqeqeq: "error",
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message })),
    ],
    "no-restricted-syntax": ["error", { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message }],
  },
});
