import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { exercisesOf } from "../../../../src/catalog/exercises.ts";
import { handInOf } from "../../../../src/features/hand-in/hand-in.ts";
import {
  openSource,
  sourcesInFile,
  sourcesInText,
  type Source,
} from "../../../../src/features/review/intake/sources.ts";
import {
  isPending,
  overall,
  plainName,
  rowOf,
  sortRows,
  stepStates,
} from "../../../../src/features/review/rows.ts";
import { encodeFile } from "../../../../src/formats/file/file.ts";
import { encodeLink, type Shared } from "../../../../src/formats/link/link.ts";
import type { Progress } from "../../../../src/project/progress.ts";
import { starterProject } from "../../../../src/project/project.ts";

const project = starterProject("block-breaker", "kaplay();\n");
const passed = { entry: project.entry, files: project.files };
const SOURCE = { origin: "", link: "" };

const handIn = (student: string, progress: Progress = {}): Shared => ({
  kind: "hand-in",
  handIn: { student, project, progress },
});
const linkOf = async (student: string) =>
  `https://example.org/#${await encodeLink(handIn(student))}`;

/** Each source's origin, and its student or the reason that it is refused. */
function opened(sources: Source[]) {
  const tell = (source: Source) =>
    openSource(source).then(
      (shared) => shared.kind === "hand-in" && shared.handIn.student,
      (error) => error.message,
    );
  return Promise.all(sources.map(async (source) => [source.origin, await tell(source)]));
}

test("a hand-in has passes, answers and figures, and no hints", () => {
  const figures = [{ label: "20", metric: "score", games: 2, mean: 1, low: 0, high: 2 }];
  const made = handInOf(" Ana ", project, {
    "max-angle": { steps: [{ passed, hints: 2 }, { answer: " Sí\n" }], figures },
    capsule: { steps: [{ hints: 1, answer: "  " }] },
  });
  expect(made.student).toBe("Ana");
  expect(made.progress).toStrictEqual({
    "max-angle": { steps: [{ passed }, { answer: "Sí" }], figures },
  });
});

describe("sources", () => {
  test("a link is known by the words before it, even when it is damaged", async () => {
    const text = `"Pérez, Ana";${await linkOf("Ana")}\n[9:02] Luis: ${(await linkOf("Luis")).slice(0, -5)}`;
    expect(await opened(sourcesInText(text))).toEqual([
      ["Pérez Ana", "Ana"],
      ["[9:02] Luis:", expect.stringContaining("damaged")],
    ]);
  });

  test("a link that two students sent names neither", async () => {
    const link = await linkOf("Ana");
    expect(await opened(sourcesInText(`Luis ${link}\nAna ${link}`))).toEqual([["", "Ana"]]);
  });

  test("a platform's zip gives its files, its links and its damaged files", async () => {
    const sheet = zipSync({
      "xl/sharedStrings.xml": strToU8(`<si><t>${await linkOf("Eva")}</t></si>`),
    });
    const zip = zipSync({
      "ana/work.recreo": encodeFile(handIn("Ana")),
      "luis/onlinetext.html": strToU8(`<p><a href="${await linkOf("Luis")}">mine</a></p>`),
      "marta/work.recreo": encodeFile(handIn("Marta")).slice(0, 90),
      "pau/work.recreo": new Uint8Array(),
      "__MACOSX/ana/._work.recreo": strToU8("litter"),
      "notes.txt": strToU8("Nothing."),
      "form.xlsx": sheet,
    });
    expect(await opened(await sourcesInFile("class.zip", zip))).toEqual([
      ["ana/work.recreo", "Ana"],
      ["luis/onlinetext.html", "Luis"],
      ["marta/work.recreo", expect.stringContaining("damaged")],
      ["pau/work.recreo", expect.stringContaining("empty")],
      ["form.xlsx", "Eva"],
    ]);
  });

  test("a saved mail gives the link in its encoded body, and its attachment", async () => {
    const encoded = (bytes: Uint8Array) =>
      Buffer.from(bytes)
        .toString("base64")
        .match(/.{1,76}/g)!;
    const mail = [
      ...['Content-Type: multipart/mixed; boundary="b"', "", "--b"],
      ...["Content-Type: text/plain", "Content-Transfer-Encoding: base64", ""],
      ...encoded(strToU8(await linkOf("Ana"))),
      ...["--b", "Content-Transfer-Encoding: base64", "Content-Disposition: attachment;"],
      ...[' filename="luis.recreo"', "", ...encoded(encodeFile(handIn("Luis"))), "", "--b--"],
    ].join("\r\n");
    expect(await opened(await sourcesInFile("mail.eml", strToU8(mail)))).toEqual([
      ["mail.eml", "Ana"],
      ["luis.recreo", "Luis"],
    ]);
  });

  test.each([
    ["essay.txt", strToU8("No link.")],
    ["other.zip", zipSync({ "a.txt": strToU8("a") })],
    ["photo.png", Uint8Array.from({ length: 999 }, (_, at) => at * 37)],
  ])("%s is not passed over in silence", async (name, bytes) => {
    expect(await opened(await sourcesInFile(name, bytes))).toEqual([
      [name, "This file holds no hand-in and no Recreo link."],
    ]);
  });
});

describe("rows", () => {
  const [maxAngle] = exercisesOf("block-breaker");

  test("a claimed pass counts for nothing until it is checked", () => {
    const progress = {
      "max-angle": { steps: [{}, { passed }, { passed }] },
      "gem-kinds": { steps: [{ passed }] },
    };
    const row = rowOf(1, SOURCE, handIn("Ana", progress));
    expect(row.claims).toEqual([{ exercise: "max-angle", step: 1 }]);
    expect(stepStates(row, maxAngle)).toEqual(["absent", "checking"]);
    expect(isPending({ ...row, trial: { kind: "runs" } })).toBe(true);
  });

  test.each([
    [["pass", "pass"], "pass"],
    [["pass", "absent"], "partial"],
    [["pass", "error", "fail"], "fail"],
    [["fail", "checking"], "checking"],
    [["absent", "absent"], "absent"],
  ] as const)("%j comes to %s", (states, expected) => {
    expect(overall([...states])).toBe(expected);
  });

  test.each([
    ["  Ana\n\tMaría ", "Ana María"],
    ["\u202eAna\u2067", "Ana"],
    ["\u200b\u200d", ""],
    ["ليلى", "ليلى"],
    ["😀".repeat(500), `${"😀".repeat(80)}…`],
  ])("the name %#", (name, plain) => {
    expect(plainName(name)).toBe(plain);
  });

  test("names sort as the language does, and the nameless go last", () => {
    const rows = ["", "Óscar", "Ñu", "grupo 10", "Nuria", "Grupo 9"].map((name, id) =>
      rowOf(id, SOURCE, handIn(name)),
    );
    const sorted = ["Grupo 9", "grupo 10", "Nuria", "Ñu", "Óscar"];
    expect(sortRows(rows, "ascending", "es").map(({ name }) => name)).toEqual([...sorted, ""]);
    expect(sortRows(rows, "descending", "es").map(({ name }) => name)).toEqual([
      ...sorted.toReversed(),
      "",
    ]);
  });
});
