import { fail, type Check, type Point, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { Arena, LEDGE, LONGEST_JUMP, LONGEST_RESPAWN, MANY_JUMPS } from "../../arena.ts";
import { JUMP_KEY } from "../../controls.ts";

/** Pixels. A second jump that rises less is not seen as one. */
const LEAST_RISE = 12;
/** Longer than any coyote time, which would give a jump of its own. */
const WELL_OFF = 0.3;
/** Seconds, in which a jump that comes back by a timer has come back. */
const LONG_FALL = 1.2;
const ROOF_ROW = LEDGE.findIndex((row) => row.startsWith("===."));
const LEDGE_ROW = LEDGE.findIndex((row) => row.includes("="));
/** Far from the ledge, so that the player takes it only when it is put there. */
const COIN = { column: 18, row: 2 };
const WITH_COIN = LEDGE.map((row, index) =>
  index === COIN.row ? `${row.slice(0, COIN.column)}$${row.slice(COIN.column + 1)}` : row,
);
/** Enough for a rising player to touch what it has been put next to. */
const MEETING_FRAMES = 4;

function expectNoMore(more: number): void {
  if (more === 0) return;
  fail(
    more === MANY_JUMPS
      ? {
          es: "El personaje puede saltar en el aire una y otra vez, sin límite; después del segundo salto no debe haber más.",
          en: "The player can jump in the air again and again, with no limit; after the second jump there should be no more.",
        }
      : {
          es: `Conté ${2 + more} saltos sin tocar el suelo; deben ser 2: uno desde el suelo y otro en el aire.`,
          en: `I counted ${2 + more} jumps without touching the ground; there should be 2: one from the ground and one in the air.`,
        },
  );
}

/** A moment for the second press: when the speed upwards is down to this share of the first. */
const MOMENTS: { share: number; name: Text }[] = [
  { share: 0, name: { es: "en lo más alto del salto", en: "at the top of the jump" } },
  { share: 0.4, name: { es: "mientras aún subía", en: "while it was still rising" } },
  { share: -0.5, name: { es: "mientras ya caía", en: "while it was already falling" } },
];

/** Each moment gets a new game, because in this step nothing has to give the jump back. */
async function tryEachMoment(start: Start): Promise<void> {
  for (const { share, name } of MOMENTS) {
    const arena = await Arena.open(start, LEDGE);
    const { game, player } = arena;
    await arena.jumpOffGround();
    const speed = -player.vel.y;
    await game.until(() => -player.vel.y <= speed * share, LONGEST_JUMP);
    game.release(JUMP_KEY);
    await game.step();
    if (!(await arena.jumps())) {
      fail({
        es: `Salté y volví a pulsar Espacio ${name.es}, pero el personaje no saltó otra vez; debe tener un salto más en el aire.`,
        en: `I jumped and pressed Space again ${name.en}, but the player did not jump again; it should have one more jump in the air.`,
      });
    }
    const rise = Math.round(await arena.rise());
    if (rise < LEAST_RISE) {
      fail({
        es: `El segundo salto sube solo ${rise} px y casi no se nota; debe subir al menos ${LEAST_RISE}.`,
        en: `The second jump rises only ${rise} px and can hardly be seen; it should rise at least ${LEAST_RISE}.`,
      });
    }
    expectNoMore(await arena.countAirJumps());
  }
}

const twoAndNeverThree: Check = async (start) => {
  await tryEachMoment(start);
  return {
    es: "El personaje saltó una vez más en el aire, al subir, arriba y al caer. Nunca hubo un tercer salto.",
    en: "The player jumped once more in the air, whether rising, at the top or falling. There was never a third jump.",
  };
};

async function expectTwo(arena: Arena, after: Text): Promise<void> {
  await arena.jumpOffGround();
  const count = await arena.countAirJumps();
  if (count === 1) return arena.goHome();
  fail(
    count === 0
      ? {
          es: `${after.es}, ya no pude saltar en el aire; aterrizar debe devolver ese salto.`,
          en: `${after.en}, I could no longer jump in the air; landing should give that jump back.`,
        }
      : {
          es: `${after.es}, pude saltar ${count} veces en el aire. Los saltos sin usar no deben acumularse: siempre hay uno.`,
          en: `${after.en}, I could jump ${count} times in the air. Unused jumps should not pile up: there is always one.`,
        },
  );
}

/** What a game may take for a landing, and where a rising player meets it. */
const NO_LANDINGS: { what: Text; where: (arena: Arena) => Point }[] = [
  {
    what: { es: "me di con un techo", en: "I bumped into a ceiling" },
    where: ({ tile }) => ({ x: 1.5 * tile, y: (ROOF_ROW + 1) * tile + 28 }),
  },
  {
    what: { es: "rocé el costado de una plataforma", en: "I brushed the side of a platform" },
    where: ({ tile, player }) => {
      const toLeftSide = player.pos.x - player.worldArea().bbox().pos.x;
      return { x: 3 * tile + toLeftSide - 2, y: (ROOF_ROW + 1) * tile };
    },
  },
  {
    what: {
      es: "pasé sobre una plataforma sin tocarla",
      en: "I passed over a platform without touching it",
    },
    where: ({ tile }) => ({ x: 10.5 * tile, y: LEDGE_ROW * tile - 10 }),
  },
  {
    what: { es: "recogí una moneda", en: "I picked up a coin" },
    where: ({ tile }) => ({ x: (COIN.column + 0.5) * tile, y: (COIN.row + 1) * tile }),
  },
];

async function expectOnlyLanding(arena: Arena): Promise<void> {
  const { game, tile } = arena;
  for (const { what, where } of NO_LANDINGS) {
    await arena.goHome();
    await arena.jumpOffGround();
    await arena.rise();
    game.release(JUMP_KEY);
    await game.step();
    await arena.jumps();
    arena.put(where(arena));
    await game.step(MEETING_FRAMES);
    // Into the open sky, so that a weak second jump does not really land.
    arena.put({ x: 5 * tile, y: 5 * tile });
    if ((await arena.countAirJumps()) === 0) continue;
    fail({
      es: `Tras el segundo salto ${what.es}, y pude saltar por tercera vez. Solo aterrizar debe devolver el salto.`,
      en: `After the second jump ${what.en}, and could jump a third time. Only landing should give the jump back.`,
    });
  }
}

/** Each life has a new player, which has to be told about landings too. */
async function tryNextLife(arena: Arena): Promise<void> {
  const { game, player } = arena;
  game.release(JUMP_KEY);
  arena.dropOut();
  const isBack = (): boolean =>
    game.scene === "game" && game.all("player").some((other) => other !== player);
  // A game may have a single life, or keep its player.
  if (!(await game.until(isBack, LONGEST_RESPAWN))) await game.go("game");
  const next = await Arena.join(game);
  await expectTwo(next, { es: "Tras perder una vida", en: "After losing a life" });
  await expectTwo(next, {
    es: "En mi segunda vida, tras un salto doble y aterrizar",
    en: "In my second life, after a double jump and a landing",
  });
}

const landingGivesItBack: Check = async (start) => {
  await tryEachMoment(start);
  const arena = await Arena.open(start, WITH_COIN);
  const { game } = arena;
  const landed = { es: "Tras un salto doble y aterrizar", en: "After a double jump and a landing" };
  for (let round = 0; round < 3; round++) await expectTwo(arena, landed);
  for (let round = 0; round < 2; round++) {
    await arena.jumpOffGround();
    await arena.settle();
  }
  await expectTwo(arena, { es: "Tras dos saltos simples", en: "After two single jumps" });

  await arena.runOff(1);
  await game.wait(WELL_OFF);
  if (!(await arena.jumps())) {
    fail({
      es: "Hice un salto doble, aterricé y me dejé caer por un borde: no tenía salto en el aire. Debe volver al aterrizar, no al saltar desde el suelo.",
      en: "I double-jumped, landed and then walked off a ledge: I had no jump in the air. It should come back on landing, not on jumping from the ground.",
    });
  }
  // Kaplay's own double jump has one more here, for the jump from the ground that was not made.
  await arena.countAirJumps();
  game.release(JUMP_KEY);
  if (!(await game.until(() => arena.player.isGrounded(), LONG_FALL)) && (await arena.jumps())) {
    fail({
      es: "Gasté mis saltos y, tras un rato cayendo, pude saltar otra vez sin haber tocado el suelo. Solo aterrizar debe devolver el salto.",
      en: "I used up my jumps and, after falling for a while, could jump again without having touched the ground. Only landing should give the jump back.",
    });
  }
  await expectOnlyLanding(arena);
  await tryNextLife(arena);
  return {
    es: "Cada aterrizaje devolvió el salto en el aire, y los saltos sin usar no se acumularon.",
    en: "Each landing gave the jump in the air back, and unused jumps did not pile up.",
  };
};

export const steps: Check[] = [twoAndNeverThree, landingGivesItBack];
