// The texts that links are compressed against. Each is fetched only when a link needs it.

import { MAIN_FILE, type Project } from "../project/project.ts";
import { inLanguage } from "./comments/in-language.ts";
import { keptComments } from "./comments/translate.ts";
import { starterHash } from "./starter-hash.ts";

type Loader = () => Promise<string>;

const CURRENT = import.meta.glob<string>("../../templates/*/main.ts", {
  query: "?raw",
  import: "default",
});
const RELEASED = import.meta.glob<string>("../../templates/released/*.txt", {
  query: "?raw",
  import: "default",
});

function matching(loaders: Record<string, Loader>, part: string): Loader[] {
  return Object.entries(loaders).flatMap(([path, load]) => (path.includes(part) ? [load] : []));
}

/** Today's starter, in the language of the project's comments, and then the released ones. */
export function startersOf({ template, files }: Project): Loader[] {
  const today = matching(CURRENT, `/${template}/main.ts`).map((load) => async () => {
    const english = await load();
    const kept = (starter: string): number => keptComments(starter, files[MAIN_FILE] ?? "");
    if (kept(english) > 0.5) return english;
    const spanish = await inLanguage(template, english, "es");
    return kept(spanish) > kept(english) ? spanish : english;
  });
  return [...today, ...matching(RELEASED, `/${template}.`)];
}

/** Null when this release has no such starter. Rejects when it cannot be fetched. */
export async function findStarter(hash: string): Promise<string | null> {
  if (hash === starterHash("")) return "";
  const released = matching(RELEASED, `.${hash}.`);
  // A starter that is being rewritten is not kept yet.
  const loaders = released.length > 0 ? released : Object.values(CURRENT);
  const sources = await Promise.all(loaders.map((load) => load()));
  return sources.find((source) => starterHash(source) === hash) ?? null;
}
