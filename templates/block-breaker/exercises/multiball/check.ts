import type { GameObj } from "kaplay";
import { boxAround, markOfObject } from "../../../marks.ts";
import { watch } from "../../../measure.ts";
import { fail, type Check, type Point } from "../../../play.ts";
import { Court, DOWN, SPEED, UP } from "../../court.ts";
import { theBall, theBricks, wallShots } from "../../pieces.ts";
import { releaseBalls, releaseMore, releases, threeBalls } from "./release.ts";

const FLIGHT = 0.25; // seconds
/** A pace this many times another is clearly not the same. */
const CLEARLY = 1.5;

async function expectVisible(court: Court, ball: GameObj): Promise<void> {
  const isVisible = (): boolean => markOfObject(court.game, ball, boxAround(ball.pos, 20)).visible;
  for (let tries = 0; tries < 6; tries++) {
    await court.game.step(1 + 3 * tries);
    if (isVisible()) return;
  }
  fail({
    es: "Las pelotas nuevas existen, pero alguna no se ve; debería tener una forma, como la primera.",
    en: "The new balls exist, but one cannot be seen; it should have a shape, as the first one does.",
  });
}

async function expectOnlySomeBricks(court: Court, level: number): Promise<void> {
  const tries = 8;
  for (let tried = 0; tried < tries; tried++) {
    await court.startLevel(level);
    const [brick] = court.bricksToBreak();
    if (!brick || !(await releases(court, brick))) return;
  }
  fail({
    es: `Los ${tries} ladrillos rotos liberaron pelotas; solo algunos deberían hacerlo.`,
    en: `Every one of ${tries} broken bricks released balls; only some should.`,
  });
}

async function expectNoneFromMereHits(court: Court, level: number): Promise<void> {
  await court.startLevel(level);
  const standing = theBricks(court.game);
  const [brick] = court.bricksToBreak();
  if (!brick) return;
  brick.hits = 200;
  await court.smash(brick);
  if (court.balls.length === 1 || !standing.every((other) => other.exists())) return;
  fail({
    es: "Un ladrillo liberó pelotas con un golpe que no lo rompió; debería liberarlas solo al romperse.",
    en: "A brick released balls at a hit that did not break it; it should do so only when it breaks.",
  });
}

const twoMoreAppear: Check = async (start) => {
  const court = await Court.open(start);
  const level = await releaseBalls(court);
  await expectOnlySomeBricks(court, level);
  await expectNoneFromMereHits(court, level);
  await releaseBalls(court);
  const balls = await threeBalls(court);
  const isOnScreen = ({ pos }: GameObj): boolean =>
    Math.abs(pos.x - court.middle) < court.middle && pos.y > 0 && pos.y < court.game.k.height();
  if (!balls.every(isOnScreen)) {
    fail({
      es: "Una pelota nueva apareció fuera de la pantalla o justo en su borde; debería aparecer dentro.",
      en: "A new ball appeared off the screen or on its very edge; it should appear on it.",
    });
  }
  for (const ball of balls) await expectVisible(court, ball);
  return {
    es: "Algunos ladrillos liberan dos pelotas más, y se ven las tres.",
    en: "Some bricks release two more balls, and all three can be seen.",
  };
};

/** Pixels that a thrown ball covers in a few frames. */
async function paceOf(court: Court, ball: GameObj): Promise<number> {
  const from = { x: court.middle, y: court.paddle.pos.y - 30 };
  court.throw(from, UP, ball);
  await court.game.step(4);
  court.park();
  return from.y - ball.pos.y;
}

/** The same for the paddle, with a key held down. */
async function paddlePace(court: Court): Promise<number> {
  const { game, paddle } = court;
  await court.centerPaddle();
  court.paddleX = undefined;
  game.hold("left");
  await game.step(6);
  game.release("left");
  const pace = court.middle - paddle.pos.x;
  await game.step();
  return pace;
}

/** For a paddle that ← does not move: a game may be played with the pointer alone. */
async function expectFollowsPointer({ game, paddle, middle }: Court): Promise<void> {
  const from = paddle.pos.x;
  game.point({ x: middle / 2, y: paddle.pos.y });
  if (await game.until(() => Math.abs(paddle.pos.x - from) > 1, 0.5)) return;
  fail({
    es: "La paleta ya no se mueve, ni con ← ni con el ratón. El juego debería seguir moviéndola una vez en cada fotograma.",
    en: "The paddle no longer moves, with ← or with the mouse. The game should still move it once in each frame.",
  });
}

/** Fails if a ball does not fly. Says whether each goes its own way. */
async function flyApart(court: Court, balls: GameObj[]): Promise<boolean> {
  const places = (): Point[] => balls.map(({ pos }) => ({ x: pos.x, y: pos.y }));
  const starts = balls.map(({ pos, vel }) => `${pos} ${vel.unit()}`);
  const flight = (await watch(court.game, FLIGHT, places)).map(({ value }) => value);
  const apart = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) > 4;
  for (const [index, ball] of balls.entries()) {
    if (ball.stuck) {
      fail({
        es: "Una pelota nueva se queda pegada (stuck); debería salir volando en cuanto aparece.",
        en: "A new ball stays stuck; it should fly off as soon as it appears.",
      });
    }
    if (!flight.slice(2).some((now) => apart(now[index], flight[1][index]))) {
      fail({
        es: "Una de las tres pelotas se queda quieta. Cada una necesita una velocidad, y que el juego la mueva en cada fotograma.",
        en: "One of the three balls stands still. Each needs a velocity, and the game has to move it in every frame.",
      });
    }
  }
  const neverPart = (one: number): boolean =>
    !flight.some((now) => apart(now[one], now[(one + 1) % 3]));
  // Twins part by luck as soon as one of them breaks a brick.
  return new Set(starts).size === 3 && ![0, 1, 2].some(neverPart);
}

/** `balls` have just been released. */
async function expectNoneLevel(court: Court, balls: GameObj[]): Promise<void> {
  court.isFree = () => true;
  const level = balls.filter(({ vel }) => Math.abs(vel.y) < 1 && vel.x !== 0);
  if (await court.game.until(() => level.every(({ vel }) => Math.abs(vel.y) >= 1), 1)) return;
  fail({
    es: "Una pelota nueva vuela en horizontal, y nunca bajará a la paleta; su vel.y no debería ser 0.",
    en: "A new ball flies level, and will never come down to the paddle; its vel.y should not be 0.",
  });
}

/** A game may refuse to release more, but those that it does release have to play. */
async function expectLaterBallsMove(court: Court): Promise<void> {
  await releaseMore(court);
  const { balls } = court;
  if (court.isOver || balls.length <= 3) return;
  for (const ball of balls) {
    if ((await paceOf(court, ball)) > 1 || !ball.exists()) continue;
    fail({
      es: `Otro ladrillo liberó más pelotas y, de las ${balls.length}, alguna se queda quieta; el juego debería moverlas todas, sean las que sean.`,
      en: `Another brick released more balls, and of the ${balls.length}, one stands still; the game should move them all, however many they are.`,
    });
  }
}

async function expectPlays(court: Court, ball: GameObj): Promise<void> {
  const { game } = court;
  await court.centerPaddle();
  if ((await court.dropOnPaddle(10, ball)) === null) {
    fail({
      es: "Una de las pelotas atravesó la paleta; deberían rebotar todas.",
      en: "One of the balls went through the paddle; all of them should bounce off it.",
    });
  }
  for (const { from, toward, name } of wallShots(game, ball)) {
    court.throw(from, { x: toward.x * SPEED, y: toward.y * SPEED }, ball);
    if (!(await game.until(() => ball.vel.x * toward.x + ball.vel.y * toward.y < 0, 0.3))) {
      fail({
        es: `Una de las pelotas atravesó ${name.es}; deberían rebotar todas.`,
        en: `One of the balls went through ${name.en}; all of them should bounce off it.`,
      });
    }
  }
  for (const brick of theBricks(game)) if (await court.smash(brick, ball)) return;
  fail({
    es: "Una de las pelotas no rompe ladrillos; deberían romperlos todas.",
    en: "One of the balls breaks no bricks; all of them should.",
  });
}

/** Releases the balls, and sees them fly. */
async function ballsInFlight(court: Court): Promise<GameObj[]> {
  // A ball that bounces just as it is released may turn into another's twin, but not every time.
  for (let tries = 0; tries < 3; tries++) {
    await releaseBalls(court);
    court.isFree = () => true;
    const balls = await threeBalls(court);
    if (!(await flyApart(court, balls))) continue;
    await expectNoneLevel(court, balls);
    court.park();
    return court.balls.slice(0, 3);
  }
  fail({
    es: "Dos pelotas vuelan una encima de la otra, y parecen una sola. Cada una necesita su propia dirección, y su propia copia de pos.",
    en: "Two balls fly one on top of the other, and look like one. Each needs a direction of its own, and its own copy of pos.",
  });
}

const everyBallPlays: Check = async (start) => {
  const court = await Court.open(start);
  const alone = { ball: await paceOf(court, theBall(court.game)), paddle: await paddlePace(court) };
  const balls = await ballsInFlight(court);
  for (const ball of balls) {
    if ((await paceOf(court, ball)) > alone.ball * CLEARLY) {
      fail({
        es: "Con tres pelotas, alguna avanza más de una vez en cada fotograma; cada una debería moverse una sola vez.",
        en: "With three balls, one of them advances more than once in a frame; each should move just once.",
      });
    }
  }
  const pace = await paddlePace(court);
  if (pace === 0) await expectFollowsPointer(court);
  if (pace > Math.max(alone.paddle * CLEARLY, 1)) {
    fail({
      es: "Con tres pelotas, las teclas mueven la paleta más rápido que con una. La paleta debería moverse una sola vez en cada fotograma.",
      en: "With three balls, the keys move the paddle faster than with one. The paddle should move just once in a frame.",
    });
  }
  for (const ball of balls) await expectPlays(court, ball);
  await expectLaterBallsMove(court);
  return {
    es: "Las tres pelotas vuelan por separado, rebotan en las paredes y en la paleta, y rompen ladrillos.",
    en: "The three balls fly apart, bounce off the walls and the paddle, and break bricks.",
  };
};

/** Lets balls fall off the screen together, and gives the lives that this cost. */
async function drop(court: Court, balls: GameObj[]): Promise<number> {
  const { game } = court;
  const lives = (): number => game.exported<number>("lives");
  const [before, known] = [lives(), court.balls];
  court.paddleX = 0;
  // A game may hand a fallen ball the place of another, and then it is in play again.
  const isOut = (ball: GameObj): boolean => ball.stuck || ball.pos.y > court.paddle.pos.y;
  court.isFree = (ball) => (balls.includes(ball) && isOut(ball)) || !known.includes(ball);
  for (const [index, ball] of balls.entries()) {
    court.place(ball, { x: 2 * court.middle - 30 - index * 20, y: game.k.height() }, DOWN);
  }
  await game.until(() => lives() !== before || court.balls.length !== known.length, 1);
  await game.wait(0.3);
  return before - lives();
}

function expectOneLife(lost: number, how: { es: string; en: string }): void {
  if (lost === 1) return;
  fail({
    es: `${how.es}, las vidas bajaron en ${lost}; deberían bajar en 1.`,
    en: `${how.en}, the lives went down by ${lost}; they should go down by 1.`,
  });
}

async function expectServe(court: Court): Promise<void> {
  const { game } = court;
  court.isFree = () => true;
  await court.centerPaddle();
  await game.until(() => court.balls.length === 1 && court.balls[0].stuck, 3);
  await game.step(2);
  const [ball, ...others] = court.balls;
  if (!ball?.stuck || others.length > 0) {
    const waiting = court.balls.filter(({ stuck }) => stuck).length;
    fail({
      es: `Después de perder la vida, las pelotas que esperan en la paleta son ${waiting}; debería haber una, y ninguna más en juego.`,
      en: `After the life was lost, the balls waiting on the paddle are ${waiting}; there should be one, and no other in play.`,
    });
  }
  const rest = ball.pos.y;
  await game.press("space");
  if (await game.until(() => ball.pos.y < rest - 20, 1)) return;
  fail({
    es: "Después de perder la vida, Espacio no lanza la pelota que queda. ¿Sigue tu código pensando en la primera, que ya no existe?",
    en: "After the life was lost, Space does not launch the ball that is left. Is your code still thinking of the first one, which is gone?",
  });
}

async function loseOneByOne(court: Court, pick: (balls: GameObj[]) => GameObj): Promise<void> {
  for (let count = court.balls.length; count > 1; count--) {
    if ((await drop(court, [pick(court.balls)])) !== 0) {
      fail({
        es: `Se cayó una pelota de ${count} y costó una vida; solo debería costarla la última.`,
        en: `One ball out of ${count} fell, and it cost a life; only the last one should.`,
      });
    }
    if (court.balls.length !== count - 1) {
      fail({
        es: `Se cayó una pelota de ${count} y quedan ${court.balls.length}; debería desaparecer la que se cae, y solo esa.`,
        en: `One ball out of ${count} fell, and ${court.balls.length} are left; the one that falls should go, and no other.`,
      });
    }
  }
  const how = { es: "Al caerse la última pelota", en: "When the last ball fell" };
  expectOneLife(await drop(court, court.balls), how);
  await expectServe(court);
}

async function expectSpaceSparesFlight(court: Court): Promise<void> {
  const balls = await ballsInFlight(court);
  for (const ball of balls) {
    court.throw({ x: court.middle, y: court.paddle.pos.y - 90 }, DOWN, ball);
    await court.game.press("space");
    court.park();
    if (ball.vel.y > 0) continue;
    fail({
      es: "Espacio vuelve a lanzar una pelota que ya está en el aire; solo debería lanzar la que espera en la paleta (stuck).",
      en: "Space launches a ball that is already in the air; it should launch only the one that waits on the paddle (stuck).",
    });
  }
}

/** Wins the level with several balls in play, which a count of the game's own may remember. */
async function expectNextLevelCounts(court: Court): Promise<void> {
  for (const brick of theBricks(court.game)) await court.smash(brick);
  if (!(await court.game.until(() => court.isOver, 4))) return;
  await court.startLevel(0);
  expectOneLife(await drop(court, court.balls), {
    es: "Tras ganar un nivel con varias pelotas, al caerse la única del siguiente",
    en: "After a level was won with several balls, when the only ball of the next one fell",
  });
}

async function expectGameOver(court: Court): Promise<void> {
  const { game } = court;
  await game.go("game", 0, 0, 1);
  await court.enterLevel();
  await drop(court, court.balls);
  court.isFree = () => true;
  if (await game.until(() => court.isOver, 3)) return;
  // A game may say that it is over without leaving the scene.
  await game.press("space");
  const isPlayed = (): boolean => court.balls.some(({ stuck, vel }) => !stuck && vel.y < 0);
  if (game.exported<number>("lives") > 0 || !isPlayed()) return;
  fail({
    es: "Se perdió la última vida y la partida siguió; debería terminar, como antes.",
    en: "The last life was lost and the game went on; it should end, as before.",
  });
}

const onlyTheLastCosts: Check = async (start) => {
  const court = await Court.open(start);
  await ballsInFlight(court);
  await loseOneByOne(court, (balls) => balls[balls.length - 1]);

  // A count of the game's own may hold for three balls and no more. A second release takes luck.
  for (let tries = 0, most = 3; tries < 4 && most <= 3; tries++) {
    await ballsInFlight(court);
    await releaseMore(court);
    if (court.isOver) await ballsInFlight(court);
    most = court.balls.length;
    // Each time, because no player can start a level again with balls in the air.
    await loseOneByOne(court, (balls) => balls[0]);
  }

  await ballsInFlight(court);
  const how = { es: "Al caerse todas las pelotas a la vez", en: "When all the balls fell at once" };
  expectOneLife(await drop(court, court.balls), how);
  await expectServe(court);

  await expectSpaceSparesFlight(court);
  await expectNextLevelCounts(court);
  await expectGameOver(court);
  return {
    es: "Solo la última pelota cuesta una vida, sea cual sea, y después se puede volver a lanzar.",
    en: "Only the last ball costs a life, whichever it is, and then it can be launched again.",
  };
};

export const steps: Check[] = [twoMoreAppear, everyBallPlays, onlyTheLastCosts];
