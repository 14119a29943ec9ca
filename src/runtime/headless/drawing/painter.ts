import type { GameObj, KAPLAYCtx } from "kaplay";
import type { Picture } from "../../../../templates/play.ts";
import { defaultLayerIndex } from "../../kaplay-insides.ts";
import type { Random } from "../../play/random.ts";
import { createRecorder } from "./recorder.ts";

/** A frame is drawn unseen this often, so that a game that crashes in drawing does crash. */
const FRAMES_BETWEEN_TRIALS = 600;

export interface Painter {
  /** Whether a viewer sees the coming frame. */
  shown: boolean;
  /** Has the coming frame drawn, because it has things that never were. */
  tryNext(): void;
  /** Has the coming frame drawn and recorded. */
  recordNext(receive: (picture: Picture) => void): void;
}

/** Kaplay sorts children as it draws them, and updates them in that order from then on. */
function sortAsDrawn(object: GameObj, defaultLayer: number): void {
  const { children } = object;
  if (children.length === 0 || object.hidden) return;
  children.sort(
    (one, other) =>
      (one.layerIndex ?? defaultLayer) - (other.layerIndex ?? defaultLayer) ||
      (one.z ?? 0) - (other.z ?? 0),
  );
  for (const child of children) sortAsDrawn(child, defaultLayer);
}

/** Skips a game's drawing, in such a way that it plays out the same whether drawn or not. */
export function createPainter(k: KAPLAYCtx, mathRandom: Random, watched: boolean): Painter {
  const root = k.getTreeRoot();
  const drawAll = root.draw.bind(root);
  const record = watched ? undefined : createRecorder(k);
  let untilTrial = 0;
  let receiver: ((picture: Picture) => void) | undefined;

  function draw(): void {
    const [engineState, mathState] = [k.randSeed(), mathRandom.state];
    try {
      drawAll();
    } finally {
      k.randSeed(engineState);
      mathRandom.state = mathState;
    }
  }

  function drawForViewer(): void {
    try {
      draw();
    } catch {
      // The game that is being replayed did not draw this frame, so it went on.
    }
  }

  const painter: Painter = {
    shown: false,
    tryNext: () => void (untilTrial = 0),
    recordNext: (receive) => void (receiver = receive),
  };

  root.draw = () => {
    const trial = untilTrial-- <= 0;
    if (trial) untilTrial = FRAMES_BETWEEN_TRIALS;
    const receive = receiver;
    receiver = undefined;
    if (receive && record) receive(record(draw));
    else if (trial) draw();
    else if (painter.shown) drawForViewer();
    else sortAsDrawn(root, defaultLayerIndex(k));
  };
  return painter;
}
