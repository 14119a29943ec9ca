import { expect, test } from "vitest";
import { playBot, starter } from "../content/support/harness.ts";
import {
  byId,
  click,
  element,
  gameHolds,
  setCode,
  testMainJob,
  waitFor,
} from "../support/main-job.ts";
import { launchWebKit } from "./support/webkit.ts";

const visit = testMainJob(launchWebKit);

test("a lab game is replayed, in sight and to the score that Node gets, though workers have no WebGL", async () => {
  const tab = await visit("?game=match-three&panel=lab&lang=en");
  await setCode(tab, starter("match-three"));
  // A stopped game leaves the processor to the lab.
  await click(tab, "[title=Stop]");
  await waitFor(tab, `${byId("lab-run")}:enabled`);
  await tab.evaluate(`Object.assign(${element("[aria-label='Games in a run']")}, { value: "5" })
    .dispatchEvent(new Event("change"))`);
  await click(tab, `${byId("lab-run")}:enabled`);
  await waitFor(tab, byId("lab-metric"));
  await tab.evaluate(
    `${element("[data-seed='3']")}.dispatchEvent(new MouseEvent("click", { bubbles: true }))`,
  );
  await waitFor(tab, `.replay ${byId("game-frame")}`);
  await tab.evaluate(
    `[...document.querySelectorAll(".replay button")].find((b) => b.textContent === "16×").click()`,
  );
  const colours = `(() => {
    const copy = document.createElement("canvas").getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0, 300, 150);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 300, 150).data.buffer)).size;
  })()`;
  await gameHolds(tab, `${colours} > 20`);
  await waitFor(tab, byId("replay-end"));
  const { metrics } = await playBot(starter("match-three"), "match-three", 3);
  expect(await tab.evaluate(`${element(byId("replay-end"))}.textContent`)).toBe(
    `Game over: ${metrics.score.toLocaleString("en")} points, just as in the lab.`,
  );
});
