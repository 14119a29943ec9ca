import { download } from "../../../app/download.ts";
import { titleOf } from "../../../app/title.ts";
import { templates } from "../../../catalog/games.ts";
import { loadTasks } from "../../../catalog/texts.ts";
import { browserRegion } from "../../../formats/csv-region.ts";
import { toCsv } from "../../../formats/csv.ts";
import { language, t } from "../../../ui/language.ts";
import { openSource } from "../intake/sources.ts";
import { rows } from "../queue.ts";
import { columnsOf, progressOf, sortRows } from "../rows.ts";
import { order } from "../table.ts";
import { csvHeading, csvLine } from "./lines.ts";

export async function downloadReview(): Promise<void> {
  const code = language.peek();
  const all = sortRows(rows.peek(), order.peek(), code);
  const exercises = templates.flatMap(({ id }) => columnsOf(id, all));
  const columns = await loadTasks(exercises, code);
  const lines = [csvHeading(columns, code)];
  for (const row of all) {
    const readable = row.kind !== "unreadable";
    const game = readable ? titleOf({ name: "", template: row.template }) : "";
    const progress = readable ? progressOf(await openSource(row.source)) : {};
    lines.push(csvLine(row, { game, progress }, columns, code));
  }
  const name = t({ es: "recreo-entregas.csv", en: "recreo-hand-ins.csv" });
  download(name, toCsv(lines, browserRegion()), "text/csv;charset=utf-8");
}
