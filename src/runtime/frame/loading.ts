// Puts the browser's loaders behind the core, which decides when a game sees what has arrived.

import type { Loads } from "../core/loads.ts";

/** An image that the browser never gets round to must not hold the game for ever. */
const LONGEST_IMAGE_MS = 10_000;
const later = setTimeout.bind(window);

type Loader = (this: unknown, ...args: never[]) => Promise<unknown>;

function holdImages(loads: Loads): void {
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...source,
    set(this: HTMLImageElement, address: unknown) {
      source?.set?.call(this, address);
      const listening = new AbortController();
      const ended = new Promise<string | undefined>((resolve) => {
        function take(event: Event): void {
          if (!event.isTrusted) return;
          event.stopImmediatePropagation();
          resolve(event.type);
        }
        for (const type of ["load", "error"]) {
          this.addEventListener(type, take, { capture: true, signal: listening.signal });
        }
        later(resolve, LONGEST_IMAGE_MS);
      }).finally(() => listening.abort());
      void loads.hold(ended).then((type) => type && this.dispatchEvent(new Event(type)));
    },
  });
}

/** Call it after `serveAssets`, whose loaders it wraps too. */
export function holdLoads(loads: Loads): void {
  function hold(owner: object, ...names: string[]): void {
    for (const name of names) {
      const load = Reflect.get(owner, name) as Loader | undefined;
      Reflect.set(owner, name, function (this: unknown, ...args: never[]) {
        return load && loads.hold(load.apply(this, args));
      });
    }
  }
  hold(window, "fetch");
  hold(Response.prototype, "json", "text", "arrayBuffer", "blob");
  hold(FontFace.prototype, "load");
  holdImages(loads);

  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes, decoded, failed) {
    const decoding = loads.hold(decodeAudioData.call(this, bytes));
    if (decoded || failed) decoding.then(decoded, failed);
    return decoding;
  };
}
