// Runs the teacher's two programs: to find the facts, and to try the check before it is shared.

import { buildFrom, type Built } from "../../../app/compiling.ts";
import { openedFrom } from "../../../app/open-project.ts";
import { teachersProject } from "../../../app/own-exercises/opening.ts";
import type { Draft } from "../../../formats/exercise/draft.ts";
import { MAX_PLAY_STEPS, type OwnExercise } from "../../../formats/exercise/exercise.ts";
import { MAX_PLAY_SECONDS, type Play } from "../../../project/facts/check.ts";
import type { Project } from "../../../project/project.ts";
import { Refusal } from "../../../project/refusal.ts";
import { programOf, type Build } from "../../../protocol/build.ts";
import { variablesOf } from "../../../protocol/own-check.ts";
import { checkStep, observe } from "../../../sandbox/simulator/simulator.ts";
import { language } from "../../../ui/language.ts";
import { player, runner } from "../../game/open-game.ts";
import { finished, type Sources } from "../facts/finishing.ts";
import { playOf } from "../facts/play.ts";
import { study, type Study } from "../facts/study.ts";

type Which = keyof Sources;

const SUBJECTS = {
  start: { es: "El código inicial", en: "The start code" },
  solution: { es: "Tu solución", en: "Your solution" },
};

/** The game in view, from its start to the moment shown. */
export function playInView(): Play {
  const snapshot = player.snapshot();
  const again = { es: "Pulsa «Jugar desde el principio».", en: "Press “Play from the start”." };
  if (snapshot === undefined || snapshot.recording.entry?.current !== undefined) {
    throw new Refusal({
      es: `No hay una partida entera que usar. ${again.es}`,
      en: `There is no whole play to use. ${again.en}`,
    });
  }
  if (snapshot.step > MAX_PLAY_STEPS) {
    throw new Refusal({
      es: `Esta partida dura más de ${MAX_PLAY_SECONDS} segundos, y con unos pocos basta. ${again.es}`,
      en: `This play is longer than ${MAX_PLAY_SECONDS} seconds, and a few are enough. ${again.en}`,
    });
  }
  return playOf(snapshot.recording, snapshot.step, language.peek());
}

async function buildOf(which: Which, code: Project): Promise<Build> {
  const starter = openedFrom.peek()?.starter;
  const known: Built | undefined = starter && { code: starter.project, build: starter.build };
  const result = await buildFrom([runner.built.peek(), known], code);
  if (result.ok) return result.built.build;
  const place = result.problems[0]?.place;
  const { es, en } = SUBJECTS[which];
  throw new Refusal({
    es: `${es} no compila${place ? ` (${place.file}, línea ${place.line})` : ""}. Arregla eso primero.`,
    en: `${en} does not build${place ? ` (${place.file}, line ${place.line})` : ""}. Fix that first.`,
  });
}

/** Students get the pictures and sounds that the solution added, or they could not write it. */
async function prepare(id: string, solution: Project): Promise<[Sources, Record<Which, Build>]> {
  const kept = await teachersProject(id, "start");
  if (kept === undefined) {
    throw new Refusal({
      es: "Se borró el código inicial de este ejercicio. Recupéralo en la Papelera, debajo de Mis proyectos.",
      en: "This exercise's start code was deleted. Restore it from the Bin, under My projects.",
    });
  }
  const start = { ...kept, assets: { ...solution.assets, ...kept.assets } };
  const builds = {
    start: await buildOf("start", start),
    solution: await buildOf("solution", solution),
  };
  return [{ start, solution }, builds];
}

export async function studyPlay(
  id: string,
  solution: Project,
  play: Play,
  task: string,
): Promise<Study> {
  const [{ start }, builds] = await prepare(id, solution);
  return study(
    play,
    (which, version) => {
      const program = programOf(builds[which], start.assets, play.language);
      const variables = variablesOf(builds[which]);
      return observe({ kind: "observe", program, variables, play: version });
    },
    task,
  );
}

/** Refuses a draft that is not ready, and says why. */
export async function finish(id: string, solution: Project, draft: Draft): Promise<OwnExercise> {
  const [sources, builds] = await prepare(id, solution);
  const { template, assets } = sources.start;
  return finished(id, draft, sources, (which, check) => {
    const own = { check, variables: variablesOf(builds[which]) };
    const program = programOf(builds[which], assets, check.play.language);
    return checkStep(program, { template, exercise: id, step: 0, own });
  });
}
