import { afterSetUp, editing, replacing, type Harmless } from "./editing.ts";

const atTheEnd = (lines: string) => editing((text) => text.append(`\n${lines}\n`));

export default {
  changes: {
    "a round, outlined basket": replacing(
      /rect\((.+?), (\w+)\),/,
      "rect($1, $2, { radius: 9 }), outline(3),",
    ),
    "big, spinning fruit": atTheEnd(`onUpdate("fruit", (it) => {
      if (!it.has("rotate")) { it.use(rotate(0)); it.use(scale(1.3)); }
      it.angle += 90 * dt();
    });`),
    "sparks, a moon and some grass": afterSetUp(`add([circle(20), pos(400, 50)]);
      add([rect(640, 8), pos(0, 352), color(40, 160, 70)]);
      onCollide("basket", "fruit", (it) => {
        shake(3);
        add([circle(6), pos(it.pos.x, 250), opacity(1), lifespan(0.4)]);
      });`),
  },
  except: {
    // These steps ask for a text or a number on the screen, and a clock is both.
    "a clock": ["name-things", "game-over"],
    // The game has no `onUpdate` yet, and no named number.
    "logic in onDraw": ["place-basket", "name-things", "arrow-keys"],
    "a second file": ["place-basket", "name-things"],
  },
  // Two wrong attempts show these names in quotes.
  keepNames: ["TITLE", "AUTHOR"],
} satisfies Harmless;
