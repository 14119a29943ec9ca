import type { JSX } from "preact";
import { Diff } from "../../../app/Diff.tsx";
import { openedFrom } from "../../../app/open-project.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { t } from "../../../ui/language.ts";

export default function OwnSolution(): JSX.Element | null {
  const own = openedFrom.value?.own;
  if (own?.solution === undefined) return null;
  return (
    <Dialog title={{ es: "Solución", en: "Solution" }} size="wide">
      <p>
        {t({
          es: "Así lo resolvió quien escribió el ejercicio. Tu código no cambia: escribe tú lo que te sirva.",
          en: "This is how the exercise's author solved it. Your code does not change: type in what helps you.",
        })}
      </p>
      <Diff
        before={own.start.files}
        after={own.solution.files}
        beforeLabel={{ es: "Código inicial", en: "Start code" }}
        afterLabel={{ es: "Solución", en: "Solution" }}
      />
    </Dialog>
  );
}
