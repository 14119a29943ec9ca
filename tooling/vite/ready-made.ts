import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../paths.js";
import { noteShippedFiles } from "./licences.ts";

const NAME = "virtual:ready-made";
const ID = `\0${NAME}`;

/** The game sprites of KAPLAY Crew, by name, as data addresses. The rest of it is 1.7 MB. */
export async function readyMadePictures(): Promise<Record<string, string>> {
  const { assets } = await import("@kaplayjs/crew");
  return Object.fromEntries(
    Object.entries(assets).flatMap(([name, asset]) =>
      asset.kind === "Sprite" && asset.pack === "KAWorld" ? [[name, asset.sprite]] : [],
    ),
  );
}

/** `import pictures from "virtual:ready-made"` gives those sprites. */
export function readyMade(): Plugin {
  return {
    name: "recreo:ready-made",
    resolveId: (id) => (id === NAME ? ID : null),
    async load(id) {
      if (id !== ID) return null;
      noteShippedFiles([join(ROOT, "node_modules/@kaplayjs/crew")]);
      return `export default ${JSON.stringify(await readyMadePictures())};`;
    },
  };
}
