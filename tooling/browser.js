import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ensureBuilt, run, runPackage } from "./setup.js";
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

/** @type {Places} */
const WEBKIT_DRIVER = {
  setting: "RECREO_WEBKIT_DRIVER",
  commands: ["WebKitWebDriver"],
  mac: [],
  windows: [],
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

/** The path of WebKitGTK's WebDriver server, which starts the browser itself. */
export function findWebKitDriver() {
  return find(WEBKIT_DRIVER);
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

export function ensureWebKit() {
  if (findWebKitDriver()) return;
  installFromDebian(["webkit2gtk-driver"]);
  if (findWebKitDriver()) return;
  fail({
    es: "Estas pruebas necesitan WebKitGTK, que solo existe en Linux. Instálalo (en Debian: sudo apt install webkit2gtk-driver) o pon la ruta de WebKitWebDriver en RECREO_WEBKIT_DRIVER.",
    en: "These tests need WebKitGTK, which exists only on Linux. Install it (on Debian: sudo apt install webkit2gtk-driver), or put the path of WebKitWebDriver in RECREO_WEBKIT_DRIVER.",
  });
}

/**
 * On Linux, Firefox and WebKit have WebGL only with a display and Mesa. Gives the command that provides a
 * virtual display, or nothing where there is a real one.
 */
function ensureDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY, PATH = "" } = process.env;
  if (process.platform !== "linux" || DISPLAY || WAYLAND_DISPLAY) return undefined;
  const findXvfb = () => within(PATH.split(delimiter), ["xvfb-run"]).find(existsSync);
  const packages = ["xvfb", "xauth", "libegl1", "libgl1", "libgles2", "libgl1-mesa-dri"];
  if (!findXvfb()) installFromDebian(packages);
  return (
    findXvfb() ??
    fail({
      es: `El navegador necesita una pantalla para usar WebGL. En Debian: sudo apt install ${packages.join(" ")}`,
      en: `The browser needs a display for WebGL. On Debian: sudo apt install ${packages.join(" ")}`,
    })
  );
}

/**
 * Runs the tests of a browser that needs a display, and exits.
 * @param {string} project Its name in vite.config.ts.
 */
export function testWithDisplay(project) {
  const xvfb = ensureDisplay();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1440x900x24"];
  // Starts the same script again, now with a display.
  if (xvfb) process.exit(run(xvfb, [...screen, process.execPath, ...process.argv.slice(1)]));
  ensureBuilt();
  process.exit(runPackage("vitest", ["run", `--project=${project}`, ...process.argv.slice(2)]));
}
