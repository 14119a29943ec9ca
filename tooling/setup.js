// Runs before anything is installed, so it may import only Node's own modules.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashInputs, STAMP } from "./inputs.js";
import { DIST, ROOT } from "./paths.js";
import { fail, say } from "./terminal.js";

/** @typedef {import("node:child_process").SpawnSyncOptions} SpawnOptions */

/** @type {SpawnOptions} */
const TO_STDERR = { stdio: ["inherit", 2, 2] };

/**
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {number} The exit status.
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) console.error(error.message);
  return status ?? 1;
}

/** @param {string} folder */
function manifest(folder) {
  const path = join(ROOT, folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/**
 * Runs the command of an installed package. Windows cannot start its shim without a shell.
 * @param {string} name
 * @param {string[]} args
 * @param {SpawnOptions} options
 */
export function runPackage(name, args, options = {}) {
  const folder = join("node_modules", name);
  return run(process.execPath, [join(ROOT, folder, manifest(folder).bin[name]), ...args], options);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // `engines` in package.json, which a test holds to what the dependencies accept.
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24) return;
  fail({
    es: `Recreo necesita Node 20 (desde el 20.19), 22 (desde el 22.13), o 24 o posterior, y este es el ${process.versions.node}. Descárgalo de https://nodejs.org.`,
    en: `Recreo needs Node 20 (from 20.19), 22 (from 22.13), or 24 or later, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
  });
}

function isInstalled() {
  const { dependencies, devDependencies } = manifest(".");
  const lock = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  return (
    // npm writes this last, so an install that was cut short lacks it.
    existsSync(join(ROOT, "node_modules/.package-lock.json")) &&
    Object.keys({ ...dependencies, ...devDependencies })
      .map((name) => `node_modules/${name}`)
      .every((folder) => manifest(folder).version === (lock.packages[folder]?.version ?? ""))
  );
}

export function ensureInstalled() {
  checkNode();
  if (isInstalled()) return;
  say({ es: "Instalando las dependencias…", en: "Installing dependencies…" });
  // The npm that started this script passes its own settings down, `--global` among them.
  const args = ["install", "--no-save", "--include=dev", "--ignore-scripts", "--no-audit"];
  args.push("--no-fund", "--global=false", "--location=project", "--dry-run=false", "--prefix=.");
  const npm = process.env.npm_execpath;
  const status = npm?.endsWith("npm-cli.js")
    ? run(process.execPath, [npm, ...args], TO_STDERR)
    : run(`npm ${args.join(" ")}`, [], { ...TO_STDERR, shell: true });
  if (status === 0) return;
  fail({
    es: "No se pudieron instalar las dependencias. Revisa la conexión y el mensaje de npm de arriba.",
    en: "The dependencies could not be installed. Check the connection, and npm's message above.",
  });
}

/** Installs first, if need be. */
export function ensureBuilt() {
  ensureInstalled();
  const stamp = join(DIST, STAMP);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hashInputs(ROOT)) return;
  say({ es: "Compilando el sitio…", en: "Building the site…" });
  const env = { ...process.env, NODE_ENV: "production" };
  if (runPackage("vite", ["build", "--logLevel=warn"], { ...TO_STDERR, env }) === 0) return;
  fail({
    es: "No se pudo compilar el sitio. La causa está arriba.",
    en: "The site could not be built. The cause is above.",
  });
}
