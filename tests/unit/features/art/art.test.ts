import { describe, expect, test } from "vitest";
import pictures from "virtual:ready-made";
import { beepFile, PLAIN_BEEP } from "../../../../src/catalog/art.ts";
import { READY_MADE } from "../../../../src/catalog/ready-made.ts";
import { searchReadyMade } from "../../../../src/features/art/gallery/search.ts";
import { piecesIn } from "../../../../src/features/art/pieces.ts";
import { renaming } from "../../../../src/features/art/renaming.ts";
import { PRESETS, surprise } from "../../../../src/features/art/sound/presets.ts";
import { resizedFrames, withFill, withLine } from "../../../../src/features/art/sprite/drawing.ts";
import { applyEdits } from "../../../../src/project/problem.ts";

const cells = (rows: string) => rows.split(" ").map((row) => [...row]);

describe("the tools", () => {
  test("a line has no gaps, and stops at the edge", () => {
    const drawn = withLine(cells("... ... ..."), { x: 0, y: 0 }, { x: 5, y: 5 }, "r");
    expect(drawn).toEqual(cells("r.. .r. ..r"));
  });

  test("a fill does not leak through a corner", () => {
    const line = cells("r.. .r. ..r");
    expect(withFill(line, { x: 2, y: 0 }, "g")).toEqual(cells("rgg .rg ..r"));
    expect(withFill(line, { x: 2, y: 0 }, ".")).toEqual(line);
  });

  test("a new size keeps a drawing that fits, and moves all frames alike", () => {
    expect(resizedFrames([cells("rg by")], 4)).toEqual([cells(".... .rg. .by. ....")]);
    const corner = [cells(".... .... .... ...r"), cells(".... .... ..g. ....")];
    expect(resizedFrames(corner, 2)).toEqual([cells(".. .r"), cells("g. ..")]);
  });
});

describe("the synthesiser", () => {
  const samplesOf = (beep: object) => [...new Int16Array(beepFile(beep), 44)];
  /** In hertz, between two shares of the sound's length. */
  function pitchOf(beep: object, from: number, to: number) {
    const part = samplesOf({ ...beep, length: 2 }).slice(from * 88200, to * 88200);
    const rises = part.filter((sample, at) => sample > 0 && part[at - 1] <= 0).length;
    return rises / ((to - from) * 2);
  }

  test.each(["square", "saw", "triangle", "sine"])("a %s wave has its pitch", (wave) => {
    expect(pitchOf({ wave, pitch: 300 }, 0.1, 0.6)).toBeCloseTo(300, -0.5);
  });

  test("a jump and a slide are in semitones", () => {
    expect(pitchOf({ pitch: 200, jump: 12 }, 0.3, 0.8)).toBeCloseTo(400, -0.5);
    expect(pitchOf({ pitch: 800, slide: -24 }, 0.45, 0.55)).toBeCloseTo(400, -1.3);
  });

  test("length and volume are kept within bounds", () => {
    expect(samplesOf({ length: 1e9 })).toHaveLength(5 * 44100);
    expect(new Set(samplesOf({ volume: -1 }))).toEqual(new Set([0]));
    expect(samplesOf({ volume: 50 })).toEqual(samplesOf({ volume: 1 }));
  });

  test("every preset and surprise can be heard, and differs from the others", () => {
    const surprises = [0, 0.3, 0.6, 0.999].map((n) => ({ ...PLAIN_BEEP, ...surprise(() => n) }));
    const sounds = [...PRESETS.map(({ beep }) => beep), ...surprises].map(samplesOf);
    for (const samples of sounds) expect(samples.some((sample) => sample > 5000)).toBe(true);
    expect(new Set(sounds.map(String)).size).toBe(sounds.length);
  });
});

describe("the gallery", () => {
  test("has words for exactly the pictures", () => {
    expect(searchReadyMade("").map(({ name }) => name)).toEqual(Object.keys(pictures));
    expect(READY_MADE).toHaveLength(60);
  });

  test.each([
    ["gato", "kat"],
    ["Cat", "kat"],
    ["CORAZON", "heart"],
    ["corazón", "heart"],
    ["pina", "pineapple"],
    ["monedas", "coin"],
    ["pez naranja", "sukomi"],
    ["enemies", "bag"],
    ["zombies", "zombean"],
    ["peces", "bobo"],
    ["estrella", "star"],
    ["egg_crack", "egg_crack"],
    ["zzz", undefined],
  ])("%s finds %s first", (query, name) => {
    expect(searchReadyMade(query)[0]?.name).toBe(name);
  });
});

describe("a new name", () => {
  const files = {
    "main.ts": `loadPixels("a", ["r"]); loadBeep("a"); loadSprite("cat", "c.png"); loadBeep("b");`,
    "more.ts": `add([sprite('a'), "a"]); drawSprite({ sprite: "a" }); play("a"); hero.play("a");`,
  };
  const [sprite, sound] = piecesIn(files);
  const renamed = (piece: typeof sprite, name: string) =>
    renaming(files, piece, name).map(([file, edits]) =>
      applyEdits(files[file as "main.ts"], edits),
    );

  test("reaches the uses, and no tag, animation or art of the other kind", () => {
    expect(renamed(sprite, "ñu")).toEqual([
      files["main.ts"].replace('Pixels("a"', 'Pixels("ñu"'),
      `add([sprite('ñu'), "a"]); drawSprite({ sprite: "ñu" }); play("a"); hero.play("a");`,
    ]);
    expect(renamed(sound, "cat")[1]).toBe(files["more.ts"].replace(' play("a")', ' play("cat")'));
  });

  test("is refused when it is taken, or would break the code", () => {
    expect(() => renamed(sprite, "cat")).toThrow("already has a sprite");
    expect(() => renamed(sound, "b")).toThrow("already has a sound");
    for (const name of ["", 'a"b']) expect(() => renamed(sprite, name)).toThrow("may have letters");
  });
});
