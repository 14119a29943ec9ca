import { SCRIPT_EXPORTS } from "../../../src/protocol/script.ts";
import bundle from "../../../src/runtime/headless/simulation.ts?script";

export { default as engine } from "../../../src/runtime/engine.ts?script";

/** An expression whose value is the headless host's exports. */
export const simulation = `(() => {${bundle}\nreturn ${SCRIPT_EXPORTS};})()`;
