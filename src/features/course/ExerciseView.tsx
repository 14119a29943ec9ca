import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { showExercise, showStep } from "../../app/router.ts";
import { stepInAddress } from "../../app/view.ts";
import { passedSteps, type CourseExercise } from "../../catalog/exercises.ts";
import type { Task, TaskStep } from "../../catalog/prose.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { cancelCheck, check, checkState } from "./checking.ts";
import { firstMove } from "./kinds/first-move.tsx";
import { StepPuzzle } from "./kinds/StepPuzzle.tsx";
import { firstUnfinished, nextAction, stepNamed } from "./next-action.ts";
import { progress } from "./progress.ts";
import { Prose } from "./Prose.tsx";
import { SkippedNote, StartAgain, useSkipped } from "./starts/StartNotes.tsx";
import { NextGame, Onward } from "./step/Onward.tsx";
import { Question } from "./step/Question.tsx";
import { StepHelp } from "./step/StepHelp.tsx";
import { StepPicker } from "./step/StepPicker.tsx";
import { StepText } from "./step/StepText.tsx";
import { useInView } from "./step/useInView.ts";
import { Verdict, WatchButton } from "./step/Verdict.tsx";
import type { ExerciseTools } from "./tools.ts";
import "./step/step.css";

const GOAL = [".step-goal", "[data-testid=step-goal]"];
const OUTCOME = ["[data-testid=outcome]"];
const QUESTION = [".question", "[data-testid=answer]"];

interface ExerciseViewProps {
  exercise: CourseExercise;
  task: Task;
  /** The first exercise after this one that has a step left to pass. */
  next?: string;
  tools: ExerciseTools;
}

function NoSuchStep({ count }: { count: number }): JSX.Element | null {
  const named = stepInAddress.value;
  return !named || stepNamed(named, count) !== undefined ? null : (
    <p class="callout warning" role="alert">
      {t({
        es: `Este ejercicio no tiene un paso «${named.slice(0, 20)}».`,
        en: `This exercise has no step “${named.slice(0, 20)}”.`,
      })}
    </p>
  );
}

function Step(props: ExerciseViewProps & { step: number; text: TaskStep }): JSX.Element {
  const { exercise, task, next, tools, step, text } = props;
  const work = progress.value?.[exercise.id];
  const passed = passedSteps(exercise, work);
  const unanswered = task.steps.map(
    ({ question }, index) => question !== undefined && !work?.steps[index]?.answer?.trim(),
  );
  const action = nextAction({ step, passed, unanswered, nextExercise: next });
  const hints = work?.steps[step]?.hints ?? 0;

  const state = checkState.value;
  const mine = state?.exercise === exercise.id && state.step === step ? state : undefined;
  const checking = mine !== undefined && mine.verdict === undefined;
  const justPassed = mine?.verdict?.kind === "pass";
  // A step stays passed, but a check that has just failed is what the student is busy with.
  const goOn = passed[step] === true && (mine === undefined || justPassed);
  const asking = goOn && text.question !== undefined;
  const considered = useSignal<number | undefined>(undefined);
  const picks = work?.steps[step]?.picks;
  const skipped = useSkipped(exercise);
  const look = skipped ? "plain" : "primary";
  const first = passed[step]
    ? undefined
    : firstMove({ exercise, step, text, picks, considered }, look);
  const parts = justPassed ? [...GOAL, ...OUTCOME] : GOAL;
  const scroller = useInView(asking ? [...parts, ...QUESTION] : parts, [mine?.verdict]);

  useLayoutEffect(() => cancelCheck, []);
  useLayoutEffect(() => {
    // Or a reload would open the next step, and skip the question.
    if (justPassed && unanswered[step]) showStep(step);
  }, [justPassed]);
  useLayoutEffect(() => {
    // A student who passes a step and goes on typing is already on the next one.
    const ahead = action.kind === "step" && action.step > step && !passed[action.step];
    if (justPassed && mine.outdated && ahead) showStep(step + 1);
  }, [mine?.outdated]);

  return (
    <>
      <div class="exercise-scroll" ref={scroller}>
        <NoSuchStep count={passed.length} />
        {skipped && <SkippedNote {...{ exercise, step }} />}
        {step === 0 && <Prose html={task.introduction} />}
        <StepText {...{ step, text, hints }}>
          <StepPuzzle {...{ exercise, step, text, considered }} />
        </StepText>
        {text.question && <Question {...{ exercise, step, tools }} html={text.question} />}
        {!skipped && <StartAgain {...{ exercise, step }} />}
      </div>
      <div class="check-bar">
        <Verdict state={mine} />
        {goOn && action.kind === "hand-in" && <NextGame after={exercise.template} />}
        <div class="row step-actions">
          <Button
            label={{ es: "Comprobar", en: "Check" }}
            look={goOn || first ? "plain" : look}
            data-testid="check"
            onClick={() => check(exercise, step)}
          />
          {!checking && (first ?? <WatchButton state={mine} />)}
          {checking && <Button label={{ es: "Cancelar", en: "Cancel" }} onClick={cancelCheck} />}
          {goOn && action.kind !== "check" && <Onward {...{ action, exercise, step, tools }} />}
        </div>
        <StepHelp {...{ exercise, step, text, hints }} />
      </div>
    </>
  );
}

export function ExerciseView(props: ExerciseViewProps): JSX.Element {
  const { exercise, task } = props;
  const passed = passedSteps(exercise, progress.value?.[exercise.id]);
  const [opening] = useState(firstUnfinished(passed));
  const step = stepNamed(stepInAddress.value, passed.length) ?? opening;
  const text = task.steps[step];
  return (
    <div class="exercise" data-exercise={exercise.id} data-step={step + 1}>
      <div class="exercise-head">
        <Button
          label={{ es: "Todos los ejercicios", en: "All exercises" }}
          icon="back"
          look="quiet"
          showLabel="never"
          onClick={() => showExercise(undefined)}
        />
        <h2>{task.title}</h2>
        <StepPicker {...{ passed, step }} pick={showStep} />
      </div>
      {text && <Step key={step} {...props} {...{ step, text }} />}
    </div>
  );
}
