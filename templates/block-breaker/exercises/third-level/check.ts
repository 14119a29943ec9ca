import type { Check } from "../../../play.ts";
import { levelEndsWithOnlySteel } from "./ending.ts";
import { steelNeverBreaks } from "./hammering.ts";
import { thirdLevelIsNew } from "./reaching.ts";

export const steps: Check[] = [thirdLevelIsNew, steelNeverBreaks, levelEndsWithOnlySteel];
