import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { run, runPackage } from "./setup.js";
import { fail, say } from "./terminal.js";

/** @typedef {{ setting: string, commands: string[], mac: string[], windows: string[] }} Places */

/** @type {Places} */
const CHROMIUM = {
  setting: "RECREO_BROWSER",
  commands: [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chromium-browser",
  ],
  mac: ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (name) => `${name}.app/Contents/MacOS/${name}`,
  ),
  windows: [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ],
};

/** @type {Places} */
const FIREFOX = {
  setting: "RECREO_FIREFOX",
  commands: ["firefox-esr", "firefox"],
  mac: ["Firefox.app/Contents/MacOS/firefox"],
  windows: ["Mozilla Firefox/firefox.exe"],
};

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} names
 */
function within(folders, names) {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
}

/** @param {Places} places */
function find({ setting, commands, mac, windows }) {
  const { env } = process;
  const chosen = env[setting];
  if (chosen && !existsSync(chosen)) {
    fail({
      es: `${setting} apunta a «${chosen}», que no existe.`,
      en: `${setting} points to “${chosen}”, which does not exist.`,
    });
  }
  return [
    ...(chosen ? [chosen] : []),
    ...within((env.PATH ?? "").split(delimiter), commands),
    ...within(["/Applications", join(homedir(), "Applications")], mac),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], windows),
  ].find(existsSync);
}

function findDownloaded() {
  /** @type {typeof import("playwright-core")} */
  const { chromium } = createRequire(import.meta.url)("playwright-core");
  return [chromium.executablePath()].find(existsSync);
}

/** The path of an installed Chrome, Chromium or Edge, or else of Playwright's download. */
export function findBrowser() {
  return find(CHROMIUM) ?? findDownloaded();
}

/** The path of an installed Firefox. */
export function findFirefox() {
  return find(FIREFOX);
}

/**
 * Does nothing unless this is root on Debian or one of its kin.
 * @param {string[]} packages
 */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  const names = packages.join(", ");
  say({ es: `Instalando ${names} con apt…`, en: `Installing ${names} with apt…` });
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const patient = ["-qq", "-o", "DPkg::Lock::Timeout=300", "-o", "Acquire::Retries=3"];
  // One broken source fails the update, and the install may work all the same.
  run("apt-get", [...patient, "update"], { env });
  run("apt-get", [...patient, "install", "-y", "--no-install-recommends", ...packages], { env });
}

export function ensureBrowser() {
  if (findBrowser()) return;
  installFromDebian(["chromium"]);
  if (findBrowser()) return;
  say({ es: "Descargando Chromium con Playwright…", en: "Downloading Chromium with Playwright…" });
  runPackage("playwright-core", ["install", "--no-shell", "chromium"]);
  if (findBrowser()) return;
  fail({
    es: "Las pruebas necesitan Chrome, Chromium o Edge. Instala uno (en Debian: sudo apt install chromium) o pon su ruta en RECREO_BROWSER.",
    en: "The tests need Chrome, Chromium or Edge. Install one (on Debian: sudo apt install chromium), or put its path in RECREO_BROWSER.",
  });
}

/** Playwright's Firefox is patched, so it is no stand-in for the one that schools have. */
export function ensureFirefox() {
  if (findFirefox()) return;
  installFromDebian(["firefox-esr"]);
  if (findFirefox()) return;
  fail({
    es: "Estas pruebas necesitan Firefox. Instálalo (en Debian: sudo apt install firefox-esr) o pon su ruta en RECREO_FIREFOX.",
    en: "These tests need Firefox. Install it (on Debian: sudo apt install firefox-esr), or put its path in RECREO_FIREFOX.",
  });
}

/**
 * On Linux, Firefox has WebGL only with a display and Mesa. Gives the command that provides a
 * virtual display, or nothing where there is a real one.
 */
export function ensureDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY, PATH = "" } = process.env;
  if (process.platform !== "linux" || DISPLAY || WAYLAND_DISPLAY) return undefined;
  const findXvfb = () => within(PATH.split(delimiter), ["xvfb-run"]).find(existsSync);
  const packages = ["xvfb", "xauth", "libegl1", "libgl1", "libgles2", "libgl1-mesa-dri"];
  if (!findXvfb()) installFromDebian(packages);
  return (
    findXvfb() ??
    fail({
      es: `Firefox necesita una pantalla para usar WebGL. En Debian: sudo apt install ${packages.join(" ")}`,
      en: `Firefox needs a display for WebGL. On Debian: sudo apt install ${packages.join(" ")}`,
    })
  );
}
