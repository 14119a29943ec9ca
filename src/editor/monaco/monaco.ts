// One download: the editor and the diff view share all of Monaco.

import "./setup.ts";
import type { Implementation } from "../editor.ts";
import { createDiffView } from "./diff.ts";
import { createEditor } from "./editor.ts";

export const monaco: Implementation = { createEditor, createDiffView };
