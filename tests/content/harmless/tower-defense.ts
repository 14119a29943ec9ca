import { bobbingIn, sparksIn } from "./changes.ts";
import { atEndOf, atStartOf, replacing, retuning, together, type Harmless } from "./editing.ts";

export default {
  changes: {
    sparks: together(sparksIn("hit", "enemy.pos"), sparksIn("buildTower", "spot")),
    "bobbing towers": bobbingIn("drawTower", "tower.pos.x"),
    "enemies that waddle": atStartOf("walk", "enemy.pos.y += Math.sin(time() * 12) * 0.2;"),
    "a coin each second": atEndOf("scene:game", "loop(1, () => (state.coins += 1));"),
    "other speeds and costs": together(
      retuning({
        BASE_SPEED: 55,
        BASE_HEALTH: 6,
        BULLET_SPEED: 260,
        STARTING_COINS: 300,
        LIVES: 1,
        FIRST_BREAK: 9,
        WAVE_BREAK: 3,
      }),
      replacing(/cost: 40,\s+range: 90/, "cost: 35, range: 105"),
      replacing(/cost: 70,\s+range: 70/, "cost: 85, range: 60"),
    ),
  },
  // That hunt is about where an enemy's steps take it.
  except: { "enemies that waddle": ["wave-trouble"] },
  keepNames: ["BASE_SPEED", "SPEED_PER_WAVE", "BASE_HEALTH", "HEALTH_PER_WAVE"],
} satisfies Harmless;
