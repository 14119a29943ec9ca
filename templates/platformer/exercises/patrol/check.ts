import type { GameObj } from "kaplay";
import { boxAround, markOfObject } from "../../../marks.ts";
import { lifeOf, watch } from "../../../measure.ts";
import { fail, type Check, type Point, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { Arena, LONGEST_RESPAWN, sky } from "../../arena.ts";
import { FRAME, numberOf, steer } from "../../controls.ts";

/** In each level the player starts out of the enemies' way, and everything is on the screen. */
const OPEN = [
  ...sky(4),
  "..........E.........",
  "....=============...",
  ...sky(2),
  "@........E..........",
  "=..==============...",
  ...sky(1),
];
const ISLANDS = [
  ...sky(4),
  "....E...............",
  "...====.............",
  ...sky(2),
  "@.............E.....",
  "=.......=========...",
  ...sky(1),
];
/** Pixels a second. */
const SPEED = { least: 10, most: 600 };
const LONGEST_PATROL = 90;
/** Frames in a row with a turn in each. Such an enemy is stuck, and not worth waiting for. */
const LONGEST_SHAKE = 180;
/** Pixels a second upwards: more than gravity takes away in a frame. */
const RISING = 200;
/** Seconds that a beaten enemy may take to be squashed, or to drop out of the level. */
const LONGEST_EXIT = 3;

/** An enemy, and the platform under its letter, in pixels. */
interface Post {
  enemy: GameObj;
  left: number;
  right: number;
  y: number;
}

/** Opens a level and finds the enemy of each E. */
async function openPosts(start: Start, rows: string[]): Promise<{ arena: Arena; posts: Post[] }> {
  const arena = await Arena.open(start, rows);
  const { tile, enemies } = arena;
  const letters = rows.flatMap((row, index) => (row.includes("E") ? [index] : []));
  if (enemies.size !== letters.length) {
    fail({
      es: `Mi nivel de prueba tiene ${letters.length} letras E, pero conté ${enemies.size} objetos con la etiqueta «enemy»; debe haber uno por cada E.`,
      en: `My test level has ${letters.length} letters E, but I counted ${enemies.size} objects tagged "enemy"; there should be one for each E.`,
    });
  }
  const posts = letters.map((row) => {
    const column = rows[row].indexOf("E");
    const isAtLetter = ({ x, y }: Point): boolean =>
      Math.hypot(x - (column + 0.5) * tile, y - (row + 0.5) * tile) < 1.5 * tile;
    const [enemy] = [...enemies].find(([, place]) => isAtLetter(place)) ?? [];
    if (!enemy) {
      fail({
        es: "Hay un enemigo por cada E, pero no aparece donde está su letra.",
        en: "There is an enemy for each E, but it does not appear where its letter is.",
      });
    }
    const below = rows[row + 1];
    const [left, right] = [below.lastIndexOf(".", column) + 1, below.indexOf(".", column)];
    return { enemy, left: left * tile, right: right * tile, y: (row + 1) * tile };
  });
  return { arena, posts };
}

async function expectWalking({ game }: Arena, posts: Post[]): Promise<void> {
  const tracks = await watch(game, 1, () => posts.map(({ enemy }): number => enemy.pos.x));
  for (const index of posts.keys()) {
    const xs = tracks.map(({ value }) => value[index]);
    const span = Math.max(...xs) - Math.min(...xs);
    const moves = xs.slice(1).map((x, frame) => x - xs[frame]);
    const stride = Math.max(...moves.map(Math.abs));
    const turns = moves.filter((move, frame) => move * moves[frame + 1] < 0).length;
    if (span < SPEED.least && turns > moves.length / 4) {
      fail({
        es: "Un enemigo tiembla sin avanzar: se da la vuelta una y otra vez. Debe girar solo cuando se le acaba el camino; el suelo está un poco más abajo que sus pies.",
        en: "An enemy shakes on the spot: it turns round again and again. It should turn only when its way ends; the ground is a little below its feet.",
      });
    }
    if (!(span >= SPEED.least)) {
      fail({
        es: `En un segundo, un enemigo se movió ${Math.round(span) || 0} px hacia los lados; todos deben caminar, al menos a ${SPEED.least} px/s.`,
        en: `In a second, an enemy moved ${Math.round(span) || 0} px sideways; each of them should walk, at ${SPEED.least} px/s or more.`,
      });
    }
    if (stride / FRAME > SPEED.most) {
      fail({
        es: `Un enemigo va a ${Math.round(stride / FRAME)} px/s, demasiado rápido para verlo. Si cambias pos.x en cada fotograma, multiplica por dt().`,
        en: `An enemy goes at ${Math.round(stride / FRAME)} px/s, too fast to see. If you change pos.x in every frame, multiply by dt().`,
      });
    }
  }
}

const appearsAndWalks: Check = async (start) => {
  const { arena, posts } = await openPosts(start, OPEN);
  const { game, tile } = arena;
  const [{ enemy }] = posts;
  const shows = (): boolean =>
    markOfObject(game, enemy, boxAround(game.k.toScreen(enemy.pos), 1.5 * tile)).visible;
  const life = lifeOf(await watch(game, 0.4, shows, 0.1));
  await expectWalking(arena, posts);
  if (life.course === "never") {
    fail({
      es: "El enemigo existe, pero no se ve; necesita un sprite o una forma.",
      en: "The enemy exists, but it cannot be seen; it needs a sprite or a shape.",
    });
  }
  return {
    es: "En cada E de mi nivel apareció un enemigo, y se puso a caminar.",
    en: "An enemy appeared at each E of my level, and began to walk.",
  };
};

const turnsAtEdges: Check = async (start) => {
  const { arena, posts } = await openPosts(start, ISLANDS);
  const { game, tile } = arena;
  /** For each enemy, the ends of its platform that it has come to, one after another. */
  const visits = posts.map((): string[] => []);
  const lastX = posts.map(({ enemy }): number => enemy.pos.x);
  const lastSpeed = posts.map(() => 0);
  const lastMove = posts.map(() => 0);
  const shakes = posts.map(() => 0);
  function follow({ enemy, left, right, y }: Post, index: number): void {
    const { pos } = enemy;
    const move = pos.x - lastX[index];
    shakes[index] = move * lastMove[index] < 0 ? shakes[index] + 1 : 0;
    lastMove[index] = move;
    const stride = Math.abs(move);
    const leaps = stride > 1.5 * tile;
    const isOver = pos.x > left - tile && pos.x < right + tile * 0.75;
    if ((leaps || !isOver) && lastSpeed[index] > SPEED.most) {
      fail({
        es: `Un enemigo llegó a ir a ${lastSpeed[index]} px/s y salió disparado. Debe caminar a ${SPEED.most} px/s como mucho, también después de dar la vuelta.`,
        en: `An enemy reached ${lastSpeed[index]} px/s and shot away. It should walk at ${SPEED.most} px/s at most, also after it turns.`,
      });
    }
    if (leaps) {
      fail({
        es: "Un enemigo aparece de golpe en otro sitio; al llegar al borde debe darse la vuelta y volver caminando.",
        en: "An enemy suddenly appears somewhere else; at the edge it should turn round and walk back.",
      });
    }
    [lastX[index], lastSpeed[index]] = [pos.x, Math.round(stride / FRAME)];
    if (!enemy.exists() || !isOver || pos.y > y + tile / 2) {
      fail({
        es: `Un enemigo se salió de su plataforma de ${(right - left) / tile} casillas; debe darse la vuelta al llegar a cada borde.`,
        en: `An enemy left its platform of ${(right - left) / tile} tiles; it should turn round when it comes to either edge.`,
      });
    }
    const end = pos.x < left + 1.25 * tile ? "left" : pos.x > right - 1.6 * tile ? "right" : "";
    if (end !== "" && visits[index].at(-1) !== end) visits[index].push(end);
  }
  const isDone = (): boolean => visits.every((ends) => ends.length >= 4);
  await game.until(() => {
    posts.forEach(follow);
    return isDone() || Math.max(...shakes) > LONGEST_SHAKE;
  }, LONGEST_PATROL);
  if (!isDone()) {
    await expectWalking(arena, posts);
    fail({
      es: "Un enemigo no recorre su plataforma entera: se da la vuelta antes de llegar al borde. Cada uno debe ir de un extremo al otro, con su propia dirección.",
      en: "An enemy does not cover its whole platform: it turns before it reaches the edge. Each one should go from one end to the other, with a direction of its own.",
    });
  }
  return {
    es: "En una plataforma corta y en una larga, cada enemigo fue de un borde al otro sin caerse.",
    en: "On a short platform and on a long one, each enemy went from edge to edge without falling.",
  };
};

interface Meeting {
  arena: Arena;
  enemy: GameObj;
  livesLost: number;
  metIsGone: boolean;
}

/** Plays `approach` until the player or the enemy is hurt, and sees what comes of it. */
async function meet(
  start: Start,
  approach: (arena: Arena, enemy: GameObj) => () => void,
): Promise<Meeting> {
  const { arena, posts } = await openPosts(start, OPEN);
  const { game, player } = arena;
  const [{ enemy }] = posts;
  const lives = numberOf(game, "lives");
  const livesLost = (): number => lives - numberOf(game, "lives");
  const isGone = (): boolean => !game.all("enemy").includes(enemy);
  const cameBack = (): boolean => game.all("enemy").some((other) => !arena.enemies.has(other));
  const stop = game.eachFrame(approach(arena, enemy));
  const bounced = (): boolean => player.vel.y < 0;
  await game.until(() => livesLost() > 0 || isGone() || bounced(), 4);
  stop();
  steer(game, 0);
  // A beaten enemy may take a moment to be squashed.
  await game.until(() => livesLost() > 0 || isGone(), 1);
  await game.wait(0.3);
  if (livesLost() <= 0 && game.scene !== "game") {
    fail({
      es: "Toqué a un enemigo y la partida terminó de golpe, sin restar una vida. De lado debe costar solo una; desde arriba, solo debe desaparecer él.",
      en: "I touched an enemy and the game ended at once, without taking a life. From the side it should cost just one; from above, only the enemy should go.",
    });
  }
  if (livesLost() <= 0 && cameBack()) {
    fail({
      es: "Toqué a un enemigo y el nivel empezó de nuevo, pero no perdí ninguna vida. De lado debe costar una; desde arriba, solo debe desaparecer él.",
      en: "I touched an enemy and the level began again, but I lost no life. From the side it should cost one; from above, only the enemy should go.",
    });
  }
  return { arena, enemy, livesLost: livesLost(), metIsGone: isGone() };
}

/** A level that begins again may fill the lives up. */
async function expectLifeStaysLost({ game }: Arena): Promise<void> {
  const lives = (): number => numberOf(game, "lives");
  const left = lives();
  const comesBack = (): Promise<boolean> => game.until(() => lives() > left, LONGEST_RESPAWN);
  if (!(await comesBack())) return;
  if (left <= 0) {
    // After the last life, a game may begin anew by itself. Then it does so after a fall too.
    (await Arena.join(game)).dropOut();
    if ((await game.until(() => lives() <= 0, 1)) && (await comesBack())) return;
  }
  fail({
    es: "Toqué a un enemigo de lado y perdí una vida, pero enseguida la recuperé. Debe seguir perdida cuando el nivel empieza de nuevo, como con los pinchos.",
    en: "I touched an enemy from the side and lost a life, but a moment later I had it back. It should stay lost when the level begins again, as it does with spikes.",
  });
}

/** Waits out of the way, so that an enemy that stays cannot hurt the player meanwhile. */
async function goesInTheEnd(arena: Arena, enemy: GameObj): Promise<boolean> {
  const { game, tile } = arena;
  await arena.goHome();
  const hasGone = (): boolean =>
    !game.all("enemy").includes(enemy) || enemy.pos.y > (OPEN.length + 1) * tile;
  return game.until(hasGone, LONGEST_EXIT);
}

async function expectHurt(start: Start, side: number, runs: boolean, how: Text): Promise<Arena> {
  const { arena, livesLost, metIsGone } = await meet(start, (arena, enemy) => {
    const { game, player, tile } = arena;
    const floor = (OPEN.findIndex((row) => row.includes("E")) + 1) * tile;
    arena.put({ x: enemy.pos.x + side * 3 * tile, y: floor });
    return () => {
      const way = Math.sign(enemy.pos.x - player.pos.x);
      // To be walked into, whichever way the enemy faces, the player slides with no key held.
      if (runs) steer(game, way);
      else player.pos.x += way * 3;
    };
  });
  if (livesLost === 1) return arena;
  const seen =
    livesLost > 1
      ? { es: `perdí ${livesLost} vidas`, en: `I lost ${livesLost} lives` }
      : metIsGone
        ? { es: "desapareció el enemigo", en: "the enemy went away" }
        : { es: "no perdí ninguna vida", en: "I lost no life" };
  fail({
    es: `${how.es}, sin saltar, y ${seen.es}; tocarlo de lado debe costar una vida.`,
    en: `${how.en}, with no jump, and ${seen.en}; touching it from the side should cost one life.`,
  });
}

/**
 * Being in the air is not enough for a stomp. The enemy is held up too, so that the player is
 * both rising and lower than it, and no way of telling "from above" can take this for a landing.
 */
async function expectNoStompGoingUp(start: Start): Promise<void> {
  const { arena, posts } = await openPosts(start, OPEN);
  const { game, player, tile } = arena;
  const [{ enemy, y: floor }] = posts;
  const lives = numberOf(game, "lives");
  const isHurt = (): boolean => numberOf(game, "lives") < lives;
  const isGone = (): boolean => !game.all("enemy").includes(enemy);
  const spot = { x: enemy.pos.x, y: floor - 2 * tile };
  let gap = 2 * tile;
  game.eachFrame(() => {
    if (!player.exists()) return;
    gap = Math.max(0, gap - 3);
    enemy.pos = game.k.vec2(spot.x, spot.y);
    if (enemy.vel) enemy.vel.y = 0;
    arena.put({ x: spot.x - gap, y: spot.y + tile / 4 });
    player.jump(RISING);
  });
  await game.until(() => isHurt() || isGone(), 1.3);
  if (isHurt() || !isGone()) return;
  fail({
    es: "Toqué a un enemigo de lado mientras subía en un salto, y desapareció; eso debe costar una vida. Estar en el aire no basta: hay que caerle encima.",
    en: "I touched an enemy from the side on the way up in a jump, and it went away; that should cost a life. Being in the air is not enough: the player has to land on it.",
  });
}

async function expectStomped(start: Start, height: number): Promise<void> {
  const { arena, enemy, livesLost, metIsGone } = await meet(start, (arena, enemy) => {
    const { player } = arena;
    const middle = (): number => (enemy.worldArea?.().bbox().center() ?? enemy.pos).x;
    arena.put({ x: middle(), y: enemy.pos.y - height });
    return () => void (player.pos.x = middle());
  });
  if (livesLost > 0) {
    fail({
      es: `Caí sobre un enemigo desde ${height} px de altura y perdí una vida; al pisarlo solo debe desaparecer él.`,
      en: `I fell on an enemy from ${height} px above and lost a life; a stomp should only remove the enemy.`,
    });
  }
  if (!metIsGone && !(await goesInTheEnd(arena, enemy))) {
    fail({
      es: "Caí sobre un enemigo, y sigue ahí; al pisarlo debe desaparecer.",
      en: "I fell on an enemy, and it is still there; a stomp should remove it.",
    });
  }
  if (arena.game.all("enemy").every((other) => other === enemy)) {
    fail({
      es: "Pisé a un enemigo y desaparecieron los dos; solo debe desaparecer el que piso.",
      en: "I stomped on one enemy and both went away; only the one that I land on should.",
    });
  }
}

const stompOrBeHurt: Check = async (start) => {
  const fromLeft = {
    es: "Corrí hacia un enemigo por la izquierda",
    en: "I ran into an enemy from the left",
  };
  const fromRight = {
    es: "Corrí hacia un enemigo por la derecha",
    en: "I ran into an enemy from the right",
  };
  const standing = {
    es: "Dejé que un enemigo me tocara",
    en: "An enemy touched me as I stood",
  };
  await expectLifeStaysLost(await expectHurt(start, -1, true, fromLeft));
  await expectHurt(start, 1, true, fromRight);
  await expectHurt(start, -1, false, standing);
  for (const height of [64, 100]) await expectStomped(start, height);
  await expectNoStompGoingUp(start);
  return {
    es: "Al caer sobre un enemigo, desapareció y no perdí nada. Al tocarlo de lado, perdí una vida.",
    en: "When I fell on an enemy, it went away and I lost nothing. When I touched it from the side, I lost a life.",
  };
};

export const steps: Check[] = [appearsAndWalks, turnsAtEdges, stompOrBeHurt];
