import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";
import imports from "./tooling/lint/imports.js";

export default tseslint.config(
  { ignores: ["dist", "tests/fixtures", "templates/released"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,templates,tooling}/**/*.{ts,tsx}"],
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  // Tests reach into pages and games, whose shapes no type describes.
  { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { imports },
    rules: { "imports/arrows": "error", "imports/no-cycle": "error" },
  },
);
