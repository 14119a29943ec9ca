import kaplay from "kaplay";
import "kaplay/global";
import { FONT, pixelDensity, t, touchControls } from "../common";

// #region setup
const MAX_ANGLE = 60; // degrees from straight up, at the paddle's very edge
const PADDLE_W = 80; // pixels wide
const PADDLE_Y = 330; // pixels from the top
const PADDLE_SPEED = 420; // pixels a second, with the keys
const BALL_R = 6; // pixels of radius
const BALL_SPEED = 300; // pixels a second, before any hit
const MAX_BALL_SPEED = 480; // pixels a second
const SPEED_UP = 4; // pixels a second gained with each hit
const POINTS = 10; // points for each hit
const LIVES = 3; // balls in a game

const k = kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [20, 24, 46],
  font: FONT,
  pixelDensity,
  buttons: {
    left: { keyboard: ["left", "a"] },
    right: { keyboard: ["right", "d"] },
    launch: { keyboard: ["space", "up", "enter"], mouse: "left" },
  },
});

touchControls(k, [
  { button: "left", label: "←" },
  { button: "right", label: "→" },
  { button: "launch", label: "↑", side: "right" },
]);

const TEXT_COLOR = rgb(240, 243, 255);
const SOFT_COLOR = rgb(160, 170, 210);
const BAR_COLOR = rgb(34, 40, 72);
const PADDLE_COLOR = rgb(110, 190, 255);

export let level = 0; // 0 is the first
export let score = 0;
export let lives = 0;
// #endregion

// #region levels
// A digit is the hits that a brick takes. A dot is a gap.
export const LEVELS = [
  [
    "....2332....",
    "...122221...",
    "..11111111..",
    ".1111..1111.",
    "111......111",
  ],
  [
    "..2......2..",
    "...222222...",
    ".1131111311.",
    "1.11111111.1",
    "1..2....2..1",
  ],
];

const CELL_W = 48; // pixels
const CELL_H = 16; // pixels
const GRID_LEFT = 32; // pixels from the left wall to the first column
const GRID_TOP = 64; // pixels from the top to the first row

export function cellCenter(column: number, row: number): Vec2 {
  const x = GRID_LEFT + (column + 0.5) * CELL_W;
  const y = GRID_TOP + (row + 0.5) * CELL_H;
  return vec2(x, y);
}

/** Turns a drawing made of text into bricks. */
function buildLevel(rows: string[]): void {
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      const symbol = rows[row][column];
      const place = cellCenter(column, row);
      if (Number(symbol) > 0) addBrick(place, Number(symbol));
    }
  }
}
// #endregion

// #region paddle
function addPaddle(): GameObj {
  return add([
    rect(PADDLE_W, 12, { radius: 6 }),
    pos(width() / 2, PADDLE_Y),
    anchor("center"),
    color(PADDLE_COLOR),
    "paddle",
  ]);
}

function movePaddle(paddle: GameObj): void {
  if (isMouseMoved() || isMouseDown()) paddle.pos.x = mousePos().x;
  if (isButtonDown("left")) paddle.pos.x -= PADDLE_SPEED * dt();
  if (isButtonDown("right")) paddle.pos.x += PADDLE_SPEED * dt();

  const half = paddle.width / 2;
  paddle.pos.x = clamp(paddle.pos.x, half, width() - half);
}
// #endregion

// #region ball
function addBall(): GameObj {
  return add([
    circle(BALL_R),
    pos(width() / 2, PADDLE_Y),
    color(TEXT_COLOR),
    "ball",
    {
      vel: vec2(0, 0), // pixels a second, in x and in y
      stuck: true, // it rides the paddle until it is launched
      boost: 0, // the speed that it has gained by hitting bricks
    },
  ]);
}

function ballSpeed(ball: GameObj): number {
  return Math.min(BALL_SPEED + ball.boost, MAX_BALL_SPEED);
}

function sitOnPaddle(ball: GameObj, paddle: GameObj): void {
  ball.pos.y = paddle.pos.y - paddle.height / 2 - BALL_R;
}

function launch(ball: GameObj): void {
  const direction = Vec2.fromAngle(-90 + rand(-10, 10)); // -90 is straight up
  ball.vel = direction.scale(ballSpeed(ball));
  ball.stuck = false;
}

/** `impact` goes from -1, the paddle's left edge, to 1, its right edge. */
function bounceDirection(impact: number): Vec2 {
  return Vec2.fromAngle(-90 + impact * MAX_ANGLE);
}

/** The further from the paddle's middle the ball lands, the wider it leaves. */
function bounceOffPaddle(ball: GameObj, paddle: GameObj): void {
  const fromMiddle = ball.pos.x - paddle.pos.x;
  const impact = clamp(fromMiddle / (paddle.width / 2), -1, 1);
  ball.vel = bounceDirection(impact).scale(ballSpeed(ball));
  sitOnPaddle(ball, paddle);
}

/** Shows where the ball would go from each part of the paddle. */
function drawFan(paddle: GameObj): void {
  const outline = [paddle.pos.add(-paddle.width / 2, 0)];
  for (let impact = -1; impact <= 1; impact += 0.25) {
    const from = paddle.pos.add((impact * paddle.width) / 2, 0);
    const to = from.add(bounceDirection(impact).scale(70));
    drawLine({ p1: from, p2: to, color: PADDLE_COLOR, opacity: 0.25 });
    outline.push(to);
  }
  outline.push(paddle.pos.add(paddle.width / 2, 0));
  drawPolygon({ pts: outline, color: PADDLE_COLOR, opacity: 0.08 });
}

/** The ball counts as a square: that is simpler, and hard to notice. */
function touches(ball: GameObj, box: GameObj): boolean {
  return (
    Math.abs(ball.pos.y - box.pos.y) < BALL_R + box.height / 2 &&
    Math.abs(ball.pos.x - box.pos.x) < BALL_R + box.width / 2
  );
}
// #endregion

// #region bricks
const BRICK_COLORS = [
  rgb(72, 214, 176), // one hit left
  rgb(255, 200, 87), // two
  rgb(245, 96, 128), // three or more
];

function brickColor(hits: number): Color {
  return BRICK_COLORS[Math.min(hits, BRICK_COLORS.length) - 1];
}

function addBrick(place: Vec2, hits: number): GameObj {
  return add([
    rect(CELL_W - 2, CELL_H - 2),
    pos(place),
    anchor("center"),
    color(brickColor(hits)),
    "brick",
    { hits },
  ]);
}

function hitBrick(ball: GameObj, brick: GameObj): void {
  score += POINTS;
  ball.boost += SPEED_UP;
  ball.vel = ball.vel.unit().scale(ballSpeed(ball));

  brick.hits -= 1;
  if (brick.hits > 0) {
    brick.color = brickColor(brick.hits);
  } else {
    destroy(brick);
  }
}

/** Moving along one axis at a time tells us which side of a brick was hit. */
function moveBall(ball: GameObj, axis: "x" | "y"): void {
  // On a slow computer, one long step could jump right over a brick.
  const step = ball.vel[axis] * Math.min(dt(), 1 / 30);
  ball.pos[axis] += step;

  const brick = get("brick").find((other) => touches(ball, other));
  if (brick) {
    ball.pos[axis] -= step;
    ball.vel[axis] = -ball.vel[axis];
    hitBrick(ball, brick);
  }
}
// #endregion

// #region each-frame
const CEILING = 28; // pixels from the top: the height of the score bar

function bounceOffWalls(ball: GameObj): void {
  if (ball.pos.x < BALL_R) ball.vel.x = Math.abs(ball.vel.x);
  if (ball.pos.x > width() - BALL_R) ball.vel.x = -Math.abs(ball.vel.x);
  if (ball.pos.y < CEILING + BALL_R) ball.vel.y = Math.abs(ball.vel.y);
}

function loseLife(ball: GameObj): void {
  lives -= 1;
  ball.stuck = true;
  ball.vel = vec2(0, 0);
  ball.boost = 0;
  if (lives <= 0) go("end", false, score);
}

function levelCleared(): boolean {
  return get("brick").length === 0;
}

function nextLevel(): void {
  if (level + 1 < LEVELS.length) {
    go("game", level + 1, score, lives);
  } else {
    go("end", true, score);
  }
}

function playFrame(paddle: GameObj, ball: GameObj): void {
  movePaddle(paddle);

  if (ball.stuck) {
    ball.pos.x = paddle.pos.x;
    sitOnPaddle(ball, paddle);
    return;
  }

  moveBall(ball, "x");
  moveBall(ball, "y");
  bounceOffWalls(ball);

  const falling = ball.vel.y > 0;
  if (falling && touches(ball, paddle)) bounceOffPaddle(ball, paddle);

  if (levelCleared()) nextLevel();
  else if (ball.pos.y > height() + BALL_R) loseLife(ball);
}
// #endregion

// #region scenes
function drawCentered(
  text: string,
  y: number,
  size: number,
  color: Color,
): void {
  drawText({ text, size, color, pos: vec2(width() / 2, y), anchor: "center" });
}

function drawScoreBar(): void {
  const y = CEILING / 2;
  drawRect({ width: width(), height: CEILING, color: BAR_COLOR });
  drawText({
    text: t({ es: `Puntos: ${score}`, en: `Score: ${score}` }),
    size: 16,
    color: TEXT_COLOR,
    pos: vec2(12, y),
    anchor: "left",
  });
  const livesText = t({ es: `Vidas: ${lives}`, en: `Lives: ${lives}` });
  drawCentered(livesText, y, 16, TEXT_COLOR);
  drawText({
    text: t({
      es: `Nivel ${level + 1} de ${LEVELS.length}`,
      en: `Level ${level + 1} of ${LEVELS.length}`,
    }),
    size: 16,
    color: TEXT_COLOR,
    pos: vec2(width() - 12, y),
    anchor: "right",
  });
}

function drawBrickRow(y: number): void {
  for (let column = 0; column < 12; column++) {
    drawRect({
      width: CELL_W - 2,
      height: CELL_H - 2,
      pos: vec2(cellCenter(column, 0).x, y),
      anchor: "center",
      color: brickColor((column % 3) + 1),
    });
  }
}

/** The title and end screens: a heading, a few lines, and a way to play. */
function showScreen(heading: string, lines: () => string[]): void {
  const prompt = t({
    es: "Pulsa Espacio o toca para jugar",
    en: "Press Space or tap to play",
  });
  onDraw(() => {
    drawBrickRow(56);
    drawCentered(heading, 120, 44, TEXT_COLOR);
    lines().forEach((line, index) => {
      drawCentered(line, 186 + index * 26, 17, SOFT_COLOR);
    });
    drawCentered(prompt, 296, 20, PADDLE_COLOR);
  });
  // The pause keeps a last, hurried press from skipping the screen.
  wait(0.4, () => onButtonPress("launch", () => go("game")));
}

scene("title", () => {
  showScreen(t({ es: "Rompebloques", en: "Block breaker" }), () => [
    t({
      es: "Mueve la paleta con el ratón, el dedo o las flechas.",
      en: "Move the paddle with the mouse, a finger or the arrow keys.",
    }),
    t({
      es: `Apunta con los bordes: desvían la pelota hasta ${MAX_ANGLE}°.`,
      en: `Aim with its edges: they turn the ball by up to ${MAX_ANGLE}°.`,
    }),
    t({
      es: `Rompe todos los ladrillos. Vidas: ${LIVES}.`,
      en: `Break every brick. Lives: ${LIVES}.`,
    }),
  ]);
});

scene("game", (startLevel = 0, startScore = 0, startLives = LIVES) => {
  level = startLevel;
  score = startScore;
  lives = startLives;

  const launchHelp = t({
    es: "Pulsa Espacio o toca para lanzar",
    en: "Press Space or tap to launch",
  });
  onButtonPress("launch", () => {
    if (ball.stuck) launch(ball);
  });
  // What is added first is drawn first, so all this stays behind the ball.
  onDraw(() => {
    drawScoreBar();
    drawFan(paddle);
    if (ball.stuck) drawCentered(launchHelp, 210, 17, SOFT_COLOR);
  });

  buildLevel(LEVELS[level]);
  const paddle = addPaddle();
  const ball = addBall();
  sitOnPaddle(ball, paddle);

  onUpdate(() => playFrame(paddle, ball));
});

scene("end", (won: boolean, finalScore: number) => {
  const heading = won
    ? t({ es: "¡Ganaste!", en: "You win!" })
    : t({ es: "Fin del juego", en: "Game over" });
  showScreen(heading, () => [
    won
      ? t({ es: "No queda nada que romper.", en: "Nothing is left to break." })
      : t({ es: "Te quedaste sin vidas.", en: "You ran out of lives." }),
    t({ es: `Puntos: ${finalScore}`, en: `Score: ${finalScore}` }),
  ]);
});

go("title");
// #endregion
