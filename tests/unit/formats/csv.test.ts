import { expect, test } from "vitest";
import { toCsv } from "../../../src/formats/csv.ts";

const ENGLISH = { language: "en", timeZone: "Europe/London" };
const SPAIN = { language: "es-ES", timeZone: "Europe/Madrid" };

test("cells are quoted where any spreadsheet would cut them, and numbers stay numbers", () => {
  const rows = [
    ["Ñu", -1.5, 1234567, null, NaN],
    ['dijo "sí"\nno', "a;=1", "b,=2", ""],
  ];
  expect(toCsv(rows, ENGLISH)).toBe(
    '\uFEFFÑu,-1.5,1234567,,\r\n"dijo ""sí""\nno","a;=1","b,=2",\r\n',
  );
  expect(toCsv(rows, SPAIN)).toBe(
    '\uFEFFÑu;-1,5;1234567;;\r\n"dijo ""sí""\nno";"a;=1";"b,=2";\r\n',
  );
});

test.each([
  ["es", "Europe/Madrid", "1,5;2"],
  ["es", "America/Mexico_City", "1.5,2"],
  ["es-419", "America/Mexico_City", "1.5,2"],
  ["es-419", "America/Los_Angeles", "1.5,2"],
  ["es-419", "America/Bogota", "1,5;2"],
  ["es-419", "America/Buenos_Aires", "1,5;2"],
  ["es-419", "America/Argentina/Salta", "1,5;2"],
  ["es-419", "America/Santiago", "1,5;2"],
  ["es-419", "America/Lima", "1.5;2"],
  ["es-419", "UTC", "1.5;2"],
  ["es-MX", "America/Bogota", "1.5,2"],
  ["es-US", "UTC", "1.5,2"],
  ["es-AR", "UTC", "1,5;2"],
  ["es-GT", "UTC", "1.5;2"],
  ["en-US", "America/Bogota", "1.5,2"],
  ["ca", "Europe/Madrid", "1,5;2"],
  ["pt-BR", "America/Sao_Paulo", "1,5;2"],
])("%s in %s writes %s", (language, timeZone, line) => {
  expect(toCsv([[1.5, 2]], { language, timeZone })).toBe(`\uFEFF${line}\r\n`);
});

test.each([
  ...["=1+1", "+1", "-1+1", "@SUM(A1)", " =1+1", "＝1", "2/3", "007", "12:30"],
  ...["3/4/2026", "2026-01-02", "1.10", "50%", "(5)", "12345678901234567890"],
])("%j stays text", (text) => expect(toCsv([[text]], ENGLISH)).toBe(`\uFEFF'${text}\r\n`));

test.each(["17", "Julio 2", "3B", "MAX_ANGLE = 20", "Con 60°", ""])("%j is left as it is", (text) =>
  expect(toCsv([[text]], ENGLISH)).toBe(`\uFEFF${text}\r\n`),
);
