// What Vite adds to JavaScript: `import.meta`, its `glob`, and `import()` of a template. Each use
// becomes a name of the same length, imported below the last line, so that nothing moves.

import type { AnyNode, CallExpression, ImportExpression } from "acorn";
import { parseFile } from "../../project/constants.ts";
import { addressOf, FILE_ORIGIN } from "../../project/paths.ts";
import { applyEdits, type TextEdit } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { globModule, type Glob } from "./glob.ts";

/** As under `vite`, and as after `vite build`. */
export type Mode = "development" | "production";

export interface Surroundings {
  files: Files;
  mode: Mode;
  /** Keeps the text of a module, and gives the specifier that imports it. */
  generate(text: string): string;
}

/** `acorn-walk` does not know TypeScript's nodes. `enter` returns whether to go on inside. */
function walk(node: unknown, enter: (node: AnyNode) => boolean): void {
  if (typeof node !== "object" || node === null) return;
  if ("type" in node && !enter(node as AnyNode)) return;
  for (const child of Object.values(node)) walk(child, enter);
}

const isMeta = (node: AnyNode): boolean =>
  node.type === "MetaProperty" && node.meta.name === "import";

const nameOf = (node: AnyNode): unknown => (node.type === "Identifier" ? node.name : valueOf(node));

/** Undefined for anything but literals, which are all that Vite takes here. */
function valueOf(node: AnyNode | null | undefined): unknown {
  if (node?.type === "Literal") return node.value;
  if (node?.type === "ArrayExpression") return node.elements.map(valueOf);
  if (node?.type === "TemplateLiteral" && node.quasis.length === 1) {
    return node.quasis[0]?.value.cooked;
  }
  if (node?.type !== "ObjectExpression") return undefined;
  const properties = node.properties.filter((property) => property.type === "Property");
  return Object.fromEntries(properties.map(({ key, value }) => [nameOf(key), valueOf(value)]));
}

function globOf({ callee, arguments: [first, second] }: CallExpression): Glob | undefined {
  if (callee.type !== "MemberExpression" || !isMeta(callee.object)) return undefined;
  const patterns = [valueOf(first)].flat();
  const isGlob = nameOf(callee.property) === "glob";
  if (!isGlob || !patterns.every((pattern) => typeof pattern === "string")) return undefined;
  return { ...(valueOf(second) as object), patterns };
}

/** The pattern for ``import(`./levels/${n}.js`)``. */
function patternOf({ source }: ImportExpression): string | undefined {
  if (source.type !== "TemplateLiteral" || source.expressions.length === 0) return undefined;
  const pattern = source.quasis.map(({ value }) => value.cooked).join("*");
  return /^\.\.?\/.*\.\w+$/.test(pattern) ? pattern.replace(/\*+/g, "*") : undefined;
}

function metaModule(file: string, mode: Mode): string {
  const url = FILE_ORIGIN + addressOf(file).slice(1);
  const [DEV, PROD] = [mode === "development", mode === "production"];
  const env = { BASE_URL: "/", MODE: mode, DEV, PROD, SSR: false };
  return `const meta = ${JSON.stringify({ url, env })};
export default { ...meta, resolve: (address) => new URL(address, meta.url).href };`;
}

/** `source` is the text of `file`, or of a script in it. Code that does not parse is left alone. */
export function withoutViteSyntax(file: string, source: string, around: Surroundings): string {
  if (!/\bimport\s*(?:\.|\(\s*(?:`|\/\*))/.test(source)) return source;
  const edits: TextEdit[] = [];
  const names = new Map<string, string>();

  function replace(start: number, end: number, module: string): void {
    const name = names.get(module) ?? `$ʳ${names.size.toString(36)}`;
    names.set(module, name);
    const blank = source.slice(start + name.length, end).replace(/[^\r\n]/g, " ");
    edits.push({ start, end, text: name + blank });
  }

  walk(parseFile(file, source)?.tree, (node) => {
    const glob = node.type === "CallExpression" ? globOf(node) : undefined;
    if (glob !== undefined) replace(node.start, node.end, globModule(glob, file, around.files));
    else if (isMeta(node)) replace(node.start, node.end, metaModule(file, around.mode));
    const pattern = node.type === "ImportExpression" ? patternOf(node) : undefined;
    if (pattern !== undefined) {
      const all = around.generate(globModule({ patterns: [pattern] }, file, around.files));
      const load = `import all from "${all}";
export default async (path) => (await all[path]?.()) ?? Promise.reject(new TypeError(\`Failed to fetch "\${path}"\`));`;
      replace(node.start, node.start + "import".length, load);
    }
    return glob === undefined;
  });
  const imports = [...names].map(
    ([text, name]) => `import ${name} from "${around.generate(text)}";`,
  );
  return `${applyEdits(source, edits)}\n;${imports.join("")}`;
}
