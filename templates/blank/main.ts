import kaplay from "kaplay";
import "kaplay/global";
import { FONT, pixelDensity, t } from "../common";

const SPEED = 240; // pixels a second

kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [24, 28, 44],
  font: FONT,
  pixelDensity,
});

add([
  text(t({ es: "Muévete con las flechas", en: "Move with the arrow keys" }), {
    size: 20,
  }),
  pos(320, 40),
  anchor("center"),
]);

const player = add([
  rect(32, 32, { radius: 6 }),
  pos(center()),
  anchor("center"),
  color(255, 196, 61),
  "player",
]);

onKeyDown("left", () => player.move(-SPEED, 0));
onKeyDown("right", () => player.move(SPEED, 0));
onKeyDown("up", () => player.move(0, -SPEED));
onKeyDown("down", () => player.move(0, SPEED));
onMouseDown(() => player.moveTo(mousePos(), SPEED));
