import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../paths.js";

/** The packages whose code is in the site. Vite's own list misses workers and frame scripts. */
const SHIPPED = [
  ...["kaplay", "monaco-editor", "typescript", "esbuild-wasm", "comlink", "preact"],
  ...["@preact/signals", "acorn", "acorn-walk", "@sveltejs/acorn-typescript", "magic-string"],
  ...["@jridgewell/remapping", "fflate", "valibot", "idb", "diff", "uqr", "image-meta"],
  ...["@exodus/bytes", "@zip.js/zip.js", "postal-mime", "@scure/base", "crc-32", "papaparse"],
  ...["@codemirror/commands", "@codemirror/lang-javascript"],
];

interface Manifest {
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

function collect(name: string, notices: Map<string, string>): void {
  if (notices.has(name)) return;
  const folder = join(ROOT, "node_modules", name);
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const { version, license, dependencies = {} } = JSON.parse(read("package.json")) as Manifest;
  // TypeScript's notices about others (ThirdPartyNoticeText.txt) are within Monaco's.
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|thirdpartynotices)/i.test(file));
  notices.set(name, [`## ${name} ${version} (${license})`, ...texts.map(read)].join("\n\n"));
  // Monaco's dependencies are inside it, and in its own notices.
  if (name !== "monaco-editor") Object.keys(dependencies).forEach((next) => collect(next, notices));
}

/** Writes `licences.txt`: Recreo's licence, and those that travel with the code that it ships. */
export function licences(): Plugin {
  return {
    name: "recreo:licences",
    generateBundle() {
      const notices = new Map([["recreo", readFileSync(join(ROOT, "LICENSE"), "utf8")]]);
      for (const name of SHIPPED) collect(name, notices);
      const source = [...notices.values()].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
