import type { Check } from "../../../play.ts";
import { wearsOff } from "./recovering.ts";
import { canBeBought } from "./selling.ts";
import { slows } from "./slowing.ts";

export const steps: Check[] = [canBeBought, slows, wearsOff];
