import { describe, expect, test } from "vitest";
import { translateComments } from "../../src/catalog/comments/translate.ts";
import {
  codeOf,
  outlineOf,
  piecesIn,
  print,
  shellOf,
  syntaxErrors,
} from "../../src/features/course/solutions/outline.ts";
import { commentTableOf } from "../../tooling/spanish-comments.js";
import { attemptsOf, games, patched, starter } from "./support/content.ts";
import { checkStep } from "./support/harness.ts";
import { codeFrom, courseOf, gentlest, proposed, type Solvable } from "./support/solutions.ts";

/** `SOLUTIONS=all` plays the checks over every failing attempt, and not only one for each exercise. */
const ALL = process.env.SOLUTIONS === "all";

const courses = await Promise.all(games().map(courseOf));
const find = (id: string) => courses.flat().find((exercise) => exercise.id === id)!;

function edited(source: string, ...pairs: [string | RegExp, string][]) {
  return pairs.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, source);
}

const statementsOf = (source: string) =>
  outlineOf(source).items.flatMap(piecesIn).map(shellOf).map(codeOf);
const lastStep = ({ steps }: Solvable) => steps.length - 1;
const takeAll = (source: string, exercise: Solvable) =>
  exercise.steps.reduce((text, _, step) => gentlest(exercise, step, text), source);

async function expectPass(
  source: Parameters<typeof checkStep>[0],
  { game, id }: Solvable,
  step: number,
) {
  const verdict = await checkStep(source, game, id, step);
  expect(verdict.kind, `${id} ${step + 1}: ${verdict.message.en}`).toBe("pass");
}

/** A constant, a function and a comment of the student's own, and a sound in every function. */
const OWN = `// Made by me\nconst MY_VOLUME = 0.5;\nfunction myNoise() {\n  if (MY_VOLUME > 1) burp();\n}\nmyNoise();\n`;
const tinkered = (source: string) =>
  source.replace(/^(export )?function .*\{$/gm, "$&\n  myNoise();").replace(/\n\n/, `\n\n${OWN}\n`);
const noisyFunctions = (source: string) =>
  outlineOf(source).items.flatMap((top) =>
    codeOf(top).includes("myNoise") ? (top.name ?? []) : [],
  );

describe.each(courses.flat())("$game $id", (exercise) => {
  const { game, id, stages, steps } = exercise;
  const failing = attemptsOf(game, id).filter(({ kind }) => kind === "fail");

  test("on code with no work in it, a solution is exactly the written one", () => {
    for (const step of steps.keys()) {
      expect(print(outlineOf(stages[step + 1]))).toBe(stages[step + 1]);
      for (const from of new Set([0, step]))
        expect(gentlest(exercise, step, stages[from])).toBe(stages[step + 1]);
    }
  });

  test("over each failing attempt, the solution goes in and the tinkering stays", () => {
    for (const { step, path } of failing) {
      const result = gentlest(exercise, step, tinkered(patched(game, path)));
      const [before, after, has] = [stages[step], stages[step + 1], result].map(statementsOf);
      const isRow = (code: string) => /^"[^"]*"$/.test(code);
      const added = after.filter((code) => !before.includes(code) && !isRow(code));
      expect(
        added.filter((code) => !has.includes(code)),
        path,
      ).toEqual([]);
      expect(syntaxErrors(result), path).toBe(0);
      expect(result, path).toContain(OWN);
      const common = noisyFunctions(tinkered(patched(game, path))).filter((name) =>
        [stages[0], stages[step + 1]].every((stage) => stage.includes(`function ${name}(`)),
      );
      expect(noisyFunctions(result), path).toEqual(expect.arrayContaining(common));
    }
  });

  test.each(ALL ? failing : failing.slice(-1))(
    "after $name, what is shown passes",
    async ({ step, path }) => {
      const { files, replaces } = await proposed(exercise, step, tinkered(patched(game, path)));
      expect(replaces).not.toBe("everything");
      expect(files["main.ts"]).toContain(OWN);
    },
  );
});

// Exercises with a start of their own build on each other, or have a draft to themselves.
const sharing = courses
  .map((course) => course.filter(({ game, stages }) => stages[0] === starter(game)))
  .filter((course) => course.length > 1);

describe.each(sharing.map((course) => [course[0].game, course] as const))("%s", (game, course) => {
  test("in every order, each solution keeps all that the others added", () => {
    const start = statementsOf(starter(game));
    const finalOf = (exercise: Solvable) => statementsOf(exercise.stages.at(-1)!);
    const wordsOf = (codes: string[]) => new Set(codes.flatMap((code) => code.split(" ")));
    // Orders that lead to the same statements are followed once.
    const seen = new Set<string>();
    function goOn(source: string, taken: Solvable[]) {
      const has = statementsOf(source);
      const key = [...has].sort().join("\n");
      if (seen.has(key)) return;
      seen.add(key);
      const order = taken.map(({ id }) => id).join(", ");
      expect(syntaxErrors(source), order).toBe(0);
      const names = outlineOf(source).items.flatMap(({ name, kind }) =>
        kind === "ImportDeclaration" ? [] : (name ?? []),
      );
      expect(names, order).toEqual([...new Set(names)]);
      const words = wordsOf(has);
      const lost = taken
        .flatMap(finalOf)
        .filter((code) => !start.includes(code) && !has.includes(code));
      // Two solutions may change one statement, which then has the words of both.
      expect(
        [...wordsOf(lost)].filter((word) => !words.has(word)),
        order,
      ).toEqual([]);
      for (const next of course.filter((exercise) => !taken.includes(exercise)))
        goOn(gentlest(next, lastStep(next), source), [...taken, next]);
    }
    goOn(starter(game), []);
    expect(seen.size).toBeGreaterThanOrEqual(2 ** course.length);
  });

  test.each(["first to last", "last to first"])("taken %s, they all pass together", async (way) => {
    const order = way === "first to last" ? course : [...course].reverse();
    const source = order.reduce(takeAll, starter(game));
    for (const exercise of course) {
      const all = ALL && exercise.kind === "feature";
      for (const step of all ? exercise.steps.keys() : [lastStep(exercise)])
        await expectPass(source, exercise, step);
    }
  });
});

const staged = courses.map((course) => course.filter(({ kind }) => kind === "stage"));

describe.each(staged.filter((course) => course.length > 0))(
  "exercises that build on each other",
  (...course) => {
    test("taken in order, their solutions keep the student's own code", () => {
      const withOwn = (source: string) => source.replace(/\n\n/, `\n\n${OWN}\n`);
      const source = course.reduce(takeAll, withOwn(course[0].stages[0]));
      expect(source).toContain(OWN);
      expect(statementsOf(source).sort()).toEqual(
        statementsOf(withOwn(course.at(-1)!.stages.at(-1)!)).sort(),
      );
    });

    test.each(course.slice(1))(
      "$id can be solved with the earlier ones skipped",
      async (exercise) => {
        const { files } = await proposed(exercise, lastStep(exercise), course[0].stages[0]);
        await expectPass(files["main.ts"], exercise, lastStep(exercise));
      },
    );
  },
);

describe("a student's own work", () => {
  const [level, capsule] = [find("third-level"), find("capsule")];
  const MY_LEVEL = `  [\n    "3..........3",\n    ".2..#..#..2.",\n    "..11111111..",\n    "............",\n    "1111....1111",\n  ],\n`;
  const withLevel = (source: string, rows = MY_LEVEL) =>
    edited(source, [/\];\n\nconst CELL_W/, `${rows}$&`]);
  const ADD_BRICK = /if \(Number\(symbol\) > 0\) addBrick.*/;

  test("a failed try at steel is replaced; the level and the capsules stay, in the next step too", async () => {
    const mine = edited(withLevel(capsule.stages[3]), [
      ADD_BRICK,
      `$&\n      if (symbol === "#") addBrick(place, 9);`,
    ]);
    let source = mine;
    for (const step of [1, 2]) {
      const { files, replaces } = await proposed(level, step, source);
      source = files["main.ts"];
      expect(replaces).toBe("attempt");
      expect(source.match(/symbol === "#"/g)).toHaveLength(1);
      expect(source).toContain(MY_LEVEL);
      expect(source).not.toContain(".1111111111.");
    }
    await expectPass(source, capsule, lastStep(capsule));
  });

  test("a level with no steel gets some, and is otherwise the student's", () => {
    const result = gentlest(level, 1, withLevel(level.stages[0], MY_LEVEL.replaceAll("#", "1")));
    expect(result).toContain(MY_LEVEL.replaceAll("#", "1").replace("1111....1111", "##11....11##"));
  });

  test("a level is replaced by the solution that draws one, unless it has passed", () => {
    const mine = withLevel(level.stages[0]);
    expect(gentlest(level, 0, mine)).toBe(level.stages[1]);
    expect(gentlest(level, 0, mine, { passed: [codeFrom(mine)] })).toBe(mine);
  });

  test("a try that does not even parse is replaced, and the changes around it stay", () => {
    const tuned = (source: string) =>
      edited(source, ["LIVES = 3", "LIVES = 9"], ["Game over", "Oh no"]);
    const broken = edited(tuned(level.stages[1]), [ADD_BRICK, `$&\n      if (symbol === "#" {`]);
    expect(gentlest(level, 1, broken)).toBe(tuned(level.stages[2]));
  });

  test("a helper that only the try used goes with it", () => {
    const mine = edited(
      level.stages[1],
      [ADD_BRICK, `$&\n      const hard = 99;\n      if (symbol === "#") metal(place, hard);`],
      ["function hitBrick", "function metal(place, hits) {\n  addBrick(place, hits);\n}\n\n$&"],
    );
    expect(gentlest(level, 1, mine)).toBe(level.stages[2]);
  });

  test("a rule of their own stays where the solution goes, once it has been in code that passed", () => {
    const bonus = (source: string) =>
      edited(source, ["score += POINTS;", "$&\n  if (score === 500) lives += 1;"]);
    const mine = bonus(level.stages[1]);
    expect(gentlest(level, 1, mine, { passed: [codeFrom(mine)] })).toBe(bonus(level.stages[2]));
  });

  test("the solution uses the names that they gave things", () => {
    const renamed = (source: string) =>
      source.replace(/\baddBrick\b/g, "ponLadrillo").replace(/\bhitBrick\b/g, "golpe");
    expect(gentlest(level, 1, renamed(level.stages[1]))).toBe(renamed(level.stages[2]));
  });

  test("an earlier step's solution leaves the later ones alone", () => {
    expect(gentlest(capsule, 0, capsule.stages[3])).toBe(capsule.stages[3]);
  });

  test("a function that was moved to another file is solved there", async () => {
    const [cleared] = level.stages[2].match(/function levelCleared[^]*?\n\}\n/)!;
    const main = `import { levelCleared } from "./rules";\n${level.stages[2].replace(cleared, "")}`;
    const others = { "rules.ts": `export ${cleared}`, "notes.ts": "// Mine\n" };
    const { files } = await proposed(level, 2, codeFrom(main, others));
    const [solved] = level.stages[3].match(/function levelCleared[^]*?\n\}\n/)!;
    expect(files).toEqual(codeFrom(main, { ...others, "rules.ts": `export ${solved}` }).files);
  });

  test("a draft with Spanish comments stays Spanish", () => {
    const table = commentTableOf(
      "templates/block-breaker",
      "templates/block-breaker/exercises/capsule",
    );
    const stages = capsule.stages.map((source) => translateComments(source, table));
    expect(stages[0]).not.toBe(capsule.stages[0]);
    expect(gentlest({ ...capsule, stages }, 2, stages[1])).toBe(stages[3]);
  });
});
