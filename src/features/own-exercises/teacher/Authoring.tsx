import type { FunctionComponent, JSX } from "preact";
import { addressOf, navigate } from "../../../app/address.ts";
import { openedFrom, project } from "../../../app/open-project.ts";
import { reloadPage, showStep } from "../../../app/router.ts";
import { stepInAddress } from "../../../app/view.ts";
import type { Localized } from "../../../project/language.ts";
import { sameFiles } from "../../../project/project.ts";
import { Button } from "../../../ui/Button.tsx";
import { Failure } from "../../../ui/Failure.tsx";
import { t } from "../../../ui/language.ts";
import { stepNamed } from "../../course/next-action.ts";
import { addressOfOwn, MY_EXERCISES } from "../addresses.ts";
import { useEditing, type Editing } from "./editing.ts";
import { FactsStep, forgetSearch } from "./FactsStep.tsx";
import { ShareStep } from "./ShareStep.tsx";
import { WordingStep } from "./WordingStep.tsx";

type Role = "start" | "solution";

function StartStep(): JSX.Element {
  return (
    <>
      <p>
        {t({
          es: "El editor tiene el código que recibirá tu clase. Déjalo así o prepáralo: añade lo que haga falta, quita lo que tendrán que escribir o esconde un fallo.",
          en: "The editor has the code that your class will get. Leave it as it is, or get it ready: add what is needed, take out what they will have to write, or plant a bug.",
        })}
      </p>
      <p class="muted">
        {t({
          es: "Todo se guarda solo. Puedes volver a cualquier paso cuando quieras.",
          en: "Everything saves itself. You can go back to any step at any time.",
        })}
      </p>
    </>
  );
}

function SolutionStep(): JSX.Element {
  const [now, start] = [project.value, openedFrom.value?.starter.project];
  const isUntouched = now && start && sameFiles(now.files, start.files);
  return (
    <>
      <p>
        {t({
          es: "El editor tiene ahora una copia del código inicial. Resuelve en ella el ejercicio, como lo haría tu clase.",
          en: "The editor now has a copy of the start code. Solve the exercise in it, as your class would.",
        })}
      </p>
      <p class="muted">
        {t(
          isUntouched
            ? {
                es: "De momento es igual que el código inicial.",
                en: "So far it is the same as the start code.",
              }
            : {
                es: "Los archivos de imagen y sonido que añadas también le llegan a tu clase. Si cambias después el código inicial, haz el mismo cambio aquí.",
                en: "Your class also gets the picture and sound files that you add. If you change the start code later, make the same change here.",
              },
        )}
      </p>
    </>
  );
}

const STEPS: { title: Localized; role: Role; Body: FunctionComponent<Editing> }[] = [
  { title: { es: "Código inicial", en: "Start code" }, role: "start", Body: StartStep },
  { title: { es: "Enunciado y pistas", en: "Task and hints" }, role: "start", Body: WordingStep },
  { title: { es: "Tu solución", en: "Your solution" }, role: "solution", Body: SolutionStep },
  { title: { es: "Qué se comprueba", en: "What is checked" }, role: "solution", Body: FactsStep },
  { title: { es: "Compartir", en: "Share" }, role: "solution", Body: ShareStep },
];

/** The teacher's five steps. The first two are beside the start code, the rest beside the solution. */
export default function Authoring({ id, role }: { id: string; role: Role }): JSX.Element | null {
  const { editing, failure } = useEditing(id);
  const named = stepNamed(stepInAddress.value, STEPS.length) ?? -1;
  const at = STEPS[named]?.role === role ? named : STEPS.findIndex((it) => it.role === role);
  const [step, next] = [STEPS[at], STEPS[at + 1]];
  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  if (editing === undefined || step === undefined) return null;

  function go(to: number): void {
    const wanted = STEPS[to]?.role ?? role;
    if (wanted === "start") forgetSearch();
    if (wanted === role) showStep(to);
    else navigate(addressOfOwn(id, wanted, to));
  }

  return (
    <div class="exercise authoring" data-step={at + 1}>
      <div class="exercise-head">
        <Button
          label={MY_EXERCISES}
          icon="back"
          look="quiet"
          showLabel="never"
          onClick={() => navigate(addressOf({ author: "" }))}
        />
        <div class="step-picker" role="group" aria-label={t({ es: "Pasos", en: "Steps" })}>
          {STEPS.map(({ title }, index) => (
            <button
              key={index}
              type="button"
              class="step-number"
              title={t(title)}
              aria-label={`${index + 1}. ${t(title)}`}
              aria-current={index === at ? "step" : undefined}
              onClick={() => go(index)}
            >
              {index + 1}
            </button>
          ))}
        </div>
      </div>
      <div class="exercise-scroll own-stack" key={at}>
        <h2>
          {at + 1}. {t(step.title)}
        </h2>
        <step.Body {...editing} />
      </div>
      {next && (
        <div class="check-bar">
          <Button
            label={{ es: `Siguiente: ${next.title.es}`, en: `Next: ${next.title.en}` }}
            look={step.Body === FactsStep && editing.draft.facts.length === 0 ? "plain" : "primary"}
            data-testid="own-next"
            onClick={() => go(at + 1)}
          />
        </div>
      )}
    </div>
  );
}
