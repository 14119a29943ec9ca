import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Diff } from "../../../app/Diff.tsx";
import { reloadPage } from "../../../app/router.ts";
import { titleOf as titleOfProject } from "../../../app/title.ts";
import { starterOf, type Starter } from "../../../catalog/games.ts";
import { codeAfter } from "../../../catalog/solutions.ts";
import { partOf } from "../../../formats/feedback.ts";
import type { Work } from "../../../formats/hand-in.ts";
import { MAIN_FILE, type Files, type Project } from "../../../project/project.ts";
import { Button } from "../../../ui/Button.tsx";
import { Failure } from "../../../ui/Failure.tsx";
import { language, t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { subjectsIn, useTitles, type Subject } from "../../hand-in/subjects.ts";
import { givenExercise, teachersCopy } from "../../own-exercises/copies.ts";
import { Game } from "./Game.tsx";

/** A project's final code, or the code that passed one of its steps. */
interface Version {
  work: Work;
  passed?: { subject: Subject; step: number };
}

function versionsOf(work: Work): Version[] {
  const steps = subjectsIn([partOf(work)], Object.keys(work.progress)).flatMap((subject) =>
    subject.steps
      .filter((step) => work.progress[subject.id]?.steps[step]?.passed)
      .map((step) => ({ work, passed: { subject, step } })),
  );
  return [{ work }, ...steps];
}

/** `before` is what the student began from, with its comments in the language of theirs. */
async function openVersion({
  work,
  passed,
}: Version): Promise<{ code: Project; starter: Starter; before: Files }> {
  const step = passed && work.progress[passed.subject.id]?.steps[passed.step];
  const code = { ...work.project, ...step?.passed };
  const starter = await starterOf(code, language.peek());
  const copy = work.own && (await teachersCopy(work.own));
  const own =
    copy && "exercise" in copy ? copy.exercise : work.own && (await givenExercise(work.own.id));
  const exercise = passed?.subject.exercise;
  const start = exercise && (await codeAfter(exercise, -1, starter.language ?? "en"));
  const before = own?.start.files ?? (start ? { [MAIN_FILE]: start } : starter.project.files);
  return { code, starter, before };
}

/** The final code or the code of one step, to read against its start or to play. */
export function CodeView({
  works,
  show,
}: {
  works: Work[];
  show: "changes" | "game";
}): JSX.Element {
  const chosen = useSignal(0);
  const run = useSignal(0);
  const versions = works.flatMap(versionsOf);
  const { titleOf } = useTitles(versions.flatMap(({ passed }) => passed?.subject ?? []));
  const { value, failure } = useLoaded(async () => {
    const version = versions[chosen.value];
    return version && openVersion(version);
  }, [works, chosen.value]);

  function labelOf({ work, passed }: Version): string {
    const step = t({ es: "paso", en: "step" });
    if (passed) return `${titleOf(passed.subject)}, ${step} ${passed.step + 1}`;
    const final = t({ es: "Código final", en: "Final code" });
    return works.length > 1 ? `${final}: ${titleOfProject(work.project)}` : final;
  }

  return (
    <>
      <div class="row">
        <select
          aria-label={t({ es: "Versión del código", en: "Version of the code" })}
          value={chosen.value}
          onChange={(event) => (chosen.value = Number(event.currentTarget.value))}
        >
          {versions.map((version, index) => (
            <option key={index} value={index}>
              {labelOf(version)}
            </option>
          ))}
        </select>
        {show === "game" && (
          <>
            <Button
              label={{ es: "Reiniciar", en: "Restart" }}
              icon="reset"
              onClick={() => (run.value += 1)}
            />
            <span class="muted keyboard-only">
              {t({
                es: "Haz clic en el juego para jugar. Tab entra y sale.",
                en: "Click the game to play. Tab goes in and out.",
              })}
            </span>
          </>
        )}
      </div>
      {failure && <Failure reason={failure} retry={reloadPage} />}
      {value && show === "game" && (
        <Game project={value.code} starter={value.starter} run={run.value} />
      )}
      {value && show === "changes" && (
        <Diff
          before={value.before}
          after={value.code.files}
          beforeLabel={{ es: "Original", en: "Starter" }}
          afterLabel={{ es: "Entregado", en: "Handed in" }}
        />
      )}
    </>
  );
}
