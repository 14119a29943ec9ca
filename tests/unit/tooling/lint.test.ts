import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { FEATURE_NEEDS } from "../../../tooling/lint/layout.js";

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.startsWith("imports/") });

async function objections(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

test.each([
  ["src/ui/New.tsx", `import "../app/notices.ts";`, "ui may not import app"],
  ["src/app/new.ts", `import "../features/lab/runs.ts";`, "app may not import features/lab"],
  ["src/features/course/new.ts", `import("../lab/runs.ts");`, "may not import features/lab"],
  ["src/features/new/new.ts", `import type { A } from "../game/player.ts";`, "features/game"],
  ["src/features/lab/chart/new.ts", `export * from "../../../shell/App.tsx";`, "import shell"],
  ["src/formats/new.ts", `import.meta.glob<string>("/templates/*/main.ts");`, "templates/*"],
  ["src/compiler/new.ts", `import kit from "../../templates/common.ts?raw";`, "templates/common"],
  ["src/features/code/new.ts", `import "monaco-editor/editor.js";`, "import monaco-editor"],
  ["src/new/new.ts", `import "../project/project.ts";`, "new may not import project"],
  ["src/project/language.ts", `import type { A } from "./refusal.ts";`, "An import cycle"],
])("%s may not say %s", async (file, code, objection) => {
  expect(await objections(file, code)).toContain(objection);
});

test.each([
  ["src/features/lab/new.ts", `import "../course/progress.ts"; import "../../ui/Button.tsx";`],
  ["src/shell/New.tsx", `import("../features/lab/LabPanel.tsx");`],
  ["src/sandbox/new.ts", `import engine from "../runtime/engine.ts?script";`],
])("%s may say %s", async (file, code) => {
  expect(await objections(file, code)).toBe("");
});

test("no feature needs itself by way of others, and none needs the lab", () => {
  const needs: Record<string, string[]> = FEATURE_NEEDS;
  for (const feature of Object.keys(needs)) {
    const reached = new Set(needs[feature]);
    for (const other of reached) needs[other]?.forEach((next) => reached.add(next));
    expect([...reached]).not.toContain(feature);
    expect([...reached]).not.toContain("lab");
  }
});
