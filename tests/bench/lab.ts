import { readFileSync } from "node:fs";
import { toolsReady } from "../e2e/support/workbench.ts";
import { close, GAMES, limitRow, rest, type Rig, type Row } from "./rig.ts";

const TIME_RUN = `new Promise((resolve) => {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  let first;
  new MutationObserver((_, observer) => {
    if (document.querySelector("[data-seed]")) first ??= seconds();
    if (!document.querySelector("[data-testid=lab-metric]")) return;
    observer.disconnect();
    resolve({ first, all: seconds() });
  }).observe(document.querySelector("#panel-lab"), { subtree: true, childList: true });
  document.querySelector("[data-testid=lab-run]").click();
})`;

/** The default run of each game that has a lab, with the visible game running beside it. */
export async function lab(rig: Rig) {
  const rows: Row[] = [];
  for (const game of [...GAMES, "platformer"]) {
    const page = await rig.open(`?game=${game}&panel=lab`);
    await toolsReady(page);
    await page.getByTestId("lab-run").waitFor();
    await rest(4000);
    const { first, all } = await page.evaluate<any>(TIME_RUN);

    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download CSV" }).click();
    const csv = readFileSync(await (await downloading).path(), "utf8");
    const [header, ...games] = csv
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    if (games.length !== 30) throw new Error(`${game}: ${games.length} games`);
    const played = games.reduce((sum, row) => sum + Number(row[header.indexOf("seconds")]), 0);
    const speed = (played * 60) / all;
    await close(page);

    rows.push(
      {
        measure: `Simulation in play, ${game}`,
        figure: `${speed.toFixed(0)} frames/s`,
        target: "≥ 6000",
        met: speed >= 6000,
      },
      limitRow(`Lab, 30 games, ${game}`, all, 45, "s"),
      limitRow(`Lab, first result, ${game}`, first, 3, "s"),
    );
  }
  return rows;
}
