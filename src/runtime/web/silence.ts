// Mute, for the sounds that a game makes without Kaplay.

/** Returns the switch. Silent sounds go on playing, so the game runs the same either way. */
export function installSilence(): (silent: boolean) => void {
  let silent = false;
  const media = new Set<HTMLMediaElement>();
  const mutedByGame = new WeakSet<HTMLMediaElement>();
  const outlets = new Map<AudioContext, GainNode>();

  const { prototype } = HTMLMediaElement;
  const native = Object.getOwnPropertyDescriptor(prototype, "muted");
  const applyTo = (sound: HTMLMediaElement): void =>
    native?.set?.call(sound, silent || mutedByGame.has(sound));
  Object.defineProperty(prototype, "muted", {
    get(this: HTMLMediaElement) {
      return mutedByGame.has(this);
    },
    set(this: HTMLMediaElement, muted: boolean) {
      if (muted) mutedByGame.add(this);
      else mutedByGame.delete(this);
      applyTo(this);
    },
  });

  function follow(sound: HTMLMediaElement): void {
    if (!media.has(sound)) {
      // A game may make a new element for each shot.
      sound.addEventListener("ended", () => media.delete(sound), { once: true });
    }
    media.add(sound);
    applyTo(sound);
  }
  const { play } = prototype;
  prototype.play = function () {
    follow(this);
    return play.call(this);
  };
  // An element with `autoplay` starts with no call.
  addEventListener(
    "play",
    ({ target }) => target instanceof HTMLMediaElement && follow(target),
    true,
  );

  const speakers = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "destination");
  Object.defineProperty(AudioContext.prototype, "destination", {
    get(this: AudioContext) {
      if (!outlets.has(this)) {
        const outlet = new GainNode(this, { gain: silent ? 0 : 1 });
        outlet.connect(speakers?.get?.call(this));
        outlets.set(this, outlet);
      }
      return outlets.get(this);
    },
  });

  const speech = window.speechSynthesis as SpeechSynthesis | undefined;
  const speak = speech?.speak.bind(speech);
  if (speech && speak) {
    speech.speak = (words) => speak(silent ? Object.assign(words, { volume: 0 }) : words);
  }

  return (nowSilent) => {
    if (nowSilent === silent) return;
    silent = nowSilent;
    media.forEach(applyTo);
    for (const outlet of outlets.values()) outlet.gain.value = silent ? 0 : 1;
    if (silent) speech?.cancel();
  };
}
