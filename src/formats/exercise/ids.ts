// The ids of teachers' own exercises, and of the projects that belong to one.

const OWN_ID = /^own-[\da-f]{16}$/;
const OWN_PROJECT = /^(own-[\da-f]{16})(?:-(start|solution))?$/;

/** A student works in `work`. The teacher writes the other two. */
export type Role = "work" | "start" | "solution";

export const isOwnId = (id: string): boolean => OWN_ID.test(id);

/** Where the store keeps one of an exercise's projects. */
export const ownDraftId = (id: string, role: Role = "work"): string =>
  role === "work" ? id : `${id}-${role}`;

/** Undefined for a project that belongs to no such exercise. */
export function ownerOf(projectId = ""): { id: string; role: Role } | undefined {
  const [, id, role = "work"] = OWN_PROJECT.exec(projectId) ?? [];
  return id === undefined ? undefined : { id, role: role as Role };
}
