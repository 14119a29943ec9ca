// npm runs this for `npm pack` and for an install from git, which both need the built site,
// and also after a plain install in a clone, which does not.

import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./paths.js";
import { ensureBuilt } from "./setup.js";

const { env } = process;
const root = realpathSync(ROOT);
const isGlobal = env.npm_config_global === "true";

/**
 * For `npm install --global <git URL>`, npm prepares its temporary clone with a second npm that
 * inherits `--global` and links the clone where the package belongs. The package would be
 * unpacked through that link and deleted with the clone, so the link becomes a folder again.
 */
function undoLinkToTemporaryClone() {
  const isSecondNpm = Boolean(env._PACOTE_NO_PREPARE_);
  if (isSecondNpm || !basename(root).startsWith("git-clone")) return;
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const place = join(env.npm_config_global_prefix ?? "", modules, "recreo");
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}

const packaging =
  isGlobal ||
  ["pack", "publish", "link"].includes(env.npm_command ?? "") ||
  realpathSync(env.npm_config_local_prefix ?? ".") !== root;

if (packaging) ensureBuilt();
if (isGlobal) undoLinkToTemporaryClone();
