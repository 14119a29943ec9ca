import { describe, expect, test } from "vitest";
import { boxAround, film, lifeOfMark, markOfChange, markOfObject } from "../../templates/marks.ts";
import {
  byFrequency,
  clickIf,
  lifeOf,
  median,
  watch,
  withControl,
} from "../../templates/measure.ts";
import { figure } from "../../templates/play.ts";
import { withGame, withStart } from "./support/harness.ts";
import { sample } from "./support/samples.ts";

const SPOT = { x: 100, y: 50 };
const BOX = boxAround(SPOT, 30);

/** Snow, bobbing, and something that moves on each time that it is drawn. */
const DECORATION = `
  loop(0.1, () => add([rect(4, 4), pos(rand(200), Math.random() * 100), opacity(1), lifespan(0.5)]));
  onDraw(() => drawCircle({ pos: vec2(80, 50 + Math.sin(time() * 3) * 9), radius: 6 }));
  let drawn = 0;
  onDraw(() => drawRect({ pos: vec2(70 + (drawn++ % 50), 70), width: 9, height: 9 }));`;
const SPARKS = `shake(9);
  for (let i = 0; i < 9; i++) add([rect(3, 3), pos(100, 50), move(rand(360), 30), opacity(1), lifespan(0.6)]);`;
const badge = (parts = "") => `add([rect(6, 6), pos(100, 40), color(255, 0, 0), ${parts}]);`;

describe("against a control run, amid decoration", () => {
  test.each([
    ["nothing", "never", ""],
    ["a shake", "never", "shake(20);"],
    ["a dot too small to see", "never", "add([rect(2, 2), pos(100, 40)]);"],
    [
      "a spot too faint to see",
      "never",
      "add([rect(5, 5), pos(100, 40), color(20, 20, 20), z(-1)]);",
    ],
    ["sparks", "ends", SPARKS],
    ["a badge that fades", "ends", badge("opacity(1), lifespan(2)")],
    ["a badge", "stays", SPARKS + badge()],
    ["a blinking badge", "stays", badge("{ update() { this.hidden = time() % 0.25 < 0.125; } }")],
    ["a digit that changes", "stays", `label.text = "2";`],
  ])("%s has the course %s", (_, course, onClick) =>
    withStart(
      sample(`${DECORATION} const label = add([text("1", { size: 9 }), pos(115, 30)]);
        onMousePress(() => { ${onClick} });`),
      async (start) => {
        const { control, real } = await withControl(start, async (start, acting) => {
          const game = await start();
          await clickIf(game, acting, SPOT);
          await game.step();
          return film(game, 4);
        });
        expect(lifeOfMark(real, control, BOX).course).toBe(course);
      },
    ),
  );
});

describe("within one moment, amid decoration", () => {
  test.each([
    ["has a shape", true, `add([rect(8, 8), pos(100, 40), color(255, 0, 0), "thing"]);`],
    ["has none", false, `add([pos(100, 40), "thing"]);`],
    ["is see-through", false, `add([rect(8, 8), pos(100, 40), opacity(0), "thing"]);`],
    [
      "is drawn by the scene",
      true,
      `const it = add([pos(100, 40), "thing"]); onDraw(() => drawCircle({ pos: it.pos, radius: 4, color: RED }));`,
    ],
  ])("an object that %s is visible: %s", (_, visible, code) =>
    withGame(sample(DECORATION + SPARKS + code), async (game) => {
      const marks = await watch(game, 0.5, () => markOfObject(game, game.one("thing"), BOX), 0.1);
      expect(marks.slice(1).map(({ value }) => value.visible)).not.toContain(!visible);
    }),
  );

  test("a change marks just its own pixels, and is undone", () =>
    withGame(
      sample(`${DECORATION} export const gem = { special: false };
        onDraw(() => gem.special && drawRect({ pos: vec2(100, 30), width: 5, height: 4, color: RED }));`),
      async (game) => {
        const gem = game.exported<{ special: boolean }>("gem");
        const change = () => ((gem.special = true), () => void (gem.special = false));
        expect(markOfChange(game, change, BOX).pixels).toHaveLength(20);
        expect(gem.special).toBe(false);
      },
    ));

  test("a still changes nothing in a game that plays in onDraw", () =>
    withStart(
      sample(`export let x = 0; onDraw(() => (x += dt() * rand() * Math.random()));`),
      async (start) => {
        const ends = [];
        for (const stills of [false, true]) {
          const game = await start();
          await watch(game, 0.1, () => stills && game.still());
          ends.push(game.exports.x);
        }
        expect(ends[0]).toBeGreaterThan(0);
        expect(ends[1]).toBe(ends[0]);
      },
    ));
});

test("an effect is followed from its first frame to its last", () =>
  withGame(
    sample(`export let on = false; wait(0.5, () => (on = true)); wait(2, () => (on = false));`),
    async (game) => {
      const life = lifeOf(await watch(game, 4, () => game.exports.on));
      expect(life).toMatchObject({ course: "ends", share: 1 });
      expect(life.first).toBeCloseTo(0.5, 1);
      expect(life.last).toBeCloseTo(2, 1);
      expect(game.time).toBe(4);
    },
  ));

test("a chore runs before every frame until it is stopped, and constants are the student's", () =>
  withGame(sample("const SPEED = 50; onUpdate(() => SPEED);"), async (game) => {
    let frames = 0;
    const stop = game.eachFrame(() => frames++);
    await game.click(SPOT);
    await game.look();
    stop();
    await game.step();
    expect([frames, game.constants.SPEED]).toEqual([4, 50]);
  }));

test("what is usual is not swayed by odd readings", () => {
  expect(median([47, 900, 46, 0, 48])).toBe(47);
  expect(byFrequency([9, 1, 2, 1], (a, b) => Math.abs(a - b) < 2)).toEqual([[1, 2, 1], [9]]);
});

test("a figure has a decimal comma in Spanish, and no needless digits", () => {
  expect([figure(2.46), figure(3), figure(-0.01), figure(0.256, 2)]).toEqual([
    { es: "2,5", en: "2.5" },
    { es: "3", en: "3" },
    { es: "0", en: "0" },
    { es: "0,26", en: "0.26" },
  ]);
});
