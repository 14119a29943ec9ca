import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../paths.js";

/** The folders of the packages that the page, its workers and the frames' scripts are made of. */
const shipped = new Set<string>();

/** What a package carries inside it, and its own notices leave out. */
const CARRIED: Record<string, { packages?: string[]; notices?: string[] }> = {
  "monaco-editor": { packages: ["dompurify", "@vscode/diff"], notices: ["codicons.txt"] },
  "esbuild-wasm": { notices: ["go.txt"] },
  "@kaplayjs/crew": { notices: ["crew.txt"] },
};

/** For packages whose package.json does not name their licence. */
const UNDECLARED: Record<string, string> = { "@kaplayjs/crew": "CC0-1.0" };

export function noteShippedFiles(paths: Iterable<string>): void {
  for (const path of paths) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0];
    if (folder !== undefined && !path.startsWith("\0")) shipped.add(resolve(folder));
  }
}

/** For every bundle that Vite makes. Workers are bundled before the page is. */
export function noteShipped(): Plugin {
  return {
    name: "recreo:note-shipped",
    buildEnd() {
      noteShippedFiles(this.getModuleIds());
    },
  };
}

function noticesOf(folder: string): string[] {
  const read = (file: string): string => readFileSync(resolve(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|thirdpartynotice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is in the site, but has no licence file.`);
  const { packages = [], notices = [] } = CARRIED[name ?? ""] ?? {};
  return [
    [`## ${name} ${version} (${license ?? UNDECLARED[name ?? ""]})`, ...files.map(read)].join(
      "\n\n",
    ),
    ...packages.flatMap((carried) => noticesOf(join(ROOT, "node_modules", carried))),
    ...notices.map((file) => read(join(ROOT, "tooling/notices", file))),
  ];
}

/** Writes `licences.txt`: Recreo's licence, and those that travel with the code that it ships. */
export function licences(): Plugin {
  return {
    name: "recreo:licences",
    generateBundle() {
      const notices = new Set([...shipped].sort().flatMap(noticesOf));
      const source = [readFileSync(join(ROOT, "LICENSE"), "utf8"), ...notices].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
