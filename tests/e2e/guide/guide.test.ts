import { expect, onTestFinished, test } from "vitest";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { serveSite } from "../support/site.ts";

const site = useSite();

test("the gallery leads to the guide, which follows the language, prints whole and opens exercises", async () => {
  const page = await site.open("", { viewport: { width: 1366, height: 657 } });
  await page.getByRole("link", { name: "Teacher's guide" }).click();
  await page.getByRole("heading", { name: "A first lesson in ten minutes" }).waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByRole("button", { name: "What each exercise teaches" }).click();
  expect(await page.locator("h2:focus").innerText()).toBe("What each exercise teaches");

  await page.emulateMedia({ media: "print" });
  const printed = await page.evaluate(() => document.documentElement.scrollHeight);
  expect(printed).toBeGreaterThan(4000);
  expect(await page.getByRole("button").count()).toBe(0);
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("button", { name: "Español" }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole("heading", { name: "Una primera clase en diez minutos" }).waitFor();
  await page.locator(".app.narrow").waitFor();
  expect(await page.locator("main").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.getByRole("link", { name: "?exercise=max-angle" }).click();
  await page.locator("[data-exercise=max-angle]").getByText("Comprobar").waitFor();
});

test("the guide opens with no network, though it was never visited", async () => {
  const server = await serveSite();
  onTestFinished(async () => void (await server.close()));
  const page = await site.open(server.url, { serviceWorkers: "allow" });
  await page.getByText("Ready to work offline", { exact: true }).waitFor();
  await server.close();
  await page.goto(`${server.url}?guide&lang=es`);
  await page.getByRole("heading", { name: "Classroom, Moodle y Teams" }).waitFor();
});
