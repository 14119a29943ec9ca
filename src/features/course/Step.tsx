import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { notify, notifyFailure } from "../../app/notices.ts";
import { project } from "../../app/open-project.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import type { Html, TaskStep } from "../../catalog/prose.ts";
import { Button } from "../../ui/Button.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { t } from "../../ui/language.ts";
import { reveal } from "../code/editing.ts";
import { Figures } from "./Figures.tsx";
import { locateTarget } from "./locate.ts";
import { progress, updateStep } from "./progress.ts";
import { Prose } from "./Prose.tsx";
import type { ExerciseTools } from "./tools.ts";

const MAX_ANSWER_LENGTH = 4000;

interface StepProps {
  exercise: CourseExercise;
  step: number;
  text: TaskStep;
}

function hintsOpened({ exercise, step }: StepProps): number {
  return progress.value?.[exercise.id]?.steps[step]?.hints ?? 0;
}

function takeMeThere({ exercise, step }: StepProps): void {
  const [code, target] = [project.peek(), exercise.steps[step]];
  const place = code && target && locateTarget(code, target);
  if (place) return reveal(place, { focus: true });
  notify({
    id: "no-target",
    tone: "info",
    text: {
      es: "Esa parte del original ya no está en tu código. Puedes verla en «Mis cambios».",
      en: "That part of the starter is no longer in your code. You can see it in “My changes”.",
    },
  });
}

function Question(
  props: Omit<StepProps, "text"> & { html: Html; tools: ExerciseTools },
): JSX.Element {
  const { exercise, step, html, tools } = props;
  const id = useId();
  const kept = progress.value?.[exercise.id];
  return (
    <div class="question">
      <div id={id}>
        <Prose html={html} />
      </div>
      {exercise.lab && tools.Measure && <tools.Measure exercise={exercise} />}
      {kept?.figures && <Figures template={exercise.template} figures={kept.figures} />}
      <label class="field">
        {t({
          es: "Tu respuesta (se guarda, y no se califica)",
          en: "Your answer (kept, and not graded)",
        })}
        <textarea
          rows={3}
          maxLength={MAX_ANSWER_LENGTH}
          aria-describedby={id}
          data-testid="answer"
          value={kept?.steps[step]?.answer ?? ""}
          onInput={(event) => updateStep(exercise.id, step, { answer: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}

export function StepBody(props: StepProps & { tools: ExerciseTools }): JSX.Element {
  const { exercise, step, text, tools } = props;
  const opened = hintsOpened(props);
  const hints = useRef<HTMLDivElement>(null);
  const seen = useRef(opened);
  useEffect(() => {
    if (opened > seen.current)
      hints.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    seen.current = opened;
  }, [opened]);
  return (
    <>
      <h3>
        {t({ es: "Paso", en: "Step" })} {step + 1}: {text.title}
      </h3>
      <Prose html={text.goal} />
      <div class="relies">
        <strong>{t({ es: "Cómo se comprueba", en: "How it is checked" })}</strong>
        <Prose html={text.check} />
      </div>
      <div class="hints" ref={hints} aria-live="polite">
        {text.hints.slice(0, opened).map((hint, index) => (
          <div key={index} class="callout warning hint">
            <strong>
              {t({ es: "Pista", en: "Hint" })} {index + 1}
            </strong>
            <Prose html={hint} />
          </div>
        ))}
      </div>
      {text.question && <Question {...{ exercise, step, tools }} html={text.question} />}
    </>
  );
}

/** Help, a little at a time: the place in the code, each hint, and last the solution. */
export function StepTools(props: StepProps): JSX.Element {
  const { exercise, step, text } = props;
  const opened = hintsOpened(props);
  const count = `${opened + 1}/${text.hints.length}`;
  const hintsLeft = opened < text.hints.length;

  function showSolution(): void {
    import("./solutions/SolutionDialog.tsx").then(({ SolutionDialog }) => {
      openDialog.value = <SolutionDialog {...{ exercise, step }} />;
    }, notifyFailure);
  }

  return (
    <>
      <Button
        label={{ es: "Llévame allí", en: "Take me there" }}
        icon="code"
        look="quiet"
        onClick={() => takeMeThere(props)}
      />
      <Button
        label={
          hintsLeft
            ? { es: `Pista ${count}`, en: `Hint ${count}` }
            : { es: "Solución", en: "Solution" }
        }
        icon="bulb"
        look="quiet"
        onClick={
          hintsLeft ? () => updateStep(exercise.id, step, { hints: opened + 1 }) : showSolution
        }
      />
    </>
  );
}
