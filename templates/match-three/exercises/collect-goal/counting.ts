// The first step: the count is right, and on screen.

import { film } from "../../../marks.ts";
import { fail, type Picture } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { across, moveFor, teeFor, twoLines, type Move } from "../../table.ts";
import {
  clearThrees,
  collected,
  expectSameKind,
  finalCount,
  GOAL,
  newGame,
  type Level,
} from "./level.ts";
import { canBeRead, numbersIn } from "./screen.ts";

/** Seconds in which a passing message goes, and a number that counts up arrives. */
const SETTLING = 2;

const labelOf = ({ text, box }: Picture["texts"][number]): string => `${text} ${box.x} ${box.y}`;

/** Returns the texts that show the count, each with its place. */
async function expectShown({ table }: Level): Promise<string[]> {
  table.needGameOn();
  const count = collected(table);
  await table.game.wait(SETTLING);
  const showing = (await film(table.game, 1)).flatMap(({ value: picture }) =>
    picture.texts
      .filter(({ text }) => numbersIn(text).some((n) => n === count || n === GOAL - count))
      .map((text) => ({ picture, box: text.box, label: labelOf(text) })),
  );
  if (showing.length === 0) {
    fail({
      es: `\`collected\` vale ${count}, pero ese número no aparece en pantalla; quien juega debería verlo todo el tiempo.`,
      en: `\`collected\` is ${count}, but that number is not on screen; the player should see it all the time.`,
    });
  }
  if (showing.some(({ picture, box }) => canBeRead(picture, box)))
    return showing.map(({ label }) => label);
  return fail({
    es: "La cuenta se escribe, pero no se ve: queda fuera de la pantalla, tapada por algo que se dibuja después, o del color del fondo.",
    en: "The count is written, but it cannot be seen: it is off the screen, covered by something drawn later, or in the colour of its background.",
  });
}

/** A record may keep the last game's count on screen, so one text that changes is enough. */
async function expectOldCountGone({ table }: Level, labels: string[]): Promise<void> {
  await table.game.wait(SETTLING);
  const now = (await table.game.look()).texts.map(labelOf);
  if (labels.some((label) => !now.includes(label))) return;
  fail({
    es: "En una partida nueva `collected` vale 0, pero en pantalla sigue la cuenta de la anterior; debería verse la nueva.",
    en: "In a new game `collected` is 0, but the screen still shows the last game's count; it should show the new one.",
  });
}

async function expectGain({ table, wanted }: Level, what: Text, move: Move): Promise<void> {
  table.needGameOn();
  const before = collected(table);
  const gone = await table.clear(move);
  const lined = move.lines.flatMap(({ kind, cells }) => (kind === wanted ? cells : []));
  // A long line may leave one of its gems behind as a special one, counted or not.
  const cleared = lined.filter(({ x, y }) => gone.some((cell) => cell.x === x && cell.y === y));
  const gain = (await finalCount(table)) - before;
  if (gain >= cleared.length && gain <= lined.length) return;
  fail({
    es: `${what.es} quitó ${cleared.length} gemas de tu tipo y sumó ${gain} a \`collected\`; cada gema de tu tipo debería contar una vez.`,
    en: `${what.en} cleared ${cleared.length} gems of your kind and added ${gain} to \`collected\`; each gem of your kind should count once.`,
  });
}

export async function expectCounting(level: Level): Promise<void> {
  const { table, wanted, other } = level;
  await expectSameKind(level);
  await expectShown(level);
  const five = moveFor(wanted, across(0, table.lastRow, 5));
  await expectGain(level, { es: "Una línea de cinco", en: "A line of five" }, five);
  const labels = await expectShown(level);

  await newGame(level);
  await expectOldCountGone(level, labels);
  await expectSameKind(level);
  const mixed = twoLines(3, { kind: wanted, length: 3 }, { kind: other, length: 3 });
  const twoKinds = {
    es: "Una jugada con líneas de dos tipos",
    en: "A move with lines of two kinds",
  };
  await expectGain(level, twoKinds, mixed);
  await expectGain(level, { es: "Una figura en T", en: "A T shape" }, teeFor(wanted));
  // Once more, since the score or a clock may have matched the count by chance.
  if (!table.isOver) await expectShown(level);

  await newGame(level);
  await clearThrees(table, wanted, other, wanted, wanted);
  const seen = await finalCount(table);
  if (seen === 9) return;
  fail({
    es: `Una jugada con cascadas quitó 9 gemas de tu tipo y 3 de otro, y \`collected\` vale ${seen}; debería valer 9.`,
    en: `A move with cascades cleared 9 gems of your kind and 3 of another, and \`collected\` is ${seen}; it should be 9.`,
  });
}
