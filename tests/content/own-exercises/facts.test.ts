import { beforeAll, describe, expect, test } from "vitest";
import { cutFor } from "../../../src/features/own-exercises/facts/play.ts";
import type { OwnCheck } from "../../../src/project/facts/check.ts";
import { sentenceOf } from "../../../src/project/facts/sentences.ts";
import { CASES } from "./cases.ts";
import { studyOf, verdictOn } from "./teacher.ts";

describe.each(Object.entries(CASES))("%s", (_, { start, solution, play, task, ...given }) => {
  let check: OwnCheck;
  let places: number[];
  let sentences: string[];

  beforeAll(async () => {
    const study = await studyOf(start, solution, play, task);
    sentences = study.offers.map(({ fact }) => sentenceOf(fact).en);
    places = given.ticks.map((tick) =>
      study.offers.findIndex(
        ({ caution }, at) =>
          caution !== "fragile" &&
          (typeof tick === "string" ? sentences[at] === tick : tick.test(sentences[at]!)),
      ),
    );
    const facts = places.flatMap((place) => study.offers[place]?.fact ?? []);
    check = { play: cutFor(study.play, facts), facts };
  });

  test("what the task asks is offered, near the top", () => {
    expect(places, sentences.join("\n")).not.toContain(-1);
    expect(places[0], sentences.join("\n")).toBeLessThan(3);
  });

  test.each(Object.entries({ "the solution": solution, ...given.right }))(
    "passes: %s",
    async (_, source) => expect(await verdictOn(source, check)).toMatchObject({ kind: "pass" }),
  );

  test.each(Object.entries({ "the start": [start, "This should happen"], ...given.wrong }))(
    "fails: %s",
    async (_, [source, says]) => {
      const { kind, message } = await verdictOn(source as string, check);
      expect([kind, message.en]).toEqual(["fail", expect.any(String)]);
      expect(message.en).toMatch(says!);
    },
  );
});
