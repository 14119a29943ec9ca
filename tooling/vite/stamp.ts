import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { hashInputs, STAMP } from "../inputs.js";

/** Marks a finished build, so that `npm start` and `npm test` need not repeat it. Goes last. */
export function stamp(): Plugin {
  let path = "";
  let hash = "";
  let written = false;
  return {
    name: "recreo:stamp",
    apply: "build",
    configResolved({ root, build }) {
      path = resolve(root, build.outDir, STAMP);
      hash = hashInputs(root);
    },
    writeBundle: () => void (written = true),
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        if (written) writeFileSync(path, hash);
      },
    },
  };
}
