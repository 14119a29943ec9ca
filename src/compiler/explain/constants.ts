// A constant that is given a value: because it should change, or because `=` stands for `===`.

import { changeTo, say, type Advice, type Spot } from "./advice.ts";
import { surroundingsOf, type Surroundings } from "./surroundings.ts";

const TAKES_TEST = /^(?:find|findLast|findIndex|filter|some|every)$/;

function isAsked({ code, offset, inside, opener, callee, line, lineStart }: Surroundings): boolean {
  if (inside === "for") return code.slice(opener, offset).split(";").length === 2;
  if (inside === "condition" || (inside === "call" && TAKES_TEST.test(callee))) return true;
  const [before, after] = [line.slice(0, offset - lineStart), line.slice(offset - lineStart)];
  const isValue = /(?:\breturn|[^=]=|&&|\|\|)[\s(]*$/.test(before);
  return isValue || (inside === "group" && /^[^()]*\)\s*\?/.test(after));
}

/** Undefined unless the next `=` from the spot stands where a comparison belongs. */
export function storesInsteadOfComparing(spot: Spot): Advice | undefined {
  const around = surroundingsOf(spot);
  const rest = around.line.slice(spot.offset - around.lineStart);
  const sign = /(?:^|[^-+*/%=!<>&|])=(! |(?![=>]))/.exec(rest);
  if (sign === null || !isAsked(around)) return undefined;
  const start = spot.offset + sign.index + sign[0].indexOf("=");
  const [written, meant] = sign[1] ? ["=!", "!=="] : ["=", "==="];
  const advice = sign[1]
    ? say(
        "=! guarda un valor, no compara. «Es distinto de» se escribe !==.",
        "=! stores a value, and does not compare. “Is not equal to” is written !==.",
      )
    : say(
        "Un solo = guarda un valor. Para comparar se usa ===.",
        "A single = stores a value. To compare, use ===.",
      );
  const fix = changeTo(meant, start, start + written.length);
  return { ...advice, offset: start, length: written.length, fix };
}

export function constantAssigned(spot: Spot, name: string): Advice {
  const comparing = storesInsteadOfComparing(spot);
  if (comparing !== undefined) return comparing;
  const advice = say(
    `${name} es una constante (const), así que no puede cambiar. Si tiene que cambiar, créala con let.`,
    `${name} is a constant (const), so it cannot change. If it has to change, create it with let.`,
  );
  const { code, offset, inside } = surroundingsOf(spot);
  const declarations = [...code.matchAll(/\bconst\s+([\p{L}\d_$]+)/gu)].filter(
    (match) => match[1] === name,
  );
  const declaration = declarations.findLast(({ index }) => index < offset) ?? declarations[0];
  // Elsewhere than in a statement of its own, `let` may only silence a mistake.
  const isStatement =
    inside === "block" || inside === "for" || /=>\s*\(?$/.test(code.slice(0, offset).slice(-20));
  if (declaration === undefined || !isStatement) return advice;
  const label = { es: `Crear ${name} con let`, en: `Create ${name} with let` };
  const edit = { start: declaration.index, end: declaration.index + "const".length, text: "let" };
  return { ...advice, fix: { label, edits: [edit] } };
}
