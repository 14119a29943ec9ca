import { ensureBrowser } from "./browser.js";
import { ROOT } from "./paths.js";
import { ensureBuilt } from "./setup.js";

ensureBuilt();
ensureBrowser();

// Node 20 cannot run TypeScript. Vite loads it as it does for the tests, with the same plugins.
const { createServer } = await import("vite");
const vite = await createServer({
  root: ROOT,
  appType: "custom",
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
try {
  await vite.ssrLoadModule("/tests/bench/run.ts", { fixStacktrace: true });
} finally {
  await vite.close();
}
