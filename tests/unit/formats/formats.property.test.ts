import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportZip } from "../../../src/formats/export/vite-project.ts";
import { decodeFile, encodeFile } from "../../../src/formats/file/file.ts";
import { importFiles } from "../../../src/formats/import/files.ts";
import { decodeLink, encodeLink, findLinks, type Shared } from "../../../src/formats/link/link.ts";
import { Refusal } from "../../../src/project/refusal.ts";
import { game, HAND_IN } from "../support/shared.ts";

fc.configureGlobal({ seed: 3001, numRuns: 150 });

const LINES = readFileSync("templates/blank/main.ts", "utf8").split(/(?<=\n)/);

const unicode = fc.string({ unit: "binary", maxLength: 30 });
const codeUnits = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });
const anyText = fc.oneof(
  unicode,
  codeUnits,
  fc.constantFrom("\n", "\r\n", "\0", "\uFEFF", "\uD83C"),
);
const starterLines = fc
  .tuple(fc.nat(LINES.length), fc.nat(LINES.length))
  .map(([from, count]) => LINES.slice(from, from + count).join(""));
const sourceOf = (text: fc.Arbitrary<string>) =>
  fc.array(fc.oneof(text, starterLines)).map((parts) => parts.join(""));

const part = fc
  .string({ unit: "grapheme", minLength: 1, maxLength: 6 })
  .map((name) => `a${name.replace(/[/\\]/g, "")}`.normalize("NFC"));
const pathOf = (extension: string) =>
  fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("/") + extension);
const small = { maxKeys: 3, noNullPrototype: true };

const codeOf = (text: fc.Arbitrary<string>) =>
  fc
    .dictionary(pathOf(".ts"), sourceOf(text), { ...small, minKeys: 1 })
    .map((files) => ({ entry: Object.keys(files)[0], files }));
const projectOf = (text: fc.Arbitrary<string>) =>
  fc
    .tuple(
      anyText,
      fc.constantFrom("blank", "retired"),
      codeOf(text),
      fc.dictionary(pathOf(".png"), fc.uint8Array({ maxLength: 400, size: "max" }), small),
    )
    .map(([name, template, code, assets]) => ({ name, template, ...code, assets }));

const step = fc.record(
  { passed: codeOf(anyText), hints: fc.nat(5), answer: anyText },
  { requiredKeys: [] },
);
const progress = fc.dictionary(
  fc.oneof(part, fc.nat(9).map(String)),
  fc.record({ steps: fc.array(step, { maxLength: 3 }) }),
  small,
);
const shared: fc.Arbitrary<Shared> = fc.oneof(
  fc.record({ kind: fc.constant("game"), project: projectOf(anyText), playOnly: fc.boolean() }),
  fc.record({
    kind: fc.constant("hand-in"),
    handIn: fc.record({ student: anyText, project: projectOf(anyText), progress }),
  }),
);

/** Gives the expected value, or refuses. Any other error fails the test. */
async function expectSameOrRefusal(read: () => unknown, expected: unknown) {
  const outcome = await Promise.resolve()
    .then(read)
    .catch((error) => error);
  if (!(outcome instanceof Refusal)) expect(outcome).toEqual(expected);
}

test("a link round-trips anything, from wherever it is wrapped", async () => {
  await fc.assert(
    fc.asyncProperty(shared, fc.integer({ min: 20, max: 100 }), async (original, width) => {
      const lines = `Mira: https://example.org/#${await encodeLink(original)}. Gracias`.match(
        new RegExp(`.{1,${width}}`, "g"),
      );
      const found = findLinks(lines!.join("\r\n> "));
      expect(found).toHaveLength(1);
      expect(await decodeLink(found[0])).toEqual(original);
    }),
  );
});

test("a file round-trips anything", async () => {
  await fc.assert(
    fc.asyncProperty(shared, async (original) => {
      expect(await decodeFile(encodeFile(original))).toEqual(original);
    }),
  );
});

test("an exported zip round-trips any project in valid Unicode", async () => {
  await fc.assert(
    fc.asyncProperty(projectOf(unicode), async (project) => {
      const bytes = exportZip(project, { language: "es" });
      expect((await importFiles([{ name: "a.zip", bytes }])).shared).toEqual(game(project));
    }),
  );
});

test("a mutated link gives the same thing or a refusal", async () => {
  const link = await encodeLink(HAND_IN);
  const inserted = fc.oneof(fc.stringMatching(/^[0-9A-Za-z]{0,3}$/), anyText);
  const edits = fc.array(fc.tuple(fc.nat(link.length), fc.nat(3), inserted), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(edits, (list) => {
      const mutated = list.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        link,
      );
      return expectSameOrRefusal(() => decodeLink(mutated), HAND_IN);
    }),
    { numRuns: 1000 },
  );
});

test("a mutated file gives the same thing or a refusal", async () => {
  const file = new Uint8Array(readFileSync("tests/fixtures/files/hand-in.v1.recreo"));
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), (at, byte) =>
      expectSameOrRefusal(() => decodeFile(file.with(at, byte)), HAND_IN),
    ),
    { numRuns: 1000 },
  );
});
