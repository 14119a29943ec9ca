import { sparksIn } from "./changes.ts";
import { atEndOf, replacing, retuning, type Harmless } from "./editing.ts";

export default {
  changes: {
    sparks: sparksIn("hitBrick", "brick.pos"),
    "bobbing bricks": atEndOf(
      "scene:game",
      `onUpdate("brick", (brick) => {
        brick.restY ??= brick.pos.y;
        brick.pos.y = brick.restY + Math.sin(time() * 3 + brick.pos.x / 90);
      });`,
    ),
    "a trail behind the ball": atEndOf(
      "scene:game",
      `loop(0.1, () => {
        for (const { pos: place } of get("ball")) {
          add([rect(8, 8), pos(place.clone()), anchor("center"), opacity(0.5), lifespan(0.3)]);
        }
      });`,
    ),
    "a paddle that glides": replacing(
      "if (isMouseMoved() || isMouseDown()) paddle.pos.x = mousePos().x;",
      `if (isMouseMoved()) paddle.goal = mousePos().x;
      if (isKeyDown()) paddle.goal = undefined;
      if (paddle.goal) paddle.pos.x = lerp(paddle.pos.x, paddle.goal, 15 * dt());`,
    ),
    "other speeds and sizes": retuning({
      BALL_SPEED: 380,
      MAX_BALL_SPEED: 600,
      SPEED_UP: 6,
      PADDLE_W: 110,
      PADDLE_Y: 320,
      BALL_R: 8,
      POINTS: 25,
      LIVES: 1,
    }),
  },
} satisfies Harmless;
