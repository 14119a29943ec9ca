import { showDialog } from "../lazy.tsx";
import { openedFrom, project } from "../open-project.ts";
import { ownPaths, resetToStarter } from "./reset.ts";

/** It asks first when more would go than the code in view. */
export function askReset(): void {
  const [current, starter] = [project.peek(), openedFrom.peek()?.starter.project];
  if (current && starter && ownPaths(current, starter).length > 0) {
    showDialog(import("./ResetDialog.tsx"));
  } else {
    void resetToStarter();
  }
}
