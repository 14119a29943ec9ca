// The kit that every game imports.

/** The text in the page's language. */
export function t(text: { es: string; en: string }): string {
  return document.documentElement.lang.startsWith("es") ? text.es : text.en;
}

/** A font with every Spanish glyph. */
export const FONT = "sans-serif";

/** For Kaplay's `pixelDensity` option: sharp on dense screens. */
export const pixelDensity: number = Math.min(2, Math.max(1, globalThis.devicePixelRatio || 1));

export interface TouchControl {
  /** The name of one of the game's `buttons`. */
  button: string;
  label: string;
  side?: "left" | "right";
}

const BUTTON_SIZE = 48; // CSS pixels: a fingertip

function controlRow(side: "left" | "right"): HTMLElement {
  const row = document.createElement("div");
  row.dataset.touchControls = side;
  row.style.cssText = `position:fixed;bottom:8px;${side}:8px;display:flex;gap:8px`;
  document.body.append(row);
  return row;
}

function controlButton(k: ButtonPresser, control: TouchControl): HTMLElement {
  const button = document.createElement("button");
  button.textContent = control.label;
  button.dataset.button = control.button;
  button.style.cssText = `min-width:${BUTTON_SIZE}px;height:${BUTTON_SIZE}px;padding:0 12px;
    border:2px solid #fff8;border-radius:${BUTTON_SIZE}px;background:#0006;color:#fff;
    font:bold 18px ${FONT};touch-action:none;user-select:none;-webkit-user-select:none`;
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    k.pressButton(control.button);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    button.addEventListener(ending, () => k.releaseButton(control.button));
  }
  // Or a thumb that slides off starts a fling, and Chromium spends the next tap on stopping it.
  button.addEventListener("touchmove", (event) => event.preventDefault());
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  return button;
}

/** The part of what `kaplay()` returns that the controls use. */
export interface ButtonPresser {
  pressButton(button: string): void;
  releaseButton(button: string): void;
  isTouchscreen(): boolean;
}

/** On touch screens only, on-screen buttons that press Kaplay's virtual buttons. */
export function touchControls(k: ButtonPresser, controls: TouchControl[]): void {
  if (!k.isTouchscreen()) return;
  // A game may call this in every scene: the newest call wins.
  document.querySelectorAll("[data-touch-controls]").forEach((row) => row.remove());
  const rows = { left: controlRow("left"), right: controlRow("right") };
  for (const control of controls) rows[control.side ?? "left"].append(controlButton(k, control));
}

// #region art

/** The part of what `kaplay()` returns that loads art. Pass it last if the game has `global: false`. */
export interface ArtLoader {
  loadSprite(name: string, source: ImageData | string, options?: object): unknown;
  loadSound(name: string, source: ArrayBuffer): unknown;
}

function loaderOf(k: ArtLoader | undefined): ArtLoader {
  const loader = k ?? (globalThis as Partial<ArtLoader>);
  if (loader.loadSprite === undefined) throw new Error("Art needs the engine");
  return loader as ArtLoader;
}

/** The letters that `loadPixels` knows. A dot is see-through. */
export const PIXEL_COLORS: Record<string, string> = {
  k: "#14121e", // black
  d: "#565a6e", // dark grey
  s: "#b4bccc", // silver
  w: "#ffffff", // white
  m: "#8a5230", // mud brown
  t: "#f5c49c", // tan
  p: "#ff8fc0", // pink
  r: "#e8343f", // red
  o: "#ff8c26", // orange
  y: "#ffdd3c", // yellow
  l: "#9be34a", // lime
  g: "#22994f", // green
  c: "#52d9f2", // cyan
  b: "#3068e8", // blue
  v: "#9450d9", // violet
};

const PIXEL_FRAMES_A_SECOND = 6;

/** The size that most of them have, so that the odd one out gets the blame. */
function commonestSize(sizes: number[]): number {
  const counts = new Map<number, number>();
  for (const size of sizes) counts.set(size, (counts.get(size) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function measurePixels(frames: string[][]): { width: number; height: number } {
  const rows = frames.flat();
  const allText = rows.every((row) => typeof row === "string");
  const width = allText ? commonestSize(rows.map((row) => row.length)) : 0;
  const height = commonestSize(frames.map((frame) => frame.length));
  if (width === 0 || height === 0) throw new Error("Pixels need a list of rows");
  for (const row of rows) {
    const odd = [...row].find((letter) => letter !== "." && !(letter in PIXEL_COLORS));
    if (odd !== undefined) throw new Error(`Pixel row "${row}" has the unknown letter "${odd}"`);
    if (row.length !== width) throw new Error(`Pixel row "${row}" should have ${width} letters`);
  }
  const uneven = frames.findIndex((frame) => frame.length !== height);
  if (uneven >= 0) throw new Error(`Pixel frame ${uneven + 1} should have ${height} rows`);
  return { width, height };
}

/**
 * Loads a sprite that is drawn with letters, one for each pixel. Show it with `sprite(name)`.
 * Each further list of rows is another frame, which `sprite(name, { anim: "loop" })` plays.
 */
export function loadPixels(name: string, ...frames: (string[] | ArtLoader)[]): void {
  const isLoader = (part: unknown): part is ArtLoader => "loadSprite" in Object(part);
  const drawn = frames.filter((part): part is string[] => !isLoader(part));
  if (typeof name !== "string" || !drawn.every(Array.isArray)) {
    throw new Error("Pixels need a list of rows");
  }
  const { width, height } = measurePixels(drawn);
  const sheet = new ImageData(width * drawn.length, height);
  drawn.forEach((rows, frame) =>
    rows.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        const color = PIXEL_COLORS[letter];
        if (color === undefined) return;
        const rgb = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
        sheet.data.set([...rgb, 255], (y * sheet.width + frame * width + x) * 4);
      }),
    ),
  );
  const loop = { from: 0, to: drawn.length - 1, loop: true, speed: PIXEL_FRAMES_A_SECOND };
  loaderOf(frames.find(isLoader)).loadSprite(name, sheet, {
    sliceX: drawn.length,
    anims: { loop },
  });
}

/** A sound effect. Twelve semitones make an octave. */
export interface Beep {
  wave: "square" | "saw" | "triangle" | "sine" | "noise";
  /** How high it starts, in hertz. */
  pitch: number;
  /** The semitones that it glides up from start to end. Below zero, it glides down. */
  slide: number;
  /** The semitones that it leaps, a quarter of the way through. */
  jump: number;
  /** The semitones that it trembles by. */
  wobble: number;
  /** In seconds, up to 5. */
  length: number;
  /** From 0 to 1. */
  volume: number;
}

/** What `loadBeep` uses for whatever it is not told. */
export const PLAIN_BEEP: Beep = {
  wave: "square",
  pitch: 440,
  slide: 0,
  jump: 0,
  wobble: 0,
  length: 0.3,
  volume: 0.5,
};

const BEEP_SAMPLES_A_SECOND = 44100;
const BEEP_WOBBLES_A_SECOND = 14;
const LONGEST_BEEP = 5;

/** From -1 to 1, after so many turns of the wave. */
const BEEP_WAVES: Record<Beep["wave"], (turns: number) => number> = {
  square: (turns) => (turns % 1 < 0.5 ? 0.5 : -0.5),
  saw: (turns) => ((turns % 1) - 0.5) * 1.4,
  triangle: (turns) => Math.abs((turns % 1) - 0.5) * 4 - 1,
  sine: (turns) => Math.sin(turns * 2 * Math.PI),
  // Scrambled, not random: a sound must not use up the game's random numbers.
  noise(turns) {
    const mixed = Math.imul(Math.floor(turns * 8), 0x9e3779b1);
    return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 31;
  },
};

function completeBeep(settings: Partial<Beep>): Beep {
  const beep = { ...PLAIN_BEEP, ...settings };
  for (const [key, value] of Object.entries(beep)) {
    const fits =
      key === "wave" ? Object.keys(BEEP_WAVES).includes(String(value)) : Number.isFinite(value);
    if (!fits || !(key in PLAIN_BEEP)) throw new Error(`Beep setting "${key}" is not valid`);
  }
  return beep;
}

/** A beep as the bytes of a WAV file. */
export function beepFile(settings: Partial<Beep>): ArrayBuffer {
  const { wave, pitch, slide, jump, wobble, length, volume } = completeBeep(settings);
  const rate = BEEP_SAMPLES_A_SECOND;
  const count = Math.round(Math.min(Math.max(length, 0.01), LONGEST_BEEP) * rate);
  const file = new DataView(new ArrayBuffer(44 + count * 2));
  // The header of a WAV file with one channel of 16 bits, in words of four bytes.
  const format = ["fmt ", 16, 0x10001, rate, rate * 2, 0x100002];
  ["RIFF", 36 + count * 2, "WAVE", ...format, "data", count * 2].forEach((word, at) => {
    if (typeof word === "number") file.setUint32(at * 4, word, true);
    else [...word].forEach((letter, i) => file.setUint8(at * 4 + i, letter.charCodeAt(0)));
  });
  const peak = Math.min(Math.max(volume, 0), 1) * 0x7fff;
  let turns = 0;
  for (let i = 0; i < count; i++) {
    const done = i / count;
    const tremble = wobble * Math.sin((i / rate) * BEEP_WOBBLES_A_SECOND * 2 * Math.PI);
    const semitones = slide * done + (done < 0.25 ? 0 : jump) + tremble;
    turns += (Math.abs(pitch) * 2 ** (semitones / 12)) / rate;
    // It fades in for an instant and out to the end, or the speaker would click.
    const fade = Math.min(i / 100, 1, (1 - done) * 1.4);
    file.setInt16(44 + i * 2, BEEP_WAVES[wave](turns) * fade * peak, true);
  }
  return file.buffer;
}

/** Loads a sound effect that is made from a few numbers. Hear it with `play(name)`. */
export function loadBeep(name: string, settings: Partial<Beep> = {}, k?: ArtLoader): void {
  const file = beepFile(settings);
  loaderOf(k).loadSound(name, file);
}

/** Recreo fills this with the pictures that the game names. They are from KAPLAY Crew (CC0). */
const READY_MADE_PICTURES: Record<string, string> = {};

/** Loads a sprite from the gallery in the Assets panel. Show it with `sprite(name)`. */
export function loadReadyMade(name: string, k?: ArtLoader): void {
  const picture = READY_MADE_PICTURES[name];
  if (typeof picture !== "string") throw new Error(`Ready-made sprite "${name}" does not exist`);
  loaderOf(k).loadSprite(name, picture);
}

// #endregion
