// Puts a game's own page into the document that is already there.

import type { PageView } from "./host.ts";

/** Undoes what the frame and the exported page set for a game that fills them. */
const PLAIN_PAGE = "html,body{overflow:visible;background:none}";
const CSS_URL = /url\(\s*(?:"(.*?)"|'(.*?)'|([^()"']*))\s*\)/g;

const isUnpainted = (element: Element): boolean => {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
};

/**
 * Recreo scales a game of fixed size to fill its canvas's parent, but in a page that parent may be
 * hidden, or take its size from the canvas. So the game starts in a box of its own size, or of what
 * fits in the window, and its canvas then goes back with that size.
 */
function startAtOwnSize(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  start: () => unknown,
): unknown {
  const room = `max(50vh, 100vh - ${Math.max(0, canvas.getBoundingClientRect().top)}px)`;
  const fitted = `min(${width}px, 100vw, ${room} * ${width / height})`;
  const size = { width: fitted, height: `calc(${fitted} * ${height / width})` };
  const [box, marker] = [document.createElement("div"), document.createComment("")];
  Object.assign(box.style, { all: "initial", position: "fixed" }, size);
  canvas.replaceWith(marker);
  document.documentElement.appendChild(box).append(canvas);
  try {
    return start();
  } finally {
    const hadFocus = document.activeElement === canvas;
    Object.assign(canvas.style, size);
    box.remove();
    canvas.remove();
    marker.replaceWith(canvas);
    if (hadFocus) canvas.focus();
  }
}

/** `resolve` gives the address at which the browser can load an asset, and leaves others alone. */
export function browserView(resolve: (address: string) => string): PageView {
  const { documentElement, body } = document;
  const events = [
    { type: "DOMContentLoaded", target: document, past: document.readyState !== "loading" },
    { type: "load", target: window, past: document.readyState === "complete" },
  ];
  for (const event of events) event.target.addEventListener(event.type, () => (event.past = true));
  let hasMarkup = false;
  let paper: HTMLElement | undefined;

  const withAssets = (css: string): string =>
    css.replace(CSS_URL, (whole, double?: string, single?: string, bare: string = "") => {
      const address = double ?? single ?? bare.trim();
      return resolve(address) === address ? whole : `url("${resolve(address)}")`;
    });

  function findAssets(element: Element): void {
    for (const name of ["src", "poster", "style"]) {
      const written = element.getAttribute(name);
      const found = written && (name === "style" ? withAssets : resolve)(written);
      if (found && found !== written) element.setAttribute(name, found);
    }
  }

  function findAssetsIn(node: Node): void {
    if (node instanceof Element) [node, ...node.querySelectorAll("*")].forEach(findAssets);
  }

  function addSheet(textContent: string): HTMLElement {
    const sheet = Object.assign(document.createElement("style"), { textContent });
    return document.head.appendChild(sheet);
  }

  /** A window is white behind a page that paints nothing. A frame lets the playground through. */
  function layPaper(): void {
    paper?.remove();
    if (isUnpainted(documentElement) && isUnpainted(body)) {
      paper = addSheet(":where(html){background:#fff!important}");
    }
  }

  return {
    show(html) {
      const page = new DOMParser().parseFromString(html, "text/html");
      findAssetsIn(page.documentElement);
      // The language stays the player's: the kit's `t()` reads it.
      page.documentElement.removeAttribute("lang");
      for (const part of ["documentElement", "body"] as const) {
        for (const attribute of [...page[part].attributes]) {
          document[part].setAttributeNode(attribute.cloneNode() as Attr);
        }
      }
      hasMarkup = page.body.children.length > 0;
      // The scripts that are left hold data, such as JSON or a shader.
      body.append(...page.head.querySelectorAll("script"), ...page.body.childNodes);
      addSheet(PLAIN_PAGE);
      layPaper();
      new MutationObserver((changes) => {
        for (const { target, type, addedNodes } of changes) {
          if (type === "attributes") findAssets(target as Element);
          addedNodes.forEach(findAssetsIn);
        }
      }).observe(body, { subtree: true, childList: true, attributeFilter: ["src", "style"] });
      // Once a page has loaded, the browser's own would erase it.
      const write = (...texts: string[]): void =>
        body.insertAdjacentHTML("beforeend", texts.join(""));
      Object.assign(document, { write, writeln: write });
    },
    addStyles(css) {
      addSheet(withAssets(css));
      if (paper !== undefined) layPaper();
    },
    place(options, start) {
      const { width, height, scale = 1, stretch, letterbox } = options;
      const root = options.root ?? body;
      const isAmongOthers = hasMarkup || root !== body;
      if (!width || !height || stretch || letterbox || !isAmongOthers) return start(options);
      const canvas = options.canvas ?? root.appendChild(document.createElement("canvas"));
      return startAtOwnSize(canvas, width * scale, height * scale, () =>
        start({ ...options, canvas }),
      );
    },
    loaded() {
      for (const { type, target, past } of events) {
        if (past) target.dispatchEvent(new Event(type, { bubbles: true }));
      }
    },
  };
}
