import { ensureDisplay, ensureFirefox } from "./browser.js";
import { ensureBuilt, run, runPackage } from "./setup.js";

ensureFirefox();
const xvfb = ensureDisplay();
// Starts this script again, now with a display.
if (xvfb) process.exit(run(xvfb, ["--auto-servernum", process.execPath, ...process.argv.slice(1)]));
ensureBuilt();
process.exit(runPackage("vitest", ["run", "--project=firefox", ...process.argv.slice(2)]));
