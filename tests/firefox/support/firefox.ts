import { launch, type BrowserContext } from "puppeteer-core";
import { findFirefox } from "../../../tooling/browser.js";
import { byId, type Key, type Tab } from "../../support/main-job.ts";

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

export async function launchFirefox(): Promise<Tab> {
  const browser = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    // Headless Firefox has no WebGL on Linux.
    headless: false,
    defaultViewport: { width: 1366, height: 768 },
    timeout: 120_000,
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORK, "webgl.force-enabled": true },
  });
  return tabIn(browser.defaultBrowserContext(), () => browser.close());
}

async function tabIn(context: BrowserContext, close: () => Promise<unknown>): Promise<Tab> {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const { keyboard } = page;

  async function withControl(key: Key | "v") {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await keyboard.down(modifier);
    await keyboard.press(key);
    await keyboard.up(modifier);
  }

  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async inGame(expression) {
      const frame = await (await page.$(`iframe${byId("game-frame")}`))!.contentFrame();
      return frame.evaluate(expression);
    },
    click: (selector) => page.locator(selector).click(),
    async press(...keys) {
      for (const key of keys) await keyboard.press(key);
    },
    withControl,
    type: (text) => keyboard.type(text),
    // Through the real clipboard: Firefox gives a made-up paste event no data.
    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await withControl("v");
    },
    async elsewhere() {
      const other = await context.browser().createBrowserContext();
      return tabIn(other, () => other.close().then(() => page.bringToFront()));
    },
    close,
  };
}
