import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showDialog } from "../../../app/lazy.tsx";
import type { TaskStep } from "../../../catalog/prose.ts";
import type { OwnExercise } from "../../../formats/exercise/exercise.ts";
import { sentenceOf } from "../../../project/facts/sentences.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { cancelCheck, check, checkState } from "../../course/checking.ts";
import { progress, updateStep } from "../../course/progress.ts";
import { StepText } from "../../course/step/StepText.tsx";
import { Verdict, WatchButton } from "../../course/step/Verdict.tsx";
import { lineHtml, textHtml } from "../text-html.ts";

const HOW = {
  es: "Recreo repite en tu juego una partida grabada, y mira esto:",
  en: "Recreo repeats a recorded play in your game, and looks for this:",
};

function stepOf({ title, task, hints, check: { facts } }: OwnExercise): TaskStep {
  const items = facts.map((fact) => `<li>${lineHtml(t(sentenceOf(fact)))}</li>`);
  const how = `<p>${t(HOW)}</p><ul>${items.join("")}</ul>`;
  return { title, goal: textHtml(task), check: how, hints: hints.map(textHtml) };
}

interface OwnStepProps {
  exercise: OwnExercise;
  handIn(): void;
}

export function OwnStep({ exercise, handIn }: OwnStepProps): JSX.Element | null {
  useLayoutEffect(() => cancelCheck, []);
  if (progress.value === undefined) return null;
  const { id, start, solution } = exercise;
  const { passed, hints = 0 } = progress.value[id]?.steps[0] ?? {};
  const state = checkState.value;
  const checking = state !== undefined && state.verdict === undefined;
  const isDone = passed !== undefined && (state === undefined || state.verdict?.kind === "pass");
  const count = `${hints + 1}/${exercise.hints.length}`;
  return (
    <div class="exercise own-step" data-exercise={id}>
      <div class="exercise-scroll">
        <StepText text={stepOf(exercise)} hints={hints} />
      </div>
      <div class="check-bar">
        <Verdict state={state} />
        <div class="row step-actions">
          <Button
            label={{ es: "Comprobar", en: "Check" }}
            look={isDone ? "plain" : "primary"}
            data-testid="check"
            onClick={() => check({ id, template: start.template }, 0)}
          />
          <WatchButton state={state} />
          {checking && <Button label={{ es: "Cancelar", en: "Cancel" }} onClick={cancelCheck} />}
          {passed && !checking && (
            <Button
              label={{ es: "Entregar mi trabajo", en: "Hand in my work" }}
              look={isDone ? "primary" : "plain"}
              onClick={handIn}
            />
          )}
        </div>
        <div class="row step-help">
          {hints < exercise.hints.length ? (
            <Button
              label={{ es: `Pista ${count}`, en: `Hint ${count}` }}
              icon="bulb"
              look="quiet"
              onClick={() => updateStep(id, 0, { hints: hints + 1 })}
            />
          ) : (
            solution && (
              <Button
                label={{ es: "Solución", en: "Solution" }}
                icon="bulb"
                look="quiet"
                onClick={() => showDialog(import("./OwnSolution.tsx"))}
              />
            )
          )}
        </div>
      </div>
    </div>
  );
}
