import { ensureBrowser } from "./browser.js";
import { ensureBuilt, ensureInstalled, runPackage } from "./setup.js";

const args = process.argv.slice(2);
// Vitest adds up its project filters, so ours would widen the caller's.
if (!args.some((arg) => arg.startsWith("--project"))) {
  args.push("--project=unit", "--project=content", "--project=e2e");
}

ensureInstalled();
ensureBrowser();
ensureBuilt();
process.exit(runPackage("vitest", ["run", ...args]));
