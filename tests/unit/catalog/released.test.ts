import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inLanguage } from "../../../src/catalog/comments/in-language.ts";
import { starterHash } from "../../../src/catalog/starter-hash.ts";
import { unseal } from "../../../src/formats/link/envelope.ts";
import { decodeLink } from "../../../src/formats/link/link.ts";
import { LANGUAGES } from "../../../src/project/language.ts";

const read = (path: string) => readFileSync(path, "utf8");
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const kept = readdirSync("templates/released").filter((name) => name.endsWith(".txt"));
const templates = readdirSync("templates").filter((id) => existsSync(`templates/${id}/main.ts`));

const starters = templates.flatMap((template) =>
  LANGUAGES.map((language) => [template, language] as const),
);

test.each(starters)("today's starter of %s is kept, in %s", async (template, language) => {
  const source = await inLanguage(template, read(`templates/${template}/main.ts`), language);
  const name = `${template}.${starterHash(source)}.txt`;
  expect(kept, "Run `node tooling/keep-starters.js --links` and commit what it adds").toContain(
    name,
  );
  expect(read(`templates/released/${name}`)).toBe(source);
});

test("no kept starter has been altered or removed", () => {
  const sums = kept.map((name) => `${sha256(read(`templates/released/${name}`))}  ${name}`);
  expect(sums.sort()).toEqual(read("templates/released/SHA256SUMS").trim().split("\n").sort());
});

test("a hash names one text", () => {
  const texts = new Set(["", ...kept.map((name) => read(`templates/released/${name}`))]);
  expect(new Set([...texts].map(starterHash)).size).toBe(texts.size);
});

test.each(readdirSync("tests/fixtures/links"))("the links in %s still open", async (file) => {
  const links = JSON.parse(read(`tests/fixtures/links/${file}`));
  expect(links).not.toHaveLength(0);
  for (const { fragment, sha256: expected } of links) {
    const hash = Buffer.from(unseal(fragment)!.body).toString("hex", 0, 4);
    expect(file).toContain(`.${hash}.`);
    expect(sha256(JSON.stringify(await decodeLink(fragment)))).toBe(expected);
  }
});
