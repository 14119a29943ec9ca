import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { cellsOfText, textOfList } from "../../../src/formats/class-list/cells.ts";
import { readClassList } from "../../../src/formats/class-list/class-list.ts";
import { entryOf } from "../../../src/formats/entry.ts";

const read = (text: string, known?: string[]) => readClassList(cellsOfText(text), known).lines;
const namesIn = (text: string) =>
  read(text).flatMap((line) => (line.kind === "student" ? line.text : []));
const open = async (name: string, bytes: Uint8Array) =>
  namesIn(await textOfList(entryOf(name, bytes)));

const PEOPLE = [
  ["Ana María", "García López"],
  ["Íñigo", "de la Peña"],
  ["Wei", "O'Brien-Li"],
];
const PLAIN = PEOPLE.map(([given, family]) => `${given} ${family}`);
const SURNAME_FIRST = PEOPLE.map(([given, family]) => `${family}, ${given}`);
/** `G` is the given name, `F` the family name, `N` the number and `M` an address. */
const lines = (pattern: string) =>
  PEOPLE.map(([G, F], at) =>
    pattern.replace(/\b[GFNM]\b/g, (it) => ({ G, F, N: at + 1, M: `s${at}@example.org` })[it]),
  ).join("\n");

describe("names come out the same from", () => {
  test.each([
    ["a plain list", lines("G F")],
    ["empty rows, CRLF and spaces", `\uFEFF\r\n${lines("  G\u00a0 F \r\n\r")}`],
    ["numbering", lines("N. G F")],
    ["other numbering", lines("N.- G F")],
    ["a chat's code block", `\`\`\`txt\n${lines("G F")}\n\`\`\``],
    ["bullets", lines("• G F")],
    ["a title", `3º ESO B\n\n${lines("G F")}\nTotal: 3`],
    ["a title that looks like a name", `Robótica Creativa\n${lines("N) G F")}`],
    ["a header of one column", `Nombre\n${lines("G F")}`],
    ["addresses", lines("G F <M>")],
    ["a mail's addressees", lines("G F <M>").replaceAll("\n", "; ")],
    ["one typed line", PLAIN.join(", ")],
    ["two columns", lines("G\tF")],
    ["numbers, names, a class and an address", lines("N\tG\tF\t3B\tM")],
    ["a name and a role", lines("G F\tStudent")],
    ["a name and an address by commas", lines("G F,M")],
    ["Excel's note of the separator", `sep=;\nNombre;Apellidos\n${lines("G;F")}`],
    ["a title row over a header", `Alumnos;;\n;;\nN.º;NOMBRE;APELLIDOS\n${lines("N;G;F")}`],
    ["a Markdown table", `| Student | No. |\n|---|---|\n${lines("| G F | N |")}`],
    [
      "Moodle's participants",
      `Nombre,Apellido(s),"Dirección de correo",Roles\nEva,Sol,e@example.org,Profesor\n${lines('"G","F",M,Estudiante')}`,
    ],
    [
      "Moodle's table, copied",
      lines("Seleccionar 'G F'\txxG F\tM\tEstudiante\tNo hay grupos\tNunca"),
    ],
    ["Classroom's page of people", `Teachers\nEva Sol\nStudents\n3 students\n${lines("G F")}`],
    [
      "Teams' attendance report",
      `1. Summary\nMeeting title\tCoding\nAttended participants\t4\n\n2. Participants\nName\tFirst Join\tEmail\tRole\nEva Sol\t9:00\te@example.org\tOrganizer\n${lines("G F\t9:01\tM\tAttendee")}\n\n3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\n${lines("G F\t9:01\tM\tAttendee")}`,
    ],
    ["letters and tick boxes", lines("☐ G F").replace("☐", "a)")],
    ["a numbered list that lost its first number", lines("N. G F").slice(3)],
    ["a title of one word", `Ciencias\n\n${lines("G F")}`],
    ["titles with figures", `IES Sol\nEducación Plástica 3º B\n${lines("G F")}\nImpreso el 3/4/26`],
    ["a class after each name", lines("G F 3º B")],
    ["a mark after each name", lines("G F - N,5")],
    ["a class after one name", lines("G F").replace("Peña", "Peña 3ºB")],
    ["a first student with no address", lines("G F\tM").replace(/\t.*/, "")],
    ["a typed line that ends in “y”", `${PLAIN[0]}, ${PLAIN[1]} y ${PLAIN[2]}`],
    ["user names and a group's letter", lines("user\tG F\tB")],
    ["school numbers and a town", lines("N;G F;#N;Lugo").replaceAll("#", "100")],
    ["verdicts", lines("G\tF\tAprobado")],
    ["marks with a decimal comma in a CSV", `Nombre,Nota\n${lines("G F,8,5")}`],
    ["a form's answers", `Marca temporal,¿Quién eres?\n${lines("1/2/2026,G F")}`],
    ["a header in Catalan", `Nom;Cognoms\n${lines("G;F")}`],
    ["Moodle's initials", `Nombre\tRoles\n${lines("G F\tEstudiante").replace("Ana", "AGAna")}`],
    ["Teams' initials", `AG\n${lines("G F").replace("\nWei", "\nWO\nWei")}`],
    ["Classroom's buttons", `Alumnos\nAcciones\nOrdenar por nombre\n${lines("G F")}`],
    ["a name repeated surname first", `${lines("G F")}\n${SURNAME_FIRST[0]}`],
    ["tables side by side", `N.º;Nombre;;N.º;Nombre\n1;${PLAIN[0]};;3;${PLAIN[2]}\n2;${PLAIN[1]}`],
    ["a stray quotation mark", `"${lines("G F")}`],
  ])("%s", (_, text) => expect(namesIn(text)).toEqual(PLAIN));

  test.each([
    ["surname first", lines("F, G")],
    ["surname first, numbered", lines("N F, G")],
    ["surname first, under a header", `Apellidos, Nombre\n${lines("F, G")}`],
    ["surname first, under one heading", `Alumno/a\n${lines("F, G")}`],
    ["surname first, in quotes", `Alumno/a,Unidad\n${lines('"F, G",3B')}`],
    ["a mail's addressees", lines('"F, G" <M>').replaceAll("\n", ", ")],
    ["Canvas' marks", `Student,ID\n  Points Possible,\n${lines('"F, G",N')}`],
    ["surname first, by semicolons", lines("N;F, G;Aprobado")],
    ["surname first, with no quotes in a CSV", `Nombre completo,Correo\n${lines("F, G,M")}`],
    [
      "Classroom's marks",
      `Last Name,First Name,Email Address,Task 1\nDate,,,1-Feb\nPoints,,,10\n${lines("F,G,M,7")}\nClass average,,,7`,
    ],
  ])("%s", (_, text) => expect(namesIn(text)).toEqual(SURNAME_FIRST));
});

test.each([
  [
    "two surname columns",
    "Primer apellido;Segundo apellido;Nombre\nGarcía;López;Ana\nLi;;Wei",
    ["García López, Ana", "Li, Wei"],
  ],
  [
    "commas in some names only",
    "Ana García\nPérez, Luis\nEva Ruiz",
    ["Ana García", "Pérez, Luis", "Eva Ruiz"],
  ],
  ["one student", "García López, Ana", ["García López, Ana"]],
  ["first names only", "Ana\nLuis\nمحمد", ["Ana", "Luis", "محمد"]],
  ["teams", "Clase de tecnología\nGrupo 1\nGrupo 2", ["Grupo 1", "Grupo 2"]],
  [
    "two students of one name",
    "Ana Gil;a@example.org\nAna Gil;b@example.org",
    ["Ana Gil", "Ana Gil (b@example.org)"],
  ],
  ["a name typed twice", "Ana Gil\nLuis Paz\nANA GIL", ["Ana Gil", "Luis Paz"]],
  [
    "surnames that are also words of a list",
    "Nombre;Apellidos\nAna;Pastor\nJo;List\nLuis;Tutor",
    ["Ana Pastor", "Jo List", "Luis Tutor"],
  ],
  ["a surname that is a word of lists", "Ana Gil\nJo List\nClass Average", ["Ana Gil", "Jo List"]],
  ["numbered teams", "Equipo Rojo 1\nEquipo Rojo 2", ["Equipo Rojo 1", "Equipo Rojo 2"]],
  [
    "one name in two classes",
    "Ana Gil 3A\nLuis Paz 3A\nAna Gil 3B",
    ["Ana Gil", "Luis Paz", "Ana Gil (3B)"],
  ],
  [
    "numbered columns side by side",
    "1\tAna Gil\t3\tEva Sol\n2\tLuis Paz\t4\tJo Li",
    ["Ana Gil", "Luis Paz", "Eva Sol", "Jo Li"],
  ],
  ["garbled accents", "Ana Gil\nLuis PÃ©rez\nJOÃO LUZ", ["Ana Gil", "JOÃO LUZ"]],
  ["markup and formulas", "<b>Ana</b>\n=Luis", ["<b>Ana</b>", "=Luis"]],
  ["addresses alone", "a@example.org\nb@example.org", []],
])("a list with %s", (_, text, names) => expect(namesIn(text)).toEqual(names));

test("columns of words with no header are asked about, and the answer is followed", () => {
  const cells = cellsOfText("Ana\tGil\tLugo\nLuis\tPaz\tVigo");
  expect(readClassList(cells).choices.map(({ sample }) => sample)).toEqual(["Luis", "Paz", "Vigo"]);
  expect(readClassList(cells, [], [0, 1]).lines.map(({ text }) => text)).toEqual([
    "Ana Gil",
    "Luis Paz",
  ]);
  for (const clear of [lines("F, G"), lines("N;G F;M"), `Nombre;Apellidos\n${lines("G;F")}`])
    expect(readClassList(cellsOfText(clear)).choices).toEqual([]);
});

test("every line that is left out says why, and the rest is kept", () => {
  const list = "Name;Role;Group\nEva Sol;Teacher;\nAna Gil;;A\nMu\uFFFDoz;;B\nAna Gil;;A\n42;;";
  expect(read(list).map(({ kind, group }) => group ?? kind)).toEqual([
    "other",
    "staff",
    "A",
    "damaged",
    "A",
    "other",
  ]);
});

test("a student who is on the list already is not doubted when it is edited", () => {
  const known = ["R2 D2", "García, Ana", "Luis Paz"];
  expect(read(known.join("\n"), known)).toMatchObject(
    known.map((text) => ({ kind: "student", text })),
  );
});

test.each([
  ["500 students", Array.from({ length: 501 }, (_, n) => `Student ${n}`).join("\n")],
  ["500 students", "x\n".repeat(900_000)],
  ["2 MB", "x".repeat(3_000_000)],
])("a list past %s is refused", (limit, text) => expect(() => read(text)).toThrow(limit));

describe("a file", () => {
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, strToU8(it)])));

  test("in UTF-16, as Teams saves it", async () => {
    expect(await open("a.csv", Buffer.from(`\uFEFF${lines("G F")}`, "utf16le"))).toEqual(PLAIN);
  });

  test("of Excel", async () => {
    const strings = ["Apellidos", "Nombre", "O&apos;Brien", "<r><t>We</t></r><r><t>i</t></r>"];
    const shared = (at: string, index: number) => `<c r="${at}" t="s"><v>${index}</v></c>`;
    const book = zip({
      "xl/sharedStrings.xml": strings.map((it) => `<si>${it}</si>`).join(""),
      "xl/worksheets/sheet1.xml": `<cols/><row r="1">${shared("B1", 0)}${shared("D1", 1)}</row><row r="2"/>
        <row r="3"><c r="A3"><v>1</v></c>${shared("B3", 2)}<c r="C3"/>${shared("D3", 3)}</row>
        <row r="4"><c r="D4" t="inlineStr"><is><t>&#205;ñigo</t></is></c></row>`,
    });
    expect(await open("a.xlsx", book)).toEqual(["O'Brien, Wei", "Íñigo"]);
  });

  test("of LibreOffice", async () => {
    const cell = (text: string) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
    const rest = '<table:table-cell table:number-columns-repeated="16000"/>';
    const rows = PEOPLE.map(
      (it) => `<table:table-row>${it.map(cell).join("")}${rest}</table:table-row>`,
    );
    const book = zip({ "content.xml": `<table:table a="">${rows.join("")}</table:table>` });
    expect(await open("a.ods", book)).toEqual(PLAIN);
  });

  test.each([
    ["a.pdf", strToU8("%PDF-1.4")],
    ["a.docx", zip({ "word/document.xml": "" })],
    ["a.xls", strToU8("<html><table>")],
    ["a.png", new Uint8Array(99).fill(1)],
  ])("%s is named, with what to do", async (name, bytes) => {
    await expect(open(name, bytes)).rejects.toThrow(new RegExp(`${name}.*paste`));
  });
});
