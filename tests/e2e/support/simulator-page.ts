import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scripts } from "../../../tooling/vite/scripts.ts";
import { launchBrowser } from "./browser.ts";
import { serveSite } from "./site.ts";

declare global {
  /** What `simulator-page/main.ts` offers. */
  const sim: any;
}

/** Builds and serves `simulator-page/`, and gives the function that opens it. */
export function useSimulatorPage() {
  const outDir = mkdtempSync(join(tmpdir(), "recreo-simulator-"));
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveSite>>;

  beforeAll(async () => {
    await build({
      configFile: false,
      logLevel: "error",
      root: fileURLToPath(new URL("./simulator-page", import.meta.url)),
      base: "./",
      plugins: [scripts()],
      build: { outDir, target: "es2022", reportCompressedSize: false },
    });
    [browser, server] = await Promise.all([launchBrowser(), serveSite(outDir)]);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  });

  return async () => {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(server.url);
    return page;
  };
}
