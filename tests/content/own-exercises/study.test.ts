import { describe, expect, test } from "vitest";
import { finished } from "../../../src/features/own-exercises/facts/finishing.ts";
import { EMPTY_DRAFT } from "../../../src/formats/exercise/draft.ts";
import type { PlayInput } from "../../../src/project/facts/check.ts";
import { sentenceOf } from "../../../src/project/facts/sentences.ts";
import { starterProject, type Code } from "../../../src/project/project.ts";
import { coins } from "../../unit/support/own-exercise.ts";
import { coinsPlay, coinsSolved, EVERY_FRAME, SPARKS, withCoins } from "./cases.ts";
import { edited, key, playOf, studyOf, verdictOn } from "./teacher.ts";

describe("luck", () => {
  const dice = `${withCoins}
    let total = 0;
    const roll = () => [randi(1, 1000), choose([1, 2, 3, 4, 5]), Math.floor(Math.random() * 1000)];
    onKeyPress("space", () => { const [a, b, c] = roll(); total = a; });`;
  const summed = edited(dice, "total = a;", "total = a + b + c;");
  const play = playOf(90, key(" ", 40));

  test("decoration does not change what the game's own calls draw", async () => {
    const study = await studyOf(dice, summed, play);
    const [offer] = study.offers;
    expect(offer?.caution).toBeUndefined();
    const check = { play: study.play, facts: [offer!.fact] };
    const decorated = edited(summed, "const [a", "rand(3); const [a") + SPARKS + EVERY_FRAME;
    expect((await verdictOn(decorated, check)).kind).toBe("pass");
    const unsteered = { ...check, play: { ...check.play, luck: {} } };
    expect((await verdictOn(decorated, unsteered)).kind).toBe("fail");
  });

  test("a fact that hangs on the solution's own luck is marked, and comes last", async () => {
    const moving = `${withCoins}
      let jumps = 0;
      onKeyPress("space", () => { jumps += 1; player.pos.x = rand(-9000, 9000); });`;
    const { offers } = await studyOf(withCoins, moving, play);
    const found = offers.map(({ fact, caution }) => [sentenceOf(fact).en, caution]);
    expect(found[0]).toEqual(["On pressing Space, `jumps` goes from 0 to 1.", undefined]);
    expect(found.at(-1)).toEqual([expect.stringContaining("the x of `player`"), "fragile"]);
  });
});

test("nothing is offered when the two do the same", async () => {
  const renamed = withCoins.replaceAll("SPEED", "PACE");
  expect((await studyOf(withCoins, renamed, coinsPlay)).offers).toEqual([]);
});

test("a solution that crashes is refused, with the time", async () => {
  const crashing = `${coinsSolved}wait(1, () => player.nothing());`;
  await expect(studyOf(withCoins, crashing, coinsPlay)).rejects.toThrow(/error 1 s into the play/);
});

test("a start that crashes does not pass, and a crash is no verdict", async () => {
  const crashing = edited(coinsSolved, "destroy(coin)", "destroi(coin)");
  const { play, offers } = await studyOf(crashing, coinsSolved, coinsPlay, "score");
  const verdict = await verdictOn(crashing, { play, facts: [offers[0]!.fact] });
  expect(verdict).toMatchObject({
    kind: "error",
    message: { en: expect.stringMatching("destroi") },
  });
});

test("the pointer's moves are kept only if the game reads them", async () => {
  const moves = Array.from({ length: 40 }, (_, at): PlayInput => [at, "mousemove", 9.5 * at, 50]);
  const play = playOf(90, moves, key("ArrowRight", 20, 60));
  expect((await studyOf(withCoins, coinsSolved, play)).play.inputs).toHaveLength(2);
  const following = `${withCoins}onUpdate(() => (player.pos = mousePos()));`;
  expect((await studyOf(withCoins, following, play)).play.inputs).toHaveLength(42);
});

test("“any larger value” passes more than the start has, and nothing less", async () => {
  const at = (speed: number) => edited(withCoins, "SPEED = 240", `SPEED = ${speed}`);
  const { play, offers } = await studyOf(withCoins, at(480), coinsPlay);
  const loose = offers[0]!.loose!;
  expect(sentenceOf(loose).en).toBe("On pressing →, the speed of `player` is more than 264 px/s.");
  const kindAt = async (speed: number) =>
    (await verdictOn(at(speed), { play, facts: [loose] })).kind;
  expect([await kindAt(300), await kindAt(200)]).toEqual(["pass", "fail"]);
});

test("finishing refuses what is missing, a solution that fails and a start that passes", async () => {
  const { play, offers } = await studyOf(withCoins, coinsSolved, coinsPlay, "score");
  const draft = { ...EMPTY_DRAFT, title: " Coins ", task: "Do it", play, facts: [offers[0]!.fact] };
  function finish(start: string, solution: string, changes = {}) {
    const sources = {
      start: starterProject("blank", start),
      solution: starterProject("blank", solution),
    };
    return finished("own-0123456789abcdef", { ...draft, ...changes }, sources, (which, check) =>
      verdictOn(sources[which].files["main.ts"]!, check),
    );
  }
  await expect(finish(withCoins, coinsSolved, { task: " " })).rejects.toThrow("task is missing");
  await expect(finish(withCoins, coinsSolved, { facts: [] })).rejects.toThrow("nothing to check");
  await expect(finish(withCoins, withCoins)).rejects.toThrow("Your solution fails the check");
  await expect(finish(coinsSolved, coinsSolved)).rejects.toThrow("start code already passes");
  const exercise = await finish(withCoins, coinsSolved, { hints: ["", " Look ", ""] });
  expect(exercise).toMatchObject({ title: "Coins", hints: ["Look"] });
});

test("a released exercise still passes its solution and fails its start", async () => {
  const kindOn = async ({ files }: Code) => (await verdictOn(files["main.ts"]!, coins.check)).kind;
  expect([await kindOn(coins.solution!), await kindOn(coins.start)]).toEqual(["pass", "fail"]);
});
