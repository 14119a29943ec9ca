import { describe, expect, test, vi } from "vitest";
import { exercisesOf, huntOf } from "../../../src/catalog/exercises.ts";
import { codeAfter } from "../../../src/catalog/solutions.ts";
import { decodeLink, encodeLink } from "../../../src/formats/link/link.ts";
import { games, starter, startOf } from "../../content/support/content.ts";
import { createProfile, type Tab } from "../support/tabs/profile.ts";
import { code, shown, stored, type, versionsOf, write } from "../support/tabs/student.ts";

const hunts = games().flatMap(exercisesOf).filter(huntOf);
const until = (tab: Tab, source: string) =>
  vi.waitFor(() => expect(tab.project.value?.files["main.ts"]).toBe(source), {
    timeout: 60_000,
    interval: 5,
  });

test.each(hunts)(
  "$id opens by either address, in either language, beside the game's draft",
  async (hunt) => {
    const profile = createProfile();
    write(await profile.open(`?game=${hunt.template}`), "mine");
    for (const language of ["en", "es"] as const) {
      for (const game of ["", `&game=${hunt.template}`]) {
        const tab = await profile.open(`?exercise=${hunt.id}${game}&lang=${language}`);
        expect(code(tab)).toBe(await codeAfter(hunt, -1, language));
        expect(tab.openedFrom.value!.starter.project).toEqual(shown(tab));
      }
    }
  },
);

describe("a bug hunt", () => {
  const [{ id, template }] = hunts;
  const [other] = exercisesOf(template);
  const start = startOf(template, id);

  async function hunting() {
    const profile = createProfile();
    const tab = await profile.open(`?game=${template}&lang=en`);
    write(tab, "mine");
    tab.showExercise(id);
    await until(tab, start);
    type(tab, "// found");
    return { profile, tab, work: `${start}// found` };
  }

  test("is saved on its own, and leaving it gives the student's game back", async () => {
    const { profile, tab: first, work } = await hunting();
    const tab = await profile.reload(first);
    expect(shown(tab)).toMatchObject({ hunt: id, files: { "main.ts": work } });
    for (const elsewhere of [other.id, undefined]) {
      tab.showExercise(elsewhere);
      await until(tab, "mine");
      expect(shown(tab).hunt).toBeUndefined();
      tab.showExercise(id);
      await until(tab, work);
    }
  });

  test("starts again from its own start, and its progress is the game's", async () => {
    const { tab, work } = await hunting();
    await tab.updateStep(id, 0, { hints: 1 });
    await tab.resetToStarter();
    expect(shown(tab)).toMatchObject({ hunt: id, files: { "main.ts": start } });
    await tab.store.flush();
    const versions = await versionsOf(tab.store, tab.openedFrom.value!.id!);
    expect(versions[0].project).toMatchObject({ hunt: id, files: { "main.ts": work } });
    expect(await tab.store.progress(template)).toHaveProperty([id]);
    expect((await stored(tab.store, `game:${template}`)).files["main.ts"]).toBe("mine");
  });

  test("has a name and an address of its own in My projects, and in a restored backup", async () => {
    const { tab } = await hunting();
    await tab.store.flush();
    const fresh = await createProfile().open();
    await fresh.store.restoreBackup(await tab.store.backup(), ({ name }) => name);
    const [hunt, own] = (await fresh.store.list()).sort((a, b) => b.id.length - a.id.length);
    expect(fresh.titleOfSaved(hunt)).toMatch(`${fresh.titleOfSaved(own)} · `);
    expect(fresh.isDraft(hunt)).toBe(true);
    expect(fresh.addressOfProject(hunt)).toBe(`/?game=${template}&exercise=${id}`);
    expect((await stored(fresh.store, hunt.id)).hunt).toBe(id);
  });

  test("stays one in a copy and in a link, where no other exercise is done", async () => {
    const { profile, tab, work } = await hunting();
    const link = await encodeLink({ kind: "game", project: shown(tab), playOnly: false });
    expect(await decodeLink(link)).toMatchObject({ project: { hunt: id } });
    tab.continueAsCopy(shown(tab));
    type(tab, " in a copy");
    await tab.store.flush();
    const copy = `?project=${tab.openedFrom.value!.id}`;
    expect(code(await profile.open(`${copy}&exercise=${id}`))).toBe(`${work} in a copy`);
    expect(code(await profile.open(`${copy}&exercise=${other.id}`))).toBe("mine");
    expect(code(await profile.open(`?exercise=${other.id}#${link}`))).toBe("mine");
  });

  test("leads back to the named project that it was entered from", async () => {
    const { profile, tab, work } = await hunting();
    tab.showExercise(undefined);
    await until(tab, "mine");
    tab.continueAsCopy(shown(tab));
    write(tab, "named");
    tab.showExercise(id);
    await until(tab, work);
    const again = await profile.reload(tab);
    again.showExercise(other.id);
    await until(again, "named");
  });
});

test("a growing game opens at any exercise's start until it is edited, and never after", async () => {
  const profile = createProfile();
  const tab = await profile.open("?exercise=add-fruit&lang=en");
  expect(code(tab)).toBe(startOf("first-steps", "add-fruit"));
  await tab.updateStep("add-fruit", 0, { hints: 1 });
  tab.showExercise("place-basket");
  await until(tab, starter("first-steps"));
  tab.showExercise("arrow-keys");
  await until(tab, startOf("first-steps", "arrow-keys"));
  type(tab, "// mine");
  const mine = code(tab);
  tab.showExercise("game-over");
  await profile.settle();
  expect(code(tab)).toBe(mine);
  expect(code(await profile.reload(tab))).toBe(mine);
});
