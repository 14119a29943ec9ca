import { exercisesOf } from "../../src/catalog/exercises.ts";
import { recordOf } from "../../src/features/review/rows.ts";
import { encodeLink } from "../../src/formats/link/link.ts";
import { starterProject } from "../../src/project/project.ts";
import { encodeBackup } from "../../src/storage/backup/backup-file.ts";
import { starter } from "../content/support/content.ts";
import { linkOf, pasteLinks, reviewed } from "../e2e/support/review.ts";
import { expectAllPassed, handIns } from "./review.ts";
import { close, GAMES, limitRow, rest, type Rig, type Row } from "./rig.ts";

const [CLASSES, CLASS_SIZE, ASSIGNMENTS, NEW_HAND_INS] = [5, 30, 30, 30];
const STUDENTS = CLASSES * CLASS_SIZE;
const START = Date.UTC(2026, 8, 1);

const GIVEN = ["Ana", "Íñigo", "Lucía", "Óscar", "Wei", "Begoña"];
const FAMILY = ["García", "Muñoz", "Peña", "Sanz", "Vidal"];

/** As the list has it, and as the student types it. */
function namesOf(n: number) {
  const [given, first, second] = [
    GIVEN[n % 6],
    FAMILY[Math.floor(n / 6) % 5],
    FAMILY[Math.floor(n / 30)],
  ];
  return { listed: `${first} de ${second}, ${given}`, typed: `${given} ${first} ${second}` };
}

/** Three exercises of one game, which every student has passed, and has a mark and a comment for. */
async function assignmentRecords(week: number) {
  const template = GAMES[week % GAMES.length];
  const project = starterProject(template, starter(template));
  const exercises = exercisesOf(template)
    .filter(({ kind }) => kind !== "bug-hunt")
    .slice(0, 3);
  const items = exercises.map(({ id, steps }) => ({
    kind: "exercise",
    template,
    exercise: id,
    steps: [...steps.keys()],
  }));
  const assignment = {
    id: `week-${week}`,
    title: `Week ${week + 1}`,
    items,
    note: "",
    solutions: true,
  };
  const passed = { entry: project.entry, files: project.files };
  const progress = Object.fromEntries(
    exercises.map(({ id, steps }) => [id, { steps: steps.map(() => ({ passed })) }]),
  );
  const at = START + week * 1000;
  const sent = (student: string) => ({
    kind: "hand-in",
    handIn: { student, project, progress, assignment, at },
  });
  // The links only take up room: opening the gradebook reads none of them.
  const link = await encodeLink(sent("Someone"));
  const records = Array.from({ length: STUDENTS }, (_, n) => {
    const record = recordOf({ origin: "" }, sent(namesOf(n).typed), at + n);
    const claims = record.claims.map((claim) => {
      const said = `${claim.exercise} ${claim.step} ${n}: ${"what the check saw in the game. ".repeat(3)}`;
      return { ...claim, outcome: { kind: "pass", message: { es: said, en: said } } };
    });
    const row = { ...record, claims, trials: [{ kind: "runs" }] };
    const values = { rows: row, handIns: link, marks: "8,5", comments: "Good work. ".repeat(10) };
    return Object.entries(values).map(([shelf, value]) => ({ shelf, key: `${week}-${n}`, value }));
  });
  return [{ shelf: "homework", key: assignment.id, value: { assignment, at } }, ...records.flat()];
}

async function backupOfTerm() {
  const shelves = Array.from({ length: CLASSES }, (_, index) => {
    const students = Array.from(
      { length: CLASS_SIZE },
      (_, n) => namesOf(index * CLASS_SIZE + n).listed,
    );
    return { shelf: "classes", key: `class-${index}`, value: { name: `3-${index}`, students } };
  });
  for (let week = 0; week < ASSIGNMENTS; week++) shelves.push(...(await assignmentRecords(week)));
  const empty = { projects: [], progress: {}, labRuns: {}, gameData: {}, damaged: {} };
  return Buffer.from(encodeBackup({ ...empty, shelves }));
}

export async function gradebook(rig: Rig): Promise<Row[]> {
  const total = STUDENTS * ASSIGNMENTS;
  const page = await rig.open("?review");
  const buffer = await backupOfTerm();
  await page
    .locator(".review-data input")
    .setInputFiles({ name: "term.json", mimeType: "", buffer });
  await reviewed(page, total);
  await rest(1000);

  let compilers = 0;
  page.on("request", (request) => (compilers += Number(request.url().includes(".wasm"))));
  await page.reload({ waitUntil: "commit" });
  await reviewed(page, total);
  await page.getByTestId("review-missing").first().getByText("Nobody is missing").waitFor();
  const opening = (await page.evaluate(() => performance.now())) / 1000;
  await rest(1000);
  if (compilers > 0) throw new Error("Opening the gradebook checked something again.");

  const assignment = { id: "new", title: "New", items: [] };
  const links = (await handIns(NEW_HAND_INS)).map(({ handIn }, n) => {
    const [[exercise, { steps }]] = Object.entries(handIn.progress);
    const item = {
      kind: "exercise",
      template: handIn.project.template,
      exercise,
      steps: [...steps.keys()],
    };
    if (!assignment.items.some((it) => it.exercise === exercise)) assignment.items.push(item);
    return { kind: "hand-in", handIn: { ...handIn, student: namesOf(n).typed, assignment } };
  });
  const text = (await Promise.all(links.map(linkOf))).join("\n");
  const start = performance.now();
  await pasteLinks(page, text);
  await reviewed(page, total + NEW_HAND_INS);
  const checking = (performance.now() - start) / 1000;
  await page.getByRole("combobox", { name: "Assignment" }).selectOption({ label: "New" });
  await expectAllPassed(page, NEW_HAND_INS);
  await close(page);
  return [
    limitRow(
      `Opening a gradebook of ${STUDENTS} students and ${ASSIGNMENTS} assignments`,
      opening,
      2,
      "s",
    ),
    limitRow(`Checking ${NEW_HAND_INS} new hand-ins in it`, checking, 60, "s"),
  ];
}
