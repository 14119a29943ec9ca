// The `recreo` field in an exported zip's package.json: what makes it the same project again.

import * as v from "valibot";

export const ZIP_VERSION = 2;
export const KIT_FILE = "common.ts";
/** Kaplay with Recreo's mends, which the configuration puts in the place of the package. */
export const FIXES_FILE = "kaplay-fixes.ts";
/** Where the exported project builds the engine for a page's plain scripts. */
export const ENGINE_COPY = "public/engine/kaplay.js";
/** What the export writes around the game. */
export const SCAFFOLD = [
  ...["package.json", "index.html", "tsconfig.json", "README.md", ".gitignore"],
  ...["vite.config.ts", "vite.config.js", "kaplay-global.ts", "kaplay-types.d.ts", "kaboom.d.ts"],
  FIXES_FILE,
  ENGINE_COPY,
];

export const ZipManifestSchema = v.object({
  /** Version 1 has no `page`, all its files are in src/ and all its assets in public/. */
  version: v.picklist([1, ZIP_VERSION]),
  name: v.string(),
  template: v.string(),
  entry: v.string(),
  /** The checksum of the kit as it was exported, to notice changes to it. */
  kit: v.number(),
  /** From each path in the zip to the path in the project. */
  files: v.record(v.string(), v.string()),
  /** An asset that is both imported and loaded by its address is in the zip twice. */
  assets: v.record(v.string(), v.string()),
  /** The game's own page as it was, and the checksum of the index.html that was made of it. */
  page: v.optional(v.object({ path: v.string(), text: v.string(), exported: v.number() })),
});

export type ZipManifest = v.InferOutput<typeof ZipManifestSchema>;
