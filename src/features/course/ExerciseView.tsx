import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showExercise } from "../../app/router.ts";
import { passedSteps, type CourseExercise } from "../../catalog/exercises.ts";
import type { Task } from "../../catalog/prose.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { cancelCheck, check, checkState } from "./checking.ts";
import { progress } from "./progress.ts";
import { Prose } from "./Prose.tsx";
import { StepBody, StepTools } from "./Step.tsx";
import type { ExerciseTools } from "./tools.ts";
import { Verdict, WatchButton } from "./Verdict.tsx";

interface ExerciseViewProps {
  exercise: CourseExercise;
  task: Task;
  /** The exercise after this one. */
  next?: string;
  tools: ExerciseTools;
}

function StepPicker(props: {
  passed: boolean[];
  step: number;
  pick(step: number): void;
}): JSX.Element {
  return (
    <div class="step-picker" role="group" aria-label={t({ es: "Pasos", en: "Steps" })}>
      {props.passed.map((done, index) => (
        <button
          key={index}
          type="button"
          class={`step-number ${done ? "done" : ""}`}
          aria-current={index === props.step ? "step" : undefined}
          aria-label={t({
            es: `Paso ${index + 1}${done ? ", superado" : ""}`,
            en: `Step ${index + 1}${done ? ", passed" : ""}`,
          })}
          onClick={() => props.pick(index)}
        >
          {done ? <Icon name="check" /> : index + 1}
        </button>
      ))}
    </div>
  );
}

export function ExerciseView({
  exercise,
  task,
  next,
  tools,
}: ExerciseViewProps): JSX.Element | null {
  const passed = passedSteps(exercise, progress.value?.[exercise.id]);
  const last = passed.length - 1;
  const chosen = useSignal(passed.includes(false) ? passed.indexOf(false) : last);
  const scroller = useRef<HTMLDivElement>(null);
  const step = chosen.value;
  const state = checkState.value;
  const mine = state?.exercise === exercise.id && state.step === step ? state : undefined;
  const checking = mine !== undefined && mine.verdict === undefined;
  const justPassed = mine?.verdict?.kind === "pass";

  function pick(index: number): void {
    cancelCheck();
    chosen.value = index;
    scroller.current?.scrollTo({ top: 0 });
  }

  // A student who passes a step and goes on typing is already on the next one.
  useLayoutEffect(() => {
    if (justPassed && mine.outdated && step < last && !passed[step + 1]) pick(step + 1);
  });
  useLayoutEffect(() => cancelCheck, []);

  const text = task.steps[step];
  if (text === undefined) return null;
  const onward =
    step < last
      ? { label: { es: "Siguiente paso", en: "Next step" }, onClick: () => pick(step + 1) }
      : next && {
          label: { es: "Siguiente ejercicio", en: "Next exercise" },
          onClick: () => showExercise(next),
        };
  return (
    <div class="exercise" data-exercise={exercise.id} data-step={step + 1}>
      <div class="exercise-scroll" ref={scroller}>
        <div class="exercise-head">
          <Button
            label={{ es: "Todos los ejercicios", en: "All exercises" }}
            icon="back"
            look="quiet"
            showLabel="never"
            onClick={() => showExercise(undefined)}
          />
          <h2>{task.title}</h2>
          {passed.every(Boolean) && <tools.HandIn />}
          <StepPicker {...{ passed, step, pick }} />
        </div>
        {step === 0 && <Prose html={task.introduction} />}
        <StepBody key={step} {...{ exercise, step, text, tools }} />
      </div>
      <div class="check-bar">
        <Verdict state={mine} />
        <div class="row">
          <Button
            label={{ es: "Comprobar", en: "Check" }}
            icon="check"
            look={justPassed ? "plain" : "primary"}
            data-testid="check"
            onClick={() => check(exercise, step)}
          />
          <WatchButton state={mine} />
          {checking && <Button label={{ es: "Cancelar", en: "Cancel" }} onClick={cancelCheck} />}
          {passed[step] && !checking && onward && (
            <Button {...onward} icon="next" look={justPassed ? "primary" : "plain"} />
          )}
          <span class="spacer" />
          <StepTools {...{ exercise, step, text }} />
        </div>
      </div>
    </div>
  );
}
