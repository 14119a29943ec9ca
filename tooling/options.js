import { parseArgs } from "node:util";
import { fail } from "./terminal.js";

/** Browsers keep work by address, so the port must be the same every day. */
const DEFAULT_PORT = 7326;
const LOOPBACK = "127.0.0.1";
export const ALL_INTERFACES = "0.0.0.0";

const HELP = `Uso: recreo [--port <número>] [--host [dirección]]

  --port <número>     El puerto (${DEFAULT_PORT} si no lo indicas; 0 elige uno libre)
  --host              Sirve a toda la red, para un aula, y muestra sus direcciones
  --host <dirección>  Sirve solo en esa dirección (${LOOPBACK} si no la indicas)
  --help              Muestra esta ayuda

El navegador guarda el trabajo por dirección: usa siempre la misma, con el mismo puerto.

Usage: recreo [--port <number>] [--host [address]]

  --port <number>     The port (${DEFAULT_PORT} unless given; 0 picks a free one)
  --host              Serve the whole network, for a classroom, and print its addresses
  --host <address>    Serve on that address only (${LOOPBACK} unless given)
  --help              Show this help

Browsers keep work by address: always use the same one, with the same port.`;

/** @typedef {{ port: number, host: string }} Options */

/** @param {string} text */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  return fail(
    {
      es: `--port necesita un número de 0 a 65535, no «${text}».`,
      en: `--port needs a number from 0 to 65535, not “${text}”.`,
    },
    2,
  );
}

/**
 * Ends the process on `--help` and on a mistake.
 * @param {string[]} args
 * @returns {Options}
 */
export function readOptions(args) {
  // `parseArgs` has no option whose value may be left out.
  const spelled = args.map((arg, index) =>
    arg === "--host" && (args[index + 1] ?? "-").startsWith("-") ? `--host=${ALL_INTERFACES}` : arg,
  );
  const { tokens } = parseArgs({
    args: spelled,
    options: {
      port: { type: "string", short: "p" },
      host: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
    strict: false,
    tokens: true,
  });
  const options = { port: DEFAULT_PORT, host: LOOPBACK };
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    const name = token.kind === "option" ? token.name : "";
    if (name === "help") {
      console.log(HELP);
      process.exit(0);
    } else if (name === "port") {
      options.port = readPort(token.value ?? "");
    } else if (name === "host" && token.value) {
      options.host = token.value.replace(/^\[(.*)\]$/, "$1");
    } else {
      const typed = spelled[token.index];
      fail(
        {
          es: `No se entiende «${typed}». Las opciones son --port, --host y --help.`,
          en: `“${typed}” is not understood. The options are --port, --host and --help.`,
        },
        2,
      );
    }
  }
  return options;
}
