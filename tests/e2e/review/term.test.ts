import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { decodeFile } from "../../../src/formats/file/file.ts";
import { starterProject } from "../../../src/project/project.ts";
import { exercisesOf, solution, starter } from "../../content/support/content.ts";
import { game, noise } from "../../unit/support/shared.ts";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { downloaded, notice } from "../support/projects.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { gameFrame, setCode, toolsReady } from "../support/workbench.ts";

const site = useSite();

const BRICKS = { game: "block-breaker", exercise: "max-angle" };
const [AT_20, AT_80] = [0, 1].map((step) => solution(BRICKS.game, BRICKS.exercise, step));

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();
const names = async (page: Page) => (await tableOf(page)).map(({ name }) => name);
const stored = async (page: Page) =>
  JSON.stringify((await page.context().storageState({ indexedDB: true })).origins);

/** By axe, and on a phone nothing scrolls sideways. */
async function audit(page: Page) {
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator(".app.narrow").waitFor();
  const wide = await page
    .locator(".page, .dialog-body, .review-table > div")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className),
    );
  expect(wide).toEqual([]);
  await page.setViewportSize({ width: 1366, height: 768 });
}

test("an assignment goes out, comes back whole, and its feedback reaches the student", async () => {
  const teacher = await site.open("?review");
  await button(teacher, "New assignment").click();
  await button(teacher, "Save and get the link").click();
  await teacher.getByRole("alert").getByText("Tick at least one").waitFor();
  await teacher.getByLabel("Title").fill("Week <b>1</b>");
  await teacher.getByLabel("Note for the class").fill("For <img src=x> Monday");
  await teacher.getByLabel("Withhold the solutions").check();
  const ticks = (id: string) => teacher.locator(`li[data-exercise=${id}] input`);
  for (const id of ["max-angle", "gem-kinds"]) {
    await ticks(id).first().check();
    await ticks(id).nth(2).uncheck();
  }
  await audit(teacher);
  await button(teacher, "Save and get the link").click();
  const link = await teacher.getByTestId("assignment-url").inputValue();
  await teacher.keyboard.press("Escape");

  const student = await site.open("");
  await student.getByText("Pick a game").waitFor();
  const untouched = await stored(student);
  await student.goto(link);
  const sheet = student.getByTestId("assignment");
  await sheet.getByText("0 of 2 steps").waitFor();
  expect(await sheet.textContent()).toContain("Week <b>1</b>For <img src=x> Monday");
  expect(await stored(student)).toBe(untouched);
  await audit(student);

  for (const code of [AT_20, solution("match-three", "gem-kinds", 0)]) {
    await sheet.getByRole("link", { name: "Start" }).first().click();
    await toolsReady(student);
    const withheld = student.getByText("Solutions withheld");
    await expect
      .poll(
        async () =>
          (await withheld.isVisible()) ||
          button(student, /^Hint/)
            .click({ timeout: 1000 })
            .catch(() => false),
      )
      .toBe(true);
    expect(await student.getByRole("button", { name: "Solution" }).count()).toBe(0);
    await setCode(student, code);
    await student.getByTestId("check").click();
    await student.locator("[data-verdict=pass]").waitFor();
    await student.getByRole("link", { name: "Assignment: Week" }).click();
  }
  await student.goto(site.url(""));
  await student.getByRole("link", { name: "Week <b>1</b>" }).click();
  await sheet.getByText("2 of 2 steps").waitFor();
  await student.getByTestId("hand-in").click();
  await student.getByTestId("hand-in-name").fill("Begoña Ruiz");
  await audit(student);
  await pasteLinks(teacher, await student.getByTestId("hand-in-url").inputValue());

  await reviewed(teacher, 1);
  expect(await tableOf(teacher)).toEqual([
    {
      id: 1,
      name: "Begoña Ruiz",
      state: "runs",
      exercises: { "max-angle": "pass", "gem-kinds": "pass" },
    },
  ]);
  await teacher.getByRole("heading", { name: "Week <b>1</b>" }).waitFor();
  await button(teacher, "Begoña Ruiz").click();
  await teacher.getByTestId("review-mark").fill("8,5");
  await teacher.getByTestId("review-comment").fill("Good <script>work</script>");
  await student.goto(await teacher.getByTestId("feedback-url").inputValue());
  const feedback = student.getByTestId("feedback");
  await feedback.locator("[data-state=pass]").nth(1).waitFor();
  expect(await feedback.textContent()).toMatch(/Mark 8,5Good <script>work<\/script>/);
  expect(await stored(student)).not.toContain("8,5");
  await audit(student);
  await student.getByRole("tab", { name: "Changes" }).click();
  await student
    .locator(".diff-host")
    .getByText(/MAX_ANGLE\s=\s20/)
    .first()
    .waitFor();
  await button(student, "Keep in My assignments").click();
  await student.goto(link);
  await sheet.getByRole("link", { name: "Feedback: 8,5" }).waitFor();
  await student.locator(".brand").click();
  await student.getByRole("link", { name: "Feedback: 8,5" }).waitFor();
  await student.getByRole("link", { name: "Feedback: 8,5" }).click();
  await feedback.getByText("Your work, as it is now").waitFor();
});

test("the link of a long assignment's hand-in is in view on a small laptop", async () => {
  const items = exercisesOf("first-steps").map((exercise) => ({
    kind: "exercise",
    template: "first-steps",
    exercise,
    steps: [0],
  }));
  const assignment = { id: "long", title: "Long", note: "", solutions: true, items };
  const link = new URL(await linkOf({ kind: "assignment", assignment }));
  const page = await site.open(link.hash, { viewport: { width: 1366, height: 657 } });
  await page.getByTestId("hand-in").click();
  await page.getByTestId("hand-in-url").waitFor();
  const { y, height } = (await page.getByTestId("hand-in-file").boundingBox())!;
  expect(y + height).toBeLessThan(657);
  expect(await violations(page)).toEqual([]);
});

test("a blank project is handed in with its files and assets, and plays in the review", async () => {
  const project = {
    ...starterProject("blank", `import "./cat.ts";\n${starter("blank")}`),
    name: "Gatos",
    assets: { "noise.txt": noise(3000) },
  };
  project.files["cat.ts"] = "Object.assign(window, { cats: 7 });\n";
  const page = await site.open(`#${(await linkOf(game(project))).split("#")[1]}`);
  await page.getByTestId("hand-in").click();
  await page.getByTestId("hand-in-name").fill("Ana");
  await page.getByText("2 source files and 1 asset").waitFor();
  const file = await downloaded(page, () => page.getByTestId("hand-in-file").click());
  expect(await decodeFile(file.buffer)).toMatchObject({ handIn: { student: "Ana", project } });

  await page.goto(site.url("?review"));
  await page.getByTestId("review-files").setInputFiles({ ...file, mimeType: "" });
  await reviewed(page, 1);
  await page.reload();
  await button(page, "Ana").click();
  await page.getByText("main.ts, cat.ts, noise.txt").waitFor();
  await page.getByRole("tab", { name: "Play" }).click();
  await gameFrame(page, "window.cats === 7");
});

test("a gradebook lasts through reloads, two tabs and a backup, until it is erased", async () => {
  const page = await site.open("?review&lang=es", { locale: "es-ES" });
  const context = page.context();
  await button(page, "Añadir una clase").click();
  await page.getByTestId("class-name").fill("3º B");
  await page.getByTestId("class-list").fill("Ana\tGil\tLugo\nLuis\tPaz\tVigo");
  await page.getByRole("checkbox", { name: "Vigo", exact: true }).uncheck();
  await page.getByRole("checkbox", { name: "Ana Gil", exact: true }).waitFor();
  await page.getByTestId("class-file").setInputFiles({
    name: "lista.csv",
    mimeType: "",
    buffer: Buffer.from(
      "Tecnología 3º B;;\n;;\nN.º;Apellidos;Nombre\n1;García López;Ana\n2;Muñoz Peña;Íñigo\n3;Sanz Gil;Lucía\n4;Sanz Vidal;Lucía\n5;Zafra;Óscar\n",
    ),
  });
  await page.getByText("5 estudiantes").waitFor();
  await audit(page);
  await button(page, "Guardar").click();

  const sent = (name: string, steps: string[], at: number) => {
    const shared = handIn(name, { ...BRICKS, steps });
    return linkOf({ ...shared, handIn: { ...shared.handIn, at } });
  };
  const links = await Promise.all([
    sent("ANA GARCIA", [AT_20, AT_80], 2e11),
    sent("Ana García López", [AT_20], 1e11),
    sent("inigo munoz", [AT_20], 1e11),
    sent("Lucía Sanz", [AT_20], 1e11),
  ]);
  await pasteLinks(page, links.join("\n"));
  await reviewed(page, 4);
  const hardest = page.getByTestId("review-hardest");
  expect(await hardest.textContent()).toMatch(/paso 2 \(2 de 3\).*\(2\).*80°/);
  await audit(page);
  await button(page, "Es Sanz Vidal, Lucía").click();
  const missing = page.getByTestId("review-missing").getByRole("listitem");
  await expect.poll(() => missing.allTextContents()).toEqual(["Sanz Gil, Lucía", "Zafra, Óscar"]);

  // With no compiler, anything that was checked again would show as not checked.
  await context.route("**/*.wasm*", (route) => route.abort());
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "García López, Ana").click();
  await button(page, "García López, Ana").click();
  await page.bringToFront();
  await page.keyboard.type("8,5");
  await other.getByTestId("review-comment").fill("=Muy bien");
  await expect.poll(() => page.getByTestId("review-comment").inputValue()).toBe("=Muy bien");
  await audit(page);
  await page.getByTestId("review-mark").press("Control+Enter");
  await page.getByRole("heading", { name: "Muñoz Peña, Íñigo" }).waitFor();
  await page.keyboard.type("6\nSigue");
  await page.reload();
  await reviewed(page, 4);
  const expected = [
    { id: 1, name: "García López, Ana", state: "runs", exercises: { "max-angle": "pass" } },
    { id: 3, name: "Muñoz Peña, Íñigo", state: "runs", exercises: { "max-angle": "partial" } },
    { id: 4, name: "Sanz Vidal, Lucía", state: "runs", exercises: { "max-angle": "partial" } },
  ];
  expect(await tableOf(page)).toEqual(expected);
  const csv = async () =>
    (await downloaded(page, () => page.getByTestId("review-csv").click())).buffer.toString();
  const handIns = await csv();
  expect(handIns).toMatch(
    /;3º B;.*;8,5;'=Muy bien;http.*#RecreoV2.*;Sí;.*;6;Sigue;.*Zafra.*Sin entregar/s,
  );
  await button(page, "Notas del curso").click();
  expect(await csv()).toContain(`"García López, Ana";3º B;8,5;8,5\r\n`);
  await audit(page);

  const backup = await downloaded(page, () => button(page, "Descargar una copia").click());
  await button(page, "Borrar el cuaderno…").click();
  await page.getByRole("dialog").getByRole("button", { name: "Borrar el cuaderno" }).click();
  await notice(page, "Se borró el cuaderno.");
  await expect.poll(() => names(other)).toEqual([]);
  expect(await stored(page)).not.toMatch(/Garc|Muy bien|RecreoV/);
  await page.locator(".review-data input").setInputFiles({ ...backup, mimeType: "" });
  await expect.poll(() => tableOf(other)).toEqual(expected);
  await button(page, "Entregas").click();
  expect(await csv()).toBe(handIns);
});

test("a link that is opened joins the table, and is stored only after a yes", async () => {
  const page = await site.open("?review");
  const blank = (student: string) =>
    linkOf({
      kind: "hand-in",
      handIn: { student, project: starterProject("blank", starter("blank")), progress: {} },
    });
  await pasteLinks(page, await blank("Ana"));
  await reviewed(page, 1);
  for (const name of ["Luis", "Stranger"]) {
    await page.goto(site.url(`#${(await blank(name)).split("#")[1]}`));
    await page.getByRole("heading", { name }).waitFor();
  }
  await page.goto(site.url("?review"));
  await expect.poll(() => names(page)).toEqual(["Ana", "Luis", "Stranger"]);
  expect(await stored(page)).not.toMatch(/Luis|Stranger/);
  await button(page, "Luis").click();
  await button(page, "Keep in the gradebook").click();
  const other = await page.context().newPage();
  await other.goto(site.url("?review"));
  await expect.poll(() => names(other)).toEqual(["Ana", "Luis"]);
});
