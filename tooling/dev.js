import { ensureInstalled, runPackage } from "./setup.js";

ensureInstalled();
process.exit(runPackage("vite", process.argv.slice(2)));
