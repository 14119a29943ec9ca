import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { decodeFile, encodeFile, safeFileName } from "../../../src/formats/file/file.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { utf8 } from "../../../src/project/bytes.ts";
import { MEGABYTE } from "../../../src/project/limits.ts";
import { starterProject } from "../../../src/project/project.ts";
import { game, HAND_IN } from "../support/shared.ts";

const manifestOf = (bytes: Uint8Array) =>
  JSON.parse(new TextDecoder().decode(unzipSync(bytes)["recreo.json"]));

describe("a Recreo file", () => {
  const whole = encodeFile(HAND_IN);

  test("of version 1 still opens", async () => {
    expect(await decodeFile(readFileSync("tests/fixtures/files/hand-in.v1.recreo"))).toEqual(
      HAND_IN,
    );
    expect(await decodeFile(readFileSync("tests/fixtures/files/game.v1.recreo"))).toEqual(
      game(projectOf(HAND_IN)),
    );
  });

  test("is refused wherever it is cut", async () => {
    for (let length = 0; length < whole.length - 2; length++) {
      await expect(decodeFile(whole.subarray(0, length))).rejects.toThrow(/damaged|empty/);
    }
  });

  test.each([
    ["a newer version", { version: 3 }, /newer Recreo/],
    ["another shape", { shared: { kind: "game" } }, /damaged/],
    ["a missing asset", { assets: [["a.png", "assets/none"]] }, /damaged/],
    ["a path outside", { assets: [["../a.png", "recreo.json"]] }, /outside/],
    ["another format", { format: "other" }, /not a Recreo/],
  ])("with %s is refused", async (_, change, cause) => {
    const manifest = utf8(JSON.stringify({ ...manifestOf(whole), ...change }));
    await expect(
      decodeFile(zipSync({ ...unzipSync(whole), "recreo.json": manifest })),
    ).rejects.toThrow(cause);
  });

  test("keeps a draft that is over a limit, though it will not open it", async () => {
    const source = "// ñ\n".repeat(MEGABYTE / 4);
    const bytes = encodeFile(game(starterProject("blank", source)));
    expect(manifestOf(bytes).shared.project.files["main.ts"]).toBe(source);
    await expect(decodeFile(bytes)).rejects.toThrow(/main\.ts.*1 MB/);
  });
});

test.each([
  ["¿Ñu? 🎮", "¿Ñu 🎮.zip"],
  ["../..\\a/b:c", "a b c.zip"],
  [" . ", "recreo.zip"],
  ["CON", "_CON.zip"],
  ["a\u202Egpj\n", "a gpj.zip"],
  ["🎮".repeat(100), `${"🎮".repeat(60)}.zip`],
])("%j is downloaded as %j", (name, expected) => {
  expect(safeFileName(name, "zip")).toBe(expected);
  expect(safeFileName(name, ".zip")).toBe(expected);
});
