import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { gameFrame, runSnippet, setCode, toolsReady } from "../support/workbench.ts";

const site = useSite();

async function testServer() {
  const hits: string[] = [];
  const server = createServer((request, response) => {
    hits.push(request.url!);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end("hello");
  });
  server.on("upgrade", (request, socket) => {
    hits.push(request.url!);
    socket.destroy();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { hits, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("game code reaches neither the page, nor its storage, nor the network", async () => {
  const { hits, url } = await testServer();
  const page = await site.open("?game=blank");
  await toolsReady(page);
  await page.evaluate(() => localStorage.setItem("secret", "1"));

  await runSnippet(
    page,
    `const loaded = (o: any) => new Promise((yes, no) => { o.onload = o.onopen = yes; o.onerror = no; });
const tries: Record<string, () => unknown> = {
  dom: () => parent.document.title,
  pageStorage: () => parent.localStorage.length,
  database: () => indexedDB.open("recreo"),
  cookie: () => document.cookie,
  topAddress: () => { top!.location.href = "${url}/top"; },
  fetch: () => fetch("${url}/fetch"),
  ownSite: () => fetch("${site.url()}", { mode: "no-cors" }),
  image: () => loaded(Object.assign(new Image(), { src: "${url}/image" })),
  script: () => loaded(document.body.appendChild(Object.assign(document.createElement("script"), { src: "${url}/script" }))),
  socket: () => loaded(new WebSocket("${url.replace("http", "ws")}/socket")),
};
const reached: string[] = [];
for (const name in tries) { try { await tries[name](); reached.push(name); } catch {} }
if (localStorage.getItem("secret") !== null) reached.push("secret");
if (open("${url}/popup")) reached.push("popup");
Object.assign(window, { reached });`,
  );
  const frame = await gameFrame(page, "window.reached");
  expect(await frame.evaluate("window.reached")).toEqual([]);

  await setCode(page, `kaplay();\nwait(0.1, () => { location.href = "${url}/navigate"; });`);
  await page.locator("[data-cover=navigated]").waitFor();
  await runSnippet(page, "");

  // The server does answer a page that is allowed to ask.
  const control = await page.context().newPage();
  await control.goto(`${url}/control`);
  expect(hits.filter((hit) => hit !== "/favicon.ico")).toEqual(["/control"]);
});
