// Keeps today's starters, in both languages, so that links made against them open for ever.
//
//   node tooling/keep-starters.js              every template
//   node tooling/keep-starters.js blank        only the templates named
//   node tooling/keep-starters.js --links      and add real links against each as fixtures

import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { commentTableOf } from "./spanish-comments.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TEMPLATES = join(ROOT, "templates");
const RELEASED = join(TEMPLATES, "released");
const FIXTURES = join(ROOT, "tests/fixtures/links");

function keep(/** @type {string} */ name, /** @type {string} */ source) {
  const path = join(RELEASED, name);
  if (existsSync(path)) {
    if (readFileSync(path, "utf8") === source) return;
    throw new Error(`${name} is kept with another text. Restore it, or change the starter again.`);
  }
  writeFileSync(path, source);
  const digest = createHash("sha256").update(source).digest("hex");
  appendFileSync(join(RELEASED, "SHA256SUMS"), `${digest}  ${name}\n`);
  console.log(`Kept templates/released/${name}`);
}

/** A game, a play-only game with more files, and a hand-in. */
function samples(/** @type {string} */ template, /** @type {string} */ source) {
  const code = (/** @type {string} */ text) => ({ entry: "main.ts", files: { "main.ts": text } });
  const changed = source.replace(/ = \d+;/, " = 20;");
  const longer = `${changed}\n// ¿Ñu? 🎮 100% #&+\ndebug.log("hola");\n`;
  const project = { name: "", template, ...code(changed), assets: {} };
  const files = { "main.ts": longer, "lib/ñu.js": "export const LEGS = 4;\r\n" };
  const assets = { "sprites/dot.png": Uint8Array.of(137, 80, 78, 71, 0, 255) };
  const steps = [{ passed: code(changed), hints: 1 }, { passed: code(longer), answer: "Sí" }, {}];
  const figures = [{ label: "20", metric: "score", games: 30, mean: 1.5, low: 1, high: 2 }];
  const progress = { sample: { steps, figures } };
  return [
    { kind: "game", project, playOnly: false },
    { kind: "game", project: { ...project, name: "Ñu", files, assets }, playOnly: true },
    { kind: "hand-in", handIn: { student: "=1+1", project, progress } },
  ];
}

const { values, positionals } = parseArgs({
  options: { links: { type: "boolean" } },
  allowPositionals: true,
});
const all = readdirSync(TEMPLATES).filter((name) => existsSync(join(TEMPLATES, name, "main.ts")));
const unknown = positionals.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no template "${unknown}". There are: ${all.join(", ")}.`);
  process.exit(1);
}

// The link code finds its starters by `import.meta.glob`, so it has to run through Vite.
const vite = await createServer({
  root: ROOT,
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const load = (/** @type {string} */ file) => vite.ssrLoadModule(`/src/${file}`);

const { starterHash } = /** @type {typeof import("../src/catalog/starter-hash.ts")} */ (
  await load("catalog/starter-hash.ts")
);
const { translateComments } = /** @type {typeof import("../src/catalog/comments/translate.ts")} */ (
  await load("catalog/comments/translate.ts")
);
const starters = (positionals.length > 0 ? positionals : all).flatMap((template) => {
  const english = readFileSync(join(TEMPLATES, template, "main.ts"), "utf8");
  const spanish = translateComments(english, commentTableOf(join(TEMPLATES, template)));
  return [english, spanish].map((source) => ({
    template,
    source,
    name: `${template}.${starterHash(source)}`,
  }));
});
for (const { name, source } of starters) keep(`${name}.txt`, source);

if (values.links) {
  const { encodeLink } = /** @type {{ encodeLink(shared: unknown): Promise<string> }} */ (
    await load("formats/link/link.ts")
  );
  for (const { template, name, source } of starters) {
    const links = [];
    for (const shared of samples(template, source)) {
      // A digest stands for the expected value, which would be several copies of the starter.
      const sha256 = createHash("sha256").update(JSON.stringify(shared)).digest("hex");
      links.push({ fragment: await encodeLink(shared), sha256 });
    }
    const file = `${name}.v${links[0]?.fragment.charAt("RecreoV".length)}.json`;
    if (existsSync(join(FIXTURES, file))) continue;
    writeFileSync(join(FIXTURES, file), `${JSON.stringify(links, null, 2)}\n`);
    console.log(`Added tests/fixtures/links/${file}`);
  }
}
await vite.close();
