// As much of a page as Kaplay and a game's own small uses need.

import type { Language } from "../../../project/language.ts";
import type { World } from "../../core/world.ts";
import { MemoryStorage } from "../../web/memory-storage.ts";
import type { Graphics, Size } from "../drawing/graphics.ts";
import { inert } from "./inert.ts";

type Listener = (event: object) => void;

export class Target {
  readonly #listeners = new Map<string, Set<Listener>>();

  addEventListener(type: string, listener: Listener): void {
    this.#listeners.set(type, (this.#listeners.get(type) ?? new Set()).add(listener));
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#listeners.get(type)?.delete(listener);
  }

  /** Where an event that bubbles goes next. */
  outer?: Target;

  dispatchEvent(event: { type: string; bubbles?: boolean }): boolean {
    for (const listener of [...(this.#listeners.get(event.type) ?? [])]) listener(event);
    const handler: unknown = Reflect.get(this, `on${event.type}`);
    if (typeof handler === "function") handler.call(this, event);
    if (event.bubbles) this.outer?.dispatchEvent(event);
    return true;
  }
}

class PageEvent {
  readonly type: string;

  constructor(type: string, fields?: object) {
    this.type = type;
    Object.assign(this, fields);
  }

  preventDefault(): void {}
  stopPropagation(): void {}
  stopImmediatePropagation(): void {}
}

const EVENT_CLASSES = ["", "Custom", "Keyboard", "Mouse", "Pointer", "Touch", "Wheel"];

function storageOf(entries: Record<string, string>): MemoryStorage {
  const storage = new MemoryStorage();
  for (const [key, value] of Object.entries(entries)) storage.setItem(key, value);
  return storage;
}

class PageElement extends Target {
  readonly style = { setProperty() {}, removeProperty() {} };
  readonly dataset = {};
  readonly classList = inert({});
  parentElement: PageElement | null = null;
  readonly #screen: Size;

  constructor(screen: Size) {
    super();
    this.#screen = screen;
  }

  get offsetWidth(): number {
    return this.#screen.width;
  }
  get offsetHeight(): number {
    return this.#screen.height;
  }
  getBoundingClientRect(): object {
    const { width, height } = this.#screen;
    return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
  }
  appendChild(child: PageElement): PageElement {
    child.parentElement = child.outer = this;
    return child;
  }
  append(...children: unknown[]): void {
    for (const child of children) if (child instanceof PageElement) this.appendChild(child);
  }
  querySelector(): null {
    return null;
  }
  querySelectorAll(): never[] {
    return [];
  }
  removeChild(): void {}
  remove(): void {}
  setAttribute(): void {}
  focus(): void {}
  blur(): void {}
  click(): void {}
  requestPointerLock(): void {}
}

class Canvas extends PageElement {
  width = 300;
  height = 150;
  #context?: object;
  readonly #graphics: Graphics;

  constructor(screen: Size, graphics: Graphics) {
    super(screen);
    this.#graphics = graphics;
  }

  getContext(kind: string): object {
    this.#context ??= kind === "2d" ? this.#graphics.context2d(this) : this.#graphics.webgl(this);
    return this.#context;
  }
  toDataURL(): string {
    return "data:,";
  }
}

export interface Page {
  /** The size of the window. Set it before Kaplay starts. */
  screen: Size;
  /** Delivers an event to `target`, and then up to the document and the window. */
  send(target: Target, type: string, fields: object): void;
  globals: Record<string, unknown>;
}

export function createPage(
  { recording, fact }: World,
  language: Language,
  graphics: Graphics,
): Page {
  const screen = { width: fact("width", () => 640), height: fact("height", () => 360) };
  const element = (): PageElement => new PageElement(screen);
  const window = new Target();
  const document = Object.assign(element(), {
    body: element(),
    head: element(),
    documentElement: Object.assign(element(), { lang: language }),
    visibilityState: "visible",
    hidden: false,
    fonts: inert({ check: () => true, ready: Promise.resolve() }),
    createElement: (tag: string) => (tag === "canvas" ? new Canvas(screen, graphics) : element()),
    getElementById: () => null,
    hasFocus: () => true,
    exitPointerLock() {},
  });
  document.outer = window;
  document.body.outer = document;
  const ignore = (): void => {};
  return {
    screen,
    send(target, type, fields) {
      const event = new PageEvent(type, { ...fields, target });
      for (const receiver of [target, document, window]) receiver.dispatchEvent(event);
    },
    globals: {
      window: globalThis,
      self: globalThis,
      document,
      navigator: {
        ...{ language, languages: [language], userAgent: "", platform: "", onLine: true },
        ...{ maxTouchPoints: 0, getGamepads: () => [], vibrate: () => false },
      },
      screen: {
        ...screen,
        availWidth: screen.width,
        availHeight: screen.height,
        orientation: inert({ type: "landscape-primary", angle: 0 }),
      },
      ...Object.fromEntries(EVENT_CLASSES.map((kind) => [`${kind}Event`, PageEvent])),
      innerWidth: screen.width,
      innerHeight: screen.height,
      devicePixelRatio: 1,
      matchMedia: () => inert({ matches: false }),
      localStorage: storageOf(recording.data),
      sessionStorage: storageOf(recording.session),
      ImageData: graphics.ImageData,
      ResizeObserver: class {
        observe(): void {}
        disconnect(): void {}
      },
      addEventListener: window.addEventListener.bind(window),
      removeEventListener: window.removeEventListener.bind(window),
      dispatchEvent: window.dispatchEvent.bind(window),
      // As in a sandboxed frame, dialogs do not open, and the window cannot be closed.
      alert: ignore,
      confirm: () => false,
      prompt: () => null,
      open: () => null,
      print: ignore,
      location: { reload: ignore, href: "about:srcdoc", search: "", hash: "" },
      close: ignore,
      postMessage: ignore,
    },
  };
}
