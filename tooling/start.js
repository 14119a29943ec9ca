import { readOptions } from "./options.js";
import { DIST } from "./paths.js";
import { ensureBuilt } from "./setup.js";

const options = readOptions(process.argv.slice(2));
ensureBuilt();
// Imported late: what it needs may only just have been installed.
const { serve } = await import("./serve.js");
serve(DIST, options);
