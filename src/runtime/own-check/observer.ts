// Notes, after each step, all that a fact can be about.

import type { GameObj, KAPLAYCtx } from "kaplay";
import {
  keyOf,
  MAX_NAME_LENGTH,
  NO_SCENE,
  subject,
  type Series,
  type Subject,
  type Value,
} from "../../project/facts/check.ts";
import { visibleIn } from "../geometry.ts";
import { replace } from "../replace.ts";
import { createMeasurer, isObject, isValue, tagsOf, type Measures } from "./objects.ts";

/** These keep the cost of a step the same in any game. */
const MOST_SERIES = 1500;
const MOST_MEASURED_OF_A_TAG = 24;
const MOST_FIELDS = 20;
const MOST_TEXTS = 100;

export interface Observer {
  series: Record<string, Series>;
  look(step: number, scene: string | undefined, variables: [name: string, value: unknown][]): void;
}

const short = (text: string): string => text.replace(/\s+/g, " ").trim().slice(0, MAX_NAME_LENGTH);

/** Call it before the game runs: it listens to `drawText`, which runs in unpainted steps too. */
export function createObserver(k: KAPLAYCtx): Observer {
  const series = new Map<string, Series>();
  const measure = createMeasurer(k);
  let texts: string[] = [];
  let now = new Map<string, Value>();

  const { drawText, drawFormattedText } = k;
  replace(k, "drawText", (options) => {
    // The marks of a styled text, as in "[wavy]5[/wavy]", are not drawn.
    if (options.opacity !== 0) texts.push(String(options.text).replace(/\[\/?\w+\]/g, ""));
    drawText(options);
  });
  replace(k, "drawFormattedText", (formatted) => {
    texts.push(formatted.renderedText);
    drawFormattedText(formatted);
  });

  function note(kind: Subject["kind"], name: string, detail: string, value: Value): void {
    const plain =
      typeof value === "number"
        ? Math.round(value * 100) / 100
        : typeof value === "string" && kind !== "screen"
          ? short(value)
          : value;
    now.set(keyOf(subject(kind, short(name), short(detail))), plain);
  }

  function noteVariable(name: string, value: unknown): void {
    if (isValue(value)) return note("variable", name, "", value);
    if (typeof value !== "object" || value === null || value === k || isObject(value)) return;
    if (Array.isArray(value)) return note("variable", `${name}.length`, "", value.length);
    if (value instanceof Set || value instanceof Map)
      return note("variable", `${name}.size`, "", value.size);
    for (const field of Object.keys(value).slice(0, MOST_FIELDS)) {
      // A getter is the game's code, which must not run more often for being watched.
      const inner: unknown = Object.getOwnPropertyDescriptor(value, field)?.value;
      if (isValue(inner)) note("variable", `${name}.${field}`, "", inner);
    }
  }

  /** Only what all of them have in common. One that is too new to have a speed is left out. */
  function noteProperties(name: string, group: Measures[]): void {
    for (const [property, value] of group[0] ?? []) {
      const isShared = group.every((measures) => {
        const other = measures.get(property) ?? value;
        return typeof other === "number"
          ? Math.abs(other - Number(value)) <= 1e-2
          : other === value;
      });
      if (isShared) note("property", name, property, value);
    }
  }

  function noteTouches(object: GameObj, tags: string[]): void {
    for (const { target } of object.has("area") ? object.getCollisions() : []) {
      for (const other of tagsOf(target)) {
        for (const tag of tags) {
          if (tag !== other) note("touch", tag < other ? tag : other, tag < other ? other : tag, 1);
        }
      }
    }
  }

  function noteObjects(step: number, variables: [string, unknown][]): void {
    const visible = visibleIn(k.getTreeRoot()).filter(({ opacity }) => opacity !== 0);
    const groups = new Map<string, GameObj[]>();
    for (const object of visible) {
      if (object.has("text")) texts.push(String(object.renderedText));
      const tags = tagsOf(object);
      for (const tag of tags) {
        const group = groups.get(tag) ?? [];
        group.push(object);
        groups.set(tag, group);
      }
      noteTouches(object, tags);
    }
    for (const [tag, { length }] of groups) note("count", tag, "", length);
    for (const [name, value] of variables) {
      if (typeof value === "object" && !groups.has(name) && visible.includes(value as GameObj))
        groups.set(name, [value as GameObj]);
    }
    const measured = new Map<GameObj, Measures>();
    for (const [name, objects] of groups) {
      const group = objects.slice(0, MOST_MEASURED_OF_A_TAG).map((object) => {
        const measures = measured.get(object) ?? measure(object, step);
        measured.set(object, measures);
        return measures;
      });
      noteProperties(name, group);
    }
  }

  function keepChanges(step: number): void {
    for (const [key, changes] of series) {
      const value = now.get(key) ?? null;
      if (changes.at(-1)?.[1] !== value) changes.push([step, value]);
    }
    for (const [key, value] of now) {
      if (!series.has(key) && series.size < MOST_SERIES) series.set(key, [[step, value]]);
    }
  }

  return {
    get series() {
      return Object.fromEntries(series);
    },
    look(step, scene, variables) {
      note("scene", "", "", scene ?? NO_SCENE);
      for (const [name, value] of variables) noteVariable(name, value);
      noteObjects(step, variables);
      const lines = texts.flatMap((text) => text.split("\n")).map(short);
      note("screen", "", "", [...new Set(lines)].slice(0, MOST_TEXTS).join("\n"));
      keepChanges(step);
      [texts, now] = [[], new Map()];
    },
  };
}
