// Exercises as a teacher might write them, with model-written right and wrong answers.

import type { Play } from "../../../src/project/facts/check.ts";
import { starter } from "../support/content.ts";
import { edited, key, playOf } from "./teacher.ts";

export interface Case {
  task: string;
  start: string;
  solution: string;
  play: Play;
  /** What the teacher ticks. The first must be among the first three offers. */
  ticks: (string | RegExp)[];
  right: Record<string, string>;
  /** Each with words of its message. */
  wrong: Record<string, [source: string, says: string | RegExp]>;
}

const blank = starter("blank");
const breaker = starter("block-breaker");

export const SPARKS = `
function sparks(at: Vec2) {
  shake(2);
  for (let i = 0; i < 9; i++)
    add([rect(3, 3), pos(at), opacity(Math.random()), move(rand(360), rand(40, 90)), lifespan(0.4)]);
}
`;
export const EVERY_FRAME = "onUpdate(() => { if (chance(0.3)) sparks(vec2(rand(-10, 10), 20)); });";

export const withCoins = `${edited(blank, '"player",', 'area(),\n  "player",')}
for (const x of [420, 540]) add([circle(8), pos(x, 180), area(), "coin"]);
`;
const scoring = (points: string, name = "score", first = 0) => `${withCoins}
let ${name} = ${first};
const label = add([text("Score: 0"), pos(10, 300)]);
player.onCollide("coin", (coin) => {
  destroy(coin);
  ${points};
  label.text = "Score: " + ${name};
});
`;
export const coinsSolved = scoring("score += 5");
export const coinsPlay = playOf(150, key("ArrowRight", 20, 90));

const falling = `${edited(blank, '"player",', 'area(),\n  body(),\n  "player",')}
setGravity(1600);
add([rect(640, 20), pos(0, 300), area(), body({ isStatic: true }), "floor"]);
`;

const hurting = `${withCoins}
let lives = 3;
let shield = false;
onKeyPress("s", () => (shield = true));
player.onCollide("coin", () => { lives -= 1; });
`;

const ending = `${withCoins}scene("end", () => add([text("Game over")]));`;
const firing = (parts: string) =>
  `${blank}onKeyPress("space", () => add([pos(player.pos), ${parts}, "bullet"]));`;

const inScene = (source: string) =>
  `${edited(source, "  buildLevel(LEVELS[level]);", `  ${EVERY_FRAME}\n  buildLevel(LEVELS[level]);`)}${SPARKS}`;
const launch = [key(" ", 40), key(" ", 80)];
const faster = edited(breaker, "BALL_SPEED = 300", "BALL_SPEED = 450");
const richer = edited(breaker, "score += POINTS;", "score += POINTS * brick.hits + 15;");

export const CASES: Record<string, Case> = {
  "coins give points": {
    task: "Each coin disappears and adds 5 to `score`.",
    start: withCoins,
    solution: coinsSolved,
    play: coinsPlay,
    ticks: [
      "When `coin` and `player` touch, `score` goes from 0 to 5.",
      "When `coin` and `player` touch for the 2nd time, `score` goes from 5 to 10.",
      "When `coin` and `player` touch, the number of `coin` objects goes from 2 to 1.",
    ],
    right: {
      "another name": scoring("puntos = puntos + 5", "puntos"),
      "with sparks": scoring("score += 5; sparks(coin.pos)") + SPARKS + EVERY_FRAME,
      "by distance, hiding the coin, in an object": `${withCoins}
        const state = { points: 0 };
        onUpdate("coin", (coin) => {
          if (coin.hidden || coin.pos.dist(player.pos) > 12) return;
          coin.hidden = true;
          state.points += 5;
        });`,
      "a moment later": scoring("wait(0.2, () => (score += 5))"),
    },
    wrong: {
      "one point": [scoring("score += 1"), "In your game, it is 1."],
      "sets the score": [scoring("score = 5"), /2nd time.*it is 5\./],
      "starts with the answer": [scoring("score = 5", "score", 5), "not from the right start"],
      "in every frame": [
        `${withCoins}let score = 0; player.onCollideUpdate("coin", () => (score += 5));`,
        "`score` goes from 0 to 5",
      ],
      "the coin stays": [edited(coinsSolved, "destroy(coin);", ""), /`coin` objects.*it is 2\./],
      "no variable": [`${withCoins}player.onCollide("coin", destroy);`, "no variable `score`"],
    },
  },
  "the score is shown": {
    task: "Show the score.",
    start: `${withCoins}let score = 0;\nplayer.onCollide("coin", (coin) => { destroy(coin); score += 5; });`,
    solution: coinsSolved,
    play: coinsPlay,
    ticks: ["When `coin` and `player` touch, the screen shows the number 5."],
    right: {
      "drawn, in other words": `${scoring("score += 5").replace(/.*label.*/g, "")}
        onDraw(() => drawText({ text: "PUNTOS " + String(score).padStart(3, "0") }));`,
    },
    wrong: {
      "never updated": [scoring("score += 5").replace(/label.text.*/, ""), "does not show"],
      "always 5": [edited(coinsSolved, '"Score: 0"', '"Score: 5"'), "not from the right start"],
    },
  },
  "a jump": {
    task: "Jump with Space.",
    start: falling,
    solution: `${falling}onKeyPress("space", () => player.jump(600));`,
    play: playOf(160, key(" ", 70)),
    ticks: ["On pressing Space, `player` moves up."],
    right: {
      "by its velocity": `${falling}onKeyDown("space", () => { if (player.isGrounded()) player.vel.y = -450; });`,
    },
    wrong: {
      "another key": [`${falling}onKeyPress("j", () => player.jump(600));`, "does not move up"],
    },
  },
  "a bigger, red player": {
    task: "Make the player red and twice as wide.",
    start: blank,
    solution: edited(blank, "rect(32, 32", "rect(64, 32", "255, 196, 61", "255, 0, 0"),
    play: playOf(60),
    ticks: [
      "At the start, the width of `player` is about 64 px.",
      "At the start, the colour of `player` is close to `rgb(255, 0, 0)`.",
    ],
    right: { scaled: edited(blank, "color(255, 196, 61)", "color(230, 30, 40), scale(2, 1)") },
    wrong: {
      blue: [edited(blank, "rect(32", "rect(64", "255, 196, 61", "0, 0, 255"), "rgb(0, 0, 255)"],
      narrow: [edited(blank, "255, 196, 61", "255, 0, 0"), "it is 32 px"],
    },
  },
  "a shield": {
    task: "With the shield on, `lives` does not go down.",
    start: hurting,
    solution: edited(hurting, "lives -= 1;", "if (!shield) lives -= 1;"),
    play: playOf(150, key("s", 5), key("ArrowRight", 20, 90)),
    ticks: ["When `coin` and `player` touch, `lives` is still 3."],
    right: { "given back": edited(hurting, "lives -= 1;", "lives -= 1; if (shield) lives++;") },
    wrong: { backwards: [edited(hurting, "lives -= 1;", "if (shield) lives -= 1;"), "it is 2"] },
  },
  "an ending": {
    task: "Touching a coin ends the game.",
    start: ending,
    solution: `${ending}player.onCollide("coin", () => go("end"));`,
    play: coinsPlay,
    ticks: ["When `coin` and `player` touch, the scene is “end”."],
    right: { later: `${ending}onCollide("coin", "player", () => wait(0.4, () => go("end")));` },
    wrong: { "at once": [`${ending}go("end");`, "not from the right start"] },
  },
  "a bullet, whose size and speed are the student's choice": {
    task: "Space fires a `bullet` upwards.",
    start: blank,
    solution: firing("rect(4, 4), move(UP, 400)"),
    play: playOf(90, key(" ", 20)),
    ticks: [
      "On pressing Space, `bullet` moves up.",
      "On pressing Space, the number of `bullet` objects goes from 0 to 1.",
    ],
    right: { "slow and round": firing("circle(9), move(UP, 150)") },
    wrong: { down: [firing("rect(4, 4), move(DOWN, 400)"), "`bullet` moves down"] },
  },
  "a faster ball": {
    task: "Launch the ball at 450 pixels a second.",
    start: breaker,
    solution: faster,
    play: playOf(160, ...launch),
    ticks: ["On pressing Space for the 2nd time, the speed of `ball` is about 450 px/s."],
    right: {
      "in the function": edited(
        breaker,
        "BALL_SPEED + ball.boost",
        "1.5 * BALL_SPEED + ball.boost",
      ),
      "with sparks": inScene(faster),
    },
    wrong: { "only the limit": [edited(breaker, "= 480", "= 700"), "it is 300 px/s"] },
  },
  "points that depend on where the ball goes": {
    task: "A hit gives `score` 15 more, and 10 for each hit that the brick had left.",
    start: breaker,
    solution: richer,
    play: playOf(300, ...launch),
    ticks: [/`score` goes from 0 to 25\.$/, /`score` goes from 25 to \d+\.$/],
    right: {
      "with sparks that draw the launch's own numbers": inScene(richer),
    },
    wrong: { flat: [edited(breaker, "POINTS = 10", "POINTS = 15"), "it is 15"] },
  },
};
