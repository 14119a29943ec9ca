// What compiled code expects of the runtime when the game was written for a page or for Vite.

/** The global variable that holds the `PageHost`. */
export const PAGE_HOST = "$recreoPage";

/** A top-level name of a plain script. `var` and `function` are also properties of the window. */
export type SharedName = [
  name: string,
  onWindow: boolean,
  get: () => unknown,
  set: (value: unknown) => void,
];

export interface PageHost {
  /** The path of every asset. */
  assets: string[];
  /** An asset's text. Throws if there is no such asset. */
  read(path: string): string;
  /** Shows the page's markup, and gives the `kaplay` function for a game that lives in it. */
  show(html: string, kaplay: unknown): unknown;
  addStyles(css: string): void;
  /** Lets `window.name` and attributes such as `onclick` reach the scripts' variables. */
  share(names: SharedName[]): void;
  /** Sends `DOMContentLoaded` and `load`, which the real page had before the game was in it. */
  loaded(): void;
}
