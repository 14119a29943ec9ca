// The `recreo` field in an exported zip's package.json: what makes it the same project again.

import * as v from "valibot";

export const ZIP_VERSION = 1;
export const KIT_FILE = "common.ts";

export const ZipManifestSchema = v.object({
  version: v.literal(ZIP_VERSION),
  name: v.string(),
  template: v.string(),
  entry: v.string(),
  /** The checksum of the kit as it was exported, to notice changes to it. */
  kit: v.number(),
  /** From each path in the zip to the path in the project. */
  files: v.record(v.string(), v.string()),
  assets: v.record(v.string(), v.string()),
});

export type ZipManifest = v.InferOutput<typeof ZipManifestSchema>;
