import type { GameObj, KAPLAYCtx, Vec2 } from "kaplay";
import { STEPS_PER_SECOND } from "../../../protocol/recording.ts";
import { MAX_PATH_POINTS, MAX_PATHS } from "../../../protocol/simulation-limits.ts";
import type { Trace, TraceJob } from "../../../protocol/simulation.ts";
import { isFixed, placeInWorld, visibleIn } from "../../geometry.ts";
import type { Host } from "../host.ts";
import { startHeadless } from "./headless-run.ts";

/** In the game's pixels. What travels less only trembles. */
const SHORTEST_PATH = 8;

type Tracks = Map<GameObj, Vec2[]>;

function notePlaces(k: KAPLAYCtx, tracks: Tracks): void {
  for (const object of visibleIn(k.getTreeRoot())) {
    // A child's path repeats its parent's.
    if (!object.pos || (tracks.get(object.parent as GameObj)?.length ?? 0) > 1) continue;
    const place = placeInWorld(k, object, k.vec2(0));
    const track = tracks.get(object) ?? [];
    if (Number.isFinite(place.len()) && !track.at(-1)?.eq(place)) track.push(place);
    tracks.set(object, track);
  }
}

/** The longest ones. */
function pathsOf(k: KAPLAYCtx, tracks: Tracks): number[][] {
  const lengthOf = (track: Vec2[]): number =>
    track.reduce((sum, place, at) => sum + place.dist(track[at - 1] ?? place), 0);
  return [...tracks]
    .map(([object, track]) => ({ object, track, length: lengthOf(track) }))
    .filter(({ length }) => length >= SHORTEST_PATH)
    .sort((one, other) => other.length - one.length)
    .slice(0, MAX_PATHS)
    .map(({ object, track }) =>
      track.slice(-MAX_PATH_POINTS).flatMap((place) => {
        const { x, y } = isFixed(object) ? place : k.toScreen(place);
        return [x || 0, y || 0];
      }),
    );
}

/** Plays a recording as the frame did. Never rejects. */
export async function followRecording(host: Host, job: TraceJob): Promise<Trace> {
  const trace: Trace = { size: [0, 0], paths: [], fingerprints: [], crashed: false };
  const tracks: Tracks = new Map();
  let steps = 0;
  const alive = (): void => host.progress(steps / STEPS_PER_SECOND);
  alive();
  const { run, crash } = startHeadless(host, job.program, job.recording, {
    alive,
    crash: () => void (trace.crashed = true),
  });
  host.onUncaught(crash);
  await run.load(() => trace.crashed);
  while (!trace.crashed && steps < job.until) {
    await run.step(false);
    steps = run.steps;
    alive();
    if (steps <= job.from) continue;
    trace.fingerprints.push(run.fingerprint());
    if (run.k) notePlaces(run.k, tracks);
  }
  await host.flush();
  host.onUncaught(() => {});
  const { k } = run;
  return k ? { ...trace, size: [k.width(), k.height()], paths: pathsOf(k, tracks) } : trace;
}
