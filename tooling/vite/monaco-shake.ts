import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, type CallExpression, type Node, type Statement } from "acorn";
import { transform } from "esbuild";
import { TYPESCRIPT_EXPORTS } from "../../src/editor/types/typescript-exports.ts";

/** The same release as the `typescript` package, with its uses of Node taken out. */
const SOURCE = "monaco-editor/languages/features/typescript/lib/typescriptServices.js";
const PUBLIC_TABLE = "typescript_exports";

/** Tables of exports for the server, and for services that no editor here asks for. */
const UNUSED_TABLES =
  /^ts_(exports2|server_|Navigat|refactor_extract|Breakpoint|CallHierarchy|classifier|InlayHints|MapCode|Outlining|SmartSelection|(prepare)?PasteEdits)/;
/** The server's classes, which setting their static fields would keep. */
const SERVER_CLASSES =
  /^_(AutoImportProviderProject|ProjectService|ScriptVersionCache|TypingsInstallerAdapter)\./;
/** esbuild does the compiling. */
const EMITTERS = ["getScriptTransformers"];

function callIn(statement: Node | undefined): CallExpression | undefined {
  const known = statement as Statement | undefined;
  const expression = known?.type === "ExpressionStatement" ? known.expression : undefined;
  return expression?.type === "CallExpression" ? expression : undefined;
}

/**
 * TypeScript as a module with only what the editor uses. It is published as one function whose
 * tables of exports and registrations reach everything: without those, tree shaking does the rest.
 */
export async function shakenTypescript(): Promise<string> {
  const source = readFileSync(createRequire(import.meta.url).resolve(SOURCE), "utf8");
  const textOf = (node: Node | undefined): string =>
    node ? source.slice(node.start, node.end) : "";
  const { body } = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  const wrapper = body.map(callIn).find(Boolean)?.callee;
  if (wrapper?.type !== "ArrowFunctionExpression" || wrapper.body.type !== "BlockStatement") {
    throw new Error(`${SOURCE} is no longer one function: see tooling/vite/monaco-shake.ts.`);
  }

  function kept(statement: Statement): string {
    const text = textOf(statement);
    if (statement.type === "FunctionDeclaration" && EMITTERS.includes(statement.id.name)) {
      return `function ${statement.id.name}() { return []; }`;
    }
    if (text.startsWith("module2.exports") || SERVER_CLASSES.test(text)) return "";
    const call = callIn(statement);
    const [callee, table, entries] = [
      textOf(call?.callee),
      textOf(call?.arguments[0]),
      call?.arguments[1],
    ];
    if (callee === "registerRefactor") return "";
    if (callee === "registerCodeFix") return text.includes('"spelling"') ? text : "";
    if (callee !== "__export" || entries?.type !== "ObjectExpression") return text;
    if (table !== PUBLIC_TABLE) return UNUSED_TABLES.test(table) ? "" : text;
    const used = entries.properties.filter(
      (entry) =>
        entry.type === "Property" && TYPESCRIPT_EXPORTS.some((name) => name === textOf(entry.key)),
    );
    return `__export(${table}, { ${used.map(textOf).join()} });`;
  }

  const parts = ["var require;", ...wrapper.body.body.map(kept), `export default ${PUBLIC_TABLE};`];
  return (await transform(parts.join("\n"), { format: "esm", minify: true, target: "es2022" }))
    .code;
}
