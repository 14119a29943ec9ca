import { exerciseOf, exercisesOf, games, solution } from "../content/support/content.ts";
import { setCode, toolsReady } from "../e2e/support/workbench.ts";
import { close, limitRow, median, rest, type Rig } from "./rig.ts";

const TIME_CHECK = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    const verdict = document.querySelector("[data-verdict]")?.dataset.verdict;
    if (verdict === undefined) return;
    observer.disconnect();
    resolve({ verdict, seconds: (performance.now() - start) / 1000 });
  }).observe(document.querySelector(".check-bar"), { subtree: true, childList: true });
  document.querySelector("[data-testid=check]").click();
})`;

/** Every step of every exercise, on its solution, with the game running beside it. */
export async function checks(rig: Rig) {
  const times: { step: string; seconds: number }[] = [];
  for (const game of games()) {
    for (const id of exercisesOf(game)) {
      const page = await rig.open(`?game=${game}&exercise=${id}`);
      await toolsReady(page);
      await rest(3000);
      for (const step of (await exerciseOf(game, id)).steps.keys()) {
        await page.locator(".step-picker button").nth(step).click();
        await page.locator(`.exercise[data-step="${step + 1}"]`).waitFor();
        await setCode(page, solution(game, id, step));
        await rest(1500);
        const { verdict, seconds } = await page.evaluate<any>(TIME_CHECK);
        if (verdict !== "pass") throw new Error(`${id}, step ${step + 1}: ${verdict}`);
        times.push({ step: `${id}, step ${step + 1}`, seconds });
      }
      await close(page);
    }
  }
  const slowest = times.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  if (process.env.BENCH_DETAIL) console.table(times);
  return [
    limitRow(
      `Check to verdict, median of ${times.length} steps`,
      median(times.map(({ seconds }) => seconds)),
      1.5,
      "s",
    ),
    limitRow(`Check to verdict, slowest (${slowest.step})`, slowest.seconds, 5, "s"),
  ];
}
