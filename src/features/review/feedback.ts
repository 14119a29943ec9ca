// Makes what goes back to a student from one row, its mark and its comment.

import type { Feedback, StepResult } from "../../formats/feedback.ts";
import type { Work } from "../../formats/hand-in.ts";
import { encodeLink, LINK_WARNING_LENGTH } from "../../formats/link/link.ts";
import type { Shared } from "../../formats/shared.ts";
import { utf8 } from "../../project/bytes.ts";
import type { Topic } from "./book/topics.ts";
import { claimOf, stepStates, subjectsOf, type Row } from "./rows.ts";

/** Each takes a tenth of the room in a link. */
const MAX_MESSAGES = 2;
/** What a byte that does not compress costs in a link. */
const CHARACTERS_PER_BYTE = 1.35;

function resultsOf(row: Row, topic: Topic | undefined): StepResult[] {
  let messages = 0;
  return subjectsOf([row], topic?.assignment).flatMap((subject) =>
    stepStates(row, subject).flatMap((state, at): StepResult | [] => {
      const [exercise, step = 0] = [subject.id, subject.steps[at]];
      if (state === "checking" || state === "unchecked") return [];
      const kind = state === "not-done" ? "absent" : state;
      const outcome = claimOf(row, exercise, step)?.outcome;
      const explains = outcome && outcome.kind !== "pass" && messages++ < MAX_MESSAGES;
      return { exercise, step, kind, ...(explains && { message: outcome.message }) };
    }),
  );
}

/** The final code and the answers. */
function withoutStepCode(work: Work): Work {
  const exercises = Object.entries(work.progress).map(([id, done]) => {
    const steps = done.steps.map(({ answer }) => (answer === undefined ? {} : { answer }));
    return [id, { steps }];
  });
  return { ...work, progress: Object.fromEntries(exercises) };
}

export type MakeFeedback = (mark: string, comment: string) => { link: Shared; file: Shared };

/**
 * The file always has the work. The link has it while that keeps the whole address, which begins
 * with `site`, short enough for any platform.
 */
export async function prepareFeedback(
  row: Row,
  works: Work[],
  topic: Topic | undefined,
  site: string,
): Promise<MakeFeedback> {
  const { key: id, name: student, at, parts } = row;
  const assignment = topic?.assignment && {
    id: topic.assignment.id,
    title: topic.assignment.title,
  };
  const bare = { id, student, assignment, at, parts, results: resultsOf(row, topic) };
  const shared = (rest: Pick<Feedback, "mark" | "comment" | "works">): Shared => ({
    kind: "feedback",
    feedback: { ...bare, ...rest },
  });
  const light = works.map(withoutStepCode);
  const room = await encodeLink(shared({ mark: "", comment: "", works: light })).then(
    (link) => LINK_WARNING_LENGTH - site.length - link.length,
    () => -1,
  );
  return (mark, comment) => {
    const fits = works.length > 0 && CHARACTERS_PER_BYTE * utf8(mark + comment).length <= room;
    return {
      link: shared({ mark, comment, works: fits ? light : undefined }),
      file: shared({ mark, comment, works }),
    };
  };
}
