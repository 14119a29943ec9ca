import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

const SERVICES = ["compiler", "sandbox", "editor", "course", "storage"];

/** The folders of src/ that each folder may import, beside itself. */
const MAY_IMPORT = {
  project: [],
  protocol: ["project"],
  runtime: ["protocol", "project"],
  ...Object.fromEntries(SERVICES.map((name) => [name, ["protocol", "project"]])),
  workbench: [...SERVICES, "protocol", "project"],
  ui: ["workbench", ...SERVICES, "protocol", "project"],
};

/** Each heavy library stays inside one folder. */
const HOME = {
  "monaco-editor": "editor",
  "@codemirror": "editor",
  esbuild: "compiler",
  kaplay: "runtime",
};

function layer(folder) {
  const barred = Object.keys(MAY_IMPORT).filter(
    (other) => other !== folder && !MAY_IMPORT[folder].includes(other),
  );
  // An import with a query (?script, ?raw) brings the file as text, not as code to call.
  const patterns = [
    ...barred.map((other) => ({
      regex: `^(\\.\\./)+${other}/[^?]*$`,
      message: `${folder}/ may not import ${other}/.`,
    })),
    ...Object.entries(HOME)
      .filter(([, home]) => home !== folder)
      .map(([library, home]) => ({
        regex: `^${library}[^?]*$`,
        message: `${library} belongs in ${home}/.`,
      })),
  ];
  return {
    files: [`src/${folder}/**`],
    ignores: ["**/*.json", "**/*.css"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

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
  ...Object.keys(MAY_IMPORT).map(layer),
);
