import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|js|css|json|svg|wasm|ttf|txt|webmanifest)$/;
const SMALLEST_BYTES = 1024;
/** Above this, the strongest settings would hold up every build for a few per cent. */
const LARGE_BYTES = 1024 * 1024;

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  if (bytes.length < SMALLEST_BYTES) return;
  const level = bytes.length > LARGE_BYTES ? 6 : 9;
  const params = { [constants.BROTLI_PARAM_QUALITY]: level };
  await Promise.all([
    promisify(gzip)(bytes, { level }).then((packed) => writeFile(`${path}.gz`, packed)),
    promisify(brotliCompress)(bytes, { params }).then((packed) => writeFile(`${path}.br`, packed)),
  ]);
}

/** Puts a .gz and a .br beside each file. Browsers ask for brotli only in a secure context. */
export function compress(): Plugin {
  let folder = "";
  let written = false;
  return {
    name: "recreo:compress",
    apply: "build",
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    writeBundle: () => void (written = true),
    closeBundle: {
      // After the service worker has been written.
      order: "post",
      sequential: true,
      async handler() {
        if (!written) return;
        const names = await readdir(folder, { recursive: true });
        const paths = names.filter((name) => COMPRESSIBLE.test(name));
        await Promise.all(paths.map((name) => compressFile(join(folder, name))));
      },
    },
  };
}
