import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** `lib` of templates/tsconfig.json. */
const ROOTS = ["es2023", "dom", "dom.iterable"];

/**
 * Globals of the browser that only hide a beginner's slip: `onkeydown` for Kaplay's `onKeyDown`,
 * or a `name` that was never declared. They remain as members of `window`.
 */
const MISLEADING_GLOBALS = /^(on[a-z]+|name|status|top|length|event|closed)$/;

function readFromTypescript(path: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`typescript/lib/${path}`), "utf8");
}

/** Also without comments: they are most of the DOM's weight, and games hardly use it. */
async function trimmedDom(text: string): Promise<string> {
  const { default: ts } = await import("typescript");
  const file = ts.createSourceFile("dom.d.ts", text, ts.ScriptTarget.Latest);
  const kept = file.statements.filter((statement) => {
    const variable = ts.isVariableStatement(statement) && statement.declarationList.declarations[0];
    return !(variable && MISLEADING_GLOBALS.test(variable.name.getText(file)));
  });
  return ts
    .createPrinter({ removeComments: true })
    .printFile(ts.factory.updateSourceFile(file, kept));
}

async function libraries(): Promise<string> {
  const texts: Record<string, string> = {};
  const wanted = new Set(ROOTS);
  for (const library of wanted) {
    const name = `lib.${library}.d.ts`;
    const text = readFromTypescript(name);
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) wanted.add(other!);
    texts[name] = library === "dom" ? await trimmedDom(text) : text;
  }
  return `export default ${JSON.stringify(texts)};`;
}

/** By code. Without those of the command line, of configuration files and of refactorings. */
async function spanishMessages(): Promise<string> {
  const all: Record<string, string> = JSON.parse(
    readFromTypescript("es/diagnosticMessages.generated.json"),
  );
  const aboutCode = Object.entries(all).flatMap(([key, message]) => {
    const code = /_([1278]\d{3}|411\d|1[78]\d{3})$/.exec(key)?.[1];
    return code === undefined ? [] : [[code, message]];
  });
  return `export default ${JSON.stringify(Object.fromEntries(aboutCode))};`;
}

const MODULES = new Map([
  ["virtual:typescript-libraries", libraries],
  ["virtual:typescript-spanish", spanishMessages],
]);

/** TypeScript's declarations and Spanish messages, for the editor. src/editor/modules.d.ts describes the modules. */
export function typescriptData(): Plugin {
  return {
    name: "recreo:typescript-data",
    resolveId: (id) => (MODULES.has(id) ? `\0${id}` : null),
    load: (id) => MODULES.get(id.slice(1))?.(),
  };
}
