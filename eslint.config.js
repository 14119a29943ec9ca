import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";
import imports from "./tooling/lint/imports.js";

// tsconfig's `lib` keeps out everything later, but takes ES2023 whole.
const NEWER_THAN_THE_FLOOR = ["toSorted", "toReversed", "toSpliced", "with"].map((property) => ({
  property,
  message: "The oldest supported browsers lack it: see tooling/floor.js.",
}));
const KAPLAY_INSIDES = { property: "_k", message: "Go through src/runtime/kaplay-insides.ts." };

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
  {
    files: ["{src,templates}/**/*.{ts,tsx}"],
    rules: { "no-restricted-properties": ["error", ...NEWER_THAN_THE_FLOOR, KAPLAY_INSIDES] },
  },
  {
    files: ["src/runtime/kaplay-insides.ts"],
    rules: { "no-restricted-properties": ["error", ...NEWER_THAN_THE_FLOOR] },
  },
  // The first program names its basket for the student, who moves it later.
  {
    files: ["templates/first-steps/main.ts"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  // Tests reach into pages and games, whose shapes no type describes.
  { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { imports },
    rules: { "imports/arrows": "error", "imports/no-cycle": "error" },
  },
);
