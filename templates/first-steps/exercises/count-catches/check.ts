import { fail, type Check } from "../../../play.ts";
import { holdFruit } from "../../fruit.ts";
import { failWithoutLines, open, pointsReader, scoresOf } from "../../screen.ts";

const aCatchShows: Check = async (start) => {
  const game = await open(start);
  if (game.all("score").length === 0) {
    failWithoutLines({ es: "No veo el marcador.", en: "I see no score." });
  }
  const before = scoresOf(game).join();
  await holdFruit(game)("in");
  if (scoresOf(game).join() === before) {
    fail({
      es: "Atrapé una fruta y el marcador no cambió. La cesta y la fruta necesitan `area()` para tocarse, y `label.text` tiene que recibir los puntos.",
      en: "I caught a fruit, and the score did not change. The basket and the fruit need `area()` to touch, and `label.text` has to get the points.",
    });
  }
  return {
    es: "Atrapé una fruta y el marcador cambió.",
    en: "I caught a fruit, and the score changed.",
  };
};

const counts: Check = async (start) => {
  const game = await open(start);
  const drop = holdFruit(game);
  const shown = [scoresOf(game)];
  for (let caught = 0; caught < 3; caught++) {
    await drop("in");
    shown.push(scoresOf(game));
  }
  const pointsIn = pointsReader(shown[2], shown[3]);
  const seen = shown.map(pointsIn).join(", ");
  if (seen === "0, 1, 11, 111") {
    fail({
      es: `Atrapé tres frutas y el marcador dijo ${seen}: está juntando textos en vez de sumar. Los números van sin comillas: \`let score = 0;\` y \`score += 1;\``,
      en: `I caught three fruits, and the score read ${seen}: it joins texts instead of adding. Numbers take no quotes: \`let score = 0;\` and \`score += 1;\``,
    });
  }
  if (seen !== "0, 1, 2, 3") {
    fail({
      es: `Atrapé tres frutas y el marcador dijo ${seen}. Tiene que decir 0, 1, 2, 3: primero suma 1 y después cambia el texto.`,
      en: `I caught three fruits, and the score read ${seen}. It should read 0, 1, 2, 3: first add 1, and then change the text.`,
    });
  }
  await drop("beside");
  if (pointsIn(scoresOf(game)) > 3) {
    fail({
      es: "También suma la fruta que se escapa. Solo cuenta la que toca la cesta.",
      en: "A fruit that gets away counts too. Only one that touches the basket should.",
    });
  }
  return { es: "El marcador contó 1, 2, 3.", en: "The score counted 1, 2, 3." };
};

const resets: Check = async (start) => {
  const game = await open(start);
  const drop = holdFruit(game);
  scoresOf(game);
  await drop("in");
  const afterOne = scoresOf(game);
  await drop("in");
  const pointsIn = pointsReader(afterOne, scoresOf(game));
  const points = (): number => pointsIn(scoresOf(game));
  const first = pointsIn(afterOne);
  await game.press("left");
  if (points() <= first) {
    fail({
      es: "El marcador ya no sube, o vuelve a 0 sin presionar la R. Los puntos solo se borran con esa tecla.",
      en: "The score no longer goes up, or goes back to 0 without R. Only that key should clear it.",
    });
  }
  await game.press("r");
  const left = points();
  if (left !== 0) {
    // A label that is written before the variable changes is one press behind.
    await game.press("r");
    if (points() === 0) {
      fail({
        es: "El marcador solo dice 0 al presionar la R por segunda vez. Primero pon `score` en 0, y después cambia `label.text`.",
        en: "The score reads 0 only after a second press of R. First set `score` to 0, and then change `label.text`.",
      });
    }
    fail({
      es: `Presioné la R y el marcador dice ${left}. La tecla se escribe \`"r"\`, y hay que cambiar \`score\` y también \`label.text\`.`,
      en: `I pressed R, and the score reads ${left}. The key is written \`"r"\`, and both \`score\` and \`label.text\` have to change.`,
    });
  }
  await drop("in");
  if (points() !== first) {
    fail({
      es: `Después de la R atrapé una fruta y el marcador saltó a ${points()}. La variable no volvió a 0: escribe \`score = 0;\`, sin \`let\`.`,
      en: `After R I caught a fruit, and the score jumped to ${points()}. The variable did not go back to 0: write \`score = 0;\`, with no \`let\`.`,
    });
  }
  return { es: "Con la R, la cuenta empieza de nuevo.", en: "R starts the count again." };
};

export const steps: Check[] = [aCatchShows, counts, resets];
