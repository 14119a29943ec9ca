import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MATH_CHECKSUMS, PORTABLE_CHECKSUMS } from "../support/maths.ts";
import { starter, withGame, withStart } from "./support/harness.ts";
import { sample } from "./support/samples.ts";

describe("time", () => {
  test("every frame lasts exactly 1/60 s, on every clock", () =>
    withGame(
      sample(`export const steps = new Set(); onUpdate(() => steps.add(dt()));
        export const clocks = () => [Date.now(), new Date().getTime(), performance.now(), time() * 1000];`),
      async (game) => {
        const clocks = game.exported<() => number[]>("clocks");
        const before = clocks();
        await game.wait(10);
        expect(game.time).toBe(10);
        expect([...game.exported<Set<number>>("steps")]).toEqual([1 / 60]);
        clocks().forEach((now, i) => expect(now - before[i]!).toBeCloseTo(10_000, 3));
      },
    ));

  test("timers and animation frames follow the game's time", () =>
    withGame(
      sample(`export const counts = { once: 0, every: 0, cancelled: 0, frames: 0 };
        export function begin() {
          setTimeout(() => counts.once++, 500);
          setInterval(() => counts.every++, 100);
          clearTimeout(setTimeout(() => counts.cancelled++, 1));
          const again = () => { counts.frames++; requestAnimationFrame(again); };
          requestAnimationFrame(again);
        }`),
      async (game) => {
        game.exported<() => void>("begin")();
        await game.step(29);
        expect(game.exports.counts).toEqual({ once: 0, every: 4, cancelled: 0, frames: 29 });
        await game.step();
        expect(game.exports.counts).toEqual({ once: 1, every: 5, cancelled: 0, frames: 30 });
      },
    ));

  test("a chain of promises, however long, settles before the next frame", () =>
    withGame(
      sample(`export let links = 0;
        onKeyPress("x", async () => { for (let i = 0; i < 5000; i++) links += await 1; });`),
      async (game) => {
        game.hold("x");
        await game.step();
        expect(game.exports.links).toBe(5000);
      },
    ));

  test("until says whether the condition came true in time", () =>
    withGame(sample(""), async (game) => {
      expect(await game.until(() => game.time >= 0.5, 1)).toBe(true);
      expect(await game.until(() => false, 1)).toBe(false);
      expect(game.time).toBe(1.5);
    }));
});

describe("input", () => {
  test("keys reach handlers and buttons by Kaplay's names", () =>
    withGame(
      `import kaplay from "kaplay";
      kaplay({ buttons: { jump: { keyboard: "space" }, fire: { keyboardCode: "KeyH" } } });
      export const seen: string[] = [];
      onKeyPress((key) => seen.push(key)); onButtonPress((button) => seen.push(button));`,
      async (game) => {
        for (const key of ["space", "left", "enter", "1", "h"]) await game.press(key);
        expect(game.exports.seen).toEqual(["jump", "space", "left", "enter", "1", "fire", "h"]);
        expect(game.k.isKeyDown()).toBe(false);
      },
    ));

  test("the pointer is in the game's own pixels, whatever its scale", () =>
    withGame(
      `import kaplay from "kaplay";
      kaplay({ width: 100, height: 50, scale: 3, pixelDensity: 2 });
      export const seen: unknown[] = [];
      add([rect(10, 10), pos(20, 20), area()]).onClick(() => seen.push("box"));
      onMouseRelease(() => seen.push([Math.round(mousePos().x), Math.round(mousePos().y)]));`,
      async (game) => {
        await game.click({ x: 25, y: 25 });
        await game.drag({ x: 5, y: 5 }, { x: 90, y: 40 });
        expect(game.exports.seen).toEqual(["box", [25, 25], [90, 40]]);
      },
    ));

  test("the blank game moves", () =>
    withGame(starter("blank"), async (game) => {
      game.hold("right");
      await game.wait(0.5);
      expect(game.one("player").pos.x).toBeCloseTo(440);
    }));
});

describe("a start", () => {
  test("is at the first scene, after a top-level await", () =>
    withGame(
      sample(`await wait(0.2);
        scene("a", () => {}); scene("b", () => add([]).add(["inner"])); go("a", 1, { two: 2 });`),
      async (game) => {
        expect([game.scene, game.sceneArgs, game.time]).toEqual(["a", [1, { two: 2 }], 0]);
        await game.go("b", "x");
        expect([game.scene, game.sceneArgs, game.all("inner").length]).toEqual(["b", ["x"], 1]);
      },
    ));

  test("finds nothing of the game before it", () =>
    withStart(
      sample(`const shared = globalThis as any;
        export const found = [getData("best"), shared.mark, ([] as any).mark, Vec2.LEFT.x, Math.abs(-1)];
        setData("best", 5); shared.mark = (Array.prototype as any).mark = 1; Vec2.LEFT.x = 9;
        Math.abs = (value) => value;
        export let ticks = 0; setInterval(() => ticks++, 10);`),
      async (start) => {
        const first = await start();
        expect(first.k.getData("best")).toBe(5);
        const ticks = first.exports.ticks;
        const second = await start();
        await second.step(10);
        expect(second.exports.found).toEqual([null, undefined, undefined, -1, 1]);
        expect(first.exports.ticks).toBe(ticks);
        await expect(first.step()).rejects.toThrow("has ended");
      },
    ));

  test("has the program's language, and kaplay as a global", () =>
    withGame(
      "kaplay(); export const lang = document.documentElement.lang;",
      async (game) => expect([game.exports.lang, game.k.isTouchscreen()]).toEqual(["es", false]),
      { language: "es" },
    ));

  test("loads the project's assets", () => {
    const encode = (text: string) => new TextEncoder().encode(text);
    const assets = {
      "sprites/cat.png": readFileSync(new URL("../fixtures/pixels-3x2.png", import.meta.url)),
      "level.json": encode('{ "lives": 3 }'),
      "hit.mp3": encode("sound"),
      "round.ttf": encode("font"),
    };
    const source =
      sample(`loadSprite("cat", "/sprites/cat.png"); loadBean(); loadFont("round", "round.ttf");
      loadSound("hit", "hit.mp3"); loadMusic("song", "hit.mp3"); loadJSON("level", "level.json");
      add([sprite("cat"), "cat"]); add([text("hi", { font: "round" })]);
      export let heard = 0;
      onLoad(() => ["hit", "song"].forEach((name) => play(name).onEnd(() => heard++)));`);
    return withGame(
      source,
      async (game) => {
        await game.wait(1);
        expect([game.one("cat").width, game.one("cat").height]).toEqual([3, 2]);
        expect(game.k.getAsset("level")?.data).toEqual({ lives: 3 });
        expect(game.exports.heard).toBe(2);
      },
      { assets },
    );
  });
});

describe("a look", () => {
  test("has exact shapes, in drawing order, with their transparency and masks", () =>
    withGame(
      sample(`add([rect(20, 20), pos(10, 10), color(255, 0, 0), z(1), "red"]);
        add([rect(20, 20), pos(20, 20), color(0, 0, 255)]);
        add([rect(20, 20), pos(60, 10), color(0, 200, 0), opacity(0.5)]);
        onDraw(() => drawMasked(
          () => drawRect({ pos: vec2(100, 0), width: 100, height: 100 }),
          () => drawCircle({ pos: vec2(150, 50), radius: 10 }),
        ));`),
      async (game) => {
        const before = await game.look();
        const at = (x: number, y: number) => before.colorAt({ x, y });
        expect([before.width, before.height]).toEqual([200, 100]);
        expect([at(9, 10), at(10, 10), at(29, 29), at(30, 30)]).toEqual([
          [0, 0, 0],
          [255, 0, 0],
          [255, 0, 0],
          [0, 0, 255],
        ]);
        for (let i = 0; i < 20; i++) expect(at(60 + i, 10 + i)).toEqual([0, 100, 0]);
        expect([at(150, 50)[0], at(170, 50)[0]]).toEqual([255, 0]);

        game.one("red").destroy();
        const after = await game.look();
        expect(after.differences(before)).toHaveLength(400);
        expect(after.differences(before, { x: 0, y: 0, width: 11, height: 11 })).toEqual([
          { x: 10, y: 10 },
        ]);
      },
    ));

  test("has the visible texts, where the camera shows them", () =>
    withGame(
      sample(`add([text("[b]Score[/b] 5", { size: 10 }), pos(100, 50), anchor("center")]);
        add([text("clear"), opacity(0)]); add([text("hidden")]).hidden = true;
        onDraw(() => k.drawText({ text: "drawn", size: 20, pos: vec2(10, 20), fixed: true }));
        onDraw(() => drawFormattedText(formatText({ text: "formatted", size: 8 })));
        setCamPos(90, 50);`),
      async (game) => {
        const { texts } = await game.look();
        expect(texts.map(({ text }) => text)).toEqual(["Score 5", "drawn", "formatted"]);
        const { box } = texts[0]!;
        expect(box.x + box.width / 2).toBeCloseTo(110, 1);
        expect(texts[1]!.box).toMatchObject({ x: 10, y: 20, height: 20 });
      },
    ));

  test("changes nothing in how the game goes", () =>
    withStart(
      sample(`export const log: unknown[] = [];
        for (const depth of [2, 1]) add([z(depth), { update: () => log.push(depth, rand(), Math.random()) }]);
        onDraw(() => rand() + Math.random());
        onKeyPress("x", () => { get("*")[0].z = 3; shake(); });
        onUpdate(() => log.push(toWorld(vec2(0)).x));`),
      async (start) => {
        const logs = [];
        for (const advance of ["step", "look"] as const) {
          const game = await start();
          await game.press("x");
          for (let frame = 0; frame < 5; frame++) await game[advance]();
          logs.push(game.exports.log);
        }
        expect(logs[0]).toEqual(logs[1]);
      },
    ));
});

test("a game gets the portable maths, to the last bit", () =>
  withGame(sample(`export const checksums = (${MATH_CHECKSUMS})(Math);`), async (game) => {
    expect(game.exports.checksums).toEqual(PORTABLE_CHECKSUMS);
  }));
