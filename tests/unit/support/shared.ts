import { createHash } from "node:crypto";
import type { Project } from "../../../src/project/project.ts";
import type { Shared } from "../../../src/project/shared.ts";

export function game(project: Project): Shared {
  return { kind: "game", project, playOnly: false };
}

/** Bytes that do not compress, the same on every run. */
export function noise(length: number) {
  return new Uint8Array(createHash("shake256", { outputLength: length }).update("").digest());
}
