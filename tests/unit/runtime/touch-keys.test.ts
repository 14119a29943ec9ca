import { expect, test, vi } from "vitest";
import { touchKeysFor } from "../../../src/catalog/touch-keys.ts";
import { starterProject } from "../../../src/project/project.ts";
import { keyOfCode, keysOfHandler, layOut } from "../../../src/runtime/touch-keys/keys.ts";
import { starter } from "../../content/support/content.ts";

const _ = undefined;

test.each([
  ["left, right, space", [[_, "left", _, "right"]], ["space"]],
  ["a left, d right, enter space", [[_, "left", _, "right"]], ["space"]],
  ["up space, up", [["up", _, _, _]], []],
  [
    "up, down, w, s",
    [
      ["up", _, "down", _],
      ["w", _, "s", _],
    ],
    [],
  ],
  ["a, r", [], ["a", "r"]],
  ["1 q, 2", [], ["2"]],
  [[..."bcefghijklmn"].join(", "), [], [..."bcefghijkl"]],
])("the keys %s, where 1 needs no button", (asked, pads, others) => {
  const choices = asked.split(", ").map((choice) => choice.split(" "));
  expect(layOut(choices, ["1"])).toEqual({ pads, others });
});

test("a handler for every key gets the keys that it names, or the usual ones", () => {
  const buttons = (handler: (key: string) => unknown, ...more: string[][]) => {
    const { pads, others } = layOut([...keysOfHandler(handler), ...more], []);
    return [...pads.flat(), ...others];
  };
  expect(buttons((key) => (key === "x" || key === "enter") && "game")).toEqual(["x", "enter"]);
  expect(buttons((key) => key.length)).toEqual(["up", "left", "down", "right", "space"]);
  expect(buttons(() => 0)).toEqual(["space"]);
  expect(buttons(() => 0, ["enter"])).toEqual(["enter"]);
});

test("a key's code gives its name", () => {
  const codes = ["KeyA", "Digit1", "ArrowLeft", "ArrowRight", "ShiftLeft", "Space"];
  expect(codes.map(keyOfCode)).toEqual(["a", "1", "left", "right", "shift", "space"]);
});

test.each([
  ["blank", "", true, true],
  ["blank", "", false, false],
  ["blank", "touchControls(k, []);", true, false],
  ["blank", "// touchControls(k, []);", true, true],
  ["block-breaker", "", true, false],
  ["match-three", "const more = 1;", true, false],
  ["match-three", `onKeyPress("h", hint);`, true, true],
  ["tower-defense", "", true, false],
  ["platformer", "", true, false],
])("%s with %j, by touch: %s, fetches the script: %s", async (game, more, touch, fetched) => {
  vi.stubGlobal("matchMedia", () => ({ matches: touch }));
  const touchKeys = await touchKeysFor(starterProject(game, starter(game) + more));
  expect(touchKeys !== undefined).toBe(fetched);
});
