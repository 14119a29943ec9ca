import type { Check } from "../../../play.ts";
import { catchingLengthens } from "./catching.ts";
import { capsuleFalls } from "./falling.ts";
import { lastsTenSeconds } from "./lasting.ts";

export const steps: Check[] = [capsuleFalls, catchingLengthens, lastsTenSeconds];
