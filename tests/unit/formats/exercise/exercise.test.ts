import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { stampOf, withoutSolution } from "../../../../src/formats/exercise/exercise.ts";
import { exerciseInFiles, exerciseInText } from "../../../../src/formats/exercise/finding.ts";
import { decodeFile, encodeFile } from "../../../../src/formats/file/file.ts";
import { encodeLink } from "../../../../src/formats/link/link.ts";
import { coins, COINS_FILE, COINS_LINK } from "../../support/own-exercise.ts";

const entry = (name: string, bytes: Uint8Array) => ({
  name,
  size: bytes.length,
  read: async () => bytes,
});

function tampered(change: (exercise: any) => void): Uint8Array {
  const manifest = JSON.parse(strFromU8(unzipSync(COINS_FILE)["recreo.json"]!));
  change(manifest.shared.exercise);
  return zipSync({ "recreo.json": strToU8(JSON.stringify(manifest)) });
}

test("the released link is the released file without its solution", async () => {
  expect(coins).toMatchObject({ version: 1, title: "Coins", hints: ["Use `onCollide`."] });
  expect(coins.solution?.files["main.ts"]).toContain("score += 5");
  expect(await exerciseInText(`Homework: https://a.test/#${COINS_LINK}.`)).toEqual(
    withoutSolution(coins),
  );
});

test("several files, assets and any words survive a link and a file", async () => {
  const start = {
    ...coins.start,
    files: { ...coins.start.files, "lib/año.ts": "export {};" },
    assets: { "coin.png": new Uint8Array([1, 2, 0, 255]) },
  };
  const exercise = { ...coins, start, title: "</script>=1+1 🎮", task: "a\r\n\u202eb" };
  const shared = { kind: "exercise", exercise } as const;
  expect(await exerciseInText(await encodeLink(shared))).toEqual(exercise);
  expect(await exerciseInFiles([entry("renamed.bin", encodeFile(shared))])).toEqual(exercise);
});

test.each<[string, (exercise: any) => unknown, string]>([
  ["a newer version", (it) => Object.assign(it, { version: 2, check: 0 }), "newer Recreo"],
  ["the id of another project", (it) => (it.id = "game:blank"), "damaged"],
  ["no facts", (it) => (it.check.facts = []), "damaged"],
  ["a fact that needs no time", (it) => (it.check.facts[0].hold = 0), "damaged"],
  ["a change of constants", (it) => it.check.play.inputs.push([0, "tune", "A", 1, 2]), "damaged"],
  ["a long title", (it) => (it.title = "a".repeat(61)), "60 characters in its title"],
  ["a long task", (it) => (it.task = "a".repeat(4001)), "4000 characters in its task"],
  ["six hints", (it) => (it.hints = [..."abcdef"]), "5 hints"],
  ["a long play", (it) => (it.check.play.steps = 3601), "60 seconds"],
  ["many facts", (it) => (it.check.facts = Array(13).fill(it.check.facts[0])), "12 facts"],
  ["a path outside", (it) => (it.solution.files["../x.ts"] = ""), "outside the project"],
])("%s is refused", async (_, change, says) => {
  await expect(decodeFile(tampered(change))).rejects.toThrow(says);
});

test("what is not one exercise is named", async () => {
  const game = await encodeLink({ kind: "game", project: coins.start, playOnly: false });
  await expect(exerciseInText(game)).rejects.toThrow("a game, not an exercise");
  await expect(exerciseInText("hello")).rejects.toThrow("not an exercise");
  await expect(exerciseInText(`${game} ${COINS_LINK}`)).rejects.toThrow("several links");
  await expect(exerciseInText(COINS_LINK.slice(0, -9))).rejects.toThrow("damaged");
});

describe("the stamp", () => {
  test("is the same after a link, and with other words", async () => {
    expect(stampOf(await exerciseInText(COINS_LINK))).toBe(stampOf(coins));
    expect(stampOf({ ...coins, title: "Monedas", hints: [] })).toBe(stampOf(coins));
  });

  test.each([
    { start: { ...coins.start, files: { "main.ts": "kaplay();" } } },
    { start: { ...coins.start, assets: { "a.png": new Uint8Array(1) } } },
    { check: { ...coins.check, facts: coins.check.facts.slice(1) } },
  ])("differs with another start or check: %#", (change) => {
    expect(stampOf({ ...coins, ...change })).not.toBe(stampOf(coins));
  });
});
