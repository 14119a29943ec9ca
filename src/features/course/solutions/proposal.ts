import type { Code, Files } from "../../../project/project.ts";
import { isSourcePath } from "../../../project/paths.ts";
import { attemptFinder, shareOf, topicOf, unitsOf, wordsIn } from "./attempt.ts";
import type { Evidence, Reach } from "./attempt.ts";
import { declaredIn, renamer, withMissing, withoutOrphans } from "./declarations.ts";
import { isDrawing, symbolsIn } from "./drawings.ts";
import { mergeLists } from "./merge.ts";
import { outlineOf, piecesIn, print, unitOf, type List } from "./outline.ts";
import { repaired } from "./repair.ts";

export interface Proposal {
  files: Files;
  /** The most that it replaces: the attempt at the step, the steps before it too, or other changes. */
  replaces: "attempt" | "exercise" | "more" | "everything";
}

export interface Situation {
  code: Code;
  /** From 0. */
  step: number;
  /** The exercise's start, and then its code after each step. */
  stages: string[];
  /** Whether each step adds to the last. Those of an experiment replace each other. */
  cumulative: boolean;
  /** The same for each of the other exercises of the game. */
  otherStages: string[][];
  /** By step of this exercise, the code that passed it. */
  passed: (Code | undefined)[];
  passedElsewhere: Code[];
}

interface Plan {
  /** The stage that the student's code is taken to have reached. */
  from: number;
  reach: Reach;
}

const entryOf = ({ files, entry }: Code): string => files[entry] ?? "";

function levelsIn({ items }: List): number {
  return items.flatMap(piecesIn).filter(isDrawing).length;
}

function merged(
  evidence: Evidence,
  reach: Reach,
  start: List,
  elsewhere: Set<string> | "all",
): string {
  const { base, mine, solution } = evidence;
  const program = mergeLists(
    { base, mine, theirs: solution },
    {
      isAttempt: attemptFinder(evidence, reach),
      usualSymbols: symbolsIn(start),
      belongsHere: (piece) => elsewhere !== "all" && !elsewhere.has(unitOf(piece)),
    },
  );
  return print(
    withoutOrphans(withMissing(program, [solution, mine]), mine, [solution, ...evidence.passed]),
  );
}

/** The student's files with the step's solution in them, from the gentlest way to the bluntest. */
export function* proposals(situation: Situation): Generator<Proposal> {
  const { code, step, cumulative } = situation;
  const versions = [...situation.passed.flatMap((one) => one ?? []), ...situation.passedElsewhere];
  const text = repaired(entryOf(code), [...versions.map(entryOf), ...situation.stages]);
  if (text === undefined) return;
  const mine = outlineOf(text);
  const [first = "", wanted = ""] = [situation.stages[0], situation.stages[step + 1]];
  const rename = renamer(outlineOf(first), outlineOf(wanted), mine);
  const read = (source: string): List => outlineOf(rename(source));
  const stages = situation.stages.map(read);
  const stage = (index: number): List => stages[index] ?? mine;
  const [start, solution] = [stage(0), stage(step + 1)];
  const others = situation.otherStages.flatMap(([base = "", ...solved]) => {
    const program = read(base);
    const steps = solved.map((source) => ({ base: program, solution: read(source) }));
    // An exercise that this one builds on is no separate work to protect.
    return steps.some(({ solution }) => shareOf(start, program, solution) > 0.5) ? [] : steps;
  });
  const otherFiles = Object.entries(code.files)
    .filter(([path]) => path !== code.entry && isSourcePath(path))
    .map(([path, source]) => ({ path, program: outlineOf(source) }));

  function carryOut({ from, reach }: Plan): Files {
    const passedHere = situation.passed.filter(
      (_, index) => index < from || (index > step && cumulative),
    );
    const evidence: Evidence = {
      base: stage(from),
      solution,
      mine,
      others,
      passed: [...passedHere.flatMap((one) => one ?? []), ...situation.passedElsewhere].map((one) =>
        outlineOf(entryOf(one)),
      ),
      keepsOwnLevel:
        levelsIn(solution) === levelsIn(stage(step)) || situation.passed[step] !== undefined,
    };
    // What the student has moved to another file gets its part of the solution there.
    const [touched, here, usual] = [unitsOf(evidence), declaredIn(mine), declaredIn(evidence.base)];
    const own = new Set(mine.items.map(unitOf));
    const moved = new Set([...here].filter((name) => !own.has(name)));
    const files = { ...code.files };
    for (const { path, program } of otherFiles) {
      const units = program.items.map(unitOf).filter((unit) => usual.has(unit) && !own.has(unit));
      units.forEach((unit) => moved.add(unit));
      if (units.some((unit) => touched.has(unit)))
        files[path] = merged({ ...evidence, mine: program }, reach, start, "all");
    }
    return { ...files, [code.entry]: merged(evidence, reach, start, moved) };
  }

  const later = cumulative ? stages.slice(step + 2) : [];
  if (later.some((further) => shareOf(mine, start, further) === 1))
    yield { files: code.files, replaces: "attempt" };

  // A step that the student has not begun has nothing of theirs to keep.
  const skipped = stages.slice(0, step).findIndex((base, index) => {
    const topic = topicOf({ base, solution: stage(index + 1) });
    const begun = [...wordsIn(mine)].some((word) => topic.has(word));
    return !situation.passed[index] && !begun && !(shareOf(mine, base, stage(index + 1)) > 0);
  });
  const from = skipped >= 0 ? skipped : step;
  const plans: [Plan, Proposal["replaces"]][] = [
    [{ from, reach: "related" }, "attempt"],
    [{ from, reach: "neighbours" }, "attempt"],
    [{ from: 0, reach: "related" }, "exercise"],
    [{ from: 0, reach: "neighbours" }, "exercise"],
    [{ from, reach: "rules" }, "more"],
    [{ from: 0, reach: "same-functions" }, "more"],
    [{ from: 0, reach: "all-code" }, "more"],
    [{ from: 0, reach: "values" }, "more"],
    [{ from: 0, reach: "levels" }, "more"],
  ];
  for (const [plan, replaces] of plans) yield { files: carryOut(plan), replaces };
}

/** The first proposal that `works`: code that merges well may still not make a working game. */
export async function proposeSolution(
  situation: Situation,
  works: (files: Files) => Promise<boolean>,
): Promise<Proposal> {
  const tried = new Set<string>();
  for (const proposal of proposals(situation)) {
    const key = JSON.stringify(proposal.files);
    if (!tried.has(key) && (await works(proposal.files))) return proposal;
    tried.add(key);
  }
  const { code, stages, step } = situation;
  return { files: { ...code.files, [code.entry]: stages[step + 1] ?? "" }, replaces: "everything" };
}
