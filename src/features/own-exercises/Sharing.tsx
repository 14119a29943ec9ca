import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { linkTo, navigate } from "../../app/address.ts";
import { download } from "../../app/download.ts";
import { notifyFailure } from "../../app/notices.ts";
import { withoutSolution, type OwnExercise } from "../../formats/exercise/exercise.ts";
import { encodeFile, FILE_EXTENSION, safeFileName } from "../../formats/file/file.ts";
import { encodeLink, LINK_WARNING_LENGTH } from "../../formats/link/link.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { LinkField } from "../../ui/LinkField.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { Switch } from "../../ui/Switch.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { addressOfOwn } from "./addresses.ts";
import { accept } from "./student/accepting.ts";

function downloadExercise(exercise: OwnExercise): void {
  const mark = exercise.solution ? t({ es: " (con solución)", en: " (with solution)" }) : "";
  const name = safeFileName(exercise.title.slice(0, 40) + mark, FILE_EXTENSION);
  download(name, encodeFile({ kind: "exercise", exercise }), "application/octet-stream");
}

async function tryAsStudent(exercise: OwnExercise): Promise<void> {
  await accept(exercise);
  closeDialog();
  navigate(addressOfOwn(exercise.id, "work"));
}

/** A finished exercise as a link and as a file. */
export function Sharing({ exercise }: { exercise: OwnExercise }): JSX.Element {
  const withSolution = useSignal(false);
  const sent = withSolution.value ? exercise : withoutSolution(exercise);
  const { value: made, failure } = useLoaded(
    async () => ({
      link: linkTo(await encodeLink({ kind: "exercise", exercise: sent })),
      hasSolution: sent.solution !== undefined,
    }),
    [exercise, withSolution.value],
  );
  // A link with the solution must not stay in view once the switch is off.
  const link = made?.hasSolution === (sent.solution !== undefined) ? made.link : undefined;
  return (
    <>
      {link && <LinkField label={{ es: "Enlace", en: "Link" }} link={link} testId="own-url" />}
      {link && link.length > LINK_WARNING_LENGTH && (
        <p class="callout warning">
          {t({
            es: `Este enlace tiene ${link.length} caracteres, y Google Classroom corta o rechaza los de más de 2000. Para enviarlo por ahí, usa el archivo.`,
            en: `This link has ${link.length} characters, and Google Classroom cuts or refuses those over 2,000. To send it there, use the file.`,
          })}
        </p>
      )}
      {failure && (
        <p class="callout warning" role="alert">
          {t(failure)}
        </p>
      )}
      {exercise.solution && (
        <Switch
          label={{ es: "Incluir mi solución", en: "Include my solution" }}
          value={withSolution}
        />
      )}
      <div class="row">
        <Button
          label={{ es: "Descargar como archivo", en: "Download as a file" }}
          icon="download"
          data-testid="own-file"
          onClick={() => downloadExercise(sent)}
        />
        <Button
          label={{ es: "Probar como estudiante", en: "Try it as a student" }}
          icon="play"
          onClick={() => tryAsStudent(sent).catch(notifyFailure)}
        />
      </div>
      <p class="muted">
        {t({
          es: "Las entregas se comprueban con la copia de este navegador. Para revisarlas en otro, descarga el archivo con tu solución y añádelo allí, en «Mis ejercicios».",
          en: "Hand-ins are checked with this browser's copy. To review them in another, download the file with your solution and add it there, under “My exercises”.",
        })}
      </p>
    </>
  );
}
