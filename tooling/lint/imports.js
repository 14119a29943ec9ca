// ESLint's own import rule matches spellings, and misses `import()`. These follow the files.

import { existsSync, readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import ts from "typescript";
import { ROOT } from "../paths.js";
import { HEAVY_LIBRARIES, mayImport, partOf } from "./layout.js";

/** @typedef {import("eslint").Rule.RuleModule} Rule */
/** @typedef {{ target: string, at: number, asText: boolean }} Import */

/**
 * Imports of every kind: of values, of types, dynamic, and by `import.meta.glob`.
 * @param {string} file From the project's root, as a target is unless it is a package.
 * @param {string} text
 * @returns {Import[]}
 */
function importsOf(file, text) {
  const globs = [...text.matchAll(/import\.meta\.glob(?:<.*?>)?\(\s*"([^"]+)"/g)];
  return [
    ...ts.preProcessFile(text).importedFiles,
    ...globs.map(({ 1: fileName = "", index: pos }) => ({ fileName, pos })),
  ].map(({ fileName, pos }) => {
    const [path = "", query] = fileName.split("?");
    const target = path.startsWith(".") ? posix.join(file, "..", path) : path.replace(/^\//, "");
    return { target, at: pos, asText: query !== undefined };
  });
}

/**
 * @param {(file: string, found: Import) => string | undefined} objection
 * @returns {Rule}
 */
function importRule(objection) {
  return {
    create: ({ filename, sourceCode, report }) => ({
      Program() {
        const file = relative(ROOT, filename).replaceAll(sep, "/");
        for (const found of importsOf(file, sourceCode.text)) {
          const message = objection(file, found);
          if (message) report({ message, loc: sourceCode.getLocFromIndex(found.at) });
        }
      },
    }),
  };
}

const arrows = importRule((file, { target, asText }) => {
  // With a query (?script, ?raw) a file comes as text, not as code to call.
  if (asText && !target.startsWith("templates/")) return undefined;
  const to = /^(src|templates)\//.test(target)
    ? partOf(target)
    : HEAVY_LIBRARIES.find((library) => target.startsWith(library));
  if (to === undefined || mayImport(partOf(file), to)) return undefined;
  return `${partOf(file)} may not import ${to}: see tooling/lint/layout.js.`;
});

/** @type {Map<string, { text: string, modules: string[] }>} */
const scanned = new Map();

/** @param {string} file */
function modulesOf(file) {
  if (!/^src\/.*\.tsx?$/.test(file) || !existsSync(join(ROOT, file))) return [];
  const text = readFileSync(join(ROOT, file), "utf8");
  if (scanned.get(file)?.text !== text) {
    const modules = importsOf(file, text).flatMap(({ target, asText }) => (asText ? [] : target));
    scanned.set(file, { text, modules });
  }
  return scanned.get(file)?.modules ?? [];
}

const noCycle = importRule((file, { target, asText }) => {
  if (asText) return undefined;
  const routes = new Map([[target, [file, target]]]);
  for (const [reached, route] of routes) {
    if (reached === file) return `An import cycle: ${route.join(" → ")}`;
    for (const next of modulesOf(reached))
      if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return undefined;
});

export default { rules: { arrows, "no-cycle": noCycle } };
