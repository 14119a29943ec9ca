// #region setup
import kaplay from "kaplay";
import "kaplay/global";
import { FONT, pixelDensity, t } from "../common";

const SIZE = 8; // cells along each side of the board
const CELL = 40; // pixels along each side of a cell
const MOVES = 20; // swaps in one game
const TARGET = 1600; // points needed to win
const SLIDE_SPEED = 700; // pixels a second
const GEM_POINTS = 10; // points a gem, in the first round
const GLOW_TIME = 0.25; // seconds that a line glows before it goes

// One kind of gem a line. The angle, in degrees, turns its shape.
const GEMS = [
  { color: [255, 92, 108], sides: 24, angle: 0 }, // circle
  { color: [66, 153, 255], sides: 4, angle: 45 }, // square
  { color: [255, 208, 64], sides: 3, angle: 0 }, // triangle
  { color: [62, 214, 140], sides: 4, angle: 0 }, // diamond
  { color: [184, 118, 255], sides: 6, angle: 30 }, // hexagon
  { color: [255, 142, 52], sides: 5, angle: 0 }, // pentagon
];

kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [23, 20, 43],
  font: FONT,
  pixelDensity,
});
// #endregion

// #region board
interface Gem {
  kind: number; // its place in GEMS, counting from 0
  offset: Vec2; // how far from its cell it is drawn, in pixels
}

/** Rows of gems, read as grid[y][x]. A hole is null. */
type Grid = (Gem | null)[][];

/** A place on the board: x is the column and y is the row. */
type Cell = Vec2;

// Recreo's checks and its bot watch the game through what it exports.
export let board: Grid = [];
export let score = 0;
export let movesLeft = 0;
export let cascades = 0;
export let busy = false; // true while gems are moving

function randomGem(): Gem {
  return { kind: randi(GEMS.length), offset: vec2(0, 0) };
}

/** The gem in a cell, or null for a hole or a cell off the board. */
function gemAt(grid: Grid, cell: Cell): Gem | null {
  return grid[cell.y]?.[cell.x] ?? null;
}

function rowCells(y: number): Cell[] {
  return Array.from({ length: SIZE }, (_, x) => vec2(x, y));
}

function columnCells(x: number): Cell[] {
  return Array.from({ length: SIZE }, (_, y) => vec2(x, y));
}

function allCells(): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < SIZE; y++) cells.push(...rowCells(y));
  return cells;
}

/** Deals at random, then replaces gems until no line is ready-made. */
function deal(): Grid {
  const grid: Grid = [];
  for (let y = 0; y < SIZE; y++) grid.push(rowCells(y).map(randomGem));

  let matches = findMatches(grid);
  while (matches.length > 0) {
    for (const cell of matches) grid[cell.y][cell.x] = randomGem();
    matches = findMatches(grid);
  }
  return grid;
}

/** A board with no ready-made line and at least one legal swap. */
function newBoard(): Grid {
  let grid = deal();
  while (!hasMove(grid)) grid = deal();
  return grid;
}
// #endregion

// #region matches
function sameKind(grid: Grid, a: Cell, b: Cell): boolean {
  const first = gemAt(grid, a);
  const second = gemAt(grid, b);
  return first !== null && second !== null && first.kind === second.kind;
}

/** Cuts a row or a column into runs of one kind, and keeps the long ones. */
function linesAlong(grid: Grid, cells: Cell[]): Cell[][] {
  const runs: Cell[][] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && sameKind(grid, run[0], cell)) run.push(cell);
    else runs.push([cell]);
  }
  return runs.filter((run) => run.length >= 3);
}

/** Every line of three or more, across and down. */
function findLines(grid: Grid): Cell[][] {
  const lines: Cell[][] = [];
  for (let i = 0; i < SIZE; i++) {
    lines.push(...linesAlong(grid, rowCells(i)));
    lines.push(...linesAlong(grid, columnCells(i)));
  }
  return lines;
}

/** Where two lines cross, one cell is in both. This keeps it just once. */
function withoutRepeats(cells: Cell[]): Cell[] {
  const kept: Cell[] = [];
  for (const cell of cells) {
    if (!kept.some((other) => other.eq(cell))) kept.push(cell);
  }
  return kept;
}

/** Every cell that is part of a line. */
export function findMatches(grid: Grid): Cell[] {
  return withoutRepeats(findLines(grid).flat());
}

/** Tries a swap, looks for a line, and puts the gems back. */
function swapWorks(grid: Grid, a: Cell, b: Cell): boolean {
  exchange(grid, a, b);
  const works = findMatches(grid).length > 0;
  exchange(grid, a, b);
  return works;
}

/** Right and down are enough: my left is my neighbour's right. */
function hasMove(grid: Grid): boolean {
  for (const cell of allCells()) {
    for (const next of [cell.add(RIGHT), cell.add(DOWN)]) {
      if (gemAt(grid, next) && swapWorks(grid, cell, next)) return true;
    }
  }
  return false;
}
// #endregion

// #region gravity
/** Moves gems down into the holes of a column, and fills it from above. */
function dropColumn(x: number): void {
  let holes = 0;
  for (let y = SIZE - 1; y >= 0; y--) {
    const gem = board[y][x];
    if (gem === null) {
      holes += 1;
    } else {
      board[y + holes][x] = gem;
      gem.offset = vec2(0, -holes * CELL); // still drawn where it was
    }
  }
  for (let y = 0; y < holes; y++) {
    const gem = randomGem();
    gem.offset = vec2(0, -holes * CELL);
    board[y][x] = gem;
  }
}

/** Brings each gem a little nearer its cell. True once all have arrived. */
function shrinkOffsets(): boolean {
  const step = SLIDE_SPEED * dt();
  let arrived = true;
  for (const row of board) {
    for (const gem of row) {
      if (gem === null || gem.offset.isZero()) continue;
      const distance = Math.max(0, gem.offset.len() - step);
      gem.offset = gem.offset.unit().scale(distance);
      if (distance > 0) arrived = false;
    }
  }
  return arrived;
}

/** Slides the gems, frame by frame. `await` it to go on when they stop. */
function slideGems(): Promise<void> {
  return new Promise((done) => {
    const sliding = onUpdate(() => {
      if (!shrinkOffsets()) return;
      sliding.cancel();
      done();
    });
  });
}
// #endregion

// #region swap
function exchange(grid: Grid, a: Cell, b: Cell): void {
  const first = grid[a.y][a.x];
  grid[a.y][a.x] = grid[b.y][b.x];
  grid[b.y][b.x] = first;
}

/** The gems change cells at once, and then slide over from the old ones. */
async function slideSwap(a: Cell, b: Cell): Promise<void> {
  const first = gemAt(board, a);
  const second = gemAt(board, b);
  if (first) first.offset = a.sub(b).scale(CELL);
  if (second) second.offset = b.sub(a).scale(CELL);
  exchange(board, a, b);
  await slideGems();
}

async function trySwap(a: Cell, b: Cell): Promise<void> {
  busy = true;
  selected = null;
  const works = swapWorks(board, a, b);
  await slideSwap(a, b);

  if (works) {
    movesLeft -= 1;
    await clearLines();
    await finishMove();
  } else {
    say(t({ es: "Así no hay línea", en: "That makes no line" }));
    await slideSwap(a, b);
  }
  busy = false;
}
// #endregion

// #region cascades
let glowing: Cell[] = [];

/** Takes gems off the board. They are worth more in each later round. */
function clearGems(cells: Cell[], round: number): void {
  for (const cell of cells) {
    board[cell.y][cell.x] = null;
    score += GEM_POINTS * round;
  }
}

/** Glow, clear, fall and look again, until the board has no lines. */
async function clearLines(): Promise<void> {
  let round = 1;
  let matches = findMatches(board);
  while (matches.length > 0) {
    if (round > 1) {
      cascades += 1;
      say(t({ es: `¡Cascada! ×${round}`, en: `Cascade! ×${round}` }));
    }

    glowing = matches;
    await wait(GLOW_TIME);
    glowing = [];
    clearGems(matches, round);

    for (let x = 0; x < SIZE; x++) dropColumn(x);
    await slideGems();

    matches = findMatches(board);
    round += 1;
  }
}

/** Ends the game, or makes sure that there is a swap left to play. */
async function finishMove(): Promise<void> {
  if (hasWon() || movesLeft <= 0) {
    await wait(0.3); // a moment to see the last move
    go("end", hasWon(), score);
  } else if (!hasMove(board)) {
    say(t({ es: "Sin jugadas: otro tablero", en: "No swaps: a new board" }));
    await wait(1);
    board = newBoard();
  }
}
// #endregion

// #region input
const BOARD_CENTER = vec2(460, 180);

let selected: Cell | null = null;

/** From a cell to the point on the screen at its middle. */
export function cellCenter(cell: Cell): Vec2 {
  const middle = (SIZE - 1) / 2;
  return BOARD_CENTER.add(cell.sub(middle, middle).scale(CELL));
}

/** From a point on the screen to its cell, or null if it is off the board. */
function cellAt(point: Vec2): Cell | null {
  const steps = point.sub(cellCenter(vec2(0, 0))).scale(1 / CELL);
  const cell = vec2(Math.round(steps.x), Math.round(steps.y));
  return gemAt(board, cell) ? cell : null;
}

/** A press picks a gem, or swaps it with the neighbour picked before. */
function press(): void {
  if (busy) return;
  const cell = cellAt(mousePos());
  if (cell && selected && cell.dist(selected) === 1) trySwap(selected, cell);
  else selected = cell;
}

/** Pulling a gem out of its cell swaps it with the neighbour that way. */
function drag(): void {
  if (busy || !selected || !isMouseDown()) return;
  const pull = mousePos().sub(cellCenter(selected));
  if (pull.len() < CELL * 0.75) return;

  const sideways = Math.abs(pull.x) > Math.abs(pull.y);
  const across = vec2(Math.sign(pull.x), 0);
  const upOrDown = vec2(0, Math.sign(pull.y));
  const neighbour = selected.add(sideways ? across : upOrDown);
  if (gemAt(board, neighbour)) trySwap(selected, neighbour);
}
// #endregion

// #region draw
const CARD = rgb(36, 32, 66);
const TILE = rgb(47, 42, 84);
const SOFT = rgb(178, 172, 216);
const GOLD = rgb(255, 208, 64);

/** The corners of a shape that fits in a cell one pixel wide. */
function corners(sides: number, angle: number): Vec2[] {
  const radius = 0.34 + 0.4 / sides; // pointy shapes look smaller
  const points: Vec2[] = [];
  for (let i = 0; i < sides; i++) {
    points.push(Vec2.fromAngle(angle - 90 + (360 * i) / sides).scale(radius));
  }
  const heights = points.map((point) => point.y);
  const middle = (Math.min(...heights) + Math.max(...heights)) / 2;
  return points.map((point) => point.sub(0, middle));
}

const SHAPES = GEMS.map((gem) => corners(gem.sides, gem.angle));

function drawGem(kind: number, pos: Vec2, size: number): void {
  const [red, green, blue] = GEMS[kind].color;
  const color = rgb(red, green, blue);
  const pts = SHAPES[kind];
  drawPolygon({ pts, pos, scale: size, color });
  drawPolygon({ pts, pos, scale: size / 2, color: color.lighten(48) });
}

function drawTile(cell: Cell, color: Color): void {
  const pos = cellCenter(cell);
  drawRect({ pos, width: CELL, height: CELL, anchor: "center", color });
}

function drawBoard(): void {
  const side = SIZE * CELL + 12;
  drawCard(BOARD_CENTER.sub(side / 2, side / 2), side, side, CARD);
  const cells = allCells();
  for (const cell of cells) {
    if ((cell.x + cell.y) % 2 === 0) drawTile(cell, TILE);
  }
  for (const cell of glowing) drawTile(cell, WHITE);
  if (selected) drawTile(selected, SOFT);

  for (const cell of cells) {
    const gem = gemAt(board, cell);
    if (gem === null) continue;
    const pos = cellCenter(cell).add(gem.offset);
    drawGem(gem.kind, pos, CELL);
  }
}

function drawCard(
  pos: Vec2,
  width: number,
  height: number,
  color: Color,
): void {
  drawRect({ pos, width, height, radius: 10, color });
}

function write(text: string, pos: Vec2, size: number, color = WHITE): void {
  drawText({ text, pos, size, color, anchor: "center" });
}

/** A bar that fills up as `share` goes from 0 to 1. */
function drawBar(share: number): void {
  drawCard(vec2(36, 104), 222, 12, TILE);
  drawCard(vec2(36, 104), 222 * Math.min(share, 1), 12, GOLD);
}

function drawGoal(): void {
  const goal = t({ es: `Meta: ${TARGET}`, en: `Target: ${TARGET}` });
  write(goal, vec2(147, 136), 16, SOFT);
  drawBar(score / TARGET);
}

let message = "";
let messageEnds = 0;

/** Shows a short message beside the board. */
function say(text: string): void {
  message = text;
  messageEnds = time() + 1.5;
}

function drawPanel(): void {
  drawCard(vec2(16, 14), 262, 144, CARD);
  write(t({ es: "Puntos", en: "Score" }), vec2(147, 36), 16, SOFT);
  write(`${score}`, vec2(147, 74), 42);
  drawGoal();

  drawCard(vec2(16, 170), 125, 80, CARD);
  write(t({ es: "Jugadas", en: "Moves" }), vec2(78, 190), 16, SOFT);
  write(`${movesLeft}`, vec2(78, 224), 32, movesLeft > 3 ? WHITE : GOLD);

  drawCard(vec2(153, 170), 125, 80, CARD);
  write(t({ es: "Cascadas", en: "Cascades" }), vec2(215, 190), 16, SOFT);
  write(`${cascades}`, vec2(215, 224), 32);

  if (time() < messageEnds) write(message, vec2(147, 278), 18, GOLD);
}
// #endregion

// #region scenes
function hasWon(): boolean {
  return score >= TARGET;
}

function goalText(): string {
  return t({
    es: `Consigue ${TARGET} puntos en ${MOVES} jugadas.`,
    en: `Score ${TARGET} points in ${MOVES} moves.`,
  });
}

function resetGame(): void {
  board = newBoard();
  score = 0;
  movesLeft = MOVES;
  cascades = 0;
  busy = false;
  selected = null;
  glowing = [];
  message = "";
}

/** What the title and end screens share: a heading and a way to start. */
function menu(heading: string): void {
  onDraw(() => {
    for (let kind = 0; kind < GEMS.length; kind++) {
      const x = 320 + (kind - (GEMS.length - 1) / 2) * 60;
      drawGem(kind, vec2(x, 66 + Math.sin(time() * 3 + kind) * 5), 52);
    }
    write(heading, vec2(320, 140), 40);
    drawCard(vec2(130, 276), 380, 48, TILE);
    const start = t({
      es: "Toca o pulsa Espacio para jugar",
      en: "Tap or press Space to play",
    });
    write(start, vec2(320, 301), 20, GOLD);
  });

  // The pause keeps a late click from skipping the screen.
  wait(0.4, () => {
    onKeyPress(["space", "enter"], () => go("game"));
    onMousePress(() => go("game"));
  });
}

scene("title", () => {
  menu(t({ es: "Combinación de fichas", en: "Match Three" }));
  onDraw(() => {
    const rule = t({
      es: "Intercambia gemas vecinas para alinear tres iguales.",
      en: "Swap neighbouring gems to line up three of a kind.",
    });
    write(rule, vec2(320, 198), 18, SOFT);
    write(goalText(), vec2(320, 228), 18, SOFT);
  });
});

scene("game", () => {
  resetGame();
  onMousePress("left", press);
  onMouseMove(drag);
  onDraw(drawBoard);
  onDraw(drawPanel);
});

scene("end", (won: boolean, points: number) => {
  if (won) menu(t({ es: "¡Ganaste!", en: "You won!" }));
  else menu(t({ es: "Se acabaron las jugadas", en: "Out of moves" }));
  onDraw(() => {
    const result = t({ es: `${points} puntos`, en: `${points} points` });
    write(result, vec2(320, 196), 28, GOLD);
    write(goalText(), vec2(320, 236), 18, SOFT);
  });
});

go("title");
// #endregion
