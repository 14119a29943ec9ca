import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { encodeFile, FILE_EXTENSION, safeFileName } from "../formats/file/file.ts";
import { encodeLink, LINK_WARNING_LENGTH } from "../formats/link/link.ts";
import type { Shared } from "../formats/shared.ts";
import type { Localized } from "../project/language.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../ui/language.ts";
import { LinkField } from "../ui/LinkField.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { linkTo } from "./address.ts";
import { download } from "./download.ts";

export const CUT_LINKS: Localized = {
  es: "Google Classroom, Discord y algunos programas de correo cortan o rechazan los enlaces tan largos.",
  en: "Google Classroom, Discord and some mail programs cut or refuse links that long.",
};

const LONG_LINK: Localized = {
  es: `Este enlace tiene más de 2000 caracteres. ${CUT_LINKS.es} Allí, envía el archivo.`,
  en: `This link is over 2,000 characters. ${CUT_LINKS.en} There, send the file.`,
};

interface SendableProps {
  shared: Shared;
  /** What the file holds, where that is more than the link. */
  asFile?: Shared;
  label: Localized;
  fileName: string;
  /** The link's test id is this and `-url`, and the button's this and `-file`. */
  name: string;
  /** Said in place of a link that some platforms would cut. Without it, that link is offered. */
  fileOnly?: Localized;
}

/** Something to send to somebody, as a link and as a file. */
export function Sendable(props: SendableProps): JSX.Element {
  const { shared, asFile = shared, label, fileName, name, fileOnly } = props;
  const saved = useSignal("");
  const { value, failure } = useLoaded(
    async () => ({ of: shared, link: linkTo(await encodeLink(shared)) }),
    [shared],
  );
  const isLong = value !== undefined && value.link.length > LINK_WARNING_LENGTH;
  const whyFile = isLong ? (fileOnly ?? LONG_LINK) : failure;

  function save(): void {
    saved.value = safeFileName(fileName, FILE_EXTENSION);
    download(saved.value, encodeFile(asFile), "application/octet-stream");
  }

  return (
    <>
      {whyFile && (
        <p class="callout" role="status">
          {t(whyFile)}
        </p>
      )}
      {value !== undefined && !(isLong && fileOnly) && (
        <LinkField
          label={label}
          link={value.link}
          testId={value.of === shared ? `${name}-url` : `${name}-outdated`}
        />
      )}
      <div class="row">
        <Button
          label={{ es: "Descargar como archivo", en: "Download as a file" }}
          icon="download"
          look={whyFile ? "primary" : "plain"}
          data-testid={`${name}-file`}
          onClick={save}
        />
        <p class="muted field" role="status">
          {saved.value !== "" &&
            t({
              es: `Busca «${saved.value}» en tus descargas.`,
              en: `Look for “${saved.value}” in your downloads.`,
            })}
        </p>
      </div>
    </>
  );
}
