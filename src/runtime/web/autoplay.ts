/** Before the first click or key, a browser refuses to play. Such a sound then waits for one. */
export function waitForClickToPlay(): void {
  const { play, pause } = HTMLMediaElement.prototype;
  const waiting = new Set<HTMLMediaElement>();

  HTMLMediaElement.prototype.play = function () {
    return play.call(this).catch((error: DOMException) => {
      if (error.name === "NotAllowedError") waiting.add(this);
      // A pause that overtakes a start is no mistake, and Kaplay lets both rejections escape.
      else if (error.name !== "AbortError") throw error;
    });
  };
  HTMLMediaElement.prototype.pause = function () {
    waiting.delete(this);
    pause.call(this);
  };

  function playWaiting(): void {
    const sounds = [...waiting];
    waiting.clear();
    for (const sound of sounds) void sound.play();
  }
  // A finger counts as a click only once it lifts.
  for (const type of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(type, playWaiting, true);
  }
}
