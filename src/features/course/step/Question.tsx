import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { CourseExercise } from "../../../catalog/exercises.ts";
import type { Html } from "../../../catalog/prose.ts";
import { t } from "../../../ui/language.ts";
import { Figures } from "../Figures.tsx";
import { progress, updateStep } from "../progress.ts";
import { Prose } from "../Prose.tsx";
import { questionWanted } from "../questions.ts";
import type { ExerciseTools } from "../tools.ts";

const MAX_ANSWER_LENGTH = 4000;

interface QuestionProps {
  exercise: CourseExercise;
  step: number;
  html: Html;
  tools: ExerciseTools;
}

export function Question({ exercise, step, html, tools }: QuestionProps): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const kept = progress.value?.[exercise.id];
  // After the paint, when a dialog that sent the student here has given the keyboard back.
  useEffect(() => {
    if (!questionWanted.peek()) return;
    questionWanted.value = false;
    box.current?.closest(".question")?.scrollIntoView({ block: "nearest" });
    box.current?.focus();
  }, [questionWanted.value]);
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
          ref={box}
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
