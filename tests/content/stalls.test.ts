import { describe, expect, test } from "vitest";
import { evaluateScript } from "../../src/protocol/script.ts";
import { checkScript, exercisesOf, games, exists, botScript } from "./support/content.ts";
import { solution, starter, withGame, withStart } from "./support/harness.ts";
import { sample } from "./support/samples.ts";

/** A starved computer: three seconds go missing every few thousand turns of a loop. */
function starved() {
  let looks = 0;
  return { host: { now: () => Math.floor(++looks / 50) * 3000, processorShare: () => 0.02 } };
}

describe.each(games().filter((game) => exists(`templates/${game}/bot.ts`)))("%s", (name) => {
  test("is played on a starved computer, and no loop is blamed", async () => {
    const { play } = evaluateScript<any>(await botScript(name));
    const metrics = await withGame(starter(name), play, starved());
    expect(metrics).toHaveProperty("score");
  });

  test("and its solutions pass their checks there", async () => {
    for (const exercise of exercisesOf(name)) {
      const [check] = evaluateScript<any>(await checkScript(name, exercise)).steps;
      expect(await withStart(solution(name, exercise, 0), check, starved())).toHaveProperty("en");
    }
  });
});

test("an endless loop is still stopped there", async () => {
  const endless = withGame(sample("for (;;);"), async () => {}, starved());
  await expect(endless).rejects.toThrow(/"loop".*"line":2/);
});
