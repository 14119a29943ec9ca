import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { DIST } from "../../../tooling/paths.js";

export { DIST };
const SUB_PATH = "/school/recreo";

/** Serves the production build on loopback, under a sub-path, as any static host might. */
export async function serveSite(folder = DIST) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
