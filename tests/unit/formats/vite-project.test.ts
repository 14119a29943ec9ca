import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { exportZip } from "../../../src/formats/export/vite-project.ts";
import { importFiles } from "../../../src/formats/import/files.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { utf8 } from "../../../src/project/bytes.ts";
import { starterProject, type Project } from "../../../src/project/project.ts";
import { specifiersIn } from "../../../src/project/source-scan.ts";
import { CAT, openTree, openZip, PAGE_GAME } from "../../support/outside-games.ts";
import { game, HAND_IN, noise } from "../support/shared.ts";

const reopen = (bytes: Uint8Array) => importFiles([{ name: "other name.zip", bytes }]);
const unpacked = (project: Project) => unzipSync(exportZip(project, { language: "es" }));

const PROJECT: Project = {
  name: "¿Ñu?",
  template: "match-three",
  entry: "Juego.TS",
  files: {
    "Juego.TS": "\uFEFFkaplay();\r\n",
    "juego.ts": "",
    "common.ts": "// mine",
    "dist/#1.js": "",
    ".hidden.d.ts": "",
  },
  assets: {
    "a.png": noise(9),
    "public/a.png": noise(8),
    "public/b.wav": noise(7),
    "package.json": utf8("[6]"),
  },
};

test("a zip opens again as the very same project, whatever its files are called", async () => {
  expect(await reopen(exportZip(PROJECT, { language: "en" }))).toEqual({
    shared: game(PROJECT),
    notes: [],
  });
});

test("the student's files are in src/ byte for byte, and the assets in public/", () => {
  const entries = unpacked(PROJECT);
  expect(entries["src/Juego.ts"]).toEqual(utf8(PROJECT.files["Juego.TS"]));
  expect(entries["public/a.png"]).toEqual(noise(9));
  expect(entries["public/b.wav"]).toEqual(noise(7));
});

test("a starter's configuration has only the mends to Kaplay", () => {
  const starter = starterProject("blank", 'import kaplay from "kaplay";\nimport "../common";');
  expect(new TextDecoder().decode(unpacked(starter)["vite.config.ts"])).not.toMatch(
    /alias|recreoImports|await build/,
  );
});

test("work done outside Recreo comes back, from a folder zipped again", async () => {
  const edited = {
    ...unpacked(starterProject("blank", "kaplay();")),
    "src/main.ts": new Uint8Array(Buffer.from("\uFEFF// ñ", "utf16le")),
    "src/lib/new.ts": utf8("// new"),
    "public/new.png": noise(5),
    "common.ts": utf8("// changed"),
    "stray.ts": utf8(""),
    "node_modules/kaplay/package.json": utf8("{}"),
  };
  const { shared, notes } = await reopen(zipSync({ "my game": edited }));
  expect(projectOf(shared).files).toEqual({ "main.ts": "// ñ", "lib/new.ts": "// new" });
  expect(projectOf(shared).assets).toEqual({ "new.png": noise(5) });
  expect(notes.map((note) => note.en).join()).toMatch(/common\.ts.*stray\.ts.*node_modules/);
});

test("a zip of version 1 still opens", async () => {
  const project = projectOf(HAND_IN);
  expect(await reopen(readFileSync("tests/fixtures/files/export.v1.zip"))).toEqual({
    shared: game({ ...project, files: { "main.ts": project.files["main.ts"] } }),
    notes: [],
  });
});

test("a TypeScript project's zip has no file that mail services refuse", () => {
  const names = Object.keys(unpacked(starterProject("blank", 'import "kaboom";')));
  expect(names.filter((name) => /\.(m?js|cjs|jse|bat|cmd)$/.test(name))).toEqual([]);
});

test("a name stays text in the README", () => {
  const project = { ...PROJECT, name: "<img src=x> [a](b) *c* &amp;\n# d" };
  expect(new TextDecoder().decode(unpacked(project)["README.md"]).split("\n")[0]).toBe(
    "# &lt;img src=x&gt; \\[a\\](b) \\*c\\* &amp;amp; \\# d",
  );
});

test("imports are read as the language reads them", () => {
  const source = `// import "./none"
    import "./ana's & bob"; import /* a */ "./\\u00f1#"; export * from './a"b%';
    export default "./none"; const text = 'from "./none"'; await import(\`./late\`);`;
  expect(specifiersIn(source)).toEqual(["./ana's & bob", "./ñ#", './a"b%', "./late"]);
});

test("a zip of version 2 still opens", async () => {
  const { project } = await openZip(readFileSync("tests/fixtures/files/export.v2.zip"));
  expect(project).toMatchObject({ entry: "js/game.js", assets: { "art/el gato.png": CAT } });
  expect(Object.keys(project.files)).toHaveLength(5);
  expect(project.files["index.html"]).toContain('<script src="js/state.js">');
});

test("a page that was changed outside Recreo comes back with its changes", async () => {
  const entries = unpacked((await openTree(PAGE_GAME)).project);
  const html = new TextDecoder().decode(entries["index.html"]).replace("Bonus", "Prize");
  const { project, notes } = await openZip(zipSync({ ...entries, "index.html": utf8(html) }));
  expect(project.entry).toBe("public/js/game.js");
  expect(project.files["index.html"]).toContain("Prize");
  expect(notes).not.toMatch(/not there|styles/);
});
