import type { Check } from "../../../play.ts";
import { buysStrength } from "./buying.ts";
import { showsItsLevel } from "./marking.ts";
import { needsTheCoins } from "./paying.ts";

export const steps: Check[] = [buysStrength, needsTheCoins, showsItsLevel];
