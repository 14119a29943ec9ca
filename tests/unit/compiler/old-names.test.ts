import { describe, expect, test } from "vitest";
import { describeFault, explain } from "../../../src/compiler/explain/describe.ts";
import { RENAMED, RENAMED_METHODS } from "../../../src/compiler/explain/old-names.ts";
import { ENGINE, LIBRARIES } from "../../../src/editor/types/libraries.ts";
import { TypeService } from "../../../src/editor/types/service.ts";
import { applyEdits, type Problem } from "../../../src/project/problem.ts";
import { starterProject } from "../../../src/project/project.ts";
import { toFault } from "../../../src/runtime/faults.ts";
import { withGame } from "../../content/support/harness.ts";
import { buildOf } from "../../support/compile.ts";

const service = new TypeService("en");

const sourceOf = (line: string) =>
  `const k = kaplay();\nconst hero = add([pos(), rect(1, 1), area(), body()]);\nadd(["it", { run() {\n${line}\n} }]);`;

async function problemOfRunning(source: string, thrown?: object) {
  const fault = await withGame(source, async (game) => {
    try {
      return game.one("it").run();
    } catch (error) {
      return toFault(Object.assign(error as Error, thrown), undefined);
    }
  });
  return describeFault(fault, await buildOf(source), starterProject("blank", source));
}

const mended = (source: string, { fix }: Problem) =>
  applyEdits(source, fix?.edits ?? []).split("\n")[3];

describe.each([
  ["add([area(), solid()]);", "add([area(), body({ isStatic: true })]);", "body("],
  ["k.add([k.solid()]);", "k.add([k.body({ isStatic: true })]);", "body("],
  ['add([origin("center")]);', 'add([anchor("center")]);', "anchor("],
  ['k.keyPress("a", () => {});', 'k.onKeyPress("a", () => {});', "onKeyPress("],
  ["gravity(900);", "setGravity(900);", "setGravity("],
  ['hero.collides("a", () => {});', 'hero.onCollide("a", () => {});', "onCollide("],
  ["if (hero.grounded()) hero.jump();", "if (hero.isGrounded()) hero.jump();", "isGrounded("],
  ['every("a", destroy);', 'every("a", destroy);', ".forEach("],
])("%s", (line, fixed, form) => {
  test("names today's form when it runs", async () => {
    const problem = await problemOfRunning(sourceOf(line));
    expect(problem.explanation?.en).toContain(form);
    expect(mended(sourceOf(line), problem)).toBe(fixed);
  });

  test("and as a type problem", () => {
    const files = { "main.ts": sourceOf(line) };
    service.update(Object.entries(files));
    const problem = explain(service.problems()[0]!, files);
    expect(problem.explanation?.en).toContain(form);
    expect(mended(files["main.ts"], problem)).toBe(fixed);
  });
});

test("origin is explained where the browser has one of its own", async () => {
  const thrown = { message: "origin is not a function" };
  const problem = await problemOfRunning(sourceOf('origin("center");'), thrown);
  expect(problem.explanation?.en).toContain("anchor(");
});

test.each([
  "hero.move(gravity, 0);",
  "({} as any).every(1);",
  "const render: any = 1; render();",
  "init();",
])("%s is no old name", async (line) => {
  const problem = await problemOfRunning(sourceOf(line));
  expect(problem.explanation?.en).not.toMatch(/Kaboom/);
});

test("every new name is Kaplay's", () => {
  const names = [...RENAMED.values(), ...RENAMED_METHODS.values()].map((it) =>
    it.split(".").at(-1),
  );
  const declared = (name = "") =>
    new RegExp(`^\\s+(static )?${name}[(<:]`, "m").test(LIBRARIES.get(ENGINE)!);
  expect(names.filter((name) => !declared(name))).toEqual([]);
});

describe("an error from inside Kaplay or the browser", () => {
  const shader = 'loadShader("a", null, `vec4 frag() { oops }`);';
  test.each([
    ["fragment shader line 2: 'oops' : undeclared identifier", /shader does not compile/],
    ["Disallowed by permissions policy", /isolated frame/],
    ["Fullscreen request denied", /full screen/],
    ["Permissions check failed", /full screen/],
    ["this.renderArea is not a function", /has none/],
    ["Failed to create texture", /does not know its cause/],
    ["Must provide tileWidth and tileHeight.", /tileWidth.*Kaboom/],
  ])("%s", async (message, explanation) => {
    const source = sourceOf(`add([color("no")]); ${shader}`);
    const problem = await problemOfRunning(source, { message });
    expect(problem.explanation?.en).toMatch(explanation);
    expect(problem.explanation?.en).not.toMatch(/value/);
    expect(problem.place?.line).toBe(4);
  });
});
