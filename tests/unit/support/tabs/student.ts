// What a student does and sees in a tab.

import { expect } from "vitest";
import type { Project } from "../../../../src/project/project.ts";
import type { Store } from "../../../../src/storage/store.ts";
import type { Tab } from "./profile.ts";

export function projectOf(text: string, more: Partial<Project> = {}): Project {
  const files = { "main.ts": text };
  return { name: "", template: "blank", entry: "main.ts", files, assets: {}, ...more };
}

export const shown = (tab: Tab) => tab.project.value!;
export const code = (tab: Tab, path = "main.ts") => shown(tab).files[path];

/** As the editor reports it. */
export function write(tab: Tab, text: string, path = tab.activeFile.value) {
  tab.updateProject({ ...shown(tab), files: { ...shown(tab).files, [path]: text } });
}

export function type(tab: Tab, text: string, path = tab.activeFile.value) {
  write(tab, code(tab, path) + text, path);
}

/** By name, each with this text for its bytes. */
export function addAssets(tab: Tab, assets: Record<string, string>) {
  return tab.addAssets(
    Object.entries(assets).map(([name, text]) => ({ name, file: new File([text], name) })),
  );
}

export function assetsOf({ assets }: Project) {
  const decoder = new TextDecoder();
  return Object.fromEntries(Object.entries(assets).map(([path, it]) => [path, decoder.decode(it)]));
}

export const said = (tab: Tab) => tab.notices.value.map(({ text }) => text.en).join("\n");

export const buttons = (tab: Tab) =>
  tab.notices.value.flatMap(({ actions = [] }) => actions.map(({ label }) => label.en));

/** A button of a notice. */
export function press(tab: Tab, name: string) {
  expect(buttons(tab)).toContain(name);
  const named = ({ label }: { label: { en: string } }) => label.en === name;
  const notice = tab.notices.value.find(({ actions }) => actions?.some(named))!;
  tab.dismiss(notice.id);
  notice.actions!.find(named)!.run();
}

export async function stored(store: Store, id: string) {
  const loaded = await store.load(id);
  if (loaded.state !== "found") throw new Error(`${id} is ${loaded.state}`);
  return loaded.project;
}

/** Newest first. */
export async function versionsOf(store: Store, id: string) {
  const versions = await store.versions(id);
  return Promise.all(
    versions.map(async (version) => {
      const loaded = await store.loadVersion(id, version.id);
      if (loaded.state !== "found") throw new Error(`A version of ${id} is ${loaded.state}`);
      return { reason: version.reason, project: loaded.project };
    }),
  );
}

/** `[reason, text of main.ts]`, newest first. */
export async function historyOf(store: Store, id: string) {
  const versions = await versionsOf(store, id);
  return versions.map(({ reason, project }) => [reason, project.files["main.ts"]]);
}
