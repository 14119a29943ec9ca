// What an exported Vite project gets when it imports "kaplay".

import engine from "kaplay";
import { standalone } from "./standalone.ts";

export * from "kaplay";
export const kaplay = standalone(engine);
export default kaplay;
