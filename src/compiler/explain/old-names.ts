// The names that Kaboom had and Kaplay 3001 dropped, which tutorials still teach.

import { scan } from "../scan.ts";
import { changeTo, say, type Advice, type Spot } from "./advice.ts";

const pairs = (text: string): [string, string][] =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(">") as [string, string]);

/** Functions that only changed their name. */
export const RENAMED = new Map(
  pairs(`
  origin>anchor action>onUpdate render>onDraw ready>onLoad collides>onCollide overlaps>onCollide
  clicks>onClick hovers>onHoverUpdate keyDown>onKeyDown keyPress>onKeyPress
  keyPressRep>onKeyPressRepeat keyRelease>onKeyRelease charInput>onCharInput
  mouseClick>onMousePress mouseDown>onMouseDown mouseRelease>onMouseRelease mouseMove>onMouseMove
  touchStart>onTouchStart touchMove>onTouchMove touchEnd>onTouchEnd keyIsDown>isKeyDown
  keyIsPressed>isKeyPressed keyIsPressedRep>isKeyPressedRepeat keyIsReleased>isKeyReleased
  mouseIsDown>isMouseDown mouseIsClicked>isMousePressed mouseIsReleased>isMouseReleased
  mouseIsMoved>isMouseMoved isTouch>isTouchscreen focused>isFocused gravity>setGravity
  cursor>setCursor fullscreen>setFullscreen camShake>shake outview>offscreen addLoader>load
  start>go dir>Vec2.fromAngle`),
);

/** The same for the methods of game objects and levels. */
export const RENAMED_METHODS = new Map(
  pairs(`
  action>onUpdate collides>onCollide overlaps>onCollide clicks>onClick hovers>onHoverUpdate
  grounded>isGrounded falling>isFalling isTouching>isColliding isCollided>isColliding
  isOverlapped>isOverlapping isHovered>isHovering isOutOfView>isOffScreen onExitView>onExitScreen
  onEnterView>onEnterScreen onStateLeave>onStateEnd gridWidth>tileWidth gridHeight>tileHeight
  getPos>tile2Pos pushOut>resolveCollision`),
);

/** Today's form of a whole call. One with no `…` can take the place of a call with no values. */
const REWRITTEN = new Map(
  Object.entries({
    solid: "body({ isStatic: true })",
    cleanup: "offscreen({ destroy: true })",
    mouseWorldPos: "toWorld(mousePos())",
    every: 'get("…").forEach(…)',
    revery: 'get("…").reverse().forEach(…)',
    global: "kaplay({ … })",
    init: "kaplay({ … })",
    rgba: "rgb(…), opacity(…)",
    camIgnore: "add([fixed(), …])",
    rng: "new RNG(…)",
    makeRng: "new RNG(…)",
    drawRectStroke: "drawRect({ fill: false, outline: { … }, … })",
    addSprite: 'add([sprite("…"), …])',
    addRect: "add([rect(…), …])",
    addText: 'add([text("…"), …])',
  }),
);
const REWRITTEN_METHODS = new Map(
  Object.entries({
    changeSprite: 'use(sprite("…"))',
    resolve: "use(body())",
    pushOutAll: "use(body())",
    isPaused: "paused",
    isStopped: "paused",
  }),
);

const COMMON_WORDS = ["init", "start", "global"];

/** Where `name` is called on the spot's line, from the spot on if it is there. */
function callAt(
  { source, offset }: Spot,
  name: string,
): { start: number; empty: number } | undefined {
  const { code } = scan(source);
  const lineStart = code.lastIndexOf("\n", offset) + 1;
  const line = code.slice(lineStart).split("\n", 1)[0] ?? "";
  const calls = [...line.matchAll(/([\w$]+)\s*\((\s*\))?/g)]
    .filter((match) => match[1] === name)
    .map((match) => ({ start: lineStart + match.index, empty: match[2] ? match[0].length : 0 }));
  return calls.find(({ start }) => start + name.length >= offset) ?? calls[0];
}

/**
 * Undefined unless `callee`, such as `solid` or `player.collides`, is an old name that the spot
 * calls and the file does not define.
 */
export function oldName(spot: Spot, callee: string): Advice | undefined {
  const [, owner, name = ""] = /^(.*\.)?([\w$]+)$/s.exec(callee) ?? [];
  const [renamed, rewritten] = owner
    ? [RENAMED_METHODS.get(name), REWRITTEN_METHODS.get(name)]
    : [];
  // `k.solid()` is the function, and `enemies.every(…)` is a list's.
  const isEngine = !owner || /^(?:k|kb|ctx|kaboom|kaplay)\.$/i.test(owner);
  const now = renamed ?? (isEngine ? RENAMED.get(name) : undefined);
  const form = now ? `${now}(…)` : (rewritten ?? (isEngine ? REWRITTEN.get(name) : undefined));
  // A game's own function that is missing is likelier to have one of these names.
  const isOwn = COMMON_WORDS.includes(name) && !owner && !/\bkaboom\b/.test(spot.source);
  const call = form && !isOwn && callAt(spot, name);
  const defines = new RegExp(`\\b(?:function|const|let|var)\\s+${name}\\b`);
  if (!call || (!owner && defines.test(scan(spot.source).code))) return undefined;

  const advice = say(
    `${name}() es de Kaboom, el antecesor de Kaplay, y ya no existe. Ahora se escribe ${form}`,
    `${name}() is from Kaboom, which Kaplay grew out of, and is gone. Today it is written ${form}`,
  );
  const { start, empty } = call;
  // After `k.`, only the first call of the new form would have its `k.`.
  const fits = empty > 0 && !form.includes("…") && (!owner || form.split("(").length <= 2);
  const whole = fits ? changeTo(form, start, start + empty) : undefined;
  const fix = now ? changeTo(now, start, start + name.length) : whole;
  return { ...advice, offset: start, length: name.length, fix };
}
