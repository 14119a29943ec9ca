// Two tabs do things at random, with saves still under way. Each piece of work carries a mark of
// its own, and the model is what must be true of the marks.

import fc from "fast-check";
import { expect, test } from "vitest";
import type { Project } from "../../../src/project/project.ts";
import { createProfile, turns, type Tab } from "../support/tabs/profile.ts";
import {
  addAssets,
  assetsOf,
  buttons,
  code,
  press,
  shown,
  stored,
  type,
  versionsOf,
  write,
} from "../support/tabs/student.ts";

/** To search further: `RUNS=2000 SEED=7 npx vitest run no-work-lost`. */
const RUNS = Number(process.env.RUNS ?? 150);
/** Few enough to stay under the history's limit of versions. */
const MAX_STEPS = 30;
const DRAFT = "?game=blank";

function marksIn(project: Project): string[] {
  const texts = [...Object.values(project.files), ...Object.values(assetsOf(project))];
  return texts.join().match(/<\d+>/g) ?? [];
}

function createWorld() {
  const profile = createProfile();
  let count = 0;
  return {
    profile,
    failing: false,
    mark: () => `<${++count}>`,
    /** All that was typed, and every asset that was shown as added. */
    made: new Set<string>(),
    /** By project: the assets added, and the name given, since anyone last removed anything. */
    standing: new Map<string, { assets: string[]; name?: string }>(),
    /** By tab: the marks on each side of its last destructive action. */
    lastAction: new Map<Tab, { before: string[]; after: string[] }>(),
  };
}
type World = ReturnType<typeof createWorld>;

/** `pick` chooses among files, versions and so on. An action may give the tab that follows it. */
type Action = (world: World, tab: Tab, pick: <T>(among: T[]) => T | undefined) => unknown;

const idOf = (tab: Tab) => tab.openedFrom.value!.id!;

function standing(world: World, tab: Tab) {
  if (!world.standing.has(idOf(tab))) world.standing.set(idOf(tab), { assets: [] });
  return world.standing.get(idOf(tab))!;
}

function typeMark(world: World, tab: Tab, path: string) {
  const mark = world.mark();
  tab.activeFile.value = path;
  type(tab, `// ${mark}\n`);
  world.made.add(mark);
}

function destroy(world: World, tab: Tab, act: () => void) {
  const before = marksIn(shown(tab));
  world.standing.clear();
  act();
  world.lastAction.set(tab, { before, after: marksIn(shown(tab)) });
}

function setFailing(world: World, failing: boolean) {
  world.failing = failing;
  world.standing.clear();
  world.profile.faults.write = (store) =>
    failing && store !== "journal" ? "UnknownError" : undefined;
}

/** These need more than the journal holds, and a page that is not saving says so. */
const NEED_STORAGE = [
  "add an asset",
  "replace an asset",
  "select all and delete",
  "rename the project",
  "restore from the bin",
];

async function goTo({ profile }: World, tab: Tab, address: string) {
  tab.navigate(address);
  await profile.arrived(tab);
}

/** An address may name a project that has been deleted since. */
async function backToWork(world: World, tab: Tab) {
  if (tab.project.value === undefined) await goTo(world, tab, DRAFT);
  return tab;
}

const ACTIONS: Record<string, [weight: number, Action]> = {
  type: [8, (world, tab, pick) => typeMark(world, tab, pick(Object.keys(shown(tab).files))!)],
  "new file": [
    3,
    (world, tab, pick) => {
      const path = pick(["a.ts", "b.ts"].filter((name) => !(name in shown(tab).files)));
      if (path === undefined) return;
      tab.addFile(path);
      typeMark(world, tab, path);
    },
  ],
  "rename a file": [
    1,
    (world, tab, pick) =>
      tab.renameFile(pick(Object.keys(shown(tab).files))!, `f${world.mark().slice(1, -1)}`),
  ],
  "choose the entry": [1, (_, tab, pick) => tab.setEntry(pick(Object.keys(shown(tab).files))!)],
  "rename the project": [
    1,
    async (world, tab) => {
      await world.profile.settle();
      const name = world.mark();
      tab.updateProject({ ...shown(tab), name });
      standing(world, tab).name = name;
    },
  ],
  "add an asset": [
    3,
    async (world, tab) => {
      const mark = world.mark();
      await addAssets(tab, { [`${mark.slice(1, -1)}.png`]: mark });
      world.made.add(mark);
      standing(world, tab).assets.push(mark);
    },
  ],
  "replace an asset": [
    1,
    async (world, tab, pick) => {
      const [path, mark] = [pick(Object.keys(shown(tab).assets)), world.mark()];
      if (path === undefined) return;
      world.standing.clear();
      const old = assetsOf(shown(tab))[path];
      await addAssets(tab, { [path]: mark });
      world.made.add(mark);
      world.lastAction.set(tab, { before: [old], after: [mark] });
    },
  ],
  "select all and delete": [
    1,
    async (world, tab) => {
      type(tab, `//${" long enough to be an accident".repeat(7)}\n`);
      await world.profile.settle();
      write(tab, "");
    },
  ],
  reset: [2, (world, tab) => destroy(world, tab, tab.resetToStarter)],
  solution: [
    2,
    (world, tab) => {
      const text = `// solved, ${code(tab, shown(tab).entry).length}\n`;
      const files = { ...shown(tab).files, [shown(tab).entry]: text };
      destroy(world, tab, () => tab.applySolution({ files }));
    },
  ],
  "delete a file": [
    3,
    (world, tab, pick) => {
      const path = pick(Object.keys(shown(tab).files).filter((it) => it !== shown(tab).entry));
      if (path !== undefined) destroy(world, tab, () => tab.deleteFile(path));
    },
  ],
  "start a file again": [
    2,
    (world, tab, pick) => {
      const path = pick(Object.keys(shown(tab).files).filter((it) => it !== shown(tab).entry));
      if (path === undefined) return;
      destroy(world, tab, () => tab.deleteFile(path));
      tab.addFile(path);
      typeMark(world, tab, path);
    },
  ],
  "delete an asset": [
    1,
    (world, tab, pick) => {
      const path = pick(Object.keys(shown(tab).assets));
      if (path !== undefined) destroy(world, tab, () => tab.deleteAsset(path));
    },
  ],
  "restore a version": [
    1,
    async (world, tab, pick) => {
      const version = pick(await versionsOf(tab.store, idOf(tab)));
      if (version) destroy(world, tab, () => tab.restoreVersion(version.project));
    },
  ],
  undo: [
    6,
    (world, tab) => {
      if (!buttons(tab).includes("Undo")) return;
      const { before, after } = world.lastAction.get(tab)!;
      const later = marksIn(shown(tab)).filter((mark) => !after.includes(mark));
      const taken = before.filter((mark) => !after.includes(mark));
      world.standing.clear();
      press(tab, "Undo");
      expect(marksIn(shown(tab))).toEqual(expect.arrayContaining([...later, ...taken]));
    },
  ],
  "answer about the other tab": [
    3,
    (world, tab, pick) => {
      if (!buttons(tab).includes("Keep both")) return;
      const answer = pick(["Use the other tab's", "Keep this one", "Keep both"])!;
      world.standing.clear();
      if (answer.startsWith("Use")) destroy(world, tab, () => press(tab, answer));
      else press(tab, answer);
    },
  ],
  "delete a project": [
    1,
    async (world, tab, pick) => {
      const address = tab.location.href;
      await goTo(world, tab, "/");
      const summary = pick(await tab.store.list());
      world.standing.clear();
      if (summary) await tab.deleteProject(summary);
      await goTo(world, tab, address);
      await backToWork(world, tab);
    },
  ],
  "restore from the bin": [
    1,
    async (world, tab, pick) => {
      const address = tab.location.href;
      await goTo(world, tab, "/");
      const entry = pick(await tab.store.bin());
      if (entry) await tab.restoreProject(entry);
      await goTo(world, tab, address);
      await backToWork(world, tab);
    },
  ],
  reload: [
    3,
    async (world, tab, pick) => {
      const hears = pick([true, true, false]);
      return backToWork(world, await world.profile.reload(tab, { hears }));
    },
  ],
  "the browser is killed": [
    1,
    async (world, tab) => {
      tab.close();
      // What localStorage was given in the last seconds never reached the disk.
      for (const key of Object.keys(world.profile.local)) delete world.profile.local[key];
      return backToWork(world, await world.profile.open(tab.location.href));
    },
  ],
  "storage fails, or recovers": [
    1,
    async (world) => {
      await world.profile.settle();
      setFailing(world, !world.failing);
    },
  ],
  "take a break": [1, (world) => world.profile.pass(90_000)],
};

const step = fc.record({
  action: fc.oneof(
    ...Object.entries(ACTIONS).map(([name, [weight]]) => ({
      weight,
      arbitrary: fc.constant(name),
    })),
  ),
  tab: fc.constantFrom(0, 0, 1),
  choice: fc.nat(59),
  /** A save takes some ten turns, so the next action may come before, during or after it. */
  thenTurns: fc.constantFrom(0, 0, 2, 5, 9, 14, 80),
});

/** From the gallery, the history and the bin. */
async function reachableMarks({ store }: Tab) {
  for (const entry of await store.bin()) await store.restoreFromBin(entry, "From the bin");
  const projects: Project[] = [];
  for (const { id } of await store.list()) {
    const project = await stored(store, id);
    expect(project.files).toHaveProperty([project.entry]);
    projects.push(project, ...(await versionsOf(store, id)).map((version) => version.project));
  }
  return new Set(projects.flatMap(marksIn));
}

async function expectStanding(world: World, { store }: Tab) {
  for (const [id, { assets, name }] of world.standing) {
    const project = await stored(store, id);
    expect(marksIn(project)).toEqual(expect.arrayContaining(assets));
    if (name !== undefined) expect(project.name).toBe(name);
  }
}

test("no work is lost, and no undo touches later work", async () => {
  const steps = fc.array(step, { maxLength: MAX_STEPS, size: "max" });
  const property = fc.asyncProperty(steps, fc.boolean(), async (steps, hears) => {
    const world = createWorld();
    const { profile } = world;
    const tabs = [await profile.open(DRAFT), await profile.open(DRAFT, { hears })];
    for (const { action, tab, choice, thenTurns } of steps) {
      if (world.failing && NEED_STORAGE.includes(action)) continue;
      const next = await ACTIONS[action][1](world, tabs[tab], (all) => all[choice % all.length]);
      if (tabs[tab].isClosed()) tabs[tab] = next as Tab;
      await turns(thenTurns);
    }
    for (const tab of tabs) tab.close();
    profile.faults.write = () => undefined;

    const fresh = await profile.open();
    await expectStanding(world, fresh);
    const reachable = await reachableMarks(fresh);
    expect([...world.made].filter((mark) => !reachable.has(mark))).toEqual([]);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 12), numRuns: RUNS });
});
