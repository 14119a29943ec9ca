import type { Entry } from "../catalog/reference/entry.ts";
import type { Localized } from "../project/language.ts";
import type { Span } from "./text.ts";
import type { TypeClient } from "./types/client.ts";

export const OPEN_ENTRY: Localized = { es: "Ver en la referencia", en: "See in the reference" };

export interface EntryAt extends Span {
  entry: Entry;
}

/** The reference's entry for the word at `offset`. None while the reference cannot be downloaded. */
export async function entryAt(
  types: TypeClient,
  path: string,
  offset: number,
): Promise<EntryAt | undefined> {
  const named = await types.ask((service) => service.named(path, offset));
  const reference =
    named && (await import("../catalog/reference/reference.ts").catch(() => undefined));
  const entry = named && reference?.entryFor(named.name);
  return entry && { entry, start: named.start, end: named.end };
}
