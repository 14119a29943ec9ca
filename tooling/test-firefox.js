import { ensureFirefox } from "./browser.js";
import { ensureBuilt, runPackage } from "./setup.js";

ensureFirefox();
ensureBuilt();
process.exit(runPackage("vitest", ["run", "--project=firefox", ...process.argv.slice(2)]));
