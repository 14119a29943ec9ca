import { describe, expect, test } from "vitest";
import {
  exampleOf,
  idOf,
  namesOf,
  programOf,
  writtenName,
} from "../../../src/catalog/reference/entry.ts";
import type { Entry } from "../../../src/catalog/reference/entry.ts";
import { ENTRIES, entryFor } from "../../../src/catalog/reference/reference.ts";
import { KIT_NAMES } from "../../../src/compiler/explain/engine-names.ts";
import { ENGINE, GLOBALS, LIBRARIES } from "../../../src/editor/types/libraries.ts";
import { TypeService } from "../../../src/editor/types/service.ts";
import { drawScratch } from "../../../src/ui/scratch.ts";
import type { Game } from "../../../templates/play.ts";
import { exercisesOf, exists, games, patched, starter, startOf } from "../support/content.ts";
import { withStart } from "../support/harness.ts";
import { typeProblemsOf } from "./problems.ts";

const service = new TypeService("en");

function nameAt(marked: string) {
  service.update([["main.ts", marked.replace("¦", "")]]);
  return service.named("main.ts", marked.indexOf("¦"))?.name;
}

function solutionsOf(game: string, exercise: string) {
  const pathOf = (step: number) => `templates/${game}/exercises/${exercise}/solution-${step}.patch`;
  const solutions: string[] = [];
  for (let step = 1; exists(pathOf(step)); step++) solutions.push(patched(game, pathOf(step)));
  return solutions;
}

const programsOf = (game: string) =>
  new Set([
    starter(game),
    ...exercisesOf(game).flatMap((it) => [startOf(game, it), ...solutionsOf(game, it)]),
  ]);

describe.each(games())("%s", (game) => {
  test("has no problem, nor have its solutions", () => {
    const lastSteps = exercisesOf(game).flatMap((exercise) =>
      solutionsOf(game, exercise).slice(-1),
    );
    for (const source of [starter(game), ...lastSteps])
      expect(typeProblemsOf({ "main.ts": source })).toEqual([]);
  });

  test("uses no name of Kaplay's or of the kit that has no entry", () => {
    const kaplays = LIBRARIES.get(ENGINE)!;
    const isLibrarys = (name: string) =>
      KIT_NAMES.includes(name) ||
      LIBRARIES.get(GLOBALS)!.includes(`const ${name}:`) ||
      /^(?:Vec2|Color|Rect|Math|Array)\./.test(name) ||
      (name.startsWith(".") && kaplays.includes(`\t${name.slice(1)}(`));
    const [seen, missing] = [new Set<string>(), new Set<string>()];
    for (const source of programsOf(game)) {
      service.update([["main.ts", source]]);
      for (const { 0: word, index } of source.matchAll(/\.?\b[A-Za-z]\w*/g)) {
        const line = source.slice(source.lastIndexOf("\n", index), source.indexOf("\n", index));
        if (seen.has(word + line)) continue;
        seen.add(word + line);
        const name = service.named("main.ts", index + 1)?.name;
        if (name && isLibrarys(name) && !entryFor(name)) missing.add(name);
      }
    }
    expect(seen.size).toBeGreaterThan(30);
    expect([...missing], `Add ${[...missing]} to src/catalog/reference/topics`).toEqual([]);
  });
});

test("no name leads to two entries, and the kit is all there", () => {
  const names = ENTRIES.flatMap(namesOf);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(KIT_NAMES.filter((name) => !entryFor(name))).toEqual([]);
  expect(ENTRIES.length).toBeGreaterThanOrEqual(60);
});

test.each([
  ["a¦dd([]);", "add"],
  ["add¦([]);", "add"],
  ["const k = kaplay(); k.a¦dd([]);", "add"],
  ['import kaplay from "kaplay"; kap¦lay();', "kaplay"],
  ['import { t as say } from "../common"; sa¦y({});', "t"],
  ["vec2().a¦dd(1, 1);", "Vec2.add"],
  ["add([pos()]).mo¦ve(1, 1);", ".move"],
  ["add([mo¦ve(UP, 1)]);", "move"],
  ["function f(ball: GameObj) { ball.po¦s; }", ".pos"],
  ["function f(ball) { ball.ju¦mp(); }", ".jump"],
  ["[1].pu¦sh(2); ", "Array.push"],
  ["Math.ab¦s(2);", "Math.abs"],
  ["i¦f (1) {}", "if"],
  ["fo¦r (const a of []) {}", "of"],
  ["1 =¦== 2;", "==="],
  ["const te¦xt = 1;", undefined],
  ["function f(color) { return col¦or; }", undefined],
  ["function shake() {} sha¦ke();", undefined],
  ["const hero = { jump() {} }; hero.ju¦mp();", undefined],
  ["add([pos(), { vel: 1 }]); function f(ball: GameObj) { ball.v¦el; }", undefined],
  ["drawRect({ wid¦th: 1 });", undefined],
  ['"a¦dd";', undefined],
  ["// a¦dd\nadd([]);", undefined],
])("the name in %j is %s", (marked, name) => {
  expect(nameAt(marked)).toBe(name);
  if (name) expect(entryFor(name)).toBeDefined();
});

/** What the examples that work something out have to show in the end. */
const SHOWS: Record<string, string> = {
  get: "2",
  health: "2",
  text: "¡Adiós!",
  vec2: "x: 320",
  onCharInput: "> ab",
  wait: "¡Ya!",
  scene: "Mi juego",
  go: "Puntos: 7",
  setData: "1",
  t: "¡Hola!",
  let: "1",
  "+": "20, 1",
  "${}": "Vidas: 3",
  "Math.round": "3, 2",
  "Math.abs": "5, -1",
  if: "¡Sigue!",
  "===": "¡Diez!",
  "?:": "¡Ganaste!",
  return: "42",
  await: "1",
  "[]": "pera 3",
  "Array.push": "1 2 3",
  "Array.find": "8, 2",
  type: "kiwi: 5",
};
const GOES_ON = /\b(?:onUpdate|loop|wait|tween|move|body|time)\(|\.play\(/;
const MOMENTS = [0.1, 0.3, 0.35, 1.4];

/** A picture has letters and sprites as plain boxes, so what they show is noted apart. */
async function sightOf(game: Game) {
  const picture = await game.look();
  const words = picture.texts.map(({ text }) => text).join(" ");
  return {
    picture,
    words,
    frames: game
      .all("*")
      .map(({ frame }) => frame)
      .join(""),
  };
}
type Sight = Awaited<ReturnType<typeof sightOf>>;

const differ = (a: Sight, b: Sight) =>
  a.words !== b.words || a.frames !== b.frames || a.picture.differences(b.picture).length > 20;

async function act(game: Game, { input = [] }: Entry) {
  for (const name of input) {
    if (name === "click") await game.click({ x: 320, y: 180 });
    else if (name === "pointer") game.point({ x: 320, y: 180 });
    else {
      game.hold(name);
      // Opposite keys would cancel out.
      await game.step(name === input[0] ? 20 : 5);
      game.release(name);
    }
  }
}

describe.each(ENTRIES.map((entry) => [idOf(entry), entry] as const))("%s", (id, entry) => {
  test("has an example that uses it, has no problem, and does something", async () => {
    const own = /\w/.test(id) ? writtenName(id) : id.charAt(0);
    expect(exampleOf(entry, "en")).toContain(own);
    expect(exampleOf(entry, "en")).not.toMatch(/[«»]/);
    expect(typeProblemsOf({ "main.ts": programOf(entry, "en") })).toEqual([]);
    for (const blocks of Object.values(entry.scratch ?? {}))
      expect(drawScratch(blocks)).toContain("scratch-block");

    await withStart(
      programOf(entry, "es"),
      async (start) => {
        async function film(acting: boolean) {
          const game = await start();
          let sounds = 0;
          const { audioCtx } = game.k;
          const create = audioCtx.createBufferSource.bind(audioCtx);
          audioCtx.createBufferSource = () => (sounds++, create());
          await game.step(2);
          const before = game.time;
          if (acting) await act(game, entry);
          await game.until(() => game.time - before >= 0.45, entry.input ? 1 : 0);
          const shaken = game.k._k.game.cam.shake > 0;
          const pictures: Sight[] = [];
          for (const seconds of MOMENTS) {
            pictures.push(await sightOf(game));
            await game.wait(seconds);
          }
          return { pictures: [...pictures, await sightOf(game)], sounds, shaken };
        }
        const real = await film(true);
        const [first, ...later] = real.pictures;
        const said = later.at(-1)!.words;
        expect(said).not.toMatch(/undefined|NaN|\[object/);
        if (id in SHOWS) expect(said).toBe(SHOWS[id]);

        if (entry.input) {
          const control = await film(false);
          const answered =
            real.sounds > control.sounds ||
            real.shaken ||
            real.pictures.some((picture, at) => differ(picture, control.pictures[at]));
          expect(answered, "answers to its input").toBe(true);
        } else if (GOES_ON.test(entry.example)) {
          expect(
            later.some((picture) => differ(picture, first)),
            "changes",
          ).toBe(true);
        } else {
          const game = await start();
          game.k.getTreeRoot().hidden = true;
          game.k.setBackground(
            id === "kaplay" ? first.picture.colorAt({ x: 0, y: 0 }) : [24, 28, 44],
          );
          expect(differ(await sightOf(game), first), "draws").toBe(true);
        }
      },
      { language: "es" },
    );
  });
});
