import type { OwnCheck } from "../../project/facts/check.ts";
import type { Assets } from "../../project/project.ts";
import { programOf, type Build } from "../../protocol/build.ts";
import { variablesOf, type OwnCheckJob } from "../../protocol/own-check.ts";

/** The job that judges a build by a teacher's own exercise. `verdictOf` reads its end. */
export function ownCheckJob(
  build: Build,
  assets: Assets,
  { check }: { check: OwnCheck },
): OwnCheckJob {
  const program = programOf(build, assets, check.play.language);
  return { kind: "own-check", program, variables: variablesOf(build), check };
}
