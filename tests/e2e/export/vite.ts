import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { createServer } from "vite";
import { onTestFinished } from "vitest";
import { serveSite } from "../support/site.ts";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "recreo-export-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** An exported zip on disk, with this repository's packages installed. */
export function unpack(zip: Uint8Array) {
  const root = temporaryFolder();
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const run = (tool: string, ...args: string[]) =>
    promisify(execFile)(process.execPath, [resolve("node_modules", tool), ...args], { cwd: root });
  return {
    /** What `npm run check` prints. */
    check: async () => (await run("typescript/bin/tsc").catch((failure) => failure)).stdout,
    /** Gives the address at which `npm run dev` serves it. */
    async develop() {
      const server = await createServer({
        root,
        cacheDir: join(root, ".vite"),
        logLevel: "warn",
        server: { host: "127.0.0.1", port: 0 },
      });
      onTestFinished(() => server.close());
      return (await server.listen()).resolvedUrls!.local[0];
    },
    /** Builds it, and gives the address at which the build is served. */
    async publish() {
      await run("vite/bin/vite.js", "build");
      const server = await serveSite(join(root, "dist"));
      onTestFinished(async () => void (await server.close()));
      return server.url;
    },
  };
}
