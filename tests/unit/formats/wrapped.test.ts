// A game as it arrives: renamed, zipped again, or inside something else.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { asEntry, MAX_PICKED, pick } from "../../../src/app/picked.ts";
import { exportHtml } from "../../../src/formats/export/html.ts";
import { encodeFile } from "../../../src/formats/file/file.ts";
import { importFiles } from "../../../src/formats/import/files.ts";
import { encodeLink } from "../../../src/formats/link/link.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { MEGABYTE } from "../../../src/project/limits.ts";
import { game, HAND_IN, noise } from "../support/shared.ts";
import { entriesOf, inFolder, zipDeclaring, zipOf, type Tree } from "../support/trees.ts";

const CODE = 'kaplay();\nadd([text("ñ")]);\n';
const GAME = game(projectOf(HAND_IN));
const FILE = encodeFile(GAME);
const PARTS = unzipSync(FILE);
const BACKUP = new Uint8Array(readFileSync("tests/fixtures/storage/backup-1.json"));

const open = (tree: Tree) => importFiles(entriesOf(tree));

describe("code under another name", () => {
  test.each([
    ["juego.ts.txt", "juego.ts"],
    ["JUEGO.JS.TXT", "JUEGO.js"],
    ["juego.js.txt.txt", "juego.js"],
    ["juego.js (1)", "juego.js"],
    ["juego.js.descarga", "juego.js"],
    ["juego.txt", "juego.ts"],
    ["juego", "juego.ts"],
  ])("%s opens as %s, loose or zipped", async (name, meant) => {
    for (const tree of [{ [name]: CODE }, { "a.zip": zipOf({ [`Mi juego/${name}`]: CODE }) }]) {
      const { shared, notes } = await open(tree);
      expect(projectOf(shared)).toMatchObject({ entry: meant, files: { [meant]: CODE } });
      expect(notes[0].en).toContain(`${name} → `);
    }
  });

  test("takes no name that is in use, and data stays data", async () => {
    const { shared } = await open({ "a.js": CODE, "a.js.txt": "old", "level.txt": CODE });
    expect(Object.keys(projectOf(shared).files)).toEqual(["a.js"]);
    expect(Object.keys(projectOf(shared).assets)).toEqual(["a.js.txt", "level.txt"]);
  });
});

test.each<[string, Tree]>([
  ["in a zip", { "a.zip": zipOf({ "a.recreo": FILE }) }],
  ["renamed in a zip", { "a.zip": zipOf({ "a.recreo.txt": FILE }) }],
  [
    "in a zipped folder, beside a picture and a Mac's litter",
    { "a.zip": zipOf({ "g/a.recreo": FILE, "g/b.png": noise(9), "__MACOSX/g/._a.recreo": "" }) },
  ],
  ["in a zip in a zip", { "a.zip": zipOf({ "b.zip": zipOf({ "a.recreo": FILE }) }) }],
  ["beside its exported page", { "a.zip": zipOf({ "a.recreo": FILE, "a.html": "<p>" }) }],
  ["in a folder", { "g/a.recreo": FILE, "g/.DS_Store": "" }],
  ["unpacked", inFolder("Mi juego", PARTS)],
  ["unpacked and zipped in a folder", { "a.zip": zipOf(inFolder("Mi juego", PARTS)) }],
  ["zipped in a folder and renamed", { "a.recreo": zipOf(inFolder("a/b", PARTS)) }],
])("a Recreo file opens whole %s", async (_, tree) => {
  expect(await open(tree)).toEqual({ shared: GAME, notes: [] });
});

test("a zip of code opens from inside another", async () => {
  const { shared } = await open({ "mail.zip": zipOf({ "Pong.zip": zipOf({ "a.js": CODE }) }) });
  expect(projectOf(shared)).toMatchObject({ name: "Pong", files: { "a.js": CODE } });
});

test("code is the game, even with a Recreo file beside it", async () => {
  const { shared, notes } = await open({ "a.zip": zipOf({ "a.js": CODE, "old.recreo": FILE }) });
  expect(projectOf(shared).files).toEqual({ "a.js": CODE });
  expect(notes[0].en).toContain("old.recreo");
});

test.each<[string, Tree]>([
  ["alone", { "renamed.txt": BACKUP }],
  ["in a zip", { "a.zip": zipOf({ "g/copia.json": BACKUP }) }],
  ["among other files", { "a.zip": zipOf({ "recreo-backup-2026.json": BACKUP, "a.pdf": "" }) }],
])("a backup is found %s", async (_, tree) => {
  expect(await (await open(tree)).backup.read()).toEqual(BACKUP);
});

test.each([
  ["copia.json", '{ "damaged": {}, "format": "recreo-backup" }'],
  ["recreo-backup-2026-01-05 (1).json", "cut short"],
])("a changed backup still goes to be restored, which judges it: %s", async (name, text) => {
  expect(await open({ [name]: text })).toMatchObject({ backup: { name } });
});

test("a link is found in a note or a shortcut", async () => {
  const links = `[InternetShortcut]\nURL=https://example.org/#${await encodeLink(GAME)}\n`;
  expect(await open({ "juego.url": links })).toEqual({ links });
});

test.each<[string, Tree]>([
  ["loose", { "a.recreo": FILE, "b.recreo": encodeFile(HAND_IN) }],
  ["zipped", { "a.zip": zipOf({ "a/a.recreo": "", "b/b.recreo": encodeFile(HAND_IN) }) }],
])("a class's hand-ins are known as such, %s", async (_, tree) => {
  expect((await open(tree)).shared.kind).toBe("hand-in");
});

const page = exportHtml({ project: projectOf(GAME), title: "", bundle: CODE, language: "en" });
const nested = (times: number): Uint8Array =>
  times ? zipOf({ "a.zip": nested(times - 1) }) : FILE;

test.each<[string, Tree, RegExp]>([
  ["two games in a zip", { "a.zip": zipOf({ "a.recreo": FILE, "b.recreo": FILE }) }, /Unzip.*one/],
  ["a manifest alone", { "recreo.json": PARTS["recreo.json"] }, /“sprites\/ñu\.png” is missing/],
  ["an empty page", { "index.html": "" }, /is empty/],
  ["a .rar", { "juego.rar": "Rar!" }, /juego\.rar.*format.*Unpack/],
  ["a Word file", { "juego.docx": zipOf({ "word/document.xml": CODE }) }, /document, not plain/],
  ["rich text", { "juego.ts.rtf": `{\\rtf1 ${CODE}}` }, /document, not plain/],
  ["an exported page", { "juego.html": page }, /exported from Recreo.*\.recreo/],
  ["zips without end", { "a.zip": nested(3) }, /3 levels/],
  ["a huge zip in a zip", { "a.zip": zipDeclaring({ "b.zip": "" }, { "b.zip": 2e8 }) }, /50 MB/],
  ["a huge text in a zip", { "a.zip": zipDeclaring({ "b.txt": "" }, { "b.txt": 2e8 }) }, /50 MB/],
])("%s is refused, with the cause", async (_, tree, cause) => {
  await expect(open(tree)).rejects.toThrow(cause);
});

describe("a chosen folder", () => {
  const chosen = (path: string, content = "") =>
    Object.assign(new File([content], path.split("/").at(-1)!), { webkitRelativePath: path });

  test("opens under its name, whatever its node_modules holds", async () => {
    const modules = Array.from({ length: MAX_PICKED + 1 }, (_, n) =>
      chosen(`Pong/node_modules/a/${n}.js`),
    );
    const picked = await pick([
      ...modules,
      chosen("Pong/src/a.js", CODE),
      chosen("Pong/a.png", "a"),
    ]);
    const { shared, notes } = await importFiles(picked.map(asEntry));
    expect(projectOf(shared)).toMatchObject({ name: "Pong", files: { "src/a.js": CODE } });
    expect(notes[0].en).toContain("node_modules/");
  });

  test("is refused past the number of files that is looked at", async () => {
    const files = Array.from({ length: MAX_PICKED + 1 }, (_, n) => chosen(`Fotos/${n}.jpg`));
    await expect(pick(files)).rejects.toThrow(/no more than 5000/);
  });

  test("is refused unread when it is too big", async () => {
    const read = () => Promise.reject(new Error("It was read"));
    const huge = { name: "g/a.wav", size: 26 * MEGABYTE, read };
    await expect(importFiles([...entriesOf({ "g/a.js": CODE }), huge])).rejects.toThrow(/25 MB/);
  });
});
