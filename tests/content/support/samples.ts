// Small games, checks and bots for the tests of the simulation itself.

import { SCRIPT_EXPORTS } from "../../../src/protocol/script.ts";

/** A whole program. `body` begins on line 2. */
export const sample = (body: string) =>
  `import kaplay from "kaplay"; const k = kaplay({ width: 200, height: 100, background: [0, 0, 0] });\n${body}`;

const FAIL = `const fail = (en) => { throw { recreoFailure: { es: "no", en } }; };`;

/** A check of one step that has a started `game`, and passes with what `body` returns, as JSON. */
export const sampleCheck = (body: string) => `${FAIL} var ${SCRIPT_EXPORTS} = { steps: [
  async (start) => {
    const game = await start();
    return { es: "sí", en: String(JSON.stringify(await (async () => { ${body} })())) };
  }] };`;

export const sampleBot = (body: string) =>
  `${FAIL} var ${SCRIPT_EXPORTS} = { play: async (game) => { ${body} } };`;
