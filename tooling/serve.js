import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { ALL_INTERFACES } from "./options.js";
import { bilingual, fail } from "./terminal.js";

/** @typedef {import("./options.js").Options} Options */

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function siteHandler(folder) {
  const files = sirv(folder, {
    // Looks at the disk on each request, so a new build needs no restart.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const hashed = path.startsWith("/assets/");
      response.setHeader("Cache-Control", hashed ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // sirv throws on a backwards range, and nothing on the site is fetched in parts.
    delete request.headers.range;
    files(request, response);
  };
}

/**
 * What to type into a browser, this computer's own address first.
 * @param {Options} options
 */
export function addressesOf({ host, port }, interfaces = networkInterfaces) {
  const hosts = [host];
  if (host === ALL_INTERFACES || host === "::") {
    const cards = Object.values(interfaces()).flatMap((card) => card ?? []);
    const outside = cards.filter(({ family, internal }) => family === "IPv4" && !internal);
    hosts.splice(0, 1, "127.0.0.1", ...outside.map(({ address }) => address));
  }
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {Options} options
 */
function explain({ code, message }, { host, port }) {
  if (code === "EADDRINUSE") {
    return {
      es: `El puerto ${port} está ocupado, quizá por otro Recreo. Ciérralo o elige otro puerto con --port.`,
      en: `Port ${port} is in use, perhaps by another Recreo. Close it, or pick another port with --port.`,
    };
  }
  if (code === "EACCES") {
    return {
      es: `No tienes permiso para usar el puerto ${port}. Elige uno mayor que 1023 con --port.`,
      en: `You are not allowed to use port ${port}. Pick one above 1023 with --port.`,
    };
  }
  return {
    es: `No se puede servir en «${host}» (${message}). Usa una dirección de este equipo, o --host sin nada más.`,
    en: `Cannot serve on “${host}” (${message}). Use an address of this computer, or --host by itself.`,
  };
}

/**
 * @param {string} folder
 * @param {Options} options
 */
export function serve(folder, options) {
  if (!existsSync(join(folder, "index.html"))) {
    fail({
      es: `Falta el sitio compilado en ${folder}. Ejecuta «npm start» en la carpeta de Recreo.`,
      en: `The built site is missing from ${folder}. Run “npm start” in Recreo's folder.`,
    });
  }
  const server = createServer(siteHandler(folder));
  server.on("error", (error) => fail(explain(error, options)));
  server.listen(options.port, options.host, () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const [own, ...network] = addressesOf({ ...options, port });
    const lines = ["", bilingual({ es: "Recreo está listo en:", en: "Recreo is ready at:" })];
    lines.push(`\n  ${own}\n`);
    if (network.length > 0) {
      lines.push(bilingual({ es: "Desde otros equipos de la red:", en: "From the network:" }));
      lines.push("", ...network.map((address) => `  ${address}`), "");
    }
    lines.push(bilingual({ es: "Pulsa Ctrl+C para parar.", en: "Press Ctrl+C to stop." }));
    console.log(lines.join("\n"));
  });
}
