// A saved mail (.eml), or a web page saved as one file (.mht).

import { utf8 } from "../project/bytes.ts";
import { Refusal } from "../project/refusal.ts";
import { entryOf, type Entry } from "./entry.ts";

export interface Mail {
  /** The sender's name, or else their address. */
  sender: string;
  /** Its plain body and its HTML body. */
  bodies: string[];
  attachments: Entry[];
}

/** It starts with a header, and has one that only programs write. Platforms rename files. */
export function isMail(text: string): boolean {
  const [headers = ""] = text.slice(0, 64 * 1024).split("\n\n", 1);
  return (
    /^([\w-]+:|From )/.test(headers) &&
    /^(mime-version|content-type|content-transfer-encoding|message-id|received):/im.test(headers)
  );
}

export async function readMail(bytes: Uint8Array): Promise<Mail> {
  const { default: PostalMime } = await import("postal-mime");
  // A forwarded mail stays an attachment, and so keeps its own sender.
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch(() => {
    throw new Refusal({
      es: "Este correo está dañado. Guárdalo otra vez, o copia su texto y pégalo aquí.",
      en: "This mail is damaged. Save it again, or copy its text and paste it here.",
    });
  });
  return {
    sender: mail.from?.name || mail.from?.address || "",
    bodies: [mail.text ?? "", mail.html ?? ""],
    attachments: mail.attachments.map(({ filename, content }) =>
      entryOf(
        filename ?? "",
        typeof content === "string" ? utf8(content) : new Uint8Array(content),
      ),
    ),
  };
}
