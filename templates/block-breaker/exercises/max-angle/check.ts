import { fail, type Check, type Game } from "../../../play.ts";
import { enterPlay, thePaddle } from "../../pieces.ts";
import { dropOnPaddle, movePaddleTo } from "../../trick-shots.ts";

const TOLERANCE = 0.75; // degrees

const EDGES = [
  { impact: 1, es: "derecho", en: "right" },
  { impact: -1, es: "izquierdo", en: "left" },
];

/** `impact` goes from -1 to 1 along the paddle. */
async function bounceAngle(game: Game, impact: number): Promise<number> {
  const angle = await dropOnPaddle(game, (impact * thePaddle(game).width) / 2);
  if (angle === null) {
    fail({
      es: "La pelota atravesó la paleta; debería rebotar en ella.",
      en: "The ball went through the paddle; it should bounce off it.",
    });
  }
  return angle;
}

function edgesBounceAt(wanted: number): Check {
  return async (start) => {
    const game = await start();
    await enterPlay(game);
    await movePaddleTo(game, game.k.width() / 2);

    for (const edge of EDGES) {
      const outwards = edge.impact * (await bounceAngle(game, edge.impact));
      const seen = Math.round(Math.abs(outwards));
      if (outwards < -TOLERANCE) {
        fail({
          es: `La pelota salió del borde ${edge.es} a ${seen}°, pero hacia el lado contrario; debería salir hacia fuera, a ${wanted}°.`,
          en: `The ball left the ${edge.en} edge at ${seen}°, but towards the other side; it should leave outwards, at ${wanted}°.`,
        });
      }
      if (Math.abs(outwards - wanted) > TOLERANCE) {
        fail({
          es: `La pelota salió del borde ${edge.es} a ${seen}°; debería salir a ${wanted}°.`,
          en: `The ball left the ${edge.en} edge at ${seen}°; it should leave at ${wanted}°.`,
        });
      }
    }

    const nearMiddle = Math.abs(await bounceAngle(game, 0.1));
    if (nearMiddle > wanted / 2) {
      const seen = Math.round(nearMiddle);
      fail({
        es: `Cerca del centro de la paleta, la pelota salió a ${seen}°; ahí debería subir casi recta, y llegar a ${wanted}° solo en los bordes.`,
        en: `Near the paddle's middle the ball left at ${seen}°; there it should go almost straight up, and reach ${wanted}° only at the edges.`,
      });
    }

    return {
      es: `La pelota sale de los dos bordes de la paleta a ${wanted}°.`,
      en: `The ball leaves both edges of the paddle at ${wanted}°.`,
    };
  };
}

export const steps: Check[] = [edgesBounceAt(20), edgesBounceAt(80)];
