// The texts that links are compressed against. Each is fetched only when a link needs it.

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

/** A template's starter of today, then its released ones. */
export function startersOf(template: string): Loader[] {
  return [...matching(CURRENT, `/${template}/main.ts`), ...matching(RELEASED, `/${template}.`)];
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
