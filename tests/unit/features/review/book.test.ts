import { describe, expect, test } from "vitest";
import { createMatcher, nameKey } from "../../../../src/features/gradebook/names.ts";
import { NOBODY, studentsOf } from "../../../../src/features/gradebook/students.ts";
import { assignedSubjects } from "../../../../src/features/hand-in/subjects.ts";
import { attendance, hardestStep } from "../../../../src/features/review/book/class-summary.ts";
import { fileRows, olderPassedMore } from "../../../../src/features/review/book/entries.ts";
import { termCsv, termLines } from "../../../../src/features/review/book/term.ts";
import { topicsOf } from "../../../../src/features/review/book/topics.ts";
import { csvHeading, csvLine, csvSubjects } from "../../../../src/features/review/csv/lines.ts";
import { prepareFeedback } from "../../../../src/features/review/feedback.ts";
import { recordOf, subjectsOf } from "../../../../src/features/review/rows.ts";
import { encodeLink } from "../../../../src/formats/link/link.ts";
import { starterProject } from "../../../../src/project/project.ts";
import { noise } from "../../support/shared.ts";

const STUDENTS = [
  { id: "A", name: "3A", students: ["Gil, Ana", "Paz, Luis", "Paz Sol, Eva", "Paz Mar, Eva"] },
  { id: "B", name: "3B", students: ["Li, Wei"] },
].flatMap(studentsOf);
const [ANA, LUIS, EVA] = STUDENTS;
const project = starterProject("block-breaker", "");
const passed = { passed: { entry: "main.ts", files: project.files } };
const item = (exercise: string) => ({
  kind: "exercise",
  template: "block-breaker",
  exercise,
  steps: [0, 1],
});
const WEEK = { id: "w1", title: "Week 1", items: [item("max-angle"), item("third-level")] };

/** `says` is what the check says of a step that is only tried. */
function rowsOf(...handIns: any[]) {
  return handIns.map(
    ({ steps = 1, exercise = "max-angle", says = "No.", sender, ...rest }, index) => {
      const progress = steps === 0 ? {} : { [exercise]: { steps: Array(steps).fill(passed) } };
      const sent = { kind: "hand-in", handIn: { project, progress, ...rest } };
      const record = recordOf({ origin: "", sender }, sent, 1000 + index);
      const claims = record.claims.map((claim) => ({
        ...claim,
        outcome: { kind: claim.tried ? "fail" : "pass", message: { es: says, en: says } },
      }));
      return { ...record, claims, id: index + 1, key: `k${index}`, kept: true };
    },
  );
}

function file(rows: any[], { students = STUDENTS, matches = {}, filing = {} } = {}) {
  const [remembered, filed] = [matches, filing].map((it) => new Map(Object.entries(it)));
  return fileRows(rows, {
    students,
    matcher: createMatcher(students),
    matches: remembered,
    filing: filed,
  });
}

const newest = (entries: any[]) => entries.filter(({ replacedBy }) => !replacedBy);

describe("which hand-ins stand", () => {
  const named = (name: string) => ({ steps: 0, project: { ...project, name } });
  test.each([
    [
      "the later by its date, whichever came first",
      [{ at: 9 }, { at: 5, student: "GIL ANA" }],
      [0],
    ],
    ["with no dates, the one that has got further", [{ steps: 2 }, { steps: 1 }], [0]],
    ["with nothing else to go by, the last to arrive", [{}, {}], [1]],
    ["a clock that is years ahead does not win for ever", [{ at: 9e12 }, { at: 1001 }], [1]],
    ["both, of different exercises", [{}, { exercise: "third-level" }], [0, 1]],
    ["both, of different projects", [named("Pong"), named("Snake")], [0, 1]],
    ["the later, of one project", [named("Pong"), named("Pong")], [1]],
    [
      "both, of different assignments",
      [{ assignment: WEEK }, { assignment: { ...WEEK, id: "w2" } }],
      [0, 1],
    ],
    ["both, with no name", [{ student: "" }, { student: "" }], [0, 1]],
    ["both, under a name that two students have", [{ student: "Eva" }, { student: "Eva" }], [0, 1]],
  ])("%s", (_, handIns, standing) => {
    const entries = file(rowsOf(...handIns.map((it) => ({ student: "Ana Gil", ...it }))));
    expect(newest(entries).map(({ row }) => row.id - 1)).toEqual(standing);
    expect(entries.flatMap(({ older }) => older)).toHaveLength(handIns.length - standing.length);
  });
});

describe("whose a hand-in is", () => {
  const whose = (student: string, book = {}, sender?: string) => {
    const [entry] = file(rowsOf({ student, sender }), book);
    return entry.doubt ?? entry.student;
  };

  test("is asked, with the sender as a suggestion, and the answer is remembered", () => {
    expect(whose("xX_pro_Xx", {}, "Luis Paz")).toEqual([LUIS]);
    expect(whose("XX PRO XX", { matches: { [nameKey("xX_pro_Xx")]: LUIS.id } })).toBe(LUIS);
  });

  test("is not asked with no list, or once it is said to be nobody's", () => {
    expect(whose("Zoe", { students: [] })).toBeUndefined();
    expect(whose("Zoe", { matches: { zoe: NOBODY } })).toBeUndefined();
  });

  test("is what the teacher says of that hand-in, over any match", () => {
    expect(whose("Ana Gil", { filing: { k0: { student: EVA.id } } })).toBe(EVA);
    expect(whose("Ana Gil", { filing: { k0: { student: NOBODY } } })).toBeUndefined();
  });

  test("follows the lists when they change", () => {
    expect(whose("Ana Gil", { matches: { "ana gil": NOBODY } })).toBe(ANA);
    expect(whose("Zoe", { matches: { zoe: "A/gone" } })).toEqual([]);
  });
});

test("who is missing is told for the classes that were set the work", () => {
  const { missing } = attendance(
    file(rowsOf({ student: "Ana Gil" }, { student: "Eva" })),
    STUDENTS,
  );
  expect(missing).toEqual(STUDENTS.slice(1, 4));
  expect(attendance([], STUDENTS).missing).toEqual(STUDENTS);
});

test("the step that stopped most has its commonest message, whatever the figures in it", () => {
  const says = ["It crashed.", "It crashed.", "Reached 60°.", "Reached 61,5°.", "Reached 60°."];
  const rows = rowsOf(
    ...says.map((it) => ({ student: "", assignment: WEEK, says: it })),
    { student: "", assignment: WEEK, steps: 0 },
    { student: "", assignment: WEEK, steps: 2 },
  );
  expect(hardestStep(file(rows), subjectsOf(rows, WEEK))).toMatchObject({
    ...{ subject: { id: "max-angle" }, step: 1, count: 5 },
    ...{ message: { en: "Reached 60°." }, alike: 3 },
  });
  const done = rowsOf({ student: "", steps: 2 });
  expect(hardestStep(file(done), subjectsOf(done))).toBeUndefined();
});

test("the term has each student's latest mark, and who owes what", () => {
  const rows = rowsOf(
    ...[1, 2].map((at) => ({ student: "Ana Gil", assignment: WEEK, at })),
    { student: "Luis Paz" },
    { student: "Zoe", assignment: WEEK },
    { student: "Ana Gil" },
    { student: "Eva Sool", assignment: WEEK },
  );
  const entries = newest(file(rows, { filing: { k2: { assignment: "w1" } } }));
  const topics = topicsOf(entries, [{ ...WEEK, title: "Mine" }]);
  const marks = new Map(Object.entries({ k0: "8,5", k3: "NP", k4: "7" }));
  expect(termCsv(termLines(entries, topics, STUDENTS, marks), topics, "en")).toEqual([
    ["Student", "Class", "Mine", "Block breaker", "Average"],
    ["Gil, Ana", "3A", 8.5, 7, 7.75],
    ["Paz, Luis", "3A", "No mark", "Missing", undefined],
    ["Paz Sol, Eva", "3A", "To confirm", "Missing", undefined],
    ["Paz Mar, Eva", "3A", "Missing", "Missing", undefined],
    ["Li, Wei", "3B", null, null, undefined],
    ["Zoe", "", "NP", null, undefined],
    ["Eva Sool", "", "No mark", null, undefined],
  ]);
});

test("a newer hand-in that passes fewer steps is pointed out", () => {
  const sent = (student: string, ...steps: number[]) =>
    steps.map((count, at) => ({ student, assignment: WEEK, at: at + 1, steps: count }));
  const entries = newest(file(rowsOf(...sent("Ana Gil", 2, 0), ...sent("Luis Paz", 1, 2))));
  expect(entries.map(olderPassedMore)).toEqual([true, false]);
});

test("the CSV has what was assigned, begun or not, and misses no step that was not", () => {
  const items = [
    { ...item("third-level"), steps: [0] },
    { ...item("max-angle"), steps: [0] },
  ];
  const rows = rowsOf({ student: "Ana Gil", assignment: { ...WEEK, items } });
  const columns = csvSubjects(rows, items).map((subject) => ({
    subject,
    title: subject.id,
    questions: [],
  }));
  const about = { asked: assignedSubjects(items), progress: {}, mark: "" };
  const line = csvLine(file(rows)[0], about, columns, "en");
  const cells = Object.fromEntries(csvHeading(columns, "en").map((name, at) => [name, line[at]]));
  expect(cells).toMatchObject({
    "third-level: step 1": "Not handed in",
    "max-angle: step 1": "Passed",
    "max-angle: step 2": null,
  });
});

test.each([
  [0, true],
  [3000, false],
])("feedback on a game with %i bytes of assets fits in an address", async (size, hasWork) => {
  const [row] = rowsOf({ student: "Ana" });
  const works = [{ project: { ...project, assets: { "a.png": noise(size) } }, progress: {} }];
  const { link, file } = (await prepareFeedback(row, works, undefined, "https://a.example/#"))(
    "8,5",
    "Bien",
  );
  expect((await encodeLink(link)).length).toBeLessThan(1950);
  expect([Boolean(link.feedback.works), file.feedback.works]).toEqual([hasWork, works]);
  expect(link.feedback.results).toMatchObject([
    { kind: "pass" },
    { kind: "absent", message: { en: "No." } },
  ]);
});
