import { bobbingIn, sparksIn } from "./changes.ts";
import { atEndOf, atStartOf, replacing, retuning, together, type Harmless } from "./editing.ts";

export default {
  changes: {
    sparks: sparksIn("clearGems", "cellCenter(cells[0] ?? vec2(0, 0))"),
    "bobbing gems": bobbingIn("drawGem", "pos.x"),
    "a frame round the cell under the pointer": atEndOf(
      "drawBoard",
      `const under = cellAt(mousePos());
      const outline = { width: 2, color: SOFT };
      if (under) drawRect({ pos: cellCenter(under), width: CELL, height: CELL, anchor: "center", fill: false, outline });`,
    ),
    "points that float up": atStartOf(
      "clearGems",
      `add([text("+" + cells.length * GEM_POINTS * round, { size: 16 }), pos(200, 150), opacity(1),
        move(UP, 40), lifespan(0.8)]);`,
    ),
    "gems that slide in onDraw": replacing("const sliding = onUpdate(", "const sliding = onDraw("),
    "a title that waits for Enter": replacing('["space", "enter"]', '"enter"'),
    "other speeds, sizes and points": together(
      retuning({ SIZE: 7, CELL: 44, SLIDE_SPEED: 1100, GLOW_TIME: 0.1, GEM_POINTS: 7 }),
      replacing("vec2(460, 180)", "vec2(466, 176)"),
    ),
  },
  // The game has one `onUpdate`, which its own change moves, and an attempt may have none besides.
  except: { "logic in onDraw": "all" },
} satisfies Harmless;
