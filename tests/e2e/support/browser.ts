import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { findBrowser } from "../../../tooling/browser.js";
import { serveSite } from "./site.ts";

const SCHOOL_LAPTOP = { viewport: { width: 1366, height: 768 }, locale: "en-US" };

function launchOptions(args: string[]) {
  return {
    executablePath: findBrowser(),
    // Machines without a graphics card need the software WebGL.
    args: ["--enable-unsafe-swiftshader", ...args],
  };
}

export function launchBrowser(args: string[] = []) {
  return chromium.launch(launchOptions(args));
}

/** Games get some 15 frames a second, as on a slow laptop: at 60, software WebGL takes a whole core. */
const SLOW_SCREEN = `if (window !== top) {
  const request = requestAnimationFrame.bind(window), later = setTimeout.bind(window);
  window.requestAnimationFrame = (callback) => later(() => request(callback), 50);
}`;

/** Work that pays off only in a long visit, and doubles the cost of each new profile. */
const SHORT_VISITS = [
  // Optimising the compiler's 14 MB of WebAssembly.
  "--js-flags=--liftoff-only",
  // The browser's own toolbar. This switch replaces Playwright's, so the rest repeats its list.
  `--disable-features=${[
    ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"],
    ...["WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
    ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
    ...["HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding"],
    ...["SuppressFullscreenFromUnfocusedView", "OptimizationHints", "NetworkTimeServiceQuerying"],
    ...["AimEnabled", "PreconnectToSearch", "Translate"],
  ].join()}`,
];

/** A profile that is not a private window, as all others here are. It is closed when the test ends. */
export async function lastingProfile() {
  const context = await chromium.launchPersistentContext("", {
    ...launchOptions(SHORT_VISITS),
    ...SCHOOL_LAPTOP,
  });
  onTestFinished(() => context.close());
  return prepared(context);
}

async function prepared(context: BrowserContext) {
  await context.addInitScript(SLOW_SCREEN);
  context.setDefaultTimeout(60_000);
  return context;
}

/** One browser and one server for a test file. What a test opens is closed when it ends. */
export function useSite(args: string[] = []) {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser([...SHORT_VISITS, ...args]), serveSite()]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  async function newContext(options: BrowserContextOptions) {
    return prepared(
      await browser.newContext({ ...SCHOOL_LAPTOP, serviceWorkers: "block", ...options }),
    );
  }

  /** A clean profile on a school laptop. */
  async function profile(options: BrowserContextOptions = {}) {
    const context = await newContext(options);
    onTestFinished(() => context.close());
    return context;
  }

  /** A page for a `beforeAll`, which its tests share and its `afterAll` closes. */
  async function openShared(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await (await newContext(options)).newPage();
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  async function open(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await (await profile(options)).newPage();
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  return { profile, open, openShared, url: (address = "") => new URL(address, server.url).href };
}
