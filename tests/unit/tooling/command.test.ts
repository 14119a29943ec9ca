import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hashInputs } from "../../../tooling/inputs.js";
import { readOptions } from "../../../tooling/options.js";
import { ROOT } from "../../../tooling/paths.js";
import { addressesOf } from "../../../tooling/serve.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const WASM = "assets/compiler-abc123.wasm";

const folder = mkdtempSync(join(tmpdir(), "recreo-command-"));
const command = join(folder, manifest.bin.recreo);
const recreo = (...args: string[]) =>
  spawnSync(process.execPath, [command, ...args], { encoding: "utf8", timeout: 60_000 });
let server: ReturnType<typeof spawn>;
let address: string;

// Laid out as npm installs it: only the listed files and the run-time dependencies.
beforeAll(async () => {
  const scripts = manifest.files.filter((path: string) => path.endsWith(".js"));
  for (const path of ["package.json", ...scripts]) cpSync(join(ROOT, path), join(folder, path));
  for (const path of ["node_modules", "dist/assets"]) {
    mkdirSync(join(folder, path), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  }
  for (const path of ["index.html", "sw.js", "manifest.webmanifest", WASM]) {
    writeFileSync(join(folder, "dist", path), path);
  }
  writeFileSync(join(folder, "dist", `${WASM}.gz`), gzipSync(WASM));
  writeFileSync(join(folder, "dist", `${WASM}.br`), brotliCompressSync(WASM));

  server = spawn(process.execPath, [command, "--port", "0"], { stdio: ["ignore", "pipe", 2] });
  const [printed] = await once(server.stdout!, "data");
  address = /http:\S+/.exec(String(printed))![0];
});
afterAll(async () => {
  server.kill();
  await once(server, "exit");
  rmSync(folder, { recursive: true });
});

test("serves the site on loopback, whatever the query", async () => {
  expect(new URL(address).hostname).toBe("127.0.0.1");
  expect(await (await fetch(`${address}?game=blank`)).text()).toBe("index.html");
});

test.each([
  ["", "text/html;charset=utf-8", "no-cache"],
  ["sw.js", "text/javascript", "no-cache"],
  ["manifest.webmanifest", "application/manifest+json", "no-cache"],
  [WASM, "application/wasm", "max-age=31536000, immutable"],
])("/%s is %s, %s", async (path, type, caching) => {
  const { headers } = await fetch(address + path);
  expect([headers.get("content-type"), headers.get("cache-control")]).toEqual([type, caching]);
});

test.each([
  ["gzip, deflate, br", "br"],
  ["gzip, deflate", "gzip"],
  ["identity", null],
])("a browser that accepts %s gets %s", async (accepted, encoding) => {
  const response = await fetch(address + WASM, { headers: { "accept-encoding": accepted } });
  expect(response.headers.get("content-encoding")).toBe(encoding);
  expect(await response.text()).toBe(WASM);
});

test("odd requests neither leave the site nor stop the server", async () => {
  for (const path of ["..%2fpackage.json", "..%5cpackage.json", "%00", "%", "assets/gone.js"]) {
    const { status, headers } = await fetch(address + path);
    expect([status, headers.get("cache-control")]).toEqual([404, null]);
  }
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
  expect((await fetch(address, { headers: { range: "bytes=5-2" } })).status).toBe(200);
});

test("a busy port, a bad flag and --help are explained in both languages", () => {
  const says = (text: RegExp) => expect.stringMatching(text);
  expect(recreo("--port", new URL(address).port)).toMatchObject({
    status: 1,
    stderr: says(/está ocupado.*\n.*is in use/),
  });
  expect(recreo("--prot=1")).toMatchObject({ status: 2, stderr: says(/«--prot=1».*\n“--prot=1”/) });
  expect(recreo("--port", "70000")).toMatchObject({ status: 2, stderr: says(/«70000»/) });
  expect(recreo("--help")).toMatchObject({ status: 0, stdout: says(/Uso: recreo.*Usage: /s) });
});

test("a bare --host means every interface, and names the network's addresses", () => {
  const options = readOptions(["--host", "--port", "8000"]);
  expect(options).toEqual({ host: "0.0.0.0", port: 8000 });
  expect(readOptions(["--host", "[::1]"]).host).toBe("::1");
  const interfaces = (): any => ({
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [{ address: "192.0.2.7", family: "IPv4", internal: false }],
  });
  expect(addressesOf(options, interfaces)).toEqual([
    "http://127.0.0.1:8000/",
    "http://192.0.2.7:8000/",
  ]);
});

test("a build goes stale when a source changes, and not when the docs do", () => {
  const before = hashInputs(folder);
  writeFileSync(join(folder, "README.md"), "Words");
  expect(hashInputs(folder)).toBe(before);
  writeFileSync(join(folder, "index.html"), "<p>");
  expect(hashInputs(folder)).not.toBe(before);
});

test("the lock file ties no package to a registry", () => {
  expect(readFileSync(join(ROOT, "package-lock.json"), "utf8")).not.toContain('"resolved"');
});
