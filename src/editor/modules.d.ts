// Modules that come without types. The virtual ones are made by tooling/vite/typescript-data.ts.

/** TypeScript's declarations of the language and the browser, by file name. */
declare module "virtual:typescript-libraries" {
  const libraries: Record<string, string>;
  export default libraries;
}

/** TypeScript's messages, by code. */
declare module "virtual:typescript-spanish" {
  const messages: Record<string, string>;
  export default messages;
}

declare module "monaco-editor/languages/definitions/*" {
  import type { languages } from "monaco-editor/editor";
  export const conf: languages.LanguageConfiguration;
  export const language: languages.IMonarchLanguage;
}
