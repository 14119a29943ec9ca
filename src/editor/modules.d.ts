// Modules that come without types. The virtual ones are made by tooling/vite/monaco-typescript.ts.

declare module "virtual:typescript" {
  type Used = (typeof import("./types/typescript-exports.ts").TYPESCRIPT_EXPORTS)[number];
  type Internal = { Diagnostics: Record<string, import("typescript").DiagnosticMessage> };
  const typescript: Pick<typeof import("typescript") & Internal, Used>;
  export default typescript;
}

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

declare module "monaco-editor/languages/definitions/typescript/typescript.js" {
  import type { languages } from "monaco-editor/editor";
  export const conf: languages.LanguageConfiguration;
  export const language: languages.IMonarchLanguage;
}

/** Private to Monaco: check it when upgrading. */
declare module "monaco-editor/editor/browser/services/editorWorkerService.js" {
  export class EditorWorkerClient {
    _worker: object | null;
    _getOrCreateWorker(this: EditorWorkerClient): object;
    _createFallbackLocalWorker(): object;
  }
}
