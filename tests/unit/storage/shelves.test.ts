import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProfile, type Profile } from "../support/tabs/profile.ts";

async function tabOf(profile: Profile) {
  const tab = await profile.open();
  const shelves = await tab.store.shelves();
  const all = async (shelf: any) => Object.fromEntries((await shelves.read(shelf)).values);
  const put = (shelf: any, key: string, value: unknown) => shelves.change([{ shelf, key, value }]);
  return { ...tab, shelves, all, put };
}

test("two tabs that change one record at once both get their way", async () => {
  const profile = createProfile();
  const tabs = [await tabOf(profile), await tabOf(profile)];
  const adding = (name: string) => (names: any) => [...(names ?? []), name];
  await Promise.all(
    tabs.map(({ shelves }, at) =>
      shelves.change([{ shelf: "classes", key: "3B", update: adding(`from ${at}`) }]),
    ),
  );
  expect((await tabs[0].all("classes"))["3B"].sort()).toEqual(["from 0", "from 1"]);
});

test("a comment survives a tab that is closed on the last key, and an erased one does not", async () => {
  const profile = createProfile();
  const tab = await tabOf(profile);
  await tab.put("comments", "b", "old");
  void tab.put("marks", "a", "8");
  void tab.shelves.change([{ shelf: "marks", clear: true }]);
  for (const text of ["B", "Bi", "Bien"]) void tab.put("comments", "a", text);
  void tab.put("comments", "b", undefined);
  tab.close();
  const next = await tabOf(profile);
  expect([await next.all("comments"), await next.all("marks")]).toEqual([{ a: "Bien" }, {}]);
  await profile.settle();
  expect(profile.local).toEqual({});
});

test("clearing a shelf leaves the others", async () => {
  const { shelves, put, all } = await tabOf(createProfile());
  await Promise.all([put("marks", "a", "8"), put("matches", "a", "x"), put("marks", "", "9")]);
  await shelves.change([{ shelf: "marks", clear: true }]);
  expect([await all("marks"), await all("matches")]).toEqual([{}, { a: "x" }]);
});

test("what cannot be saved waits in memory and in the backup, and the newest value wins", async () => {
  const profile = createProfile();
  const tab = await tabOf(profile);
  profile.faults.write = (store) => (store === "shelves" ? "UnknownError" : undefined);
  expect([await tab.put("marks", "a", "8"), await tab.put("marks", "a", "8,5")]).toEqual([
    false,
    false,
  ]);
  expect(await tab.all("marks")).toEqual({ a: "8,5" });
  expect(new TextDecoder().decode(await tab.store.backup())).toContain("8,5");
  expect(tab.holdsOn()).toBe(true);

  profile.faults.write = () => undefined;
  await profile.pass(6000);
  expect(tab.holdsOn()).toBe(false);
  expect(await (await tabOf(profile)).all("marks")).toEqual({ a: "8,5" });
});

test("a backup brings back what is missing, bytes too, and overwrites nothing", async () => {
  const home = await tabOf(createProfile());
  await Promise.all([home.put("marks", "a", "8"), home.put("marks", "b", "6")]);
  await home.put("handIns", "a", Uint8Array.of(0, 255));
  const school = await tabOf(createProfile());
  await school.put("marks", "a", "9");
  await school.store.restoreBackup(await home.store.backup(), String);
  expect(await school.all("marks")).toEqual({ a: "9", b: "6" });
  expect([...(await school.all("handIns")).a]).toEqual([0, 255]);
});

test("a backup of version 1 leaves the shelves as they are", async () => {
  const { store, put, all } = await tabOf(createProfile());
  await put("marks", "a", "8");
  await store.restoreBackup(readFileSync("tests/fixtures/storage/backup-1.json"), String);
  expect(await all("marks")).toEqual({ a: "8" });
});
