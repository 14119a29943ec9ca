import kaplay from "kaplay";
import "kaplay/global";
import { FONT, pixelDensity, t, touchControls } from "../common";
import { loadBeep, loadPixels } from "../common";

// #region setup
const GRAVITY = 1400; // speed that a fall gains each second
const JUMP_FORCE = 540; // pixels a second upwards, as a jump begins
const RUN_SPEED = 200; // pixels a second
const LIVES = 3; // tries in a game

const k = kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [132, 204, 250],
  font: FONT,
  pixelDensity,
  buttons: {
    left: { keyboard: ["left", "a"] },
    right: { keyboard: ["right", "d"] },
    jump: { keyboard: ["space", "up", "w"], mouse: "left" },
  },
});

touchControls(k, [
  { button: "left", label: "←" },
  { button: "right", label: "→" },
  { button: "jump", label: "↑", side: "right" },
]);

export let coins = 0;
export let lives = 0;
// #endregion

// #region level
// @ is the start, = ground, $ a coin, ^ spikes and F the flag.
export const LEVEL = [
  "................................................",
  "................................................",
  "................................................",
  "................................................",
  "..........................$.....................",
  ".........................===..............$.....",
  "...........$....................$...............",
  ".....................===......................F.",
  "...$..@.........^..............^^..$..^.....====",
  "==========..========......===============.......",
  "................................................",
];

export const TILE = 32; // pixels along the side of a letter's square
const ZOOM = 4; // screen pixels for each pixel of a sprite
let start = vec2(TILE, 0);
export let items: { name: string; pos: Vec2 }[] = [];

function isGround(point: Vec2): boolean {
  const row = LEVEL[Math.floor(point.y / TILE)] ?? "";
  return row[Math.floor(point.x / TILE)] === "=";
}

/** The name is both its sprite and its tag. */
function addCharacter(name: string, place: Vec2): GameObj {
  return add([
    sprite(name, { anim: "loop" }),
    pos(place),
    anchor("bot"), // its position is at its feet
    scale(ZOOM),
    area({ scale: 0.75 }), // a little smaller than it looks
    name,
  ]);
}

function addGround(column: number, row: number, tiles: number): void {
  add([
    sprite("ground", { tiled: true, width: tiles * 8, height: 8 }),
    pos(column * TILE - ZOOM, row * TILE - ZOOM), // Kaplay tiles one pixel off
    scale(ZOOM),
    area({ offset: vec2(1, 1), collisionIgnore: ["ground"] }),
    body({ isStatic: true }),
    "ground",
  ]);
}

function buildLevel(): void {
  items = [];
  onDraw(drawScenery); // what is added first is drawn behind the rest
  for (let row = 0; row < LEVEL.length; row++) {
    // Each stretch of ==== is one object: fewer objects, a quicker game.
    for (const stretch of LEVEL[row].matchAll(/=+/g)) {
      addGround(stretch.index, row, stretch[0].length);
    }
    for (let column = 0; column < LEVEL[row].length; column++) {
      const letter = LEVEL[row][column];
      const place = vec2((column + 0.5) * TILE, (row + 1) * TILE);
      if (letter === "@") start = place;
      if (letter === "$") items.push({ name: "coin", pos: place });
      if (letter === "^") items.push({ name: "spikes", pos: place });
      if (letter === "F") items.push({ name: "flag", pos: place });
    }
  }
}
// #endregion

// #region running
function run(player: GameObj): void {
  let direction = 0;
  if (isButtonDown("left")) direction -= 1;
  if (isButtonDown("right")) direction += 1;
  const wallAhead = isGround(player.pos.add(direction * 16, -16));
  player.vel.x = wallAhead ? 0 : direction * RUN_SPEED;
  player.animSpeed = Math.abs(direction) * 2;
  if (direction !== 0) player.flipX = direction < 0;
}

/** Invisible walls at both ends, and a roof high above the level. */
function keepInside(player: GameObj): void {
  player.pos.x = clamp(player.pos.x, 16, LEVEL[0].length * TILE - 16);
  if (player.pos.y < -200 && player.vel.y < 0) player.vel.y = 0;
}
// #endregion

// #region jumping
function jump(player: GameObj): void {
  player.jump(JUMP_FORCE);
  play("jump");
}

function tryToJump(player: GameObj): void {
  if (player.isGrounded()) {
    jump(player);
  }
}
// #endregion

// #region touching
function loseLife(player: GameObj): void {
  if (!player.exists()) return; // two spikes at once cost only one life
  lives -= 1;
  play("ouch");
  shake(8);
  addKaboom(player.pos, { scale: 0.5 });
  destroy(player);
  wait(0.8, () => (lives > 0 ? go("game", lives) : go("end", false)));
}

/** Coins count from far away and spikes only from close by: it feels fairer. */
function touchItems(player: GameObj): void {
  for (const item of items) {
    const distance = item.pos.dist(player.pos);
    if (item.name === "spikes" && distance < 20) loseLife(player);
    if (item.name === "flag" && distance < 30) go("end", true);
    if (item.name === "coin" && distance < 30) {
      items = items.filter((other) => other !== item);
      coins += 1;
      play("coin");
    }
  }
}
// #endregion

// #region camera
/** The camera stops at the level's sides and at its bottom. */
function follow(place: Vec2): void {
  const x = clamp(place.x, 320, LEVEL[0].length * TILE - 320);
  const y = Math.min(place.y + 100, LEVEL.length * TILE - 140);
  setCamPos(Math.round(x), Math.round(y));
}

/** Far things slide by more slowly than near ones. */
function drawHills(slide: number, y: number, color: Color): void {
  const shift = (getCamPos().x * slide) % 260;
  for (let x = -shift; x < 900; x += 260) {
    drawCircle({ pos: vec2(x, y), radius: 180, color, fixed: true });
  }
}

function drawScenery(): void {
  drawHills(0.2, 330, rgb(178, 226, 250));
  drawHills(0.45, 400, rgb(110, 184, 200));
  for (const item of items) {
    const hover = item.name === "coin" ? wave(-4, 0, time() * 5) : 0;
    const pos = item.pos.add(0, hover);
    drawSprite({ sprite: item.name, pos, anchor: "bot", scale: ZOOM });
  }
}
// #endregion

// #region scenes
function drawLabel(text: string, x: number, y: number, size: number): void {
  const look = { size, color: rgb(20, 36, 72), fixed: true };
  drawText({ text, pos: vec2(x, y), anchor: "center", ...look });
}

function coinsText(): string {
  return t({ es: `Monedas: ${coins}`, en: `Coins: ${coins}` });
}

scene("game", (livesLeft = LIVES) => {
  lives = livesLeft;
  coins = 0;
  buildLevel();
  const player = addCharacter("player", start);
  // Any faster than this, and it could pass through the ground.
  player.use(body({ maxVelocity: 1000, jumpForce: 0 }));
  player.onButtonPress("jump", () => tryToJump(player));

  player.onUpdate(() => {
    setGravity(Math.max(GRAVITY, 1)); // with none, it would never come down
    run(player);
    keepInside(player);
    touchItems(player);
    follow(player.pos);
    if (player.pos.y > (LEVEL.length + 1) * TILE) loseLife(player);
  });
  onDraw(() => {
    drawLabel(coinsText(), 76, 22, 20);
    drawLabel(t({ es: `Vidas: ${lives}`, en: `Lives: ${lives}` }), 584, 22, 20);
  });
});

/** The title and end screens: two lines over the level, and a way to play. */
function showScreen(heading: string, line: string): void {
  const prompt = t({ es: "Salta con ↑ para jugar", en: "Jump with ↑ to play" });
  buildLevel();
  addCharacter("player", start);
  follow(start);
  onDraw(() => {
    drawLabel(heading, 320, 56, 48);
    drawLabel(line, 320, 104, 18);
    drawLabel(prompt, 320, 140, 24);
  });
  wait(0.4, () => onButtonPress("jump", () => go("game")));
}

scene("title", () => {
  const keys = t({ es: "Corre con ← →", en: "Run with ← →" });
  showScreen(t({ es: "Plataformas", en: "Platformer" }), keys);
});

scene("end", (won: boolean) => {
  if (won) play("win");
  if (won) showScreen(t({ es: "¡Llegaste!", en: "You made it!" }), coinsText());
  else showScreen(t({ es: "Fin del juego", en: "Game over" }), coinsText());
});

go("title");
// #endregion

// #region art
loadPixels(
  "player",
  [
    ".o....o.",
    ".oooooo.",
    ".ookook.",
    ".oowwwwk",
    "w.rrrr..",
    "ooooww..",
    ".ooooo..",
    "..k..k..",
  ],
  [
    ".o....o.",
    ".oooooo.",
    ".ookook.",
    ".oowwwwk",
    ".rrrrr..",
    "woooww..",
    "ooooook.",
    ".k......",
  ],
);
loadPixels("ground", [
  "llllllll",
  "lgllglll",
  "gmggmggg",
  "mmmmmmmm",
  "mmtmmmmm",
  "mmmmmmkm",
  "mmmmmmmm",
  "kmmkkmmk",
]);
loadPixels("flag", [
  "..yrr...",
  "..drrrr.",
  "..drwrrr",
  "..drrrr.",
  "..drr...",
  "..d.....",
  "..d.....",
  ".ddd....",
]);
loadPixels("coin", [".yyy.", "yywyo", "yyyyo", "yyyyo", ".ooo.", "....."]);
loadPixels("spikes", [".w...w..", ".sd..sd.", "wsd.wsd.", "ssddssdd"]);
loadBeep("jump", { pitch: 260, slide: 12, length: 0.15, volume: 0.25 });
loadBeep("coin", { pitch: 990, jump: 5, length: 0.2, volume: 0.25 });
loadBeep("ouch", { wave: "noise", pitch: 300, slide: -18, length: 0.4 });
loadBeep("win", { wave: "triangle", pitch: 520, jump: 7, length: 0.8 });
// #endregion
