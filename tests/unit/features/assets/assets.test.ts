import { expect, test } from "vitest";
import { createProfile } from "../../support/tabs/profile.ts";
import { shown } from "../../support/tabs/student.ts";

const LATIN_1 = new Uint8Array(Buffer.from("año", "latin1"));

async function openTab() {
  const tab = await createProfile().open("?game=blank");
  return {
    tab,
    add: (name: string, bytes: Uint8Array) =>
      tab.addAssets([{ name, file: new File([bytes as BlobPart], name) }]),
    warnings: () =>
      tab.notices.value.filter(({ tone }) => tone === "warning").map(({ text }) => text.en),
  };
}

test("data in an old encoding is kept as it is, and named until it is saved again", async () => {
  const { tab, add, warnings } = await openTab();
  await add("words.txt", LATIN_1);
  expect([...shown(tab).assets["words.txt"]]).toEqual([...LATIN_1]);
  expect(warnings()).toEqual([expect.stringMatching(/old encoding.*words\.txt/)]);
  await add("words.txt", Buffer.from("año"));
  expect(warnings()).toEqual([]);
});

test.each([
  ["words.txt", Buffer.from("\uFEFFaño", "utf16le")],
  ["cat.png", LATIN_1],
])("%s, which needs no other encoding, gets no warning", async (name, bytes) => {
  const { tab, add, warnings } = await openTab();
  await add(name, bytes);
  expect(Object.keys(shown(tab).assets)).toEqual([name]);
  expect(warnings()).toEqual([]);
});
