import "./setup.ts";

export { createDiffView } from "./diff.ts";
export { createEditor } from "./editor.ts";
