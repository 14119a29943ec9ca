// Where each of a project's files and assets goes in the Vite project.

import { pageOf, scriptsOf } from "../../project/page.ts";
import { isSourcePath } from "../../project/paths.ts";
import type { Project } from "../../project/project.ts";
import { besideCode } from "../beside-code.ts";
import { KIT_FILE, SCAFFOLD } from "./manifest.ts";

/** Each map leads from a path in the project to one in the zip. */
export interface Layout {
  /** The game's own page, which becomes index.html. */
  page: string | undefined;
  hasPlainScripts: boolean;
  sources: Map<string, string>;
  /** The assets that go through Vite, beside the code. */
  imported: Map<string, string>;
  /** The assets that are served as they are, from public/. */
  served: Map<string, string>;
}

/** An asset that came from a `public/` folder is served without it, unless the code names it. */
function serve({ files, assets }: Project, paths: string[]): Map<string, string> {
  const named = Object.values(files).some((source) => /["'`](\.?\/)?public\//.test(source));
  return new Map(
    paths.map((path) => {
      const isPublic = !named && path.startsWith("public/");
      const stays = isPublic && !Object.hasOwn(assets, path.slice("public/".length));
      return [path, stays ? path : `public/${path}`];
    }),
  );
}

/** Gives each wish a place that Vite can load and that nothing else has. */
function placer(taken: string[]): (wish: string) => string {
  // Windows and macOS would unpack `A.ts` over `a.ts`.
  const used = new Set(taken.map((place) => place.toLowerCase()));
  return (wish) => {
    // Vite reads a path as an address, and knows extensions in lower case only.
    const [, stem = "", extension = ""] =
      /^(.*?)(\.\w+)?$/s.exec(wish.replace(/[#%&]/g, "_")) ?? [];
    let place = stem + extension.toLowerCase();
    for (let n = 2; used.has(place.toLowerCase()); n++) {
      place = `${stem}-${n}${extension.toLowerCase()}`;
    }
    used.add(place.toLowerCase());
    return place;
  };
}

export function layOut(project: Project): Layout {
  const { files, assets } = project;
  const page = pageOf(project);
  const scripts = page === undefined ? [] : scriptsOf(page, files);
  const plain = scripts.filter(({ isModule, from }) => !isModule && /file|page/.test(from));
  const isPlain = (path: string): boolean => plain.some((it) => "path" in it && it.path === path);
  const paths = Object.keys(files).filter((path) => path !== page);
  const modules = paths.filter((path) => isSourcePath(path) && !isPlain(path));
  const hasSrc = modules.length > 0 && modules.every((path) => path.startsWith("src/"));
  const folder = hasSrc ? "" : "src/";

  const beside = Object.keys(assets).filter(besideCode(files));
  const code = Object.entries(files).flatMap(([path, text]) => (path === page ? [] : text));
  const namesSrc = code.some((text) => /["'`](\.?\/)?src\//.test(text));
  const isOnlyImported = (path: string): boolean =>
    beside.includes(path) && path.startsWith("src/") && !namesSrc;
  const served = serve(
    project,
    Object.keys(assets).filter((path) => !isOnlyImported(path)),
  );

  const place = placer([...SCAFFOLD, KIT_FILE, ...served.values()]);
  // Vite bundles modules alone. A plain script has to be served as it is.
  const wishOf = (path: string): string =>
    isPlain(path) ? `public/${path.replace(/^public\//, "")}` : folder + path;
  return {
    page,
    hasPlainScripts: plain.length > 0,
    sources: new Map(paths.map((path) => [path, place(wishOf(path))])),
    imported: new Map(beside.map((path) => [path, place(folder + path)])),
    served,
  };
}
