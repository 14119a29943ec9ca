import { muted } from "../../../app/settings.ts";
import { beepFile, type Beep } from "../../../catalog/art.ts";

export interface Speaker {
  /** Cuts short the sound before it. Silent while Recreo is muted. */
  play(beep: Beep): Promise<void>;
  close(): void;
}

export function createSpeaker(): Speaker {
  let audio: AudioContext | undefined;
  let sounding: AudioBufferSourceNode | undefined;
  let latest: Beep | undefined;
  return {
    async play(beep) {
      if (muted.peek()) return;
      latest = beep;
      const context = (audio ??= new AudioContext());
      const buffer = await context.decodeAudioData(beepFile(beep));
      if (latest !== beep) return;
      sounding?.stop();
      sounding = new AudioBufferSourceNode(context, { buffer });
      sounding.connect(context.destination);
      sounding.start();
      // Safari starts a context suspended unless the press itself made it.
      await context.resume();
    },
    close() {
      latest = undefined;
      void audio?.close();
    },
  };
}
