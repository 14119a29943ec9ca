// A browser's translator swaps each text node for a <font>. Preact goes on writing to the node
// that is gone, so "Saving…" would stay for ever. Texts are put back when Preact touches them,
// and the translator then does the new ones.

import { options } from "preact";

/** For a text that was swapped out, the swaps made in its element, oldest first. */
const swapsAround = new WeakMap<Node, MutationRecord[]>();

const isFont = (node: Node): node is Element => node.nodeName === "FONT";

function putBack(text: Node): void {
  const swaps = swapsAround.get(text)?.splice(0) ?? [];
  const fonts = swaps.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont));
  // With none left, the translator has undone its own work.
  if (!fonts.some((font) => font.parentNode !== null)) return;
  for (const { target, removedNodes, previousSibling, nextSibling } of swaps.reverse()) {
    const afterPrevious = previousSibling?.parentNode === target && previousSibling.nextSibling;
    const next = nextSibling?.parentNode === target ? nextSibling : afterPrevious || null;
    for (const node of removedNodes) if (node instanceof Text) target.insertBefore(node, next);
  }
  for (const font of fonts) font.remove();
}

export function surviveTranslation(): void {
  const rewritten = new MutationObserver((all) => all.forEach(({ target }) => putBack(target)));
  new MutationObserver((records) => {
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
    for (const element of new Set(translated.map(({ target }) => target))) {
      const swaps = records.filter(({ target }) => target === element);
      for (const text of swaps.flatMap(({ removedNodes }) => [...removedNodes])) {
        swapsAround.set(text, swaps);
        rewritten.observe(text, { characterData: true });
      }
    }
  }).observe(document.body, { subtree: true, childList: true });

  const { unmount } = options;
  options.unmount = (vnode) => {
    // Preact keeps this name for a vnode's DOM node the same in every release, for its add-ons.
    const node: unknown = Reflect.get(vnode, "__e");
    if (node instanceof Text) putBack(node);
    unmount?.(vnode);
  };
}
