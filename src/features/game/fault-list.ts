import { signal, type ReadonlySignal } from "@preact/signals";
import type { Built } from "../../app/compiling.ts";
import { problemOf } from "../../app/faults.ts";
import { foundIn, type FoundProblem, type Problem } from "../../project/problem.ts";
import type { Project } from "../../project/project.ts";
import type { Build } from "../../protocol/build.ts";
import type { Fault } from "../../protocol/fault.ts";

/** A text, and a build of it. */
export interface Source {
  built: Built;
  project: Project;
}

/** What went wrong in one code. Its lines follow edits that change no behaviour. */
export interface FaultList {
  problems: ReadonlySignal<FoundProblem[]>;
  /** `started` is the build that the frame was given, whose loops a fault names. */
  add(fault: Fault, started: Build, source: Source): void;
  moveTo(source: Source): void;
  clear(): void;
}

export function describeIn(
  fault: Fault,
  started: Build,
  { built, project }: Source,
): Promise<Problem> {
  let moved = fault;
  if (fault.kind === "loop") {
    const { file, line, column } = fault.place;
    const index = started.sites.findIndex(
      (at) => at.file === file && at.line === line && at.column === column,
    );
    const site = built.build.sites[index] ?? fault.place;
    moved = { ...fault, place: { file: site.file, line: site.line, column: site.column } };
  }
  return problemOf(moved, built.build, { ...project, files: built.code.files });
}

export function createFaultList(): FaultList {
  const problems = signal<FoundProblem[]>([]);
  let faults: [Fault, Build][] = [];
  let revision = 0;

  async function describe(source: Source): Promise<void> {
    const mine = ++revision;
    const found = await Promise.all(faults.map((fault) => describeIn(...fault, source)));
    // A rewound game meets the same fault again.
    const distinct = new Map(found.map((it) => [JSON.stringify([it.message, it.place]), it]));
    if (mine === revision)
      problems.value = foundIn(source.built.code.files, [...distinct.values()]);
  }

  return {
    problems,
    add(fault, started, source) {
      faults.push([fault, started]);
      void describe(source);
    },
    moveTo: (source) => void (faults.length > 0 && describe(source)),
    clear() {
      faults = [];
      revision += 1;
      problems.value = [];
    },
  };
}
