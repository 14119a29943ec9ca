import { describe, expect, test } from "vitest";
import { averageOf, numberOf } from "../../../../src/features/gradebook/marks.ts";
import { createMatcher } from "../../../../src/features/gradebook/names.ts";
import { mergeLists } from "../../../../src/features/gradebook/students.ts";

describe("a typed name", () => {
  const LIST = [
    ...["García López, Ana María", "Muñoz de la Peña, Íñigo", "O'Brien-Li, Wei", "Łukasz Weiß"],
    ...["Pérez Ruiz, José", "Ruiz Pérez, José", "Sanz Gil, Lucía", "Sanz Vidal, Lucía"],
    ...["Daniel Roca", "Daniela Roca", "Eva Paz", "Eva Paz (2)", "Grupo 1", "Grupo 12", "ليلى حسن"],
  ];
  const { match, namedIn } = createMatcher(LIST.map((name) => ({ name })));

  test.each([
    ["ana maria garcia lopez", 0],
    ["  GARCÍA  LÓPEZ ANA MARÍA ".normalize("NFD"), 0],
    ["Ana Mª García", 0],
    ["Ana García", 0],
    ["Ana García 3ºB", 0],
    ["17. Ana García (2 ESO A)", 0],
    ["inigo munoz pena", 1],
    ["Wei OBrien Li", 2],
    ["lukasz weiss", 3],
    ["José Pérez Ruiz", 4],
    ["Jose Ruiz Perez", 5],
    ["Lucia Sanz Gil", 6],
    ["daniel roca", 8],
    ["grupo 1", 12],
    ["حسن ليلى", 14],
  ])("%s finds its student", (typed, at) => expect(match(typed).student?.name).toBe(LIST[at]));

  test.each([
    ["Ana", [0]],
    ["Ana María", [0]],
    ["García López", [0]],
    ["Ana G.", [0]],
    ["Ana Garcai", [0]],
    ["anagarcia", [0]],
    ["Ana García Torres", [0]],
    ["Lucía Sanz", [6, 7]],
    ["José Pérez", [4, 5]],
    ["Dani Roca", [8, 9]],
    ["Eva Paz", [10, 11]],
    ["Daniel Roca y Ana García", [0, 8, 9]],
    ["Grupo 2", []],
    ["Pedro García", []],
    ["🎮", []],
  ])("%s is asked about", (typed, suggested) => {
    const { student, candidates } = match(typed);
    expect([student, candidates.map(({ name }) => LIST.indexOf(name))]).toEqual([
      undefined,
      suggested,
    ]);
  });

  test("is found in a platform's folder name", () => {
    const folder = "3B.zip/Lucia Sanz Vidal_4711_assignsubmission_file/juego.recreo";
    expect(namedIn(folder)).toEqual([{ name: LIST[7] }]);
  });
});

test.each([
  ["8,5", 8.5],
  [" 8.5 ", 8.5],
  ["8'75", 8.75],
  ["0", 0],
  ["", undefined],
  ["Notable", undefined],
  ["8,5,1", undefined],
  ["1e3", undefined],
])("the mark %j is the number %j", (mark, number) => expect(numberOf(mark)).toBe(number));

test("an average counts a zero, and leaves out words and blanks", () => {
  expect([averageOf(["8,5", "0", "7", "NP", ""]), averageOf(["NP"])]).toEqual([5.17, undefined]);
});

test("a list that two tabs edit keeps the changes of both", () => {
  expect(mergeLists(["a", "b", "c"], ["a", "c", "mine"], ["a", "b", "theirs"])).toEqual([
    "a",
    "mine",
    "theirs",
  ]);
});
