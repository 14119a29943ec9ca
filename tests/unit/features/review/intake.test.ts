import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { sourcesInFiles } from "../../../../src/features/review/intake/search.ts";
import {
  openSource,
  sourcesInText,
  type Source,
} from "../../../../src/features/review/intake/sources.ts";
import { originOf } from "../../../../src/features/review/rows.ts";
import { encodeFile } from "../../../../src/formats/file/file.ts";
import { encodeLink, type Shared } from "../../../../src/formats/link/link.ts";
import { MEGABYTE } from "../../../../src/project/limits.ts";
import { starterProject } from "../../../../src/project/project.ts";
import { HAND_IN, noise } from "../../support/shared.ts";
import { entriesOf, inFolder, zipDeclaring, zipOf, type Tree } from "../../support/trees.ts";

const handIn = (student: string): Shared => ({
  kind: "hand-in",
  handIn: { student, project: starterProject("block-breaker", "kaplay();\n"), progress: {} },
});
const linkOf = async (student: string) =>
  `https://example.org/#${await encodeLink(handIn(student))}`;
const fileOf = (student: string) => encodeFile(handIn(student));
const [ANA, LUIS] = await Promise.all(["Ana", "Luis"].map(linkOf));
const says = (pattern: RegExp) => expect.stringMatching(pattern);

/** Each source's origin, and its student or the reason that it is refused. */
function opened(sources: Source[]) {
  const tell = (source: Source) =>
    openSource(source).then(
      (shared) => shared.kind === "hand-in" && shared.handIn.student,
      (error) => error.message,
    );
  return Promise.all(sources.map(async (source) => [originOf(source), await tell(source)]));
}
const dropped = async (tree: Tree) => opened((await sourcesInFiles(entriesOf(tree))).sources);

const base64 = (bytes: Uint8Array | string) =>
  Buffer.from(bytes).toString("base64").replace(/.{76}/g, "$&\r\n");

function mail(from: string, body: string, attachments: Tree = {}) {
  const parts = Object.entries(attachments).flatMap(([name, bytes]) => [
    ...["--b", `Content-Disposition: attachment; filename*=UTF-8''${encodeURIComponent(name)}`],
    ...["Content-Type: application/octet-stream", "Content-Transfer-Encoding: base64"],
    ...["", base64(bytes)],
  ]);
  return [
    ...[`From: ${from}`, 'Content-Type: multipart/mixed; boundary="b"', "", "--b"],
    ...["Content-Type: text/plain", "Content-Transfer-Encoding: base64", "", base64(body)],
    ...[...parts, "--b--", ""],
  ].join("\r\n");
}

describe("pasted text", () => {
  test("names a link by the words before it, even when it is damaged", async () => {
    const text = `"Pérez, Ana";${ANA}\n[9:02] Luis: ${LUIS.slice(0, -5)}`;
    expect(await opened(sourcesInText(text))).toEqual([
      ["Pérez Ana", "Ana"],
      ["[9:02] Luis:", says(/damaged/)],
    ]);
  });

  test.each([
    ["in a later cell", `"${ANA}";Ana Pérez\n${LUIS}\tLuis`],
    ["in HTML", `<td><b>Ana</b> Pérez</td><td>${ANA}</td>\n<p>Luis<br>${LUIS}</p>`],
  ])("finds a name %s", async (_, text) => {
    expect(sourcesInText(text).map(originOf)).toEqual(["Ana Pérez", "Luis"]);
  });

  test("names neither of two students who sent the same link", async () => {
    expect(await opened(sourcesInText(`Luis ${ANA}\nAna ${ANA}`))).toEqual([["", "Ana"]]);
  });

  test("may be a mail that is wrapped and quoted with bars", async () => {
    const text = `| Hola:\n| ${ANA.replace(/.{40}/g, "$&\n| ")}\n| Gracias`;
    expect(await opened(sourcesInText(text))).toEqual([["", "Ana"]]);
  });
});

describe("a class", () => {
  const CLASS: Tree = {
    "ana/work.recreo": fileOf("Ana"),
    "luis/onlinetext.html": `<p><a href="${LUIS}">mine</a></p>`,
    "marta/work.recreo": fileOf("Marta").slice(0, 90),
    "pau/work.recreo": "",
    "eva/tarea.pdf": "%PDF-1.7",
    "iker/IMG_0001.HEIC": noise(99),
    "iker/foto.jpg": noise(99),
    "noa/work.zip": zipOf({ "work.recreo": fileOf("Noa") }),
    "omar/juego.zip": zipOf({ "package.json": "{}", "src/main.ts": "", "public/a.png": "" }),
    ...inFolder("rosa", { "main.js": "kaplay();", "cat.png": noise(9), "memoria.pdf": "%PDF" }),
    ...inFolder("sara/work", unzipSync(encodeFile(HAND_IN))),
    "teo/work.rar": "Rar!",
    "uma/copia.json": '{"format":"recreo-backup"}',
    "vera/work.txt": fileOf("Vera"),
    "__MACOSX/ana/._work.recreo": "litter",
    "ana/.DS_Store": "litter",
    "notes.txt": "Nothing.",
  };
  const ROWS = [
    ["ana/work.recreo", "Ana"],
    ["luis/onlinetext.html", "Luis"],
    ["marta/work.recreo", says(/damaged/)],
    ["pau/work.recreo", says(/empty/)],
    ["eva/tarea.pdf", says(/a PDF, not a hand-in/)],
    ["iker/IMG_0001.HEIC", says(/a picture, not a hand-in/)],
    ["iker/foto.jpg", says(/a picture, not a hand-in/)],
    ["noa/work.zip/work.recreo", "Noa"],
    ["omar/juego.zip", says(/a game's code, not a hand-in/)],
    ["rosa", says(/a game's code, not a hand-in/)],
    ["rosa/memoria.pdf", says(/a PDF/)],
    ["sara/work/recreo.json", "<b>Grupo 3</b>"],
    ["teo/work.rar", says(/Unpack it/)],
    ["uma/copia.json", says(/a backup, not a hand-in/)],
    ["vera/work.txt", "Vera"],
    ["notes.txt", "This file holds no hand-in and no Recreo link."],
  ];

  test.each<[string, Tree]>([
    ["3B.zip", { "3B.zip": zipOf(CLASS) }],
    ["3B", inFolder("3B", CLASS)],
  ])("in %s leaves no student out", async (outer, tree) => {
    expect(await dropped(tree)).toEqual(ROWS.map(([path, what]) => [`${outer}/${path}`, what]));
  });

  test("with no folders keeps each student's file apart", async () => {
    const tree = { "ana.recreo": fileOf("Ana"), "eva.js": "kaplay();", "iker.png": noise(9) };
    expect(await dropped({ "3B.zip": zipOf(tree) })).toEqual([
      ["3B.zip/ana.recreo", "Ana"],
      ["3B.zip/eva.js", says(/code/)],
      ["3B.zip/iker.png", says(/picture/)],
    ]);
  });

  test("keeps the whole of a platform's long path", async () => {
    const path = `${"María de los Ángeles ".repeat(4)}_1234567_assignsubmission_file/tarea.pdf`;
    expect((await dropped({ "a.zip": zipOf({ [path]: "%PDF" }) }))[0][0]).toBe(`a.zip/${path}`);
  });
});

test.each<[string, string | Uint8Array, unknown]>([
  ["form.xlsx", zipOf({ "xl/sharedStrings.xml": `<si><t>${ANA}</t></si>`, "a.png": "" }), "Ana"],
  [
    "runs.docx",
    zipOf({ "word/document.xml": ANA.replace(/.{30}/g, '$&</w:t></w:r><w:r w:a="b"><w:t>') }),
    "Ana",
  ],
  ["link.pdf", `%PDF-1.7\n<< /URI (${ANA}) >>`, "Ana"],
  ["wide.csv", Buffer.from(`\uFEFF${ANA}`, "utf16le"), "Ana"],
  ["unmarked.csv", Buffer.from(ANA, "utf16le"), says(/encoding.*UTF-8/)],
  ["essay.docx", zipOf({ "word/document.xml": "<a/>" }), says(/holds no hand-in/)],
  ["empty.zip", zipOf({}), says(/holds no hand-in/)],
  ["empty.txt", "", says(/empty/)],
  ["mail.msg", noise(99), says(/Outlook.*\.eml/)],
])("%s gives one row", async (name, content, expected) => {
  expect(await dropped({ [name]: content })).toEqual([[name, expected]]);
});

test("a sheet in an old encoding is read, and reported", async () => {
  const found = await sourcesInFiles(entriesOf({ "a.csv": Buffer.from(`Peña;${ANA}`, "latin1") }));
  expect(await opened(found.sources)).toEqual([["Pe\uFFFDa · a.csv", "Ana"]]);
  expect(found.oldTexts).toEqual(["a.csv"]);
});

describe("a saved mail", () => {
  test.each([
    ["=?UTF-8?B?QmVnb8OxYSBQw6lyZXo=?= <b@example.org>", "Begoña Pérez"],
    ["=?iso-8859-1?Q?Bego=F1a_P=E9rez?= <b@example.org>", "Begoña Pérez"],
    ['"Pérez, Begoña" <b@example.org>', "Pérez, Begoña"],
    ["b@example.org", "b@example.org"],
  ])("from %s shows its sender", async (from, sender) => {
    expect(await dropped({ "a.eml": mail(from, ANA, { "Peña.recreo": fileOf("Luis") }) })).toEqual([
      [`${sender} · a.eml`, "Ana"],
      [`${sender} · a.eml/Peña.recreo`, "Luis"],
    ]);
  });

  const plain = mail("Eva <e@example.org>", ANA);
  test.each([
    ["with a byte-order mark", `\uFEFF${plain}`],
    ["as UTF-16", Buffer.from(`\uFEFF${plain}`, "utf16le")],
    ["with CR alone", plain.replaceAll("\r\n", "\r")],
    ["with no MIME headers", `From: Eva <e@example.org>\n\n${ANA}`],
  ])("is read %s", async (_, saved) => {
    expect(await dropped({ "a.eml": saved })).toEqual([["Eva · a.eml", "Ana"]]);
  });

  test("with no hand-in is listed under its sender", async () => {
    const tree = {
      "a.eml": mail("Eva <e@example.org>", "Ahí va", { "tarea.pdf": "%PDF" }),
      "b.txt": mail("Iker <i@example.org>", "Se me olvidó"),
    };
    expect(await dropped(tree)).toEqual([
      ["Eva · a.eml/tarea.pdf", says(/a PDF/)],
      ["Iker · b.txt", says(/holds no hand-in/)],
    ]);
  });

  test("that is forwarded, or in a mailbox, keeps its own sender", async () => {
    const [ana, luis] = [mail("A <a@example.org>", ANA), mail("L <l@example.org>", LUIS)];
    const box = [ana, luis].map((it) => `From x@example.org Mon Jan  5 09:00:00 2026\n${it}\n`);
    const tree = {
      "a.eml": mail("T <t@example.org>", "", { "b.eml": ana }),
      "c.mbox": box.join(""),
    };
    expect(await dropped(tree)).toEqual([
      ["A · a.eml/b.eml", "Ana"],
      ["A · c.mbox/1.eml", "Ana"],
      ["L · c.mbox/2.eml", "Luis"],
    ]);
  });
});

describe("what is past a limit is refused unread, and the others' work is kept", () => {
  const OTHERS = { "ana.recreo": fileOf("Ana"), "luis.txt": LUIS };
  const bomb = (name: string, megabytes: number) =>
    zipDeclaring({ [name]: "" }, { [name]: megabytes * MEGABYTE });
  const TOO_MUCH = says(/at most 10 MB of text from each file/);

  async function refusals(zip: Uint8Array) {
    const rows = await dropped({ "3B.zip": zip });
    expect(rows.slice(-2).map(([, student]) => student)).toEqual(["Ana", "Luis"]);
    return rows.slice(0, -2).map(([, reason]) => reason);
  }

  test.each(["txt", "zip", "recreo", "eml", "xlsx"])("entries named .%s", async (extension) => {
    const sizes = Object.fromEntries(
      [249, ...Array(8).fill(29)].map((size, n) => [`big${n}.${extension}`, size * MEGABYTE]),
    );
    const big = Object.fromEntries(Object.keys(sizes).map((name) => [name, ""]));
    expect(await refusals(zipDeclaring({ ...big, ...OTHERS }, sizes))).toEqual(
      Array(9).fill(TOO_MUCH),
    );
  });

  test.each<[string, Tree]>([
    ["a zip", { "a.zip": bomb("a.txt", 249) }],
    ["a spreadsheet", { "a.xlsx": bomb("xl/sharedStrings.xml", 29) }],
    ["a Recreo file", { "a.recreo": bomb("recreo.json", 49) }],
    ["a mail", { "a.eml": mail("a@example.org", "", { "a.zip": bomb("a.txt", 249) }) }],
  ])("text inside %s", async (_, tree) => {
    expect(await refusals(zipOf({ ...tree, ...OTHERS }))).toEqual([TOO_MUCH]);
  });

  test("texts that are too much together", async () => {
    const texts = Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.txt`, "a".repeat(8e6 + n)]));
    expect(await refusals(zipOf({ ...texts, ...OTHERS }))).toEqual([
      ...Array(3).fill(says(/holds no hand-in/)),
      says(/at most 30 MB of text at one time/),
    ]);
  });

  test("an entry that hides its size", async () => {
    const zip = zipDeclaring({ "a.txt": new Uint8Array(2e7), ...OTHERS }, { "a.txt": 2e5 });
    expect(await refusals(zip)).toEqual([says(/damaged/)]);
  });

  const many = (count: number, write: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => write(n));

  test.each<[string, () => Tree, RegExp]>([
    [
      "zips in zips",
      () => ({ "a.zip": zipOf({ "b.zip": zipOf({ "c.zip": zipOf({}) }) }) }),
      /3 zips/,
    ],
    ["links", () => ({ "a.txt": many(2001, (n) => `#RecreoV1${n}`).join("\n") }), /2001 links/],
    [
      "files",
      () => ({ "a.zip": zipOf(Object.fromEntries(many(5000, String).map((n) => [n, ""]))) }),
      /5,000 files/,
    ],
    [
      "lines of a mail",
      () => ({ "a.eml": mail("a@example.org", "") + "\n".repeat(6e5) }),
      /too long/,
    ],
  ])("too many %s", async (_, tree, limit) => {
    expect(await refusals(zipOf({ ...tree(), ...OTHERS }))).toEqual([says(limit)]);
  });

  test("files on the disk", async () => {
    const read = () => Promise.reject(new Error("It was read"));
    const starts = {
      "a.zip": zipOf({}),
      "b.eml": mail("a@example.org", ""),
      "c.csv": "a",
      "d.mp4": "",
    };
    const huge = entriesOf(starts).map((entry) => ({ ...entry, size: 3e9, read }));
    expect(await opened((await sourcesInFiles(huge)).sources)).toEqual([
      ["a.zip", says(/at most 250 MB/)],
      ["b.eml", says(/at most 40 MB/)],
      ["c.csv", TOO_MUCH],
      ["d.mp4", says(/a recording/)],
    ]);
  });

  test("a paste", () => {
    expect(() => sourcesInText("a".repeat(10 * MEGABYTE + 1))).toThrow(/10 MB/);
  });
});
