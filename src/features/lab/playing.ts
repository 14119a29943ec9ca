// Has the bot play versions of the open project, all on the same seeds.

import { batch, effect, signal, untracked } from "@preact/signals";
import { buildFrom, type BuildResult, type Built } from "../../app/compiling.ts";
import { problemOf } from "../../app/faults.ts";
import { openedFrom, project } from "../../app/open-project.ts";
import { store } from "../../app/store.ts";
import type { Starter } from "../../catalog/games.ts";
import { loadBot } from "../../catalog/scripts.ts";
import type { Localized } from "../../project/language.ts";
import type { Problem } from "../../project/problem.ts";
import type { GameResult, LabRun } from "../../project/progress.ts";
import type { Code, Project } from "../../project/project.ts";
import { reasonOf, Refusal } from "../../project/refusal.ts";
import { programOf } from "../../protocol/build.ts";
import { lanes, playGame, warmUp, type PlayedGame } from "../../sandbox/simulator/simulator.ts";
import { randomId } from "../../storage/ids.ts";
import { language, t } from "../../ui/language.ts";
import { runner } from "../game/open-game.ts";
import { keepChartFor, offerChart } from "./answer-figures.ts";
import {
  comparedIds,
  comparedRuns,
  forgetRun,
  keepRun,
  keptRuns,
  lab,
  liveRuns,
  MAX_COMPARED,
  runsRead,
  selectedId,
} from "./runs.ts";
import { namesOf } from "./analysis/sentences.ts";
import { describeChange, sameCode, uniqueLabel } from "./versions.ts";

export { warmUp };

/** Games that wait in the simulator, to start beside one that has hung. */
const GAMES_AHEAD = 2;

export const GAME_COUNTS = [5, 10, 30, 100];
export const gameCount = signal(30);

export type LabStatus =
  | { kind: "playing" | "cancelled"; played: number; total: number }
  | { kind: "failed"; reason: Localized };

export const labStatus = signal<LabStatus | undefined>(undefined);
/** What the last job left out of the chart, and why. */
export const omissions = signal<Localized[]>([]);

export const isBusy = (): boolean => labStatus.value?.kind === "playing";

export interface Plan {
  /** A version with no label is named after what it changes. */
  versions: { code: Code; label?: string }[];
  /** The new runs join those in the chart, instead of taking their place. */
  joins: boolean;
  /** The exercise beside whose answer these runs' figures go. */
  exercise?: string;
}

interface Job {
  cancel: AbortController;
  key: number;
  projectId: string | undefined;
  /** Runs with games still to play. */
  unfinished: LabRun[];
  comparedBefore: string[];
  exercise?: string;
  played: number;
  total: number;
}

let job: Job | undefined;

function located({ place, explanation, message }: Problem, lead: Localized): Localized {
  const { es, en } = explanation ?? { es: message, en: message };
  if (place === undefined) return { es: `${lead.es}${es}`, en: `${lead.en}${en}` };
  return {
    es: `${lead.es}Línea ${place.line} de ${place.file}: ${es}`,
    en: `${lead.en}Line ${place.line} of ${place.file}: ${en}`,
  };
}

/** Throws a `Refusal` that names the line, if the code does not build. */
export function builtOrRefused(result: BuildResult): Built {
  if (result.ok) return result.built;
  const lead = {
    es: "El código no compila, así que no hay nada que jugar. ",
    en: "The code does not build, so there is nothing to play. ",
  };
  throw new Refusal(result.problems[0] ? located(result.problems[0], lead) : lead);
}

/** Builds any version, with no compiler when only values set it apart from a known one. */
export async function buildVersion(code: Code, known: Built[] = []): Promise<Built> {
  const [current, starter] = [project.peek(), openedFrom.peek()?.starter];
  if (current && sameCode(current, code)) return builtOrRefused(await runner.buildOf(current));
  const ready = starter && { code: starter.project, build: starter.build };
  return builtOrRefused(await buildFrom([...known, ready], code));
}

/** A run is kept without its build, so a fault's line goes into the reason now. */
async function resultOf(played: PlayedGame, built: Built, base: Project): Promise<GameResult> {
  const { fault, ...game } = played;
  if (fault === undefined) return game;
  const problem = await problemOf(fault, built.build, { ...base, ...built.code });
  return { ...game, reason: located(problem, { es: "", en: "" }) };
}

function newRuns(plan: Plan, builds: Built[], starter: Starter): LabRun[] {
  const kept = keptRuns.peek() ?? [];
  const usual = { code: starter.project, constants: starter.build.constants };
  const start = Math.max(Date.now(), (kept[0]?.at ?? 0) + 1);
  const runs: LabRun[] = [];
  for (const [index, { code, build }] of builds.entries()) {
    const wanted =
      plan.versions[index]?.label ??
      kept.find((run) => sameCode(run.code, code))?.label ??
      t(describeChange(usual, { code, constants: build.constants }));
    const others = [...kept, ...runs].filter((run) => !sameCode(run.code, code));
    const taken = others.map(({ label }) => label);
    runs.push({
      id: randomId(),
      label: uniqueLabel(wanted, taken),
      at: start + index,
      code: { entry: code.entry, files: code.files },
      games: [],
    });
  }
  return runs;
}

/** The same code gives the same games, so a repeat takes the place of an earlier, no larger run. */
function finish(run: LabRun): void {
  for (const earlier of keptRuns.peek() ?? []) {
    const repeated = earlier.label === run.label && sameCode(earlier.code, run.code);
    if (repeated && earlier.games.length <= run.games.length) forgetRun(earlier);
  }
  keepRun(run);
}

function record(mine: Job, id: string, game: GameResult, count: number): void {
  const before = mine.unfinished.find((run) => run.id === id);
  if (job !== mine || before === undefined) return;
  const run = { ...before, games: [...before.games, game].sort((a, b) => a.seed - b.seed) };
  const others = mine.unfinished.filter((other) => other !== before);
  const complete = run.games.length === count;
  mine.unfinished = complete ? others : [...others, run];
  batch(() => {
    if (complete) finish(run);
    liveRuns.value = mine.unfinished;
    labStatus.value = { kind: "playing", played: ++mine.played, total: mine.total };
  });
}

/** The same code gives the same games, so it is played once, under its first name. */
function distinct({ versions }: Plan): Plan["versions"] {
  return versions.filter((version) => {
    const first = versions.find(({ code }) => sameCode(code, version.code));
    if (first !== version && version.label !== undefined) {
      omit({
        es: `«${version.label}» no se juega aparte: su código es el de otra prueba del gráfico.`,
        en: `“${version.label}” is not played apart: its code is that of another run in the chart.`,
      });
    }
    return first === version;
  });
}

function omit(reason: Localized): void {
  omissions.value = [...omissions.peek(), reason];
}

async function play(mine: Job, asked: Plan, base: Project, starter: Starter): Promise<void> {
  if (job !== mine) return;
  const plan = { ...asked, versions: distinct(asked) };
  const count = gameCount.peek();
  const request = { template: starter.project.template, maxSeconds: lab.peek()?.maxSeconds ?? 0 };
  const builds: Built[] = [];
  for (const { code } of plan.versions) builds.push(await buildVersion(code, builds));
  // Games that each waited for the bot's download would start in any order.
  await Promise.all([runsRead(), loadBot(request.template)]);
  if (job !== mine) return;

  const runs = newRuns(plan, builds, starter);
  const staying = comparedRuns
    .peek()
    .filter((old) => plan.joins && !runs.some((run) => sameCode(run.code, old.code)));
  mine.comparedBefore = comparedIds.peek();
  mine.exercise = plan.exercise;
  mine.total = count * runs.length;
  const crowdedOut = [...staying, ...runs].slice(0, -MAX_COMPARED);
  if (crowdedOut.length > 0) {
    const { es, en } = namesOf(crowdedOut);
    omit({
      es: `Para hacer sitio, se quitó del gráfico ${es}. Puedes volver a marcar cualquier prueba en la lista de abajo.`,
      en: `To make room, ${en} left the chart. You can tick any run again in the list below.`,
    });
  }
  batch(() => {
    liveRuns.value = mine.unfinished = runs;
    comparedIds.value = [...staying, ...runs].slice(-MAX_COMPARED).map(({ id }) => id);
    selectedId.value = undefined;
    labStatus.value = { kind: "playing", played: 0, total: mine.total };
  });

  const queue = builds.flatMap((built, index) => {
    const program = programOf(built.build, base.assets, language.peek());
    const id = runs[index]?.id ?? "";
    return Array.from({ length: count }, (_, at) => ({ id, built, program, seed: at + 1 }));
  });
  async function playInTurn(): Promise<void> {
    for (let next = queue.shift(); next !== undefined; next = queue.shift()) {
      const { id, built, program, seed } = next;
      const played = await playGame(program, { ...request, seed }, mine.cancel.signal);
      record(mine, id, await resultOf(played, built, base), count);
    }
  }
  await Promise.all(Array.from({ length: lanes + GAMES_AHEAD }, playInTurn));
}

/** However a job ends, the games that it has played are kept. */
function end(mine: Job, status: LabStatus | undefined): void {
  if (job !== mine) return;
  job = undefined;
  mine.cancel.abort();
  batch(() => {
    for (const run of mine.unfinished) if (run.games.length > 0) finish(run);
    const unplayed = mine.unfinished.filter(({ games }) => games.length === 0);
    if (mine.played === 0) {
      if (mine.total > 0) comparedIds.value = mine.comparedBefore;
      omissions.value = [];
    } else if (unplayed.length > 0) {
      const { es, en } = namesOf(unplayed);
      omit({ es: `No se jugó ninguna partida de ${es}.`, en: `No game of ${en} was played.` });
    }
    liveRuns.value = [];
    labStatus.value = status;
  });
  // Half a comparison does not take the place of a whole one.
  if (mine.exercise !== undefined && status === undefined) keepChartFor(mine.exercise);
  else if (mine.played > 0) offerChart();
}

/** Does nothing while the lab is busy. `plan` may throw a `Refusal`. */
export async function startLab(
  plan: (current: Project, starter: Project) => Plan | Promise<Plan>,
): Promise<void> {
  const [current, open] = [project.peek(), openedFrom.peek()];
  if (job !== undefined || current === undefined || open === undefined) return;
  const mine: Job = (job = {
    cancel: new AbortController(),
    key: open.key,
    projectId: open.id,
    unfinished: [],
    comparedBefore: [],
    played: 0,
    total: 0,
  });
  labStatus.value = { kind: "playing", played: 0, total: 0 };
  omissions.value = [];
  try {
    await play(mine, await plan(current, open.starter.project), current, open.starter);
    end(mine, undefined);
  } catch (error) {
    end(mine, { kind: "failed", reason: reasonOf(error) });
  }
}

export function cancelLab(): void {
  if (job !== undefined) end(job, { kind: "cancelled", played: job.played, total: job.total });
}

/** The runs on screen are another project's by now, so these go straight to the store. */
function abandon({ cancel, projectId, unfinished }: Job): void {
  job = undefined;
  cancel.abort();
  if (projectId === undefined) return;
  for (const run of unfinished) if (run.games.length > 0) void store.saveLabRun(projectId, run);
}

effect(() => {
  const open = openedFrom.value;
  untracked(() => {
    if (job !== undefined && job.key === open?.key) return void (job.projectId = open.id);
    if (job !== undefined) abandon(job);
    labStatus.value = undefined;
    omissions.value = [];
  });
});

// They speak of the chart as the last job left it.
comparedIds.subscribe(() => {
  if (job === undefined) omissions.value = [];
});

// A refusal names a line of the text that it was given for.
project.subscribe(() => {
  if (labStatus.peek()?.kind === "failed") labStatus.value = undefined;
});
