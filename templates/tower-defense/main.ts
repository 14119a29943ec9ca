import kaplay from "kaplay";
import "kaplay/global";
import { FONT, pixelDensity, t } from "../common";

// #region setup
const WAVES = 8; // waves to survive
const LIVES = 10; // enemies that it takes to beat you
const STARTING_COINS = 100; // coins before the first kill
const BULLET_SPEED = 340; // pixels a second

const BASE_HEALTH = 2; // health points, before the waves add theirs
const HEALTH_PER_WAVE = 2; // health points that each wave adds
const BASE_SPEED = 42; // pixels a second, before the waves add theirs
const SPEED_PER_WAVE = 5; // pixels a second that each wave adds
const BASE_BOUNTY = 3; // coins for a kill, plus one for each wave

const FIRST_BREAK = 4; // seconds before the first wave
const WAVE_BREAK = 6; // seconds between waves

const TILE = 32; // pixels along the side of a tile
const COLS = 20; // tiles across
const ROWS = 10; // tiles down
const BAR_H = 40; // pixels, the height of the top bar

kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [42, 84, 66],
  font: FONT,
  pixelDensity,
  buttons: {
    start: { keyboard: ["space", "enter"] },
    tower1: { keyboard: ["1"] },
    tower2: { keyboard: ["2"] },
  },
});

const INK = rgb(20, 27, 40);
const SLATE = rgb(54, 67, 90);
const SAND = rgb(214, 190, 142);
const GOLD = rgb(255, 208, 80);
const GOOD = rgb(130, 240, 150);
const BAD = rgb(255, 105, 105);

/** A circle with few corners: it looks round, and is quicker to draw. */
function drawDot(pos: Vec2, radius: number, color: Color): void {
  drawCircle({ pos, radius, color, resolution: 0.4 });
}

function drawLabel(text: string, pos: Vec2, size: number, color = WHITE): void {
  drawText({ text, pos, size, color, anchor: "center" });
}
// #endregion

// #region path
/** Where the path turns, as (column, row). Both ends are off the screen. */
const CORNERS = [
  vec2(-1, 2),
  vec2(4, 2),
  vec2(4, 7),
  vec2(9, 7),
  vec2(9, 1),
  vec2(14, 1),
  vec2(14, 8),
  vec2(20, 8),
];

function tileCenter(column: number, row: number): Vec2 {
  return vec2((column + 0.5) * TILE, BAR_H + (row + 0.5) * TILE);
}

/** The same corners, in pixels. Enemies walk from each one to the next. */
export const ROUTE = CORNERS.map((corner) => tileCenter(corner.x, corner.y));

/** The middle of the tile under a point. */
export function snapToTile(point: Vec2): Vec2 {
  const column = Math.floor(point.x / TILE);
  const row = Math.floor((point.y - BAR_H) / TILE);
  return tileCenter(column, row);
}

function isOnPath(spot: Vec2): boolean {
  const roomForTower = new Circle(spot, TILE * 0.75);
  for (let i = 1; i < ROUTE.length; i++) {
    const stretch = new Line(ROUTE[i - 1], ROUTE[i]);
    if (testLineCircle(stretch, roomForTower)) return true;
  }
  return false;
}

function drawMap(): void {
  // A few crossing stripes show the tiles for less work than a square each.
  const shade = { color: BLACK, opacity: 0.07 };
  for (let column = 0; column < COLS; column += 2) {
    const pos = vec2(column * TILE, BAR_H);
    drawRect({ pos, width: TILE, height: ROWS * TILE, ...shade });
  }
  for (let row = 0; row < ROWS; row += 2) {
    const pos = vec2(0, BAR_H + row * TILE);
    drawRect({ pos, width: COLS * TILE, height: TILE, ...shade });
  }
  drawPath(TILE, SAND.darken(60));
  drawPath(TILE - 6, SAND);
  for (let i = 1; i < ROUTE.length; i++) drawArrow(ROUTE[i - 1], ROUTE[i]);
}

function drawArrow(from: Vec2, to: Vec2): void {
  drawPolygon({
    pos: from.lerp(to, 0.5),
    angle: to.angle(from),
    pts: [vec2(-4, -6), vec2(5, 0), vec2(-4, 6)],
    color: SAND.darken(35),
  });
}

function drawPath(width: number, color: Color): void {
  for (let i = 1; i < ROUTE.length; i++) {
    drawLine({ p1: ROUTE[i - 1], p2: ROUTE[i], width, color });
    drawDot(ROUTE[i], width / 2, color);
  }
}
// #endregion

// #region tower-types
interface TowerKind {
  name: string;
  cost: number; // coins
  range: number; // pixels
  reload: number; // seconds between shots
  damage: number; // health points a hit
  splash: number; // pixels around the impact that are hit too
  color: Color;
}

export const TOWERS: TowerKind[] = [
  {
    name: t({ es: "Arquero", en: "Archer" }),
    cost: 40,
    range: 90,
    reload: 0.45,
    damage: 1,
    splash: 0,
    color: rgb(96, 176, 255),
  },
  {
    name: t({ es: "Cañón", en: "Cannon" }),
    cost: 70,
    range: 70,
    reload: 1.3,
    damage: 3,
    splash: 40,
    color: rgb(255, 150, 70),
  },
];

/** The harder a kind of tower hits, the thicker its barrel. */
function drawTurret(kind: TowerKind, pos: Vec2, aim: Vec2): void {
  const muzzle = pos.add(aim.scale(15));
  const width = Math.min(3 + kind.damage * 2, 12);
  drawDot(pos, 12, INK);
  drawLine({ p1: pos, p2: muzzle, width, color: kind.color.lighten(70) });
  drawDot(pos, 8, kind.color);
}
// #endregion

// #region economy
/** Everything that changes during a game, apart from its objects. */
interface State {
  coins: number;
  lives: number;
  score: number; // every coin earned, spent or not
  selected: number; // the place in TOWERS of the kind to build
  wave: number;
  resting: boolean; // true between waves
  toSpawn: number; // enemies of this wave that have not come out yet
  timer: number; // seconds to the next wave, or to the next enemy
}

function newState(): State {
  return {
    coins: STARTING_COINS,
    lives: LIVES,
    score: 0,
    selected: 0,
    wave: 0,
    resting: true,
    toSpawn: 0,
    timer: FIRST_BREAK,
  };
}

export let state = newState();

function earn(coins: number): void {
  state.coins += coins;
  state.score += coins;
}

export function towerButton(index: number): Rect {
  return new Rect(vec2(222 + index * 102, 0), 102, BAR_H);
}

const WAVE_BUTTON = new Rect(vec2(534, 0), 102, BAR_H);

function clickBar(point: Vec2): void {
  if (WAVE_BUTTON.contains(point)) callWave();
  for (let i = 0; i < TOWERS.length; i++) {
    if (towerButton(i).contains(point)) state.selected = i;
  }
}

function drawBar(): void {
  drawRect({ width: width(), height: BAR_H, color: INK });
  drawDot(vec2(18, 20), 8, GOLD);
  drawDot(vec2(18, 20), 4, GOLD.darken(50));
  drawLabel(`${state.coins}`, vec2(48, 21), 17, GOLD);
  drawHeart(vec2(86, 20));
  drawLabel(`${state.lives}`, vec2(110, 21), 17);
  const wave = `${t({ es: "Oleada", en: "Wave" })} ${state.wave}/${WAVES}`;
  drawLabel(wave, vec2(174, 21), 14);
  TOWERS.forEach(drawTowerButton);
  if (state.resting) drawWaveButton();
}

function drawHeart(pos: Vec2): void {
  const pts = [vec2(-8, 0), vec2(8, 0), vec2(0, 8)];
  drawPolygon({ pos, pts, color: BAD });
  drawDot(pos.add(-4, -3), 5, BAD);
  drawDot(pos.add(4, -3), 5, BAD);
}

function drawBox(box: Rect, margin: number, color: Color): void {
  drawRect({
    pos: box.pos.add(margin, margin),
    width: box.width - 2 * margin,
    height: box.height - 2 * margin,
    color,
  });
}

function drawTowerButton(kind: TowerKind, index: number): void {
  const box = towerButton(index);
  const priceColor = state.coins >= kind.cost ? GOLD : BAD;
  if (index === state.selected) drawBox(box, 2, WHITE);
  drawBox(box, 4, SLATE);
  drawTurret(kind, box.pos.add(20, 21), vec2(1, -1).unit());
  drawLabel(kind.name, box.pos.add(66, 14), 12);
  drawLabel(`${kind.cost}`, box.pos.add(66, 28), 13, priceColor);
}

function drawWaveButton(): void {
  const seconds = Math.ceil(state.timer);
  const call = t({ es: "¡Que vengan!", en: "Send them!" });
  const countdown = t({ es: `faltan ${seconds} s`, en: `${seconds} s to go` });
  drawBox(WAVE_BUTTON, 3, GOOD);
  drawLabel(call, WAVE_BUTTON.pos.add(51, 14), 13, INK);
  drawLabel(countdown, WAVE_BUTTON.pos.add(51, 29), 11, INK);
}
// #endregion

// #region placing-towers
function towerAt(spot: Vec2): GameObj | undefined {
  return get("tower").find((tower) => tower.pos.eq(spot));
}

export function isFree(spot: Vec2): boolean {
  const field = new Rect(vec2(0, BAR_H), COLS * TILE, ROWS * TILE);
  return field.contains(spot) && !isOnPath(spot) && !towerAt(spot);
}

function canBuild(kind: TowerKind, spot: Vec2): boolean {
  return isFree(spot) && state.coins >= kind.cost;
}

function buildTower(kind: TowerKind, spot: Vec2): void {
  state.coins -= kind.cost;
  add([
    pos(spot),
    "tower",
    {
      kind,
      range: kind.range, // its own copy, so it can differ from its kind
      damage: kind.damage,
      cooldown: 0, // seconds until it can shoot again
      aim: LEFT,
    },
  ]);
}

function clickField(point: Vec2): void {
  const spot = snapToTile(point);
  const kind = TOWERS[state.selected];
  if (canBuild(kind, spot)) buildTower(kind, spot);
}

function drawTile(pos: Vec2, color: Color, opacity: number): void {
  const side = TILE - 4;
  const square = { width: side, height: side };
  drawRect({ pos, color, opacity, anchor: "center", ...square });
}

function drawTower(tower: GameObj): void {
  drawTile(tower.pos, tower.kind.color.darken(90), 1);
  drawTurret(tower.kind, tower.pos, tower.aim);
}

function drawRange(pos: Vec2, radius: number, color: Color): void {
  const outline: Outline = { width: 2, color, join: "none" };
  drawCircle({ pos, radius, color, opacity: 0.15 });
  drawCircle({ pos, radius, outline, fill: false });
}

/** Shows what a click would do, before it costs anything. */
function drawCursor(): void {
  if (mousePos().y < BAR_H) return;
  const spot = snapToTile(mousePos());
  const tower = towerAt(spot);
  if (tower) {
    drawRange(spot, tower.range, WHITE);
  } else {
    const kind = TOWERS[state.selected];
    const color = canBuild(kind, spot) ? GOOD : BAD;
    drawRange(spot, kind.range, color);
    drawTile(spot, color, 0.6);
  }
}
// #endregion

// #region shooting
/** Of the enemies in a tower's range, the one that it should shoot. */
function chooseTarget(tower: GameObj, enemies: GameObj[]): GameObj | undefined {
  let best: GameObj | undefined;
  for (const enemy of enemies) {
    const distance = enemy.pos.dist(tower.pos);
    if (distance > tower.range) continue;
    if (!best || enemy.walked > best.walked) best = enemy;
  }
  return best;
}

function updateTower(tower: GameObj, enemies: GameObj[]): void {
  tower.cooldown -= dt();
  if (tower.cooldown > 0) return;
  const target = chooseTarget(tower, enemies);
  if (!target) return;
  tower.cooldown = tower.kind.reload;
  tower.aim = target.pos.sub(tower.pos).unit();
  add([pos(tower.pos), "bullet", { tower, target }]);
}

function updateBullet(bullet: GameObj): void {
  bullet.moveTo(bullet.target.pos, BULLET_SPEED);
  if (!bullet.pos.eq(bullet.target.pos)) return;
  for (const enemy of get("enemy")) {
    const splashed = enemy.pos.dist(bullet.pos) < bullet.tower.kind.splash;
    if (enemy === bullet.target || splashed) hit(enemy, bullet.tower);
  }
  destroy(bullet);
}

function hit(enemy: GameObj, tower: GameObj): void {
  enemy.health -= tower.damage;
}

function drawBullet(bullet: GameObj): void {
  const kind = bullet.tower.kind;
  const radius = kind.splash > 0 ? 4 : 2;
  drawDot(bullet.pos, radius + 1.5, INK);
  drawDot(bullet.pos, radius, kind.color.lighten(70));
}
// #endregion

// #region enemies
function spawnEnemy(): void {
  const health = BASE_HEALTH + HEALTH_PER_WAVE * state.wave;
  const speed = BASE_SPEED + SPEED_PER_WAVE * state.wave;
  add([
    pos(ROUTE[0]),
    "enemy",
    {
      health,
      maxHealth: health,
      speed, // pixels a second
      bounty: BASE_BOUNTY + state.wave,
      radius: 10,
      color: rgb(206, 62, 110),
      corner: 1, // the place in ROUTE that it is heading for
      walked: 0, // pixels
    },
  ]);
}

function walk(enemy: GameObj): void {
  const speed = enemy.speed;
  const goal = ROUTE[enemy.corner];
  enemy.moveTo(goal, speed);
  enemy.walked += speed * dt();
  if (enemy.pos.eq(goal)) enemy.corner += 1;
}

function updateEnemy(enemy: GameObj): void {
  if (enemy.health <= 0) {
    earn(enemy.bounty);
    destroy(enemy);
  } else if (enemy.corner < ROUTE.length) {
    walk(enemy);
  } else {
    state.lives = Math.max(0, state.lives - 1);
    shake(6);
    destroy(enemy);
  }
}

function drawEnemy(enemy: GameObj): void {
  drawDot(enemy.pos, enemy.radius + 1.5, INK);
  drawDot(enemy.pos, enemy.radius, enemy.color);
  for (const side of [-1, 1]) {
    const eye = enemy.pos.add(side * enemy.radius * 0.4, -1);
    drawRect({ pos: eye, width: 3, height: 6, anchor: "center" });
  }
  drawHealthBar(enemy);
}

function drawHealthBar(enemy: GameObj): void {
  const pos = enemy.pos.add(-10, -enemy.radius - 7);
  const share = clamp(enemy.health / enemy.maxHealth, 0, 1);
  drawRect({ pos: pos.sub(1, 1), width: 22, height: 5, color: INK });
  drawRect({ pos, width: 20 * share, height: 3, color: GOOD });
}
// #endregion

// #region waves
function callWave(): void {
  if (!state.resting) return;
  state.resting = false;
  state.wave += 1;
  state.toSpawn = 4 + 2 * state.wave;
  state.timer = 0;
}

function updateWaves(): void {
  state.timer -= dt();
  if (state.resting) {
    if (state.timer <= 0) callWave();
  } else if (state.toSpawn > 0) {
    if (state.timer <= 0) sendEnemy();
  } else if (get("enemy").length === 0) {
    finishWave();
  }
}

function sendEnemy(): void {
  spawnEnemy();
  state.toSpawn -= 1;
  state.timer = Math.max(0.35, 1 - 0.08 * state.wave);
}

function finishWave(): void {
  if (state.wave >= WAVES) {
    endGame(true);
  } else {
    state.resting = true;
    state.timer = WAVE_BREAK;
  }
}
// #endregion

// #region scenes
scene("game", () => {
  state = newState();

  onButtonPress("start", callWave);
  for (let i = 0; i < TOWERS.length; i++) {
    onButtonPress(`tower${i + 1}`, () => (state.selected = i));
  }
  onMousePress("left", () => {
    if (mousePos().y < BAR_H) clickBar(mousePos());
    else clickField(mousePos());
  });

  onUpdate(() => {
    get("bullet").forEach(updateBullet);
    get("enemy").forEach(updateEnemy);
    const enemies = get("enemy");
    for (const tower of get("tower")) updateTower(tower, enemies);
    if (state.lives > 0) updateWaves();
    else endGame(false);
  });

  onDraw(() => {
    drawMap();
    drawCursor();
    get("tower").forEach(drawTower);
    get("enemy").forEach(drawEnemy);
    get("bullet").forEach(drawBullet);
    drawBar();
  });
});

interface Result {
  won: boolean;
  wave: number;
  lives: number;
  score: number;
}

function endGame(won: boolean): void {
  go("end", { won, wave: state.wave, lives: state.lives, score: state.score });
}

/** The title and end screens: a heading, some lines, and a way to play. */
function showCard(heading: string, color: Color, lines: string[]): void {
  const prompt = t({
    es: "Toca o pulsa Espacio para jugar",
    en: "Tap or press Space to play",
  });
  onDraw(() => {
    drawMap();
    const card = { width: 500, height: 280, radius: 14, color: INK };
    drawRect({ pos: center(), anchor: "center", opacity: 0.94, ...card });
    drawLabel(heading, vec2(320, 86), 38, color);
    TOWERS.forEach((kind, index) => {
      const spot = vec2(320 + (index - (TOWERS.length - 1) / 2) * 44, 136);
      drawTile(spot, kind.color.darken(90), 1);
      drawTurret(kind, spot, Vec2.fromAngle(time() * 40 + index * 120));
    });
    lines.forEach((line, row) =>
      drawLabel(line, vec2(320, 182 + row * 26), 16),
    );
    drawLabel(prompt, vec2(320, 286), 18, GOOD);
  });

  // A click meant for the game must not skip this screen.
  wait(0.4, () => {
    onButtonPress("start", () => go("game"));
    onMousePress("left", () => go("game"));
  });
}

scene("title", () => {
  showCard(t({ es: "Defensa de torres", en: "Tower Defense" }), GOLD, [
    t({
      es: "Elige una torre en la barra o con las teclas numéricas.",
      en: "Pick a tower in the top bar or with the number keys.",
    }),
    t({
      es: "Toca la hierba para construirla junto al camino.",
      en: "Tap the grass to build it beside the path.",
    }),
    t({
      es: `Resiste ${WAVES} oleadas con tus ${LIVES} vidas.`,
      en: `Survive ${WAVES} waves with your ${LIVES} lives.`,
    }),
  ]);
});

scene("end", (result: Result) => {
  const heading = result.won
    ? t({ es: "¡Has ganado!", en: "You won!" })
    : t({ es: "Fin de la partida", en: "Game over" });
  showCard(heading, result.won ? GOLD : BAD, [
    t({
      es: `Oleada ${result.wave} de ${WAVES}`,
      en: `Wave ${result.wave} of ${WAVES}`,
    }),
    t({ es: `Vidas: ${result.lives}`, en: `Lives: ${result.lives}` }),
    t({ es: `Puntos: ${result.score}`, en: `Score: ${result.score}` }),
  ]);
});

go("title");
// #endregion
