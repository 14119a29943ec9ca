// The simulator's modules on a page of their own, without the app around them.

import { loadBot } from "../../../../src/catalog/scripts.ts";
import { cutAt, newTape, record } from "../../../../src/features/game/tape.ts";
import { newRecording } from "../../../../src/protocol/recording.ts";
import autopilot from "../../../../src/runtime/play/autopilot.ts?script";
import { removeAllFrames } from "../../../../src/sandbox/frame.ts";
import { createGameFrames } from "../../../../src/sandbox/game-frames.ts";
import { verdictOf } from "../../../../src/sandbox/simulator/jobs.ts";
import { createPool } from "../../../../src/sandbox/simulator/pool.ts";
import { startReplay } from "../../../../src/sandbox/simulator/replay.ts";
import * as simulator from "../../../../src/sandbox/simulator/simulator.ts";

const frames = createGameFrames(
  document.body,
  () => "Game",
  () => {},
);

/** Runs a program in a game frame, up to a step of a recording, and keeps its tape as the page does. */
async function host(program: any, recording = newRecording(7, 1e12), until = 0) {
  const tape = newTape(structuredClone(recording));
  const troubles: unknown[] = [];
  const controls = (motion: any) => ({
    ...{ motion, speed: 1, muted: true },
    ...{ frozen: false, inspecting: false, hitboxes: true },
  });
  let arrive = () => {};
  const arrival = () => new Promise<void>((resolve) => (arrive = resolve));
  const start = { type: "start", program, controls: controls("paused"), recording, until } as const;
  const frame = frames.launch(start, (message) => {
    if (message.type === "progress") record(tape, message);
    if (message.type === "taken-over") cutAt(tape, message.step);
    if (message.type === "autopilot-stuck") troubles.push(message.reason);
    if (message.type === "fault") troubles.push(message.fault);
    if (message.type === "arrived" || message.type === "fault") arrive();
  });
  await arrival();
  frame.show();
  return {
    ...{ tape, troubles, send: frame.send },
    move: (motion: string) => frame.send({ type: "controls", controls: controls(motion) }),
    seek: (step: number) => (frame.send({ type: "seek", step }), arrival()),
  };
}

async function fly(program: any, bot: string) {
  const game = await host(program);
  game.send({ type: "autopilot", scripts: { autopilot, bot } });
  game.move("playing");
  return game;
}

Object.assign(window, {
  sim: { ...simulator, createPool, verdictOf, removeAllFrames, startReplay, loadBot, host, fly },
});
