import type { KAPLAYCtx } from "kaplay";
import { evaluateScript } from "../../protocol/script.ts";
import type { TouchKeys } from "../../protocol/touch-keys.ts";
import type * as Script from "./main.ts";

/** All that a host carries of the buttons, until a game needs them. */
export function startTouchKeys(k: KAPLAYCtx, touchKeys: TouchKeys | undefined): void {
  if (touchKeys)
    evaluateScript<typeof Script>(touchKeys.script).showTouchKeys(k, touchKeys.covered);
}
