import { launch, type Frame, type KeyInput, type Page } from "puppeteer-core";
import { expect } from "vitest";
import { findFirefox } from "../../../tooling/browser.js";

/** The site is at a numeric address, so without DNS Firefox reaches nothing else. */
const NO_BACKGROUND_NETWORK = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "toolkit.telemetry.enabled": false,
};

export function launchFirefox() {
  return launch({
    browser: "firefox",
    executablePath: findFirefox(),
    // Headless Firefox has no WebGL on Linux.
    headless: false,
    defaultViewport: { width: 1366, height: 768 },
    timeout: 120_000,
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORK, "webgl.force-enabled": true },
  });
}

export const byId = (testId: string) => `[data-testid=${testId}]`;

export async function click(page: Page, selector: string) {
  await page.locator(selector).click();
}

export async function withControl(page: Page, key: KeyInput) {
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

export async function focusEditor(page: Page) {
  await page.locator(`${byId("editor")}[data-ready]`).click({ offset: { x: 200, y: 8 } });
}

/** The visible game's frame, once `condition` holds inside it. It follows reloads. */
export async function gameFrame(page: Page, condition: string): Promise<Frame> {
  let frame: Frame | null | undefined;
  const holds = async () => {
    frame = await (await page.$(`iframe${byId("game-frame")}`))?.contentFrame();
    return frame?.evaluate(`Boolean(${condition})`);
  };
  await expect.poll(() => holds().catch(String), { message: condition }).toBe(true);
  return frame!;
}

export function problemsOf(page: Page) {
  return page.$$eval(`li${byId("problem")}`, (items) =>
    items.map(({ dataset, textContent }) => ({
      kind: dataset.kind,
      line: Number(dataset.line),
      text: textContent,
    })),
  );
}

/** Through the real clipboard: Firefox gives a made-up paste event no data. */
export async function setCode(page: Page, text: string) {
  await focusEditor(page);
  await withControl(page, "a");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await withControl(page, "v");
}
