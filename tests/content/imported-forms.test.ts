import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withGame } from "./support/harness.ts";

const FORMS = "tests/fixtures/imports/forms";

test.each(readdirSync(FORMS))("Kaplay code runs as people have it: %s", async (name) => {
  const source = `${readFileSync(`${FORMS}/${name}`, "utf8")}
    export const isGlobal = () => "add" in globalThis;`;
  const seen = await withGame({ entry: name, files: { [name]: source } }, async (game) => {
    await game.wait(0.3);
    return [game.k.get("greeting")[0]?.text, game.exported<() => boolean>("isGlobal")()];
  });
  expect(seen).toEqual(["¿Ñu? “10 €”", !name.startsWith("not-global")]);
});
