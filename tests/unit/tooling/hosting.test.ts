import { readdirSync, readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";
import { FLOOR } from "../../../tooling/floor.js";
import { compat, isNewer } from "../../support/floor.ts";

const read = (path: string) => readFileSync(path, "utf8");

test("every dependency accepts every Node that the package does", () => {
  const { node } = JSON.parse(read("package.json")).engines;
  const versions = [20, 21, 22, 23, 24, 25, 26, 30].flatMap((major) =>
    Array.from({ length: 25 }, (_, minor) => `${major}.${minor}.0`),
  );
  const ranges = Object.entries<any>(JSON.parse(read("package-lock.json")).packages)
    .filter(([path, { engines, optional }]) => path !== "" && engines?.node && !optional)
    .map(([, { engines }]) => engines.node);
  expect(versions.filter((version) => semver.satisfies(version, node))).toEqual(
    versions.filter((version) => ranges.every((range) => semver.satisfies(version, range))),
  );
});

test("no command in the docs passes flags through npm, since PowerShell drops the --", () => {
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
  const commands = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => read(page).match(/npm [\w: -]+? -- .*/g) ?? []);
  expect(commands).toEqual([]);
});

test("the message for old browsers and the docs name the floor", () => {
  const { chrome, firefox, safari } = FLOOR;
  const floor = `Edge ${chrome}, Firefox ${firefox}, Safari ${safari}`;
  expect(read("index.html").replace(/\s+/g, " ").split(floor)).toHaveLength(3);
  expect(read("docs/hosting.md")).toContain(floor);
});

/** Properties, functions and units that came after the floor. */
function tooNew(css: string) {
  const { properties, types } = compat.css;
  const functionNamed = (name: string) => types[name] ?? types.color[name] ?? types.image[name];
  return [
    ...[...css.matchAll(/^\s*([a-z-]+): /gm)].filter(([, name]) => isNewer(properties[name])),
    ...[...css.matchAll(/ ([a-z-]+)\(/g)].filter(([, name]) => isNewer(functionNamed(name))),
    ...css.matchAll(/\d([dsl]v[hw]|r?lh)\b/g),
  ].map(([, name]) => name);
}

test("the style sheets keep to the floor", () => {
  const planted =
    "a {\n  field-sizing: content;\n  color: color-mix(in srgb, red, blue);\n  top: 1dvh;\n}";
  expect(tooNew(planted)).toEqual(["field-sizing", "color-mix", "dvh"]);
  // A browser that lacks one of these only looks a little plainer.
  const optional = [
    "text-wrap",
    "accent-color",
    "forced-color-adjust",
    "scrollbar-width",
    "scrollbar-color",
    "overflow-anchor",
  ];
  const found = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) => tooNew(read(`src/${file}`)).map((name) => [file, name]));
  expect(found.filter(([, name]) => !optional.includes(name))).toEqual([]);
});
