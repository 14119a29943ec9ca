import type { JSX } from "preact";
import { Diff } from "../../../app/Diff.tsx";
import { project } from "../../../app/open-project.ts";
import type { CourseExercise } from "../../../catalog/exercises.ts";
import type { Localized } from "../../../project/language.ts";
import { sameFiles } from "../../../project/project.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { closeDialog } from "../../../ui/open-dialog.ts";
import { t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import type { Proposal } from "./proposal.ts";
import { applySolution, findSolution } from "./solutions.ts";

const CAN_UNDO = {
  es: "Si la aplicas, lo marcado con − se va; podrás deshacerlo.",
  en: "If you apply it, what is marked − goes; you can undo that.",
};

const NOTES: Record<Proposal["replaces"], Localized> = {
  attempt: {
    es: "Así quedaría tu código: la solución ocupa el lugar de tu intento en este paso, y lo demás se queda. Puedes escribirla tú o aplicarla.",
    en: "This is how your code would be: the solution takes the place of your try at this step, and the rest stays. You can type it yourself or apply it.",
  },
  exercise: {
    es: `Hiciste los pasos anteriores a tu manera, y esta solución necesita los suyos, así que también los cambia. ${CAN_UNDO.es}`,
    en: `You did the earlier steps your own way, and this solution needs its own, so it changes those too. ${CAN_UNDO.en}`,
  },
  more: {
    es: `Para superar el paso, la solución también tiene que quitar otros cambios tuyos. ${CAN_UNDO.es}`,
    en: `To pass the step, the solution also has to take out other changes of yours. ${CAN_UNDO.en}`,
  },
  everything: {
    es: `No encaja con tu código de ahora, así que parte del original. ${CAN_UNDO.es}`,
    en: `It does not fit your code as it is, so it starts from the starter. ${CAN_UNDO.en}`,
  },
};

export function SolutionDialog({
  exercise,
  step,
}: {
  exercise: CourseExercise;
  step: number;
}): JSX.Element {
  const current = project.value;
  const { value: proposal, failure } = useLoaded(
    async (signal) => current && findSolution(exercise, step, current, signal),
    [current],
  );
  const waiting = {
    es: "Probando la solución sobre tu código…",
    en: "Trying the solution on your code…",
  };
  return (
    <Dialog
      title={{ es: `Solución del paso ${step + 1}`, en: `Solution to step ${step + 1}` }}
      size="wide"
    >
      <p
        role="status"
        class={failure || (proposal && proposal.replaces !== "attempt") ? "callout warning" : ""}
      >
        {t(failure ?? (proposal ? NOTES[proposal.replaces] : waiting))}
      </p>
      {proposal && current && (
        <>
          <Diff
            before={current.files}
            after={proposal.files}
            beforeLabel={{ es: "Tu código", en: "Your code" }}
            afterLabel={{ es: "Con la solución", en: "With the solution" }}
          />
          <div class="row">
            <Button
              label={{ es: "Aplicar la solución", en: "Apply the solution" }}
              look="primary"
              disabled={sameFiles(proposal.files, current.files)}
              onClick={() => {
                closeDialog();
                applySolution(proposal);
              }}
            />
            <Button
              label={{ es: "Lo intento yo", en: "I will try it myself" }}
              onClick={closeDialog}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}
