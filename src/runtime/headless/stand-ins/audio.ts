import type { World } from "../../core/world.ts";
import { Target } from "./dom.ts";
import { inert } from "./inert.ts";

/** Sounds are not decoded, but they do end, for games that wait for that. */
const SOUND_SECONDS = 0.5;

/** The settings of every kind of node, with the values that they start with. */
const PARAMETERS = {
  ...{ gain: 1, pan: 0, detune: 0, playbackRate: 1, frequency: 440, Q: 1, delayTime: 0, offset: 1 },
  ...{ threshold: -24, knee: 30, ratio: 12, attack: 0.003, release: 0.25 },
  ...{ positionX: 0, positionY: 0, positionZ: 0 },
};
const NODES = `Analyser BiquadFilter ChannelMerger ChannelSplitter ConstantSource Convolver Delay
  DynamicsCompressor Gain Oscillator Panner StereoPanner WaveShaper`.split(/\s+/);

/** Its methods can be chained. */
function parameter(value: number): object {
  const self: object = inert({ value }, () => () => self);
  return self;
}

/** Silent stand-ins for `AudioContext`, `Audio` and speech. */
export function audioGlobals({ clock, loads }: World): Record<string, unknown> {
  class SilentNode extends Target {
    loop = false;
    fftSize = 2048;

    get frequencyBinCount(): number {
      return this.fftSize / 2;
    }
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
  for (const [name, value] of Object.entries(PARAMETERS)) {
    Object.defineProperty(SilentNode.prototype, name, {
      get() {
        return Object.defineProperty(this, name, { value: parameter(value) })[name];
      },
    });
  }
  for (const name of [
    "getByteFrequencyData",
    "getFloatFrequencyData",
    "getByteTimeDomainData",
    "getFloatTimeDomainData",
    "setPeriodicWave",
    "setPosition",
  ]) {
    Reflect.set(SilentNode.prototype, name, () => {});
  }

  const node = (): SilentNode => new SilentNode();
  const done = (): Promise<void> => Promise.resolve();

  class SilentContext {
    readonly state = "running";
    readonly sampleRate = 44_100;
    readonly destination = node();
    readonly listener = node();
    readonly createBufferSource = node;
    readonly createPeriodicWave = node;
    readonly createMediaElementSource = node;
    readonly resume = done;
    readonly suspend = done;
    readonly close = done;

    get currentTime(): number {
      return clock.now() / 1000;
    }
    createBuffer(numberOfChannels: number, length: number, sampleRate: number): object {
      const getChannelData = (): Float32Array => new Float32Array(length);
      const size = { numberOfChannels, length, sampleRate, duration: length / sampleRate };
      return { ...size, getChannelData, copyToChannel() {} };
    }
    decodeAudioData(_bytes: unknown, decoded?: (buffer: object) => void): Promise<object> {
      const { sampleRate } = this;
      const decoding = loads.hold(
        Promise.resolve(this.createBuffer(1, SOUND_SECONDS * sampleRate, sampleRate)),
      );
      if (decoded) void decoding.then(decoded);
      return decoding;
    }
  }
  for (const name of NODES) Reflect.set(SilentContext.prototype, `create${name}`, node);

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
    load(): void {}
    cloneNode(): SilentAudio {
      return new SilentAudio();
    }
    canPlayType(): string {
      return "maybe";
    }
  }

  return {
    ...Object.fromEntries(
      [...NODES, "AudioBufferSource"].map((name) => [`${name}Node`, SilentNode]),
    ),
    AudioContext: SilentContext,
    Audio: SilentAudio,
    speechSynthesis: inert({ speaking: false, getVoices: () => [] }),
    SpeechSynthesisUtterance: class extends Target {},
  };
}
