import { templates } from "../catalog/games.ts";
import { loadTask } from "../catalog/texts.ts";
import { csvHeading, csvLine } from "../course/review-csv.ts";
import { columnsOf, progressOf, sortRows } from "../course/review-rows.ts";
import { openSource } from "../course/review-sources.ts";
import { toCsv } from "../formats/csv.ts";
import { download } from "./download.ts";
import { order } from "./review-table.ts";
import { rows } from "./review.ts";
import { language, t } from "./settings.ts";
import { titleOf } from "./title.ts";

export async function downloadReview(): Promise<void> {
  const code = language.peek();
  const all = sortRows(rows.peek(), order.peek(), code);
  const exercises = templates.flatMap(({ id }) => columnsOf(id, all));
  const columns = await Promise.all(
    exercises.map(async (exercise) => ({ exercise, task: await loadTask(exercise, code) })),
  );
  const lines = [csvHeading(columns, code)];
  for (const row of all) {
    const readable = row.kind !== "unreadable";
    const game = readable ? titleOf({ name: "", template: row.template }) : "";
    const progress = readable ? progressOf(await openSource(row.source)) : {};
    lines.push(csvLine(row, { game, progress }, columns, code));
  }
  const name = t({ es: "recreo-entregas.csv", en: "recreo-hand-ins.csv" });
  download(name, toCsv(lines, navigator.language), "text/csv;charset=utf-8");
}
