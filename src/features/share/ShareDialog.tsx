import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { encode } from "uqr";
import { linkTo } from "../../app/address.ts";
import { compilerLoading } from "../../app/loading.ts";
import { project } from "../../app/open-project.ts";
import { downloadWork } from "../../app/saving.ts";
import { encodeLink, LINK_WARNING_LENGTH } from "../../formats/link/link.ts";
import type { Localized } from "../../project/language.ts";
import { shortName } from "../../project/limits.ts";
import type { Problem } from "../../project/problem.ts";
import { reasonOf } from "../../project/refusal.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/language.ts";
import { LinkField } from "../../ui/LinkField.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { runner } from "../game/open-game.ts";
import "./share.css";

/** The most that a QR code holds is 2,953 bytes. */
const MAX_QR_LENGTH = 2900;

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      style={{ width: `max(11rem, ${size * 3}px)` }}
      role="img"
      aria-label={t({ es: "Código QR del enlace", en: "QR code of the link" })}
    >
      <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
      <path fill="#000" d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

function LongLinkWarning({ length }: { length: number }): JSX.Element {
  return (
    <p class="callout warning" role="alert">
      {t({
        es: `Este enlace tiene ${length} caracteres. Google Classroom y Discord cortan o rechazan los de más de 2000, y algunos programas de correo también. Para enviarlo por ahí, descarga el archivo.`,
        en: `This link has ${length} characters. Google Classroom and Discord cut or refuse those over 2,000, and so do some mail programs. To send it there, download the file.`,
      })}
    </p>
  );
}

function BrokenCodeWarning({ problem }: { problem?: Problem }): JSX.Element {
  const place = problem?.place;
  const es = place ? ` en ${shortName(place.file)}, línea ${place.line}` : "";
  const en = place ? ` in ${shortName(place.file)}, line ${place.line}` : "";
  return (
    <p class="callout warning" role="alert">
      {t({
        es: `Tu código no compila: hay un error${es}. Quien abra el enlace verá el error y no podrá jugar. Arréglalo antes, o compártelo así para pedir ayuda.`,
        en: `Your code does not build: there is a mistake${en}. Whoever opens the link will see the mistake and cannot play. Fix it first, or share it as it is to ask for help.`,
      })}
    </p>
  );
}

export default function ShareDialog(): JSX.Element {
  const playOnly = useSignal(false);
  const made = useSignal<{ full?: string; play?: string; refusal?: Localized }>({});
  const current = project.value;
  useEffect(() => {
    if (current === undefined) return;
    const make = (only: boolean): Promise<string> =>
      encodeLink({ kind: "game", project: current, playOnly: only }).then(linkTo);
    Promise.all([make(false), make(true)]).then(
      ([full, play]) => (made.value = { full, play }),
      (error) => (made.value = { refusal: reasonOf(error) }),
    );
  }, [current]);
  const { full, play, refusal } = made.value;
  const { value: build, failure } = useLoaded(
    async () => current && runner.buildOf(current),
    [current],
  );
  // The warning comes before the link, unless the compiler has yet to be downloaded.
  const waitsForBuild = useRef(compilerLoading.peek().state === "ready").current;
  const building = waitsForBuild && (build ?? failure) === undefined;
  const link = building ? undefined : playOnly.value ? play : full;

  return (
    <Dialog title={{ es: "Comparte tu juego", en: "Share your game" }}>
      {build?.ok === false && <BrokenCodeWarning problem={build.problems[0]} />}
      {refusal && (
        <p class="callout warning" role="alert">
          {t(refusal)}
        </p>
      )}
      {link !== undefined && (
        <>
          <p class="muted">
            {t({
              es: "El enlace lleva dentro tu juego tal como está ahora. Si luego cambias algo, comparte uno nuevo.",
              en: "The link holds your game as it is now. If you change something later, share a new one.",
            })}
          </p>
          <LinkField label={{ es: "Enlace", en: "Link" }} link={link} testId="share-url" />
          <Switch
            label={{ es: "Solo para jugar, sin el editor", en: "Play only, without the editor" }}
            value={playOnly}
          />
          {link.length > LINK_WARNING_LENGTH && <LongLinkWarning length={link.length} />}
          {link.length <= MAX_QR_LENGTH && <QrCode text={link} />}
        </>
      )}
      <div class="row">
        <Button
          label={{ es: "Descargar como archivo", en: "Download as a file" }}
          icon="download"
          look={refusal ? "primary" : "plain"}
          onClick={downloadWork}
        />
      </div>
    </Dialog>
  );
}
