import type * as TS from "typescript";
import { ts } from "./program.ts";

/** Puts the names and types that `english` gave `original` into its `translated` twin. */
function refill(english: string, original: string, translated: string): string {
  const parts = original.split(/\{(\d+)\}/);
  const pattern = parts.map((part, index) =>
    index % 2 === 1 ? "(.*?)" : part.replace(/\W/g, "\\$&"),
  );
  const found = new RegExp(`^${pattern.join("")}$`, "s").exec(english);
  if (found === null) return english;
  const slots = parts.filter((_, index) => index % 2 === 1);
  return translated.replace(
    /\{(\d+)\}/g,
    (_, slot: string) => found[slots.indexOf(slot) + 1] ?? "",
  );
}

export type Translate = (diagnostic: TS.Diagnostic) => string;

/**
 * TypeScript could speak the language itself, but then only that: the explanations of its messages
 * are made from the English ones.
 */
export function translator(messages: Record<string, string>): Translate {
  // TypeScript exports its English messages, but does not declare them.
  const { Diagnostics } = ts as unknown as { Diagnostics: Record<string, TS.DiagnosticMessage> };
  const originals = new Map(
    Object.values(Diagnostics).map((original) => [original.code, original]),
  );

  function translate(chain: TS.DiagnosticMessageChain): TS.DiagnosticMessageChain {
    const original = originals.get(chain.code);
    const translated = original && messages[original.code];
    const messageText = translated
      ? refill(chain.messageText, original.message, translated)
      : chain.messageText;
    return { ...chain, messageText, next: chain.next?.map(translate) };
  }

  return ({ messageText, code, category }) => {
    const chain = typeof messageText === "string" ? { messageText, code, category } : messageText;
    return ts.flattenDiagnosticMessageText(translate(chain), "\n");
  };
}
