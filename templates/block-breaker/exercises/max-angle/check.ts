import { median } from "../../../measure.ts";
import { fail, type Check } from "../../../play.ts";
import { Court } from "../../court.ts";

const TOLERANCE = 0.75; // degrees
/** Degrees. A game may add this much chance to each bounce, and still have an angle of its own. */
const WIDEST_SCATTER = 10;
const DROPS = 9;

const EDGES = [
  { impact: 1, es: "derecho", en: "right" },
  { impact: -1, es: "izquierdo", en: "left" },
];

/** `impact` goes from -1 to 1 along the paddle. Smallest first, and positive away from the middle. */
async function bounceAngles(court: Court, impact: number): Promise<number[]> {
  const angles: number[] = [];
  while (angles.length < DROPS) {
    const angle = await court.dropOnPaddle((impact * court.paddle.width) / 2);
    if (angle === null) {
      fail({
        es: "La pelota atravesó la paleta; debería rebotar en ella.",
        en: "The ball went through the paddle; it should bounce off it.",
      });
    }
    angles.push(angle * Math.sign(impact));
  }
  return angles.sort((a, b) => a - b);
}

function edgesBounceAt(wanted: number): Check {
  return async (start) => {
    const court = await Court.open(start);
    await court.centerPaddle();

    for (const edge of EDGES) {
      const angles = await bounceAngles(court, edge.impact);
      const [least, most] = [angles[0], angles[DROPS - 1]];
      if (most - least > WIDEST_SCATTER) {
        const [from, to] = [Math.round(least), Math.round(most)];
        fail({
          es: `La pelota salió del borde ${edge.es} con ángulos distintos, de ${from}° a ${to}°; debería salir siempre a ${wanted}°.`,
          en: `The ball left the ${edge.en} edge at different angles, from ${from}° to ${to}°; it should always leave at ${wanted}°.`,
        });
      }
      const outwards = (least + most) / 2;
      const seen = Math.round(Math.abs(outwards));
      if (outwards < -TOLERANCE) {
        fail({
          es: `La pelota salió del borde ${edge.es} a ${seen}°, pero hacia el lado contrario; debería salir hacia fuera, a ${wanted}°.`,
          en: `The ball left the ${edge.en} edge at ${seen}°, but towards the other side; it should leave outwards, at ${wanted}°.`,
        });
      }
      if (Math.abs(outwards - wanted) > TOLERANCE + (most - least) / 3) {
        fail({
          es: `La pelota salió del borde ${edge.es} a ${seen}°; debería salir a ${wanted}°.`,
          en: `The ball left the ${edge.en} edge at ${seen}°; it should leave at ${wanted}°.`,
        });
      }
    }

    const nearMiddle = Math.abs(median(await bounceAngles(court, 0.1)));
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
