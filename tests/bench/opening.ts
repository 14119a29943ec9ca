import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../e2e/support/site.ts";
import { close, GAMES, limitRow, ratioRow, rest, valueOf, type Rig, type Row } from "./rig.ts";

const VISITS = 7;

const gzipped = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);

export async function opening(rig: Rig) {
  const rows: Row[] = [];
  const needed: number[] = [];
  for (const game of GAMES) {
    const [ours, bare]: number[][] = [[], []];
    for (let visit = 0; visit < VISITS; visit++) {
      const barePage = await rig.openBare(game);
      bare.push(await valueOf(barePage, "window.shownAt"));
      await close(barePage);
      await rest(300);

      const page = await rig.open(`?game=${game}`);
      ours.push(await valueOf(page, "window.shown?.[0]"));
      const requested = await page.evaluate<string[]>(`performance.getEntriesByType("resource")
        .filter((entry) => entry.startTime < shown[0]).map((entry) => new URL(entry.name).pathname)`);
      needed.push(gzipped(["index.html", ...new Set(requested)]));
      await close(page);
      await rest(300);
    }
    rows.push(ratioRow(`Cold visit to first game frame, ${game}`, ours, bare, 2));
  }
  const everything = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.\w+$/.test(file) && !/\.(gz|br)$/.test(file),
  );
  return [
    ...rows,
    limitRow(
      "Gzipped bytes requested before that frame, most",
      Math.max(...needed) / 1e3,
      160,
      "KB",
    ),
    limitRow("Gzipped bytes for everything", gzipped(everything) / 1e6, 8, "MB"),
  ];
}
