import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { shakenTypescript } from "./monaco-shake.ts";

/** `lib` of templates/tsconfig.json. */
const ROOTS = ["es2023", "dom", "dom.iterable"];

/**
 * Globals of the browser that only hide a beginner's slip: `onkeydown` for Kaplay's `onKeyDown`,
 * or a `name` that was never declared. They remain as members of `window`.
 */
const MISLEADING_GLOBALS = /^(on[a-z]+|name|status|top|length|event|closed)$/;

/** Parts of the browser that a game in the sandbox has no use for. What names them reads as `any`. */
const UNUSED_APIS =
  /^(SVG|MathML|RTC|WebGL2|WEBGL_|EXT_|OES_|Payment|MIDI|IDB|MediaKey|Credential|PublicKey|Authenticat|CSS(?!StyleDeclaration)[A-Z]|XPath|XSLT|VTT|(Video|Audio|Image)(Decoder|Encoder)|ServiceWorker|Push|Geolocation|FileSystem|Performance[A-Z]|WebTransport|SubtleCrypto|Aes|Rsa|Ecd|Hmac|Cookie)/;

function readFromTypescript(path: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`typescript/lib/${path}`), "utf8");
}

/** Also without comments: they are most of the DOM's weight, and games hardly use it. */
async function trimmedDom(text: string): Promise<string> {
  const { default: ts } = await import("typescript");
  const file = ts.createSourceFile("dom.d.ts", text, ts.ScriptTarget.Latest);
  const kept = file.statements.filter((statement) => {
    const variable = ts.isVariableStatement(statement) && statement.declarationList.declarations[0];
    const named = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
    const name = (named ? statement : variable || undefined)?.name.getText(file) ?? "";
    return !UNUSED_APIS.test(name) && !(variable && MISLEADING_GLOBALS.test(name));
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
  ["virtual:typescript", shakenTypescript],
  ["virtual:typescript-libraries", libraries],
  ["virtual:typescript-spanish", spanishMessages],
]);

/** TypeScript for the editor, cut down to size. src/editor/modules.d.ts describes the modules. */
export function editorTypescript(): Plugin {
  return {
    name: "recreo:editor-typescript",
    resolveId: (id) => (MODULES.has(id) ? `\0${id}` : null),
    load: (id) => MODULES.get(id.slice(1))?.(),
  };
}
