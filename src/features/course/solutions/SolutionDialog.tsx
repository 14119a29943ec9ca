import type { JSX } from "preact";
import { Diff } from "../../../app/Diff.tsx";
import { project } from "../../../app/open-project.ts";
import type { CourseExercise } from "../../../catalog/exercises.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { closeDialog } from "../../../ui/open-dialog.ts";
import { t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import type { Proposal } from "./proposal.ts";
import { applySolution, findSolution, withEntryText } from "./solutions.ts";

const NOTES: Record<Proposal["keeps"], Localized> = {
  current: {
    es: "Esta es una forma de hacerlo, puesta sobre tu código. Puedes escribirla tú o aplicarla.",
    en: "This is one way to do it, placed on top of your code. You can type it yourself or apply it.",
  },
  earlier: {
    es: "No encaja con tu código de ahora, así que parte del que superó tu otro ejercicio. Si la aplicas, lo marcado con − se va; podrás deshacerlo.",
    en: "It does not fit your code as it is, so it starts from the code that passed your other exercise. If you apply it, what is marked − goes; you can undo that.",
  },
  nothing: {
    es: "No encaja con tu código de ahora, así que parte del original. Si la aplicas, lo marcado con − se va; podrás deshacerlo.",
    en: "It does not fit your code as it is, so it starts from the starter. If you apply it, what is marked − goes; you can undo that.",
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
        class={failure || (proposal && proposal.keeps !== "current") ? "callout warning" : ""}
      >
        {t(failure ?? (proposal ? NOTES[proposal.keeps] : waiting))}
      </p>
      {proposal && current && (
        <>
          <Diff
            before={current.files}
            after={withEntryText(current, proposal.text).files}
            beforeLabel={{ es: "Tu código", en: "Your code" }}
            afterLabel={{ es: "Con la solución", en: "With the solution" }}
          />
          <div class="row">
            <Button
              label={{ es: "Aplicar la solución", en: "Apply the solution" }}
              look="primary"
              disabled={proposal.text === current.files[current.entry]}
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
