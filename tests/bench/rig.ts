import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { ROOT } from "../../tooling/paths.js";
import { siteHandler } from "../../tooling/serve.js";
import { launchBrowser } from "../e2e/support/browser.ts";
import { DIST } from "../e2e/support/site.ts";

export const GAMES = ["block-breaker", "match-three", "tower-defense"];

export interface Row {
  measure: string;
  figure: string;
  target: string;
  met: boolean;
}

export function median(values: number[]) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function ratioRow(measure: string, ours: number[], other: number[], most: number): Row {
  const ratio = median(ours) / median(other);
  const times = `${median(ours).toFixed(0)} ms against ${median(other).toFixed(0)} ms`;
  return {
    measure,
    figure: `${ratio.toFixed(2)}× (${times})`,
    target: `≤ ${most}×`,
    met: ratio <= most,
  };
}

export function limitRow(measure: string, value: number, most: number, unit: string): Row {
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  return { measure, figure, target: `≤ ${most} ${unit}`, met: value <= most };
}

/** Notes when the first frame that shows the game is drawn, on the page's own clock. */
const BARE_PROBE = `{
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) => request((time) => {
    const inScene = window._k?.game.root.children.length > 0;
    frame(time);
    if (inScene && _k.assets.loaded) {
      window.shownAt = performance.now();
      window.requestAnimationFrame = request;
    }
  });
}`;

/** Notes when each game frame takes its place on screen, and when each key went down. */
const PAGE_PROBE = `if (window === top) {
  window.shown = [];
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.dataset.testid === "game-frame")) shown.push(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-testid"] });
  for (const type of ["keydown", "pointermove", "pointerup"]) {
    addEventListener(type, (event) => (window.inputAt = event.timeStamp), true);
  }
}`;

/** A game's clock is its own, so the real one is kept. `hurry` makes a long play quick to record. */
const FRAME_PROBE = `{
  const [origin, now] = [performance.timeOrigin, performance.now.bind(performance)];
  const request = requestAnimationFrame.bind(window);
  let gained = 0;
  window.realNow = () => origin + now();
  window.requestAnimationFrame = (frame) => request((time) => frame(time + (gained += window.hurry ? 250 : 0)));
}`;

/** Each game bundled with Kaplay alone. */
async function buildBarePages(folder: string) {
  for (const game of GAMES) {
    const { outputFiles } = await build({
      entryPoints: [join(ROOT, "templates", game, "main.ts")],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    const script = join(folder, "assets", `${game}.js`);
    writeFileSync(script, outputFiles[0].contents);
    writeFileSync(`${script}.gz`, gzipSync(outputFiles[0].contents));
    writeFileSync(
      join(folder, `${game}.html`),
      `<!doctype html><meta charset="utf-8"><style>body{overflow:hidden}</style><body>
<script>${BARE_PROBE}</script><script type="module" src="assets/${game}.js"></script>`,
    );
  }
}

async function listen(folder: string) {
  const server = createServer(siteHandler(folder));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

async function newPage(browser: Browser, options: BrowserContextOptions) {
  const context = await browser.newContext({
    locale: "en-US",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(600_000);
  return context.newPage();
}

/** One browser, the production build and the bare pages, both behind the product's own server. */
export async function startRig() {
  const folder = mkdtempSync(join(tmpdir(), "recreo-bench-"));
  mkdirSync(join(folder, "assets"));
  await buildBarePages(folder);
  const [browser, site, bare] = await Promise.all([launchBrowser(), listen(DIST), listen(folder)]);
  const laptop = { viewport: { width: 1366, height: 768 } };

  async function blankPage() {
    const page = await newPage(browser, laptop);
    await page.addInitScript(PAGE_PROBE);
    await page.addInitScript(`if (window !== top) ${FRAME_PROBE}`);
    return page;
  }

  async function open(address: string) {
    const page = await blankPage();
    await page.goto(new URL(address, site.url).href, { waitUntil: "commit" });
    return page;
  }

  // The bare page draws as many pixels as the game's pane does.
  const sample = await open("?game=blank");
  const pane = (await sample.getByTestId("game-frame").boundingBox())!;
  const viewport = { width: Math.round(pane.width), height: Math.round(pane.height) };
  await close(sample);

  return {
    browser,
    url: site.url,
    blankPage,
    open,
    async openBare(game: string) {
      const page = await newPage(browser, { viewport });
      await page.goto(`${bare.url}${game}.html`, { waitUntil: "commit" });
      return page;
    },
    async stop() {
      await browser.close();
      for (const { server } of [site, bare]) server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

export const close = (page: Page) => page.context().close();

/** The value of an expression, once it has one. */
export async function valueOf(page: Pick<Page, "waitForFunction">, expression: string) {
  const handle = await page.waitForFunction(expression, undefined, { polling: 100 });
  return (await handle.jsonValue()) as number;
}

/** Lets the machine go quiet between samples, as it does while a student reads. */
export const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
