// The review's rows and the order of its checks. The judge is scripted by the code that it gets.

import { describe, expect, test } from "vitest";
import { loadTasks } from "../../../../src/catalog/texts.ts";
import { titlesFrom } from "../../../../src/features/hand-in/subjects.ts";
import { createQueue, type Judge } from "../../../../src/features/review/checking.ts";
import { columnOf, csvHeading, csvLine } from "../../../../src/features/review/csv/lines.ts";
import { addSources } from "../../../../src/features/review/intake/merging.ts";
import {
  isPending,
  overall,
  stateOf,
  stepStates,
  subjectsOf,
  type Row,
} from "../../../../src/features/review/rows.ts";
import { encodeFile } from "../../../../src/formats/file/file.ts";
import { encodeLink, type Shared } from "../../../../src/formats/link/link.ts";
import { starterProject, type Project } from "../../../../src/project/project.ts";
import { handIn } from "../../../e2e/support/review.ts";
import { game } from "../../support/shared.ts";
import { TERM } from "../../support/term.ts";

const work = (student: string, steps: string[], more = {}) =>
  handIn(student, { game: "block-breaker", exercise: "max-angle", steps, ...more });
const GOOD = ["pass", "pass"];
const said = (text: string) => ({ es: text, en: text });
const linkTo = async (shared: Shared) => ({ origin: "", link: await encodeLink(shared) });

/** A code is the verdict that it gets. `held` waits to be released, and `offline` cannot be judged. */
function review({ atOnce = 1, patienceMs = 1e6 } = {}) {
  const asked: string[] = [];
  const state = { online: false, release: () => {} };
  const released = new Promise<void>((resolve) => (state.release = resolve));
  async function read(what: string, { files }: Project) {
    const code = files["main.ts"];
    asked.push(`${what} ${code}`);
    if (code === "held") await released;
    if (code === "offline" && !state.online) throw new Error("Failed to fetch");
    return code;
  }
  const judge: Judge = {
    async trialOf(project) {
      const code = await read("trial", project);
      const kind = (["hung", "crashed", "unbuilt"] as const).find((it) => it === code) ?? "runs";
      return kind === "runs" ? { kind } : { kind, message: said(`It ${kind}.`) };
    },
    async outcomeOf(project, _claim, own) {
      if (own) throw new Error("No copy");
      const code = await read("check", project);
      const kind = code === "fail" ? "fail" : /hung|unbuilt/.test(code) ? "error" : "pass";
      return { kind, message: said(`Saw ${code}.`) };
    },
    forgetBuilds() {},
  };
  const queue = createQueue(judge, { atOnce, layBys: 1, patienceMs });
  const add = async (...all: Shared[]) => addSources(await Promise.all(all.map(linkTo)), queue);
  const pending = () => queue.rows.value.filter(isPending).map(({ name }) => name);
  async function finished() {
    await expect.poll(pending, { interval: 1 }).toEqual([]);
    return queue.rows.value;
  }
  return { queue, add, pending, finished, asked, state };
}

function summary(row: Row) {
  const [exercise] = subjectsOf([row]);
  return [stateOf(row), overall(stepStates(row, exercise))];
}

test.each<[string, Shared, string[]]>([
  ["passes", work("A", GOOD), ["runs", "pass"]],
  ["forges a pass", work("A", ["pass", "fail"]), ["runs", "fail"]],
  ["stops half way", work("A", ["pass"]), ["runs", "partial"]],
  ["breaks the game later", work("A", GOOD, { final: "crashed" }), ["crashed", "pass"]],
  ["does not build", work("A", ["unbuilt"]), ["unbuilt", "error"]],
  ["hangs", work("A", ["hung"]), ["hung", "error"]],
  ["is a shared game", game(starterProject("block-breaker", "fail")), ["runs", "not-done"]],
])("a hand-in that %s", async (_, shared, expected) => {
  const { add, finished } = review();
  await add(shared);
  expect((await finished()).map(summary)).toEqual([expected]);
});

describe("one bad game holds up no other", () => {
  test("past the review's patience, the others go round it", async () => {
    const { add, pending, finished, state } = review({ patienceMs: 1 });
    await add(work("Slow", ["held"]), work("Ana", GOOD), work("Luis", GOOD));
    await expect.poll(pending, { interval: 1 }).toEqual(["Slow"]);
    state.release();
    expect((await finished()).map(stateOf)).toEqual(["runs", "runs", "runs"]);
  });

  test("once it has hung, its steps wait for everybody else's", async () => {
    const { add, finished, asked, state } = review();
    await add(work("First", ["held"]), work("Frozen", ["hung"]), work("Ana", ["pass"]));
    state.release();
    await finished();
    expect(asked.slice(3)).toEqual([
      "trial hung",
      "trial pass",
      "check pass",
      "check pass",
      "check hung",
    ]);
  });

  test("a shared game's hang is waited out once", async () => {
    const { add, finished, asked } = review();
    await add(game(starterProject("block-breaker", "hung")));
    const [{ claims }] = await finished();
    expect(new Set(claims.map(({ outcome }) => outcome?.kind))).toEqual(new Set(["error"]));
    expect(asked).toEqual(["trial hung"]);
  });
});

test("a fault of this browser's is no verdict, and can be tried again", async () => {
  const { queue, add, finished, state } = review();
  await add(work("Ana", ["offline"]));
  expect((await finished()).map(summary)).toEqual([["unchecked", "unchecked"]]);
  state.online = true;
  queue.checkAgain();
  expect((await finished()).map(summary)).toEqual([["runs", "partial"]]);
});

test("the same hand-in has one row, as a link or a file, and a changed one has another", async () => {
  const { queue, add } = review();
  await add(work("Ana", GOOD), work("__proto__", GOOD));
  const file = { origin: "ana.recreo", bytes: encodeFile(work("Ana", GOOD)) };
  expect(await addSources([file], queue)).toEqual({ keys: [queue.rows.value[0].key], added: 0 });
  expect(await add(work("Ana", GOOD, { answer: "Sí" }))).toMatchObject({ added: 1 });
});

test("two students' files that are wrong in the same way have a row each", async () => {
  const sent = (sender: string) => ({ sender, origin: "a.eml", refusal: said("A PDF.") });
  const sources = [sent("Ana"), sent("Luis"), sent("Ana")];
  const { keys, added } = await addSources(sources, review().queue);
  expect([keys.map((key) => keys.indexOf(key)), added]).toEqual([[0, 1, 0], 2]);
});

test("the same work handed in again later has one row, with the later date", async () => {
  const { queue } = review();
  for (const at of [2000, 3000, 1000]) {
    const { handIn } = work("Ana", GOOD);
    await addSources(
      [await linkTo({ kind: "hand-in", handIn: { ...handIn, at } })],
      queue,
      () => {},
    );
  }
  expect(queue.rows.value.map(({ at }) => at)).toEqual([3000]);
});

test("each project of a hand-in is judged, and a missing exercise holds up no other", async () => {
  const { add, finished } = review();
  const own = { id: "own-0123456789abcdef", title: "Mine", stamp: "1" };
  const gems = handIn("", {
    game: "match-three",
    exercise: "gem-kinds",
    steps: ["pass", "fail"],
    final: "crashed",
  });
  const more = [{ project: starterProject("blank", "pass"), progress: {}, own }, gems.handIn];
  await add({ kind: "hand-in", handIn: { ...work("Ana", GOOD).handIn, more } });
  const [row] = await finished();
  expect(row.trials.map(({ kind }) => kind)).toEqual(["runs", "runs", "crashed"]);
  expect(subjectsOf([row]).map((it) => stepStates(row, it))).toEqual([
    GOOD,
    ["absent"],
    ["pass", "fail"],
  ]);
  expect(row.failure?.en).toContain("No copy");
});

test.each([
  ["an assignment", TERM.assignment],
  ["feedback", TERM.feedback],
])("%s is named, and not taken for a hand-in", async (what, shared) => {
  const { add, finished } = review();
  await add(shared);
  expect((await finished())[0].failure?.en).toContain(`This is ${what}, not a hand-in`);
});

test("the CSV has each step's verdict, the answers and the reasons", async () => {
  const { queue, add, finished } = review();
  const class3B = [work("Ana", GOOD, { answer: "Sí" }), work("Luis", ["fail"])];
  await add(...class3B);
  await addSources([{ sender: "Eva", origin: "a.pdf", refusal: said("A PDF.") }], queue);
  const rows = await finished();
  const [subject] = subjectsOf(rows);
  const columns = [columnOf(subject, titlesFrom(await loadTasks([subject.exercise!], "en")))];
  const { title } = columns[0];
  expect(csvHeading(columns, "en").slice(6)).toEqual([
    ...["steps passed", "step 1", "step 2", "answer 2"].map((it) => `${title}: ${it}`),
    ...["Notes", "Class", "Assignment", "Date", "Replaced", "Mark", "Comment", "Feedback link"],
  ]);
  const lines = rows.map((row, at) => {
    const progress = class3B[at]?.handIn.progress ?? {};
    const mark = ["8,5", "B+", ""][at];
    const particulars = { game: "G", assignment: "", progress, mark, comment: "", link: "" };
    return csvLine({ row, topic: "", person: "", older: [] }, particulars, columns, "en").join("|");
  });
  expect(lines).toEqual([
    "1|Ana||G|Runs|2|2|Passed|Passed|Sí||||||8.5||",
    `2|Luis||G|Runs|0|0|Failed|Not handed in||${title} (1): Saw fail.\n${title} (2): Saw fail.|||||B+||`,
    "3||Eva · a.pdf|G|Cannot be read||||||A PDF.|||||||",
  ]);
});
