import type { Clock } from "./clock.ts";
import { Target } from "./dom.ts";

/** Sounds are not decoded, but they do end, for games that wait for that. */
const SOUND_SECONDS = 0.5;

function parameter(value: number): object {
  const ignore = (): void => {};
  return {
    value,
    setValueAtTime: ignore,
    setTargetAtTime: ignore,
    linearRampToValueAtTime: ignore,
    exponentialRampToValueAtTime: ignore,
    cancelScheduledValues: ignore,
  };
}

/** Silent stand-ins for `AudioContext` and `Audio`. */
export function audioGlobals(clock: Clock): Record<string, unknown> {
  class SilentNode extends Target {
    readonly gain = parameter(1);
    readonly pan = parameter(0);
    readonly detune = parameter(0);
    readonly playbackRate = parameter(1);
    readonly frequency = parameter(440);
    readonly Q = parameter(1);
    loop = false;

    connect(next: unknown): unknown {
      return next;
    }
    disconnect(): void {}
    start(): void {
      // A millisecond late: Kaplay ignores an end that comes before the sound's length.
      if (this.loop) return;
      clock.after(SOUND_SECONDS * 1000 + 1, () => this.dispatchEvent({ type: "ended" }));
    }
    stop(): void {}
  }

  const node = (): SilentNode => new SilentNode();
  const done = (): Promise<void> => Promise.resolve();

  class SilentContext {
    readonly state = "running";
    readonly sampleRate = 44_100;
    readonly destination = node();
    readonly createGain = node;
    readonly createBufferSource = node;
    readonly createStereoPanner = node;
    readonly createOscillator = node;
    readonly createBiquadFilter = node;
    readonly createMediaElementSource = node;
    readonly resume = done;
    readonly suspend = done;
    readonly close = done;

    get currentTime(): number {
      return clock.now() / 1000;
    }
    createBuffer(_channels: number, length: number): object {
      return { duration: SOUND_SECONDS, length, getChannelData: () => new Float32Array(length) };
    }
    decodeAudioData(_bytes: unknown, decoded?: (buffer: object) => void): Promise<object> {
      const buffer = this.createBuffer(1, 1);
      decoded?.(buffer);
      return Promise.resolve(buffer);
    }
  }

  class SilentAudio extends Target {
    readonly duration = SOUND_SECONDS;
    currentTime = 0;
    volume = 1;
    playbackRate = 1;
    loop = false;
    paused = true;

    play(): Promise<void> {
      this.paused = false;
      clock.after(SOUND_SECONDS * 1000, () => {
        if (this.loop || this.paused) return;
        this.paused = true;
        this.dispatchEvent({ type: "ended" });
      });
      return done();
    }
    pause(): void {
      this.paused = true;
    }
  }

  return { AudioContext: SilentContext, Audio: SilentAudio };
}
