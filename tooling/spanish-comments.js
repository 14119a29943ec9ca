import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The `comments.es.json` of these folders, as one table.
 * @param {string[]} folders
 * @returns {Record<string, string>}
 */
export function commentTableOf(...folders) {
  const paths = folders.map((folder) => join(folder, "comments.es.json")).filter(existsSync);
  return Object.assign({}, ...paths.map((path) => JSON.parse(readFileSync(path, "utf8"))));
}
