import type { Language } from "../project/language.ts";
import type { Build } from "../protocol/build.ts";

/** As `start.patch?start` gives it. Comments move the constants, and change nothing else. */
export interface CompiledStart {
  build: Omit<Build, "constants">;
  texts: Record<Language, Pick<Build, "constants"> & { source: string }>;
}
