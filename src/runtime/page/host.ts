import type { KAPLAYOpt } from "kaplay";
import { findAsset } from "../../project/paths.ts";
import type { Assets } from "../../project/project.ts";
import type { PageHost } from "../../protocol/page-host.ts";

/** The part that differs between a browser and a simulation. */
export interface PageView extends Pick<PageHost, "addStyles" | "loaded"> {
  show(html: string): void;
  /** Starts the engine with `start`, so that its canvas takes its place among the page's elements. */
  place(options: KAPLAYOpt, start: (options: KAPLAYOpt) => unknown): unknown;
}

/** In Kaplay's own words, so that one explanation serves both. */
export function failedToFetch(address: string): Error {
  return new TypeError(`Failed to fetch "${address}"`);
}

export function createPageHost(assets: Assets, view: PageView): PageHost {
  let engineStarting = false;
  return {
    assets: Object.keys(assets),
    addStyles: view.addStyles,
    loaded: view.loaded,
    read(address) {
      const path = findAsset(assets, address);
      if (path === undefined) throw failedToFetch(address);
      return new TextDecoder().decode(assets[path]);
    },
    show(html, engine) {
      view.show(html);
      function kaplay(options?: KAPLAYOpt): unknown {
        engineStarting = true;
        try {
          const start = engine as typeof kaplay;
          return options ? view.place(options, start) : start();
        } finally {
          engineStarting = false;
        }
      }
      Object.assign(globalThis, { kaplay, kaboom: kaplay });
      return kaplay;
    },
    share(names) {
      for (const [name, onWindow, get, set] of names) {
        // An attribute's code looks in the document before the window, where Kaplay's names go.
        if (!(name in document)) Reflect.defineProperty(document, name, { get, set });
        if (!onWindow) continue;
        // `var x = window.x || …` finds the browser's own.
        if (get() === undefined) set(Reflect.get(globalThis, name));
        Reflect.defineProperty(globalThis, name, {
          configurable: true,
          get,
          // Kaplay has names that Kaboom left free, such as the `patrol` of many tutorials.
          set: (value) => void ((engineStarting && get() !== undefined) || set(value)),
        });
      }
    },
  };
}
