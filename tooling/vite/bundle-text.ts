import { resolve } from "node:path";
import { build, type BuildOptions } from "esbuild";

/** An entry and what it imports, as one text. `watch` is told of each file that went in. */
export async function bundleText(
  entry: string,
  options: BuildOptions,
  watch: (path: string) => void,
): Promise<{ text: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    charset: "utf8",
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  // The dev server takes a relative path here for the name of a package.
  for (const input of inputs) watch(resolve(input));
  return { text: outputFiles[0]?.text ?? "", inputs };
}
