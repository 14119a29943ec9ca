import "./codemirror.css";

export { createDiffView } from "./diff.ts";
export { createEditor } from "./editor.ts";
