import type { GameObj, KAPLAYCtx } from "kaplay";
import { fail, type Game, type Picture, type Point } from "../../../templates/play.ts";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { sceneNames } from "../kaplay-insides.ts";
import type { Input } from "./input.ts";

/** How a bot or a check reaches a game, which differs between a simulated and the visible one. */
export interface GameAccess {
  k: KAPLAYCtx;
  input: Input;
  exports(): Readonly<Record<string, unknown>>;
  constants: Game["constants"];
  scene(): string | null;
  sceneArgs(): unknown[];
  time(): number;
  /** Resolves once one more frame has been played. */
  frame(): Promise<void>;
  /** Has the coming frame drawn, and gives its picture. */
  look(): Promise<Picture>;
  still(): Picture;
  random(): number;
}

/** Seconds are sums of fractions: this keeps rounding from adding a frame. */
const SLACK = 0.01 / STEPS_PER_SECOND;
const DRAG_FRAMES = 4;

function collect(parent: GameObj, tag: string, found: GameObj[]): GameObj[] {
  for (const child of parent.children) {
    if (child.is(tag) || child.has(tag)) found.push(child);
    collect(child, tag, found);
  }
  return found;
}

export function createGame(access: GameAccess): Game {
  const { k, input } = access;
  const chores = new Set<() => void>();

  function afterChores<Result>(play: () => Result): Result {
    for (const chore of chores) chore();
    return play();
  }

  const frame = (): Promise<void> => afterChores(access.frame);

  async function step(frames = 1): Promise<void> {
    for (let played = 0; played < frames; played++) await frame();
  }

  async function until(condition: () => boolean, seconds: number): Promise<boolean> {
    const end = access.time() + seconds - SLACK;
    while (!condition()) {
      if (!(access.time() < end)) return false;
      await frame();
    }
    return true;
  }

  async function pressAt(at: Point): Promise<void> {
    input.point(at);
    await frame();
    input.pressPointer();
    await frame();
  }

  function all(tag: string): GameObj[] {
    return collect(k.getTreeRoot(), tag, []);
  }

  return {
    k,
    get scene() {
      return access.scene();
    },
    get sceneArgs() {
      return access.sceneArgs();
    },
    get time() {
      return access.time();
    },
    get exports() {
      return access.exports();
    },
    constants: access.constants,
    step,
    until,
    eachFrame(action) {
      chores.add(action);
      return () => void chores.delete(action);
    },
    async wait(seconds) {
      await until(() => false, seconds);
    },
    hold: input.hold,
    release: input.release,
    async press(key) {
      input.release(key);
      input.hold(key);
      await frame();
      input.release(key);
      await frame();
    },
    point: input.point,
    async click(at) {
      await pressAt(at);
      input.releasePointer();
      await frame();
    },
    async drag(from, to) {
      // Either may be the live position of an object that moves meanwhile.
      const [start, end] = [
        { x: from.x, y: from.y },
        { x: to.x, y: to.y },
      ];
      await pressAt(start);
      for (let moves = 1; moves <= DRAG_FRAMES; moves++) {
        const share = moves / DRAG_FRAMES;
        input.point({ x: k.lerp(start.x, end.x, share), y: k.lerp(start.y, end.y, share) });
        await frame();
      }
      input.releasePointer();
      await frame();
    },
    async go(scene, ...args) {
      if (!sceneNames(k).includes(scene)) {
        fail({
          es: `El juego no tiene ninguna escena llamada "${scene}", y hace falta.`,
          en: `The game has no scene called "${scene}", and it needs one.`,
        });
      }
      k.go(scene, ...args);
      await frame();
    },
    all,
    one(tag) {
      return (
        all(tag)[0] ??
        fail({
          es: `No hay ningún objeto con la etiqueta "${tag}", y debería haber uno.`,
          en: `There is no object with the tag "${tag}", and there should be one.`,
        })
      );
    },
    exported<Value>(name: string): Value {
      const value = access.exports()[name];
      if (value !== undefined) return value as Value;
      return fail({
        es: `El juego no exporta "${name}", o aún no tiene valor. Su declaración debe empezar por "export".`,
        en: `The game does not export "${name}", or it has no value yet. Its declaration must begin with "export".`,
      });
    },
    look: () => afterChores(access.look),
    still: access.still,
    random: access.random,
  };
}
