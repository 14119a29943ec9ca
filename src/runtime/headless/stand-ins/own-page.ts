// The elements of a game's own page, where there is no DOM. They keep what is written to them and
// show nothing, so that a game which puts its score in a `<div>` plays on.

import { tagsIn, type Tag } from "../../../project/html.ts";
import type { Assets } from "../../../project/project.ts";
import { PAGE_HOST } from "../../../protocol/page-host.ts";
import { createPageHost, type PageView } from "../../page/host.ts";
import { defineGlobals } from "../../core/globals.ts";

const METHODS = `add after before checkValidity close insertAdjacentElement insertAdjacentHTML
  insertAdjacentText insertBefore load pause prepend removeAttribute replaceChild replaceChildren
  replaceWith reset scrollIntoView scrollTo select show showModal toggleAttribute write writeln`;

/** Whether a tag fits the last step of a selector: `div`, `#score`, `.menu button.big`. */
function fits({ name, attributes }: Tag, selector: string): boolean {
  const classes = attributes.class?.value.split(/\s+/) ?? [];
  return selector.split(",").some((one) => {
    const last = /[^\s>+~]*$/.exec(one.replace(/\[.*?\]|:\S*/g, "").trim())?.[0] ?? "";
    return [...last.matchAll(/([#.]?)([^#.*]+)/g)].every(([, sign, word = ""]) => {
      if (sign === "#") return attributes.id?.value === word;
      return sign === "." ? classes.includes(word) : name === word.toLowerCase();
    });
  });
}

function classListOf(names: Set<string>): object {
  return {
    add: (...added: string[]) => added.forEach((name) => names.add(name)),
    remove: (...removed: string[]) => removed.forEach((name) => names.delete(name)),
    replace: (from: string, to: string) => names.delete(from) && Boolean(names.add(to)),
    contains: (name: string) => names.has(name),
    toggle(name: string, on = !names.has(name)) {
      names[on ? "add" : "delete"](name);
      return on;
    },
  };
}

function showPage(html: string): void {
  const tags = tagsIn(html);
  const create = document.createElement.bind(document);
  const known = new Map<Tag | string, HTMLElement>();

  function elementFor(key: Tag | string): HTMLElement {
    // What the page lacks may have been written with `innerHTML`, and may be the game's canvas.
    const element =
      known.get(key) ?? (typeof key === "string" ? furnish(create("canvas")) : fromTag(key));
    known.set(key, element);
    if (!element.parentElement) document.body.appendChild(element);
    return element;
  }

  const all = (selector: string): HTMLElement[] =>
    tags.filter((tag) => fits(tag, selector)).map(elementFor);
  const first = (selector: string): HTMLElement =>
    elementFor(tags.find((tag) => fits(tag, selector)) ?? selector);
  const queries = {
    ...Object.fromEntries(METHODS.split(/\s+/).map((name) => [name, () => {}])),
    querySelector: first,
    querySelectorAll: all,
    getElementsByTagName: all,
    getElementsByClassName: (names: string) => all(names.trim().replace(/^|\s+/g, ".")),
  };

  function furnish(element: HTMLElement, values: Record<string, string> = {}): HTMLElement {
    const dataset = Object.entries(values)
      .filter(([name]) => name.startsWith("data-"))
      .map(([name, it]) => [name.slice(5).replace(/-./g, (pair) => pair[1]!.toUpperCase()), it]);
    return Object.assign(element, queries, {
      ...{ textContent: "", innerText: "", innerHTML: "", children: [], childNodes: [] },
      ...{ id: values.id ?? "", value: values.value ?? "", checked: "checked" in values },
      dataset: Object.fromEntries(dataset),
      classList: classListOf(new Set(values.class?.split(/\s+/))),
      parentNode: document.body,
      clientWidth: element.offsetWidth,
      clientHeight: element.offsetHeight,
      getAttribute: (name: string) => values[name] ?? null,
      setAttribute: (name: string, value: unknown) => void (values[name] = String(value)),
      closest: first,
      play: async () => {},
    });
  }

  function fromTag({ name, attributes, content, end }: Tag): HTMLElement {
    const values = Object.entries(attributes).map(([key, it]) => [key, it?.value ?? ""]);
    const text = content?.text ?? html.slice(end).split("<", 1)[0];
    const texts = { textContent: text, innerText: text, innerHTML: text };
    return Object.assign(furnish(create(name), Object.fromEntries(values)), texts);
  }

  furnish(document.body);
  furnish(document.documentElement);
  Object.assign(document, queries, {
    getElementById: (id: string) =>
      elementFor(tags.find((tag) => tag.attributes.id?.value === id) ?? `#${id}`),
    createElement: (name: string) => furnish(create(name)),
    createTextNode: (textContent: string) => ({ textContent }),
  });
  for (const tag of tags) {
    const { id, onload } = tag.attributes;
    if (id && !(id.value in globalThis)) defineGlobals({ [id.value]: elementFor(tag) });
    if (tag.name === "body" && onload) {
      defineGlobals({ onload: new Function(`with (document) {\n${onload.value}\n}`) });
    }
  }
}

const view: PageView = {
  show: showPage,
  addStyles() {},
  place: (options, start) => start(options),
  loaded() {
    const [ready, load] = [{ type: "DOMContentLoaded" } as Event, { type: "load" } as Event];
    document.dispatchEvent(ready);
    window.dispatchEvent(ready);
    window.dispatchEvent(load);
    window.onload?.(load);
  },
};

export function ownPageGlobals(assets: Assets): Record<string, unknown> {
  return { [PAGE_HOST]: createPageHost(assets, view) };
}
