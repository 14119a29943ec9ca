import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** The file in a finished build that holds the hash of what it was built from. */
export const STAMP = ".inputs";

const INPUTS = [
  "index.html",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
  "docs/teachers.md",
  "docs/teachers.es.md",
  "public",
  "src",
  "templates",
  "tooling",
];

/**
 * By content, because a checkout or a copy changes dates without changing the site.
 * @param {string} root
 */
export function hashInputs(root) {
  const hash = createHash("sha256");
  /** @param {string} path */
  function add(path) {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
    } else if (stats) {
      hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
    }
  }
  INPUTS.forEach(add);
  return hash.digest("hex");
}
