// The edits that put new art in a game: its import, the line that loads it, and one that uses it.

import type { Beep } from "../../catalog/art.ts";
import { LOADERS } from "../../editor/direct/art.ts";
import { printBeep } from "../../editor/direct/beeps.ts";
import type { Cells } from "../../editor/direct/maps.ts";
import { printFrame } from "../../editor/direct/pixels.ts";
import { syntaxOf } from "../../editor/syntax.ts";
import { lineAround } from "../../editor/text.ts";
import { resolveImport } from "../../project/imports.ts";
import { pageOf, scriptsOf } from "../../project/page.ts";
import type { TextEdit } from "../../project/problem.ts";
import type { Files, Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { t } from "../../ui/language.ts";
import { afterStart } from "../assets/loading-line.ts";
import { checkNameIsFree, piecesIn } from "./pieces.ts";

export type NewArt =
  | { kind: "sprite"; name: string; cells: Cells }
  | { kind: "sound"; name: string; beep: Beep }
  | { kind: "ready-made"; name: string };

const SPARE_KEYS = ["space", "x", "z", "c", "v", "n", "m"];
const SHOWN_IN_A_ROW = 7;

const mentions = (files: Files, pattern: RegExp): boolean =>
  Object.values(files).some((source) => pattern.test(source));

const quotes = (files: Files, word: string): boolean =>
  mentions(files, new RegExp(`["'\`]${word}["'\`]`));

/** `sprite1`, or the first number after it that the code does not have in quotes. */
export function freeName(files: Files, stem: string): string {
  let number = 1;
  while (quotes(files, stem + number)) number++;
  return stem + number;
}

/** The names that a file makes for itself at its top level, which hide Kaplay's. */
function ownNames(source: string): string[] {
  const names: string[] = [];
  syntaxOf(source).iterate({
    enter({ name, from, to }) {
      if (name === "VariableDefinition") names.push(source.slice(from, to));
      return !["Block", "ParamList", "ImportDeclaration", "ForSpec", "ForOfSpec"].includes(name);
    },
  });
  return names;
}

function loadingCall(art: NewArt, engine: string | undefined): string {
  const parts = [JSON.stringify(art.name)];
  if (art.kind === "sprite") parts.push(printFrame(art.cells));
  if (art.kind === "sound") parts.push(printBeep(art.beep));
  return `${LOADERS[art.kind]}(${[...parts, ...(engine ? [engine] : [])].join(", ")});`;
}

/** Pairs of a function of Kaplay's and its arguments. */
type Calls = [name: string, args: string][];

function componentsOf(art: NewArt, files: Files): Calls {
  const shown = piecesIn(files).filter(({ kind }) => kind !== "sound").length;
  const [column, row] = [shown % SHOWN_IN_A_ROW, Math.floor(shown / SHOWN_IN_A_ROW) % 3];
  const drawn = art.kind === "sprite";
  const components: Calls = [
    ["sprite", `"${art.name}"${drawn ? ', { anim: "loop" }' : ""}`],
    ["pos", `${40 + column * 80}, ${80 + row * 80}`],
  ];
  if (drawn) components.push(["scale", "4"]);
  // In front of what the game adds later, in every scene, and wherever the camera goes.
  components.push(["z", "100"]);
  if (mentions(files, /\bscene\s*\(/)) components.push(["stay", ""]);
  if (mentions(files, /\b(setCam|cam)(Pos|Scale)\s*\(/)) components.push(["fixed", ""]);
  return components;
}

function usingLine(art: NewArt, files: Files, k: string, hidden: string[]): string {
  const usable = (...names: string[]): boolean => !names.some((name) => hidden.includes(name));
  const hint = (code: string): string => `// ${t({ es: "Úsalo con", en: "Use it with" })} ${code}`;
  if (art.kind === "sound") {
    const [play, key] = [`${k}play("${art.name}")`, SPARE_KEYS.find((one) => !quotes(files, one))];
    // Entering a scene takes away the keys that were set up outside it.
    const lasts = key && usable("onKeyPress", "play") && !mentions(files, /\bscene\s*\(/);
    return lasts ? `${k}onKeyPress("${key}", () => ${play});` : hint(play);
  }
  if (!usable("add", "sprite")) return hint(`sprite("${art.name}")`);
  const components = componentsOf(art, files).filter(([name]) => usable(name));
  return `${k}add([${components.map(([name, args]) => `${k}${name}(${args})`).join(", ")}]);`;
}

function importing(name: string, file: string, files: Files): TextEdit[] {
  const source = files[file] ?? "";
  const isKit = (specifier: string): boolean =>
    resolveImport(specifier, file, files)?.kind === "kit";
  const imports = syntaxOf(source).topNode.getChildren("ImportDeclaration");
  const groups = imports.flatMap((node) => {
    const [from, group] = [node.getChild("String"), node.getChild("ImportGroup")];
    const fromKit = from !== null && isKit(source.slice(from.from + 1, from.to - 1));
    return group && fromKit && node.getChild("type") === null ? [group] : [];
  });
  const names = groups.flatMap((group) => group.getChildren("VariableDefinition"));
  if (names.some(({ from, to }) => source.slice(from, to) === name)) return [];
  const lastName = names.at(-1);
  if (lastName) return [{ start: lastName.to, end: lastName.to, text: `, ${name}` }];
  // The project may have a `common` of its own, somewhere on the way up.
  let specifier = "../common";
  while (!isKit(specifier)) specifier = `../${specifier}`;
  const [line, last] = [`import { ${name} } from "${specifier}";`, imports.at(-1)];
  if (last === undefined) return [{ start: 0, end: 0, text: `${line}\n` }];
  const { end } = lineAround(source, last.to);
  const at = /^\s*(\/\/.*)?$/.test(source.slice(last.to, end)) ? end : last.to;
  return [{ start: at, end: at, text: at === end ? `\n${line}` : `\n${line}\n` }];
}

/** Two insertions at one place become one, so that their order is certain. */
function joined(imported: TextEdit | undefined, lines: TextEdit): TextEdit[] {
  if (imported === undefined) return [lines];
  if (imported.start !== lines.start) return [imported, lines];
  return [{ ...lines, text: imported.text + lines.text }];
}

/** An import would make a module of a plain script, and hide its variables from the others. */
function checkCanImport(project: Project, file: string): void {
  const page = pageOf(project);
  const plain = (page === undefined ? [] : scriptsOf(page, project.files)).some(
    (script) => script.from === "file" && script.path === file && !script.isModule,
  );
  if (!plain && file !== page) return;
  throw new Refusal({
    es: `Para usar esto, el juego debe empezar en un archivo .js o .ts que ${page} cargue con <script type="module" src="…">.`,
    en: `To use this, the game must start in a .js or .ts file that ${page} loads with <script type="module" src="…">.`,
  });
}

/** Refuses a game in which the lines would not work. */
export function addition(project: Project, art: NewArt): { file: string; edits: TextEdit[] } {
  const { files } = project;
  const loader = LOADERS[art.kind];
  checkNameIsFree(files, art.kind, art.name);
  const { file } = afterStart(project, (engine) => loadingCall(art, engine));
  checkCanImport(project, file);
  const own = ownNames(files[file] ?? "");
  if (own.includes(loader)) {
    throw new Refusal({
      es: `${file} ya tiene algo llamado ${loader}, y Recreo necesita ese nombre. Cámbiaselo y vuelve a intentarlo.`,
      en: `${file} already has something called ${loader}, and Recreo needs that name. Rename it and try again.`,
    });
  }
  const { edit } = afterStart(project, (engine) => {
    const use = usingLine(art, files, engine ? `${engine}.` : "", engine ? [] : own);
    return `${loadingCall(art, engine)}\n${use}`;
  });
  return { file, edits: joined(importing(loader, file, files)[0], edit) };
}
