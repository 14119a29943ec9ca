import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeFile, encodeFile } from "../../../src/formats/file/file.ts";
import { decodeLink, encodeLink, findLinks } from "../../../src/formats/link/link.ts";
import { HAND_IN } from "../support/shared.ts";
import { TERM } from "../support/term.ts";

const fixture = (name: string) => readFileSync(`tests/fixtures/term/${name}`);

describe.each(Object.entries(TERM))("%s", (name, shared) => {
  test("travels as a link that fits in an address, and as a file", async () => {
    const link = await encodeLink(shared);
    expect(link).toMatch(/^RecreoV2[0-9A-Za-z]{20,900}$/);
    expect(await decodeLink(findLinks(`See #${link}.`)[0])).toEqual(shared);
    expect(await decodeFile(encodeFile(shared))).toEqual(shared);
  });

  test("of version 2 still opens", async () => {
    expect(await decodeLink(fixture(`${name}.v2.txt`).toString())).toEqual(shared);
    expect(await decodeFile(fixture(`${name}.v2.recreo`))).toEqual(shared);
  });

  test("is named as damaged when it is cut", async () => {
    await expect(decodeLink((await encodeLink(shared)).slice(0, -9))).rejects.toThrow(/damaged/);
  });
});

test("a hand-in of one project stays at version 1, which older releases open", async () => {
  const dated = { ...HAND_IN, handIn: { ...HAND_IN.handIn, at: 1 } };
  expect(await encodeLink(dated)).toMatch(/^RecreoV1/);
});

test.each([
  ["a path outside its second project", { assets: { "../a.png": new Uint8Array() } }, /outside/],
  ["no entry in its second project", { entry: "none.ts" }, /damaged/],
])("a hand-in with %s is refused", async (_, change, cause) => {
  const { handIn } = TERM["hand-in"];
  const more = [{ progress: {}, project: { ...handIn.project, ...change } }];
  const file = encodeFile({ kind: "hand-in", handIn: { ...handIn, more } });
  await expect(decodeFile(file)).rejects.toThrow(cause);
});
