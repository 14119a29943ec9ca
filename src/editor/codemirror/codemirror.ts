import type { Implementation } from "../editor.ts";
import { createDiffView } from "./diff.ts";
import { createEditor } from "./editor.ts";
import "./codemirror.css";

export const codemirror: Implementation = { createEditor, createDiffView };
