// A saved mail (.eml), a mailbox (.mbox), or a web page saved as one file (.mht).

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { utf8 } from "../project/bytes.ts";
import { Refusal } from "../project/refusal.ts";
import { entryOf, HEAD_BYTES, type Entry } from "./entry.ts";
import { decodeText } from "./text.ts";

export interface Mail {
  /** The sender's name, or else their address. */
  sender: string;
  /** Its plain body and its HTML body. */
  bodies: string[];
  attachments: Entry[];
}

/** The parser's time goes by lines. A mail of 40 MB has fewer than this. */
const MAX_LINES = 600_000;
const LINE_FEED = 10;

/** It starts with a header. Unless it is named as a mail, it needs one that only programs write. */
export function isMail(bytes: Uint8Array, namedAsOne: boolean): boolean {
  const [headers = ""] = decodeText(bytes.subarray(0, HEAD_BYTES)).split("\n\n", 1);
  return (
    /^([\w-]+:|From )/.test(headers) &&
    (namedAsOne ||
      /^(mime-version|content-type|content-transfer-encoding|message-id|received):/im.test(headers))
  );
}

/** The mails of an .mbox, named by their number. Nothing for any other file. */
export function splitMailbox(bytes: Uint8Array): Entry[] {
  if (decodeText(bytes.subarray(0, 5)) !== "From ") return [];
  const mails = decodeText(bytes).split(/^From \S+ .*\d\d:\d\d.*\n/m);
  return mails.slice(1).map((mail, index) => entryOf(`${index + 1}.eml`, utf8(mail)));
}

function hasTooManyLines(bytes: Uint8Array): boolean {
  let at = 0;
  for (let line = 0; line < MAX_LINES; line++) {
    at = bytes.indexOf(LINE_FEED, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

function unreadable(): Refusal {
  return new Refusal({
    es: "Este correo está dañado o es demasiado largo. Guarda sus adjuntos y añádelos, o pega aquí su texto.",
    en: "This mail is damaged or too long. Save its attachments and add those, or paste its text here.",
  });
}

export async function readMail(saved: Uint8Array): Promise<Mail> {
  // The parser takes a mail as it travels, not as an editor saves it: marked, or in lines that end in CR.
  const resaved = getBOMEncoding(saved) !== null || !saved.includes(LINE_FEED);
  const bytes = resaved ? utf8(decodeText(saved)) : saved;
  if (hasTooManyLines(bytes)) throw unreadable();
  const { default: PostalMime } = await import("postal-mime");
  // A forwarded mail stays an attachment, and so keeps its own sender.
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch(() => {
    throw unreadable();
  });
  // The pictures in a signature or a body are no attachment to a reader.
  const attached = mail.attachments.filter(
    (it) => !(it.related && it.mimeType.startsWith("image/")),
  );
  return {
    sender: mail.from?.name || mail.from?.address || "",
    bodies: [mail.text ?? "", mail.html ?? ""],
    attachments: attached.map(({ filename, content }) =>
      entryOf(
        filename ?? "",
        typeof content === "string" ? utf8(content) : new Uint8Array(content),
      ),
    ),
  };
}
