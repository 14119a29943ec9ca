// WebKitGTK speaks plain W3C WebDriver, which neither Playwright nor Puppeteer does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { vi } from "vitest";
import { findWebKitDriver } from "../../../tooling/browser.js";

/** A frozen page never answers. */
const LONGEST_REQUEST_MS = 90_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts a browser with empty storage. `send` posts a command, or gets a value if it has no body. */
export async function startSession() {
  const port = await freePort();
  // In a process group of its own, which the browser and its helpers join.
  const driver = spawn(findWebKitDriver()!, [`--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const end = () => {
    process.off("exit", end);
    process.kill(-driver.pid!, "SIGKILL");
  };
  process.once("exit", end);

  async function request(path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(LONGEST_REQUEST_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => request("status"), LONGEST_REQUEST_MS);
    const { sessionId } = await request("session", { capabilities: {} });
    const send = (path: string, body?: object) => request(`session/${sessionId}/${path}`, body);
    return { send, end };
  } catch (error) {
    end();
    throw error;
  }
}
