// All of the reference. The panel and the editors load it when they first need it.

import { namesOf, type Entry, type Topic } from "./entry.ts";
import { CONTROL } from "./topics/control.ts";
import { DATA } from "./topics/data.ts";
import { DRAWING } from "./topics/drawing.ts";
import { INPUT } from "./topics/input.ts";
import { LOOKS } from "./topics/looks.ts";
import { MEDIA } from "./topics/media.ts";
import { MOTION } from "./topics/motion.ts";
import { OBJECTS } from "./topics/objects.ts";
import { PHYSICS } from "./topics/physics.ts";
import { TIME } from "./topics/time.ts";
import { VALUES } from "./topics/values.ts";
import { VECTORS } from "./topics/vectors.ts";
import { WORLD } from "./topics/world.ts";

export const TOPICS: Topic[] = [
  OBJECTS,
  MOTION,
  LOOKS,
  MEDIA,
  INPUT,
  PHYSICS,
  TIME,
  VALUES,
  CONTROL,
  DATA,
  WORLD,
  VECTORS,
  DRAWING,
];

export const ENTRIES: Entry[] = TOPICS.flatMap(({ entries }) => entries);

const BY_NAME = new Map(ENTRIES.flatMap((entry) => namesOf(entry).map((name) => [name, entry])));

export function entryFor(name: string): Entry | undefined {
  // An object's events are those of the whole game, for as long as the object lasts.
  return BY_NAME.get(name) ?? BY_NAME.get(name.replace(/^\.(?=on[A-Z])/, ""));
}
