import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { encodeFile } from "../../../src/formats/file/file.ts";
import { importFiles, importKaplayground } from "../../../src/formats/import/files.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { decodeText } from "../../../src/formats/text.ts";
import { utf8 } from "../../../src/project/bytes.ts";
import { MEGABYTE } from "../../../src/project/limits.ts";
import { HAND_IN } from "../support/shared.ts";

type Tree = Record<string, string | Uint8Array>;

const FIXTURES = "tests/fixtures/imports";
const fixture = (path: string) => new Uint8Array(readFileSync(`${FIXTURES}/${path}`));
const textOf = (path: string) => readFileSync(`${FIXTURES}/${path}`, "utf8");
const GAME = textOf("forms/no-import.js");
const CAT = fixture("cat.png");

const bytesOf = (tree: Tree) =>
  Object.entries(tree).map(([name, it]) => [name, typeof it === "string" ? utf8(it) : it] as const);
const zip = (tree: Tree) => zipSync(Object.fromEntries(bytesOf(tree)), { level: 1 });

async function open(tree: Tree) {
  const { shared, notes } = await importFiles(
    bytesOf(tree).map(([name, bytes]) => ({ name, bytes })),
  );
  return { ...projectOf(shared), notes: notes.map((note) => note.en).join("\n") };
}
const openZip = (tree: Tree) => open({ "game.zip": zip(tree) });

describe("a loose file", () => {
  test.each(readdirSync(`${FIXTURES}/forms`))("opens as it is: %s", async (name) => {
    const opened = await open({ [name]: fixture(`forms/${name}`) });
    expect(opened).toMatchObject({ entry: name, template: "blank", notes: "" });
    expect(opened.files).toEqual({ [name]: textOf(`forms/${name}`) });
  });

  test.each(["UPPER.JS", "bom.js", "crlf.js", "utf-16be.js", "utf-16le.js"])(
    "gives the same text: %s",
    async (name) => {
      const { files, entry } = await open({ [name]: fixture(`saved/${name}`) });
      expect(files).toEqual({ [entry]: GAME });
      expect(entry).toMatch(/\.js$/);
    },
  );

  test("may mix line ends, and end as DOS does", () => {
    expect(decodeText(utf8("\uFEFFñ🎮\r\nb\rc\x1a"))).toBe("ñ🎮\nb\nc");
  });

  test("in an old encoding opens, with the cause and the cure", async () => {
    const { files, notes } = await open({ "a.js": fixture("saved/windows-1252.js") });
    expect(files["a.js"]).toBe(GAME.replace(/\P{ASCII}/gu, "\uFFFD"));
    expect(notes).toMatch(/old encoding.*a\.js.*Save as.*UTF-8/);
  });

  test("gets a note when it is empty, or its package.json cannot be read", async () => {
    expect((await open({ "a.ts": "\r\n" })).notes).toMatch(/empty.*a\.ts/);
    expect((await open({ "a.ts": GAME, "package.json": '{ "main": "a.ts", }' })).notes).toMatch(
      /valid JSON/,
    );
  });

  test("comes with its assets, and its data as UTF-8", async () => {
    const data = Buffer.from('\uFEFF"ñ"', "utf16le");
    const opened = await open({ "a.js": GAME, "CAT.PNG": CAT, "a.json": data, "notes.docx": "" });
    expect(opened.assets).toEqual({ "CAT.PNG": CAT, "a.json": utf8('"ñ"') });
    expect(opened.notes).toMatch(/Left out.*notes\.docx/);
  });

  test("keeps data in an old encoding as it is, and says so", async () => {
    const data = Uint8Array.of(0x22, 0xf1, 0x22);
    const opened = await open({ "a.js": GAME, "a.json": data });
    expect(opened.assets).toEqual({ "a.json": data });
    expect(opened.notes).toMatch(/old encoding.*: a\.json\./);
  });
});

describe("a zip", () => {
  test("gives the game and says what was left out", async () => {
    const opened = await open({ "Mi juego.ZIP": fixture("zips/folder.zip") });
    expect(opened).toMatchObject({ name: "Mi juego", entry: "src/inicio.js" });
    expect(Object.keys(opened.files).sort()).toEqual(["src/Saludo.js", "src/inicio.js"]);
    expect(opened.notes).toMatch(/old encoding.*src\/Saludo\.js/);
    expect(opened.assets).toEqual({ "public/sprites/ñu.png": CAT });
    expect(opened.notes).toMatch(/own Kaplay.*kaplay\.mjs/);
    expect(opened.notes).toMatch(/README\.md/);
    expect(opened.notes).not.toMatch(/MACOSX|DS_Store/);
  });

  test.each(["zip64", "streamed"])("opens when it is %s", async (name) => {
    expect((await open({ "a.zip": fixture(`zips/${name}.zip`) })).files).toEqual({
      "main.js": GAME,
    });
  });

  test.each([
    ["dos-names", "sonidos/cañón.wav"],
    ["windows-names", "sonidos/ca±≤n.wav"],
  ])("with %s opens, and asks to check the accents", async (name, path) => {
    const { assets, notes } = await open({ "a.zip": fixture(`zips/${name}.zip`) });
    expect(Object.keys(assets)).toEqual([path]);
    expect(notes).toContain(`old encoding, not in UTF-8, so check their accents: ${path}.`);
  });

  test("does not count what it skips against the limits", async () => {
    const modules = Array.from({ length: 500 }, (_, n) => [`g/node_modules/${n}.js`, ""]);
    const big = new Uint8Array(5 * MEGABYTE);
    const skipped = { ...Object.fromEntries(modules), "g/dist/a.js": big, "g/kaplay.js": big };
    expect((await openZip({ "g/a.js": GAME, ...skipped })).files).toEqual({ "a.js": GAME });
  });

  test.each<[string, Tree, string[]]>([
    [
      "a read-me beside the folder",
      { "LEEME.txt": "", "g/a.js": GAME, "g/cat.png": CAT },
      ["LEEME.txt", "cat.png"],
    ],
    [
      "a page in www/",
      { "www/index.html": "", "www/s/cat.png": CAT, "src/a.js": GAME },
      ["s/cat.png"],
    ],
    [
      "a game among others",
      { "common.js": "", "games/one/a.js": GAME, "games/one/cat.png": CAT },
      ["cat.png"],
    ],
    [
      "code that names its folder",
      { "package.json": "{}", "src/a.js": 'kaplay(); "src/cat.png"', "src/cat.png": CAT },
      ["src/cat.png"],
    ],
  ])("puts assets where the code looks, with %s", async (_, tree, paths) => {
    expect(Object.keys((await openZip(tree)).assets)).toEqual(paths);
  });

  test("drops a build and unused declarations, and keeps imported ones", async () => {
    const built = readFileSync("node_modules/kaplay/dist/kaplay.mjs");
    const main = `import type { Gem } from "./types";\n${GAME}`;
    const tree = { "main.ts": main, "types.d.ts": "", "env.d.ts": "", "www/main.js": built };
    expect(Object.keys((await openZip(tree)).files)).toEqual(["main.ts", "types.d.ts"]);
  });

  test("says when the game was made for another engine", async () => {
    const manifest = '{ "dependencies": { "kaplay": "^4000.0.0-alpha.1" } }';
    expect((await openZip({ "a.js": GAME, "package.json": manifest })).notes).toMatch(
      /different.*4000/,
    );
  });
});

describe("the entry", () => {
  const page = (...scripts: string[]) =>
    scripts.map((it) => `<script src="${it}"></script>`).join("");

  test.each<[string, Tree]>([
    [
      "mi juego.js",
      {
        "index.html": `<!-- ${page("main.js")} -->${page("./mi%20juego.js?v=2")}`,
        "mi juego.js": GAME,
        "main.js": GAME,
      },
    ],
    ["z.js", { "package.json": '{ "main": "z.js" }', "z.js": GAME, "main.js": GAME }],
    ["game.ts", { "a.ts": GAME, "game.ts": GAME }],
    ["z.js", { "index.js": "// kaplay() is called elsewhere", "z.js": GAME }],
    ["z.js", { "context.js": GAME, "z.js": 'import "./context.js";' }],
    ["main.js", { "index.html": `<script type="module">${GAME}</script>` }],
  ])("is %s (%#)", async (entry, tree) => expect((await openZip(tree)).entry).toBe(entry));

  test("is told when there are several files", async () => {
    const { notes } = await openZip({
      "index.html": page("a.js", "b.js"),
      "a.js": "",
      "b.js": GAME,
    });
    expect(notes).toBe("The game starts in b.js.");
  });
});

test.each(["a.recreo", "A.RECREO", "a.recreo.zip", "download"])(
  "a Recreo file opens as %s",
  async (name) => {
    expect((await importFiles([{ name, bytes: encodeFile(HAND_IN) }])).shared).toEqual(HAND_IN);
  },
);

describe("a refusal names its cause", () => {
  /** Changes a field of the first entry in the zip's directory. */
  function lying(tree: Tree, fields: Record<number, number>) {
    const bytes = Buffer.from(zip(tree));
    const header = bytes.indexOf("PK\x01\x02");
    for (const [at, value] of Object.entries(fields))
      bytes.writeUInt32LE(value, header + Number(at));
    return { "a.zip": bytes };
  }
  const [CHECKSUM, SIZE] = [16, 24];
  const many = Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}.js`, ""]));
  const zeros = (megabytes: number) => new Uint8Array(megabytes * MEGABYTE);

  test.each<[string, () => Tree, RegExp]>([
    ["no files", () => ({}), /no game code/],
    ["only a picture", () => ({ "cat.png": CAT }), /no game code/],
    ["another kind of file", () => ({ "game.rar": "Rar!" }), /no game code.*game\.rar/],
    ["a picture named as code", () => ({ "a.ts": CAT }), /a\.ts.*not a text file/],
    ["UTF-16 with no mark", () => ({ "a.js": Buffer.from(GAME, "utf16le") }), /encoding.*UTF-8/],
    ["a long file", () => ({ "a.ts": "ñ".repeat(MEGABYTE / 2 + 1) }), /a\.ts.*1 MB/],
    ["too many files", () => ({ "a.zip": zip(many) }), /201 files/],
    ["a bomb", () => lying({ "a.wav": "", "a.js": "" }, { [SIZE]: 4e9 }), /25 MB/],
    ["a bomb of code", () => lying({ "a.js": "" }, { [SIZE]: 4e9 }), /a\.js.*1 MB/],
    [
      "a bomb that hides its size",
      () => lying({ "a.js": zeros(20) }, { [SIZE]: 90_000 }),
      /damaged/,
    ],
    ["a size that is too big", () => lying({ "a.js": GAME }, { [SIZE]: 5000 }), /damaged/],
    ["a wrong checksum", () => lying({ "a.js": GAME }, { [CHECKSUM]: 1 }), /damaged/],
    ["a cut zip", () => ({ "a.zip": fixture("zips/folder.zip").subarray(0, 2000) }), /incomplete/],
    ["a page named as a zip", () => ({ "a.zip": "<html>" }), /not really a zip/],
    ["a password", () => ({ "a.zip": fixture("zips/password.zip") }), /password/],
    ["another compression", () => ({ "a.zip": fixture("zips/bzip2.zip") }), /main\.js.*compressed/],
    [
      "a path that climbs",
      () => ({ "a.zip": zip({ "a.js": GAME, "g/../../b.js": "" }) }),
      /outside/,
    ],
    ["an absolute path", () => ({ "a.zip": zip({ "C:\\b.js": GAME }) }), /outside/],
    ["two files of one name", () => ({ "a.zip": zip({ "a.js": "", "./a.js": "" }) }), /Two files/],
    ["two archives", () => ({ "a.zip": zip({}), "b.recreo": "" }), /one at a time/],
  ])("for %s", async (_, tree, cause) => {
    const refusal = { name: "Refusal", message: expect.stringMatching(cause) };
    await expect(open(tree())).rejects.toThrow(expect.objectContaining(refusal));
  });
});

describe("a KAPLAYGROUND link", () => {
  const link = textOf("kaplayground.txt");
  const linkTo = (code: string) =>
    `https://play.kaplayjs.com/?code=${deflateSync(code).toString("base64")}`;

  test("opens, however its plus signs were written", () => {
    expect(link).toContain("%2B");
    const source = textOf("jumper.ts").replace(": number", "").replace("<number>", "");
    const plain = decodeURIComponent(link);
    const wrapped = link.replace(/.{72}/g, "$&\r\n> ");
    for (const form of [link, plain, plain.replaceAll("+", " "), wrapped, link.slice(8)]) {
      expect(importKaplayground(form)).toMatchObject({
        project: { entry: "main.js", files: { "main.js": source } },
        notes: [],
      });
    }
  });

  test.each(["4000.0.0-alpha.20", "master"])("says that version %s differs", (version) => {
    const { notes } = importKaplayground(link.replace("3001.0.19", version))!;
    expect(notes[0].en).toContain(`different version of the engine (${version})`);
  });

  test("says that its pictures did not come along", () => {
    const { notes } = importKaplayground(linkTo('loadSprite("bean", "/sprites/bean.png");'))!;
    expect(notes[0].en).toMatch(/pictures and sounds do not travel/);
  });

  test.each([
    ["cut", link.slice(0, 400), /damaged/],
    ["changed", link.slice(0, 400) + link.slice(404), /damaged/],
    ["too big", linkTo(" ".repeat(5 * MEGABYTE)), /1 MB/],
    ["only a name", "https://play.kaplayjs.com/?example=basicsStart", /no code/],
  ])("is refused when %s", (_, bad, cause) => expect(() => importKaplayground(bad)).toThrow(cause));

  test.each(["", "kaplay();", "https://example.org/?code=1234", "https://kaplayjs.com/docs/"])(
    "is not %j",
    (other) => expect(importKaplayground(other)).toBeNull(),
  );
});
