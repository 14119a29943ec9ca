import { fail, figure, type Check } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { Arena, LONGEST_JUMP, sky } from "../../arena.ts";
import { FRAME, JUMP_KEY } from "../../controls.ts";

const FLAT = [...sky(30), "..........@.........", "===================="];
/** Wide enough for numbers worked out with the formula, which Kaplay's steps fall a little short of. */
const HEIGHT = { wanted: 128, least: 116, most: 140 };
const TIME_SLACK = 0.05;
/** One jump could be right by luck, or only because it is the first. */
const JUMPS = 3;

interface Jump {
  height: number;
  seconds: number;
}

async function measureJump(arena: Arena): Promise<Jump> {
  const { game, player } = arena;
  const [ground, pressed]: number[] = [player.pos.y, game.time];
  await arena.jumpOffGround();
  const began = pressed + arena.windUp * FRAME;
  const height = ground - player.pos.y + (await arena.rise());
  game.release(JUMP_KEY);
  if (!(await game.until(() => player.isGrounded(), LONGEST_JUMP))) {
    fail({
      es: `El personaje saltó, y ${LONGEST_JUMP} s después seguía en el aire. Hace falta mucha más gravedad.`,
      en: `The player jumped, and ${LONGEST_JUMP} s later it was still in the air. It needs much more gravity.`,
    });
  }
  return { height: Math.round(height), seconds: Math.round((game.time - began) * 100) / 100 };
}

function adviceOn({ height, seconds }: Jump, wanted: number | undefined): Text | undefined {
  if (wanted !== undefined && Math.abs(seconds - wanted) > TIME_SLACK + 0.001) {
    const { es, en } = figure(wanted);
    return seconds > wanted
      ? {
          es: `Dura demasiado: debe durar ${es} s y subir ${HEIGHT.wanted} px. Prueba con más gravedad.`,
          en: `It takes too long: it should last ${en} s and rise ${HEIGHT.wanted} px. Try more gravity.`,
        }
      : {
          es: `Dura muy poco: debe durar ${es} s y subir ${HEIGHT.wanted} px. Prueba con menos gravedad.`,
          en: `It is over too soon: it should last ${en} s and rise ${HEIGHT.wanted} px. Try less gravity.`,
        };
  }
  if (HEIGHT.least <= height && height <= HEIGHT.most) return undefined;
  const low = height < HEIGHT.least;
  const miss = low
    ? { es: "Es demasiado bajo", en: "That is too low" }
    : { es: "Es demasiado alto", en: "That is too high" };
  const both = {
    es: ` El tiempo está bien: ${low ? "sube" : "baja"} los dos números en la misma proporción.`,
    en: ` The time is right: ${low ? "raise" : "lower"} both numbers by the same share.`,
  };
  return {
    es: `${miss.es}: debe subir entre ${HEIGHT.least} y ${HEIGHT.most} px.${wanted ? both.es : ""}`,
    en: `${miss.en}: it should rise between ${HEIGHT.least} and ${HEIGHT.most} px.${wanted ? both.en : ""}`,
  };
}

function describe({ height, seconds }: Jump): Text {
  const time = figure(seconds, 2);
  return {
    es: `sube ${height} px y dura ${time.es} s`,
    en: `rises ${height} px and lasts ${time.en} s`,
  };
}

function jumpOf(seconds?: number): Check {
  return async (start) => {
    const arena = await Arena.open(start, FLAT);
    const jump = await measureJump(arena);
    const first = describe(jump);
    const seen = { es: `El salto ${first.es}.`, en: `The jump ${first.en}.` };
    const advice = adviceOn(jump, seconds);
    if (advice) fail({ es: `${seen.es} ${advice.es}`, en: `${seen.en} ${advice.en}` });
    for (let made = 1; made < JUMPS; made++) {
      await arena.settle();
      const next = await measureJump(arena);
      if (!adviceOn(next, seconds)) continue;
      const other = describe(next);
      fail({
        es: `El primer salto ${first.es}, pero otro ${other.es}. Todos deben ser como el primero.`,
        en: `The first jump ${first.en}, but a later one ${other.en}. Every jump should be like the first.`,
      });
    }
    return seen;
  };
}

export const steps: Check[] = [jumpOf(), jumpOf(0.6), jumpOf(1.2)];
