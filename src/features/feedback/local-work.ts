// Finds the work that some feedback is about in its author's browser.

import { addressOf } from "../../app/address.ts";
import { store } from "../../app/store.ts";
import { ownDraftId } from "../../formats/exercise/ids.ts";
import type { Part } from "../../formats/feedback.ts";
import type { Work } from "../../formats/hand-in.ts";
import { draftId } from "../../storage/store.ts";
import { plainName } from "../review/rows.ts";

export interface LocalWork extends Work {
  /** Where it opens for editing. */
  address: string;
}

async function placeOf({
  template,
  name,
  hunt,
  own,
}: Part): Promise<[id: string, address: string] | undefined> {
  if (own === undefined && (hunt !== undefined || name === "")) {
    return [
      draftId(template, hunt),
      addressOf({ game: template, ...(hunt && { exercise: hunt }) }),
    ];
  }
  const named = (await store.list()).find(
    (it) => it.template === template && plainName(it.name) === name,
  );
  const id = own ? ownDraftId(own.id) : named?.id;
  return id === undefined ? undefined : [id, addressOf({ project: id })];
}

export async function localWork(parts: Part[]): Promise<LocalWork[]> {
  const found = parts.map(async (part): Promise<LocalWork[]> => {
    const [id, address = ""] = (await placeOf(part)) ?? [];
    const loaded = id === undefined ? undefined : await store.load(id);
    if (loaded?.state !== "found") return [];
    const progress = await store.progress(part.template);
    return [{ project: loaded.project, progress, own: part.own, address }];
  });
  const all = (await Promise.all(found)).flat();
  return [...new Map(all.map((work) => [work.address, work])).values()];
}
