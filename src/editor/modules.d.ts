// Modules that come without types.

declare module "virtual:typescript-libraries" {
  const libraries: Record<string, string>;
  export default libraries;
}

/** The same release as the `typescript` package, with its uses of Node taken out. */
declare module "monaco-editor/languages/features/typescript/lib/typescriptServices.js" {
  export const typescript: typeof import("typescript");
}

declare module "monaco-editor/languages/definitions/typescript/typescript.js" {
  import type { languages } from "monaco-editor/editor";
  export const conf: languages.LanguageConfiguration;
  export const language: languages.IMonarchLanguage;
}
