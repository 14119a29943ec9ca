// The harmless changes, written once. A game's own file says where the first three go.

import ts from "typescript";
import {
  afterSetUp,
  around,
  atStartOf,
  callsOf,
  editing,
  nodesOf,
  variablesOf,
  type Change,
} from "./editing.ts";

/** Code for a burst of sparks that last 0.8 s, and a shake. `at` is an expression. */
export const sparks = (at: string) => `shake(2);
  for (let spark = 0; spark < 4; spark++) {
    add([rect(4, 4), pos(${at}), color(255, 240, 120), opacity(1), z(10),
      move(rand(0, 360), rand(40, 120)), lifespan(0.5, { fade: 0.3 })]);
  }`;

/** Sparks at each call of a function. */
export const sparksIn = (name: string, at: string) => atStartOf(name, sparks(at));

/** All that a function draws bobs by two pixels. `phase` is an expression. */
export const bobbingIn = (name: string, phase = "0") =>
  around(
    name,
    `pushTransform(); pushTranslate(0, Math.sin(time() * 3 + ${phase}) * 2); try {`,
    "} finally { popTransform(); }",
  );

/** In every scene, on top of the game. */
const overlay = (members: string) => afterSetUp(`add([stay(), fixed(), z(50), { ${members} }]);`);

const snow = overlay(`
  flakes: Array.from({ length: 12 }, () => vec2(rand(width()), rand(height()))),
  update() {
    for (const flake of this.flakes) {
      flake.y += 60 * dt();
      if (flake.y > height()) Object.assign(flake, { x: Math.random() * width(), y: rand(-9, 0) });
    }
  },
  draw() {
    for (const flake of this.flakes) drawRect({ pos: flake, width: 4, height: 4 });
  },`);

const pulsingBackground = overlay(`
  plain: getBackground() ?? BLACK,
  update() { setBackground(this.plain.lighten(wave(0, 24, time() * 2))); },`);

const clock = overlay(`draw() {
  drawText({ text: "Tiempo " + Math.floor(time()), size: 10, pos: vec2(width() - 2, height() - 2), anchor: "botright" });
},`);

const clickSparks = overlay(`update() { if (isMousePressed()) { ${sparks("mousePos()")} } },`);

const soundsAndLogs: Change = (code) =>
  editing((text) => text.prepend(`import { loadBeep as loadMyBeep } from "../common";\n`))(
    afterSetUp(`loadMyBeep("my-beep", { length: 0.05 });
      add([stay(), { update() {
        if (!isKeyPressed() && !isMousePressed()) return;
        play("my-beep");
        debug.log("beep");
        setData("presses", getData("presses", 0) + 1);
      } }]);`)(code),
  );

const logicInDraw = editing((text, file) => {
  for (const { expression } of callsOf(file, "onUpdate")) {
    text.overwrite(expression.getStart(), expression.end, "onDraw");
  }
});

const isExported = (node: ts.Declaration) =>
  (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0;

/** A name that says which member, not which variable. */
function isMemberName(name: ts.Identifier) {
  const { parent } = name;
  if (ts.isBindingElement(parent)) return parent.propertyName === name;
  const hasMember =
    ts.isPropertyAccessExpression(parent) ||
    ts.isObjectLiteralElement(parent) ||
    ts.isClassElement(parent);
  return hasMember && parent.name === name;
}

function isShorthand({ parent }: ts.Identifier) {
  if (!ts.isBindingElement(parent)) return ts.isShorthandPropertyAssignment(parent);
  return ts.isObjectBindingPattern(parent.parent) && !parent.propertyName;
}

/** Every top-level function and variable that is not exported gets another name. */
const renaming = (kept: string[]) =>
  editing((text, file) => {
    const declared = [...file.statements.filter(ts.isFunctionDeclaration), ...variablesOf(file)];
    const names = new Set(declared.filter((it) => !isExported(it)).map((it) => it.name?.getText()));
    for (const name of kept) names.delete(name);
    for (const name of nodesOf(file).filter(ts.isIdentifier)) {
      if (!names.has(name.text)) continue;
      const mine = `mi_${name.text}`;
      if (isShorthand(name)) text.appendLeft(name.end, `: ${mine}`);
      else if (ts.isExportSpecifier(name.parent)) {
        if (name !== name.parent.name) text.overwrite(name.getStart(), name.end, mine);
        else if (!name.parent.propertyName) text.prependRight(name.getStart(), `${mine} as `);
      } else if (!isMemberName(name)) text.overwrite(name.getStart(), name.end, mine);
    }
  });

/** The constants that are plain numbers move to a file of their own. */
const secondFile: Change = (code) => {
  const moved: string[] = [];
  const { entry, files } = editing((text, file) => {
    const numbers = variablesOf(file).filter(
      (it) =>
        it.parent.getText() === `const ${it.getText()}` &&
        !isExported(it) &&
        it.initializer?.kind === ts.SyntaxKind.NumericLiteral,
    );
    for (const { parent } of numbers) {
      moved.push(`export ${parent.getText()};\n`);
      text.remove(parent.parent.getStart(), parent.parent.end);
    }
    const names = numbers.map(({ name }) => name.getText()).join(", ");
    if (names) text.prepend(`import { ${names} } from "./numbers";\n`);
  })(code);
  return moved.length > 0 ? { entry, files: { ...files, "numbers.ts": moved.join("") } } : code;
};

/** Those that fit any game, in the order in which they can be laid over one another. */
export const generalChanges = (keptNames: string[] = []): Record<string, Change> => ({
  "logic in onDraw": logicInDraw,
  snow,
  "a pulsing background": pulsingBackground,
  "a clock": clock,
  "sparks at each click": clickSparks,
  "sounds and logs": soundsAndLogs,
  "renamed things": renaming(keptNames),
  "a second file": secondFile,
});
