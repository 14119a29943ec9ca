/** What the editor uses of TypeScript. The build leaves out all that these do not reach. */
export const TYPESCRIPT_EXPORTS = [
  "createLanguageService",
  "DiagnosticCategory",
  "Diagnostics",
  "displayPartsToString",
  "flattenDiagnosticMessageText",
  "getDefaultFormatCodeSettings",
  "isMethodSignature",
  "ModuleDetectionKind",
  "ModuleKind",
  "ModuleResolutionKind",
  "ScriptSnapshot",
  "ScriptTarget",
  "SymbolFlags",
] as const;
