// Monaco's main bundle already holds all the code of its worker, as a fallback. With files of a
// student's size its jobs (diffs, mostly) are short, so Recreo uses that copy and ships no second.

import { EditorWorkerClient } from "monaco-editor/editor/browser/services/editorWorkerService.js";

EditorWorkerClient.prototype._getOrCreateWorker = function () {
  return (this._worker ??= this._createFallbackLocalWorker());
};
