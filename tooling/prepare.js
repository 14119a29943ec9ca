// npm runs this for `npm pack` and for an install from git, which both need the built site,
// and also after a plain install in a clone, which does not.

import { realpathSync } from "node:fs";
import { ROOT } from "./paths.js";
import { ensureBuilt } from "./setup.js";

const { npm_command, npm_config_global, npm_config_local_prefix = "." } = process.env;

const packaging =
  ["pack", "publish", "link"].includes(npm_command ?? "") ||
  npm_config_global === "true" ||
  realpathSync(npm_config_local_prefix) !== realpathSync(ROOT);

if (packaging) ensureBuilt();
