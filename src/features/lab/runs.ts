// The open project's lab runs: which are kept, which are compared, and the figures taken from them.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { download } from "../../app/download.ts";
import { notify } from "../../app/notices.ts";
import { openedFrom, project } from "../../app/open-project.ts";
import { store } from "../../app/store.ts";
import { titleOf } from "../../app/title.ts";
import { exercisesOf } from "../../catalog/exercises.ts";
import { descriptionOf } from "../../catalog/descriptions.ts";
import { browserRegion } from "../../formats/csv-region.ts";
import { toCsv } from "../../formats/csv.ts";
import { safeFileName } from "../../formats/file/file.ts";
import type { LabRun } from "../../project/progress.ts";
import { withLabRuns } from "../../storage/records/lab-runs.ts";
import { language, t } from "../../ui/language.ts";
import { template } from "../course/progress.ts";
import { askingExerciseId } from "./asking.ts";
import { comparePairs } from "./analysis/comparison.ts";
import { gameRows } from "./analysis/figures.ts";
import { uniqueLabel } from "./versions.ts";

/** A new run pushes the oldest out of a chart that has this many. */
export const MAX_COMPARED = 6;

export const lab = computed(() => descriptionOf(template.value ?? "")?.lab);
export const askingExercise = computed(() =>
  exercisesOf(template.value ?? "").find(({ id }) => id === askingExerciseId.value),
);

/** Newest first. Undefined until they have been read. */
export const keptRuns = signal<LabRun[] | undefined>(undefined);
/** Runs whose games are still arriving. */
export const liveRuns = signal<LabRun[]>([]);
export const comparedIds = signal<string[]>([]);
export const selectedId = signal<string | undefined>(undefined);
/** The metrics that the student has looked at, the one in view first. */
export const metricIds = signal<string[]>([]);

/** Oldest first, as the chart has them. */
export const comparedRuns = computed(() =>
  [...(keptRuns.value ?? []), ...liveRuns.value]
    .filter(({ id }) => comparedIds.value.includes(id))
    .sort((a, b) => a.at - b.at),
);
export const selectedRun = computed(
  () => comparedRuns.value.find(({ id }) => id === selectedId.value) ?? comparedRuns.value.at(-1),
);
export const metric = computed(
  () => lab.value?.metrics.find(({ id }) => id === metricIds.value[0]) ?? lab.value?.metrics[0],
);
export const comparedPairs = computed(() =>
  metric.value ? comparePairs(comparedRuns.value, metric.value) : [],
);

let owner: { key?: number; id?: string } = {};
let reading: Promise<void> = Promise.resolve();

export function runsRead(): Promise<void> {
  return reading;
}

async function read(key: number | undefined, id: string | undefined): Promise<void> {
  const runs = id === undefined ? [] : await store.labRuns(id);
  if (key !== owner.key) return;
  // Only repeats of one code share a label.
  const distinct = runs.filter((run) => runs.find(({ label }) => label === run.label) === run);
  batch(() => {
    keptRuns.value = runs;
    comparedIds.value = distinct.slice(0, MAX_COMPARED).map((run) => run.id);
  });
}

effect(() => {
  const before = owner;
  const { key, id } = (owner = { key: openedFrom.value?.key, id: openedFrom.value?.id });
  untracked(() => {
    if (key !== before.key) {
      keptRuns.value = selectedId.value = undefined;
      liveRuns.value = [];
      metricIds.value = [];
      reading = read(key, id);
    } else if (id !== undefined && id !== before.id) {
      // The game has become a copy of the student's own, and its runs go with it.
      for (const run of keptRuns.value ?? []) void store.saveLabRun(id, run);
    }
  });
});

effect(() => {
  const wanted = askingExercise.value?.lab?.metric;
  if (wanted !== undefined) metricIds.value = [wanted];
});

export function showMetric(id: string): void {
  metricIds.value = [id, ...metricIds.peek().filter((other) => other !== id)];
}

export function setCompared(id: string, compared: boolean): void {
  const others = comparedIds.peek().filter((other) => other !== id);
  comparedIds.value = compared ? [...others, id] : others;
}

export function keepRun(run: LabRun): void {
  keptRuns.value = withLabRuns(keptRuns.peek() ?? [], [run]);
  if (owner.id !== undefined) void store.saveLabRun(owner.id, run);
}

export function forgetRun(run: LabRun): void {
  keptRuns.value = keptRuns.peek()?.filter(({ id }) => id !== run.id);
  if (owner.id !== undefined) void store.removeLabRun(owner.id, run.id);
}

export function renameRun(run: LabRun, wanted: string): void {
  if (wanted.trim() === "") return;
  const others = (keptRuns.peek() ?? []).filter(({ id }) => id !== run.id);
  const taken = others.map(({ label }) => label);
  const label = uniqueLabel(wanted.trim(), taken);
  keepRun({ ...run, label });
}

export function removeRun(run: LabRun): void {
  forgetRun(run);
  notify({
    id: "lab-removed",
    tone: "info",
    aboutProject: true,
    text: { es: `Se eliminó la prueba «${run.label}».`, en: `The run “${run.label}” was removed.` },
    actions: [{ label: { es: "Deshacer", en: "Undo" }, run: () => keepRun(run) }],
  });
}

export function downloadGames(): void {
  const open = project.peek();
  if (open === undefined) return;
  const rows = gameRows(comparedRuns.peek(), lab.peek()?.metrics ?? [], language.peek());
  const name = `${titleOf(open)} ${t({ es: "laboratorio", en: "lab" })}`;
  download(safeFileName(name, "csv"), toCsv(rows, browserRegion()), "text/csv");
}
