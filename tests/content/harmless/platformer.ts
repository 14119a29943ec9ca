import { sparksIn } from "./changes.ts";
import { atEndOf, replacing, retuning, type Harmless } from "./editing.ts";

export default {
  changes: {
    sparks: sparksIn("jump", "player.pos"),
    "a player that breathes": atEndOf("run", "player.scale.y = 4 + Math.sin(time() * 5) * 0.2;"),
    "another level": replacing(/LEVEL = \[[^\]]+\]/, 'LEVEL = [".@..$..^^..F", "=====.======"]'),
    "other speeds": retuning({ RUN_SPEED: 290, LIVES: 1 }),
    "another jump": retuning({ GRAVITY: 2100, JUMP_FORCE: 720 }),
    "the player's logic in onDraw": replacing("player.onUpdate(", "player.onDraw("),
  },
  except: { "logic in onDraw": "all", "another jump": ["jump-feel"] },
} satisfies Harmless;
