import { existsSync, readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { seal, unseal } from "../../../src/formats/link/envelope.ts";
import {
  decodeLink,
  encodeLink,
  findLinks,
  MAX_LINK_LENGTH,
  type Shared,
} from "../../../src/formats/link/link.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { concat, utf8 } from "../../../src/project/bytes.ts";
import { MEGABYTE } from "../../../src/project/limits.ts";
import { starterProject } from "../../../src/project/project.ts";
import { game, noise } from "../support/shared.ts";

const read = (path: string) => readFileSync(path, "utf8");
const templates = readdirSync("templates").filter((id) => existsSync(`templates/${id}/main.ts`));
const NEW_CODE = read("tests/fixtures/imports/jumper.ts").slice(0, 2048);

async function roundTrip(shared: Shared) {
  const fragment = await encodeLink(shared);
  expect(fragment).toMatch(/^[0-9A-Za-z]+$/);
  expect(await decodeLink(fragment)).toEqual(shared);
  return fragment;
}

describe.each(templates)("against the starter of %s", (template) => {
  const source = read(`templates/${template}/main.ts`);
  const edited = (text: string) => game(starterProject(template, text));

  test("one changed number takes at most 300 characters", async () => {
    const changed = source.replace(/(?<= = |: )\d+(?=[;,])/, "12345");
    expect(changed).not.toBe(source);
    expect((await roundTrip(edited(changed))).length).toBeLessThanOrEqual(300);
  });

  test("2 KB of new code takes at most 1,500", async () => {
    expect(NEW_CODE).toHaveLength(2048);
    expect((await roundTrip(edited(source + NEW_CODE))).length).toBeLessThanOrEqual(1500);
  });

  test("a hand-in of eight steps that add up to 2 KB fits in an address", async () => {
    const lines = source.split("\n");
    const steps = Array.from({ length: 8 }, (_, step) => {
      lines.splice((step * 37) % lines.length, 0, NEW_CODE.slice(step * 256, (step + 1) * 256));
      return { passed: { entry: "main.ts", files: { "main.ts": lines.join("\n") } }, hints: 1 };
    });
    const project = starterProject(template, lines.join("\n"));
    const handIn = { student: "Grupo 3", project, progress: { capsule: { steps } } };
    expect((await roundTrip({ kind: "hand-in", handIn })).length).toBeLessThanOrEqual(1940);
  });
});

test("small assets, lone surrogates and an unknown template travel", async () => {
  const project = starterProject("retired", "\uFEFF// ¿Ñu? 🎮 100% #&+ \uD83C\r\n\0");
  const assets = { "a.png": noise(3000), "empty.txt": new Uint8Array() };
  await roundTrip({ kind: "game", project: { ...project, assets }, playOnly: true });
});

test("a project too big for a link is sent to a file", async () => {
  const project = starterProject("blank", "");
  for (const bytes of [noise(50_000), new Uint8Array(2 * MEGABYTE + 1)]) {
    const big = game({ ...project, assets: { "a.wav": bytes } });
    await expect(encodeLink(big)).rejects.toThrow(/too big for a link.*file/);
  }
});

test("a link that is longer than Recreo makes them still opens", async () => {
  const shell = game(starterProject("blank", ""));
  const linkWith = (size: number) => {
    const json = utf8(`${JSON.stringify([shell, [[]], [["a.png", size]]])}\0`);
    return seal(1, concat([new Uint8Array(4), deflateSync(concat([json, noise(size)]))]));
  };
  for (const [size, length] of [
    [47_700, MAX_LINK_LENGTH],
    [177_000, 238_000],
  ]) {
    const link = linkWith(size);
    expect(link.length).toBeGreaterThan(length);
    const opened = await decodeLink(findLinks(`#${link}`)[0]);
    expect(projectOf(opened).assets["a.png"]).toHaveLength(size);
    await expect(encodeLink(opened)).rejects.toThrow(/too big for a link/);
  }
});

describe("a link that is not whole", async () => {
  const shared = game(starterProject("blank", "kaplay();\n"));
  const link = await encodeLink(shared);

  test("is refused wherever it is cut or changed", async () => {
    for (let at = 0; at < link.length; at++) {
      await expect(decodeLink(link.slice(0, at))).rejects.toThrow(/damaged/);
      for (const other of ["0", "2", "z", "-", " ", "ñ", ""].filter((c) => c !== link[at])) {
        const changed = link.slice(0, at) + other + link.slice(at + 1);
        await expect(decodeLink(changed)).rejects.toThrow(/damaged/);
      }
    }
  });

  test("opens when it only has breaks in it, or punctuation after it", async () => {
    const wrapped = `#${link.slice(0, 20)}%20%3E%20${link.slice(20)}).`;
    expect(await decodeLink(wrapped)).toEqual(shared);
  });

  test("is told apart from one of a newer version or starter", async () => {
    const { body } = unseal(link)!;
    await expect(decodeLink(seal(3, body))).rejects.toThrow(/newer Recreo/);
    await expect(decodeLink(seal(1, body.with(0, body[0] ^ 1)))).rejects.toThrow(/newer Recreo/);
  });
});

describe("a link with a good checksum and bad contents", () => {
  const forge = (contents: Uint8Array) =>
    decodeLink(seal(1, concat([new Uint8Array(4), deflateSync(contents)])));
  const shell = game(starterProject("blank", ""));
  const withParts = (...parts: unknown[]) => forge(utf8(`${JSON.stringify(parts)}\0`));

  test("is refused when it inflates past 2 MB", async () => {
    await expect(forge(new Uint8Array(20 * MEGABYTE))).rejects.toThrow(/more than 2 MB/);
  });

  test("is refused when its copies add up past 2 MB", async () => {
    const copies = Array.from({ length: 50_000 }, () => [-1, 1]);
    const deltas = [["x".repeat(500_000)], [[0, 1], ...copies]];
    await expect(withParts(shell, deltas, [])).rejects.toThrow(/more than 2 MB/);
  });

  test.each([
    ["a wrong shape", [{ kind: "game" }, [], []], /damaged/],
    ["a missing text", [shell, [], []], /damaged/],
    ["a copy of lines that do not exist", [shell, [[[0, 3]]], []], /damaged/],
    ["an asset that is not there", [shell, [[]], [["a.png", 9]]], /damaged/],
    ["a path outside the project", [shell, [[]], [["../a.png", 0]]], /outside/],
  ])("is refused for %s", async (_, parts, cause) => {
    await expect(withParts(...parts)).rejects.toThrow(cause);
  });
});
