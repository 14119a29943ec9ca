// What hand-ins are grouped by: an assignment, or outside one, a game or a teacher's own exercise.

import { templates } from "../../../catalog/games.ts";
import type { Outline } from "../../../formats/assignment.ts";
import type { Localized } from "../../../project/language.ts";
import { assignmentTopic, gameTopic, type Entry } from "./entries.ts";

export interface Topic {
  id: string;
  title: Localized;
  /** The teacher's own copy, where there is one. */
  assignment?: Outline;
}

const LOST = { es: "Tarea borrada", en: "Deleted assignment" };

/** Assignments from the newest, even with no hand-in, and then whatever else has one. */
export function topicsOf(entries: Entry[], homework: Outline[]): Topic[] {
  const same = (text: string): Localized => ({ es: text, en: text });
  const ofOutline = (assignment: Outline): Topic => {
    return { id: assignmentTopic(assignment.id), title: same(assignment.title), assignment };
  };
  const topics = new Map(homework.map(ofOutline).map((topic) => [topic.id, topic]));
  for (const { row, topic } of [...entries].reverse()) {
    const { assignment } = row;
    if (assignment && topic === assignmentTopic(assignment.id) && !topics.has(topic)) {
      topics.set(topic, ofOutline(assignment));
    }
  }
  const used = new Map(entries.map(({ topic, row }) => [topic, row]));
  for (const { id, title } of templates) {
    if (used.has(gameTopic(id))) topics.set(gameTopic(id), { id: gameTopic(id), title });
  }
  for (const [id, { parts }] of used) {
    const own = id.startsWith("own:") && parts[0]?.own;
    if (id !== "" && !topics.has(id)) topics.set(id, { id, title: own ? same(own.title) : LOST });
  }
  return [...topics.values()];
}
