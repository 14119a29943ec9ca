// A game may have a double jump too, so no single press proves anything: the jumps are counted.

import { fail, figure, type Check, type Start } from "../../../play.ts";
import { Arena, LEDGE } from "../../arena.ts";
import { FRAME, JUMP_KEY } from "../../controls.ts";

/** Frames after leaving the ledge: within a tenth of a second, clearly past it, and long past it. */
const [AT_ONCE, IN_TIME, TOO_LATE, LONG_AFTER] = [1, 4, 11, 70];
/** Of the speed of a jump from the ground. With less, a late jump is not half as high. */
const LEAST_SHARE = 0.7;

interface Jumps {
  count: number;
  /** The speed upwards of the first. */
  takeOff: number;
}

/** With `hurried`, the second press follows the first within a twentieth of a second. */
async function countFromHere(arena: Arena, hurried: boolean): Promise<Jumps> {
  let count = Number(await arena.jumps());
  const { takeOff } = arena;
  if (count > 0 && hurried) {
    arena.game.release(JUMP_KEY);
    await arena.game.step(2);
    count += Number(await arena.jumps());
  }
  if (count > 0) count += await arena.countAirJumps();
  await arena.goHome();
  return { count, takeOff };
}

/** The jumps that the player gets, if the first press comes so many frames after leaving the ledge. */
async function countAfter(arena: Arena, frames: number, way = 1, hurried = false): Promise<Jumps> {
  await arena.runOff(way);
  await arena.game.step(frames - 1);
  return countFromHere(arena, hurried);
}

function stillWorks(frames: number): never {
  const { es, en } = figure(frames * FRAME, 2);
  fail({
    es: `${es} s después de salir del borde, todavía pude saltar como si pisara el suelo; ese permiso debe durar solo 0,1 s.`,
    en: `${en} s after leaving the ledge, I could still jump as if on the ground; that should last only 0.1 s.`,
  });
}

/** A student who tries it just once sees it work, so this cause needs words of its own. */
async function failIfOnlyAtFirst(start: Start, frames: number, way: number): Promise<void> {
  const inAir = await countAfter(await Arena.open(start, LEDGE), TOO_LATE, way);
  const arena = await Arena.open(start, LEDGE);
  if ((await countAfter(arena, frames, way)).count <= inAir.count) return;
  await arena.jumpOffGround();
  await arena.settle();
  if ((await countAfter(arena, frames, way)).count > inAir.count) return;
  fail({
    es: "El salto tardío funcionó la primera vez, pero no después de saltar y aterrizar. Cada aterrizaje debe devolver los 0,1 s.",
    en: "The late jump worked the first time, but not after jumping and landing. Each landing should give the 0.1 s back.",
  });
}

/** Tries the window on both sides of the ledge, and gives the jumps that a press in time leads to. */
async function tryWindow(start: Start): Promise<{ arena: Arena; usual: number; inTime: number }> {
  const arena = await Arena.open(start, LEDGE);
  await arena.jumpOffGround();
  const fromGround = arena.takeOff;
  const usual = 1 + (await arena.countAirJumps());
  await arena.goHome();
  const inAir = (await countAfter(arena, LONG_AFTER)).count;
  if (inAir >= usual) stillWorks(LONG_AFTER);
  if ((await countAfter(arena, TOO_LATE, -1)).count > inAir) stillWorks(TOO_LATE);

  let inTime = 0;
  for (const [frames, way] of [
    [IN_TIME, 1],
    [IN_TIME, -1],
    [AT_ONCE + 1, 1],
  ]) {
    const { count, takeOff } = await countAfter(arena, frames, way);
    inTime = count;
    if (inTime > inAir) {
      if (takeOff >= LEAST_SHARE * fromGround) continue;
      fail({
        es: `El salto tardío sale a ${Math.round(takeOff)} px/s, y el salto desde el suelo a ${Math.round(fromGround)}; debe tener la misma fuerza.`,
        en: `The late jump takes off at ${Math.round(takeOff)} px/s, and a jump from the ground at ${Math.round(fromGround)}; it should be just as strong.`,
      });
    }
    await failIfOnlyAtFirst(start, frames, way);
    const { es, en } = figure(frames * FRAME, 2);
    const seen =
      inTime === 0
        ? { es: "el personaje no saltó", en: "the player did not jump" }
        : { es: "eso gastó su salto doble", en: "that used up its double jump" };
    fail({
      es: `Salí corriendo de un borde y pulsé Espacio ${es} s después, pero ${seen.es}; durante 0,1 s debe saltar como desde el suelo.`,
      en: `I ran off a ledge and pressed Space ${en} s later, but ${seen.en}; for 0.1 s it should jump as it does from the ground.`,
    });
  }
  return { arena, usual, inTime };
}

const forgivesALatePress: Check = async (start) => {
  await tryWindow(start);
  const [soon, late] = [figure(IN_TIME * FRAME, 2), figure(TOO_LATE * FRAME, 2)];
  return {
    es: `${soon.es} s después de salir del borde, el salto funcionó como desde el suelo; a los ${late.es} s, ya no.`,
    en: `${soon.en} s after leaving the ledge, the jump worked as it does from the ground; at ${late.en} s it no longer did.`,
  };
};

const givesNoFreeJump: Check = async (start) => {
  const { arena, usual, inTime } = await tryWindow(start);
  if ((await countFromHere(arena, true)).count > usual) {
    fail({
      es: "Salté desde el suelo y volví a pulsar enseguida: conseguí un salto de más. Saltar debe gastar la décima de segundo.",
      en: "I jumped from the ground and pressed again at once: I got an extra jump. Jumping should use up the tenth of a second.",
    });
  }
  if ((await countAfter(arena, AT_ONCE, 1, true)).count > inTime) {
    fail({
      es: "Justo después de salir del borde pulsé dos veces seguidas, y conseguí un salto de más. Ese salto también debe gastar la décima de segundo.",
      en: "Just after leaving the ledge I pressed twice in a row, and got an extra jump. That jump should use up the tenth of a second too.",
    });
  }
  return {
    es: "El salto tardío sigue funcionando, y pulsar dos veces seguidas no da ningún salto de más.",
    en: "The late jump still works, and pressing twice in a row gives no extra jump.",
  };
};

export const steps: Check[] = [forgivesALatePress, givesNoFreeJump];
