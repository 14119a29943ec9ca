/** Writes the same capitals with and without their marks, on lines that start at y = 40 and 160. */
export const accentedGame = (font: string) => `
kaplay({ width: 480, height: 240, background: [0, 0, 0] });
add([text("ÑÁÉÍÓÚ", { size: 64${font} }), pos(10, 40)]);
add([text("NAEIOU", { size: 64${font} }), pos(10, 160)]);
`;

/** In the game's window: where the ink of each line starts and ends, from the line's own top. */
export const INK = `new Promise((resolve) => {
  const picture = Object.assign(new Image(), { src: screenshot() });
  picture.onload = () => {
    const scale = Math.min(picture.width / 480, picture.height / 240);
    const pen = new OffscreenCanvas(480, 240).getContext("2d");
    pen.drawImage(picture, (picture.width - 480 * scale) / 2, (picture.height - 240 * scale) / 2, 480 * scale, 240 * scale, 0, 0, 480, 240);
    const inked = (y) => pen.getImageData(0, y, 480, 1).data.some((value, at) => at % 4 === 0 && value > 128);
    resolve([40, 160].map((top) => {
      const rows = Array.from({ length: 110 }, (_, row) => row - 35).filter((row) => inked(top + row));
      return { top: rows[0], bottom: rows.at(-1) };
    }));
  };
})`;

type Ink = { top: number; bottom: number };

/** The marks stand a sixth of the size above the capitals, which keep their base line. */
export function marksAreWhole([marked, plain]: Ink[]) {
  return plain.top - marked.top >= 9 && Math.abs(plain.bottom - marked.bottom) <= 1;
}
