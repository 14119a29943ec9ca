import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/language.ts";

interface StepPickerProps {
  passed: boolean[];
  step: number;
  pick(step: number): void;
}

export function StepPicker({ passed, step, pick }: StepPickerProps): JSX.Element | null {
  return passed.length < 2 ? null : (
    <div class="step-picker" role="group" aria-label={t({ es: "Pasos", en: "Steps" })}>
      {passed.map((done, index) => (
        <button
          key={index}
          type="button"
          class={`step-number ${done ? "done" : ""}`}
          aria-current={index === step ? "step" : undefined}
          aria-label={t({
            es: `Paso ${index + 1}${done ? ", superado" : ""}`,
            en: `Step ${index + 1}${done ? ", passed" : ""}`,
          })}
          onClick={() => pick(index)}
        >
          {done ? <Icon name="check" /> : index + 1}
        </button>
      ))}
    </div>
  );
}
