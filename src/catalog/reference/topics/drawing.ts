import type { Topic } from "../entry.ts";

export const DRAWING: Topic = {
  title: { es: "Dibujar a mano", en: "Drawing by hand" },
  entries: [
    {
      names: "onDraw",
      title: { es: "Dibujar en cada fotograma", en: "Draw on every frame" },
      text: {
        es: "Ejecuta tu función cada vez que se pinta la pantalla. Solo aquí se ven `drawRect`, `drawText` y los demás. Lo que dibujan dura un fotograma, y no es un objeto: no choca con nada.",
        en: "Runs your function each time that the screen is painted. Only here are `drawRect`, `drawText` and the others seen. What they draw lasts one frame, and is not an object: it collides with nothing.",
      },
      wishes: { es: "dibujar, lápiz, pintar pantalla, sellar", en: "draw, pen, render, stamp" },
      scratch: { es: "pen: sellar", en: "pen: stamp" },
      input: ["pointer"],
      example: `
onDraw(() => {
  drawCircle({ pos: mousePos(), radius: 40 });
});`,
    },
    {
      names: "drawRect",
      title: { es: "Dibujar un rectángulo", en: "Draw a rectangle" },
      text: {
        es: "Dibuja un rectángulo con su `pos`, su `width` y su `height`. Va dentro de `onDraw`. Si el ancho depende de una variable, tienes una barra de vida.",
        en: "Draws a rectangle with its `pos`, its `width` and its `height`. It goes inside `onDraw`. If the width depends on a variable, you have a health bar.",
      },
      wishes: {
        es: "barra de vida, dibujar rectángulo, barra de progreso",
        en: "health bar, draw a rectangle, progress bar",
      },
      example: `
onDraw(() => {
  drawRect({
    pos: vec2(120, 160),
    width: wave(20, 400, time()),
    height: 40,
    color: GREEN,
  });
});`,
    },
    {
      names: "drawCircle drawEllipse",
      title: { es: "Dibujar un círculo", en: "Draw a circle" },
      text: {
        es: "Dibuja un círculo con su centro, `pos`, y su radio, `radius`. Va dentro de `onDraw`.",
        en: "Draws a circle with its middle, `pos`, and its `radius`. It goes inside `onDraw`.",
      },
      wishes: { es: "dibujar círculo, anillo, óvalo", en: "draw a circle, ring, oval" },
      example: `
onDraw(() => {
  drawCircle({
    pos: center(),
    radius: 80,
    color: YELLOW,
  });
});`,
    },
    {
      names: "drawLine drawLines",
      title: { es: "Dibujar una línea", en: "Draw a line" },
      text: {
        es: "Dibuja una línea del punto `p1` al punto `p2`. `width` es su grosor. Va dentro de `onDraw`.",
        en: "Draws a line from the point `p1` to the point `p2`. `width` is its thickness. It goes inside `onDraw`.",
      },
      wishes: { es: "línea, raya, trazar, rayo, cuerda", en: "line, trace, beam, rope" },
      scratch: { es: "pen: bajar lápiz", en: "pen: pen down" },
      input: ["pointer"],
      example: `
onDraw(() => {
  drawLine({
    p1: vec2(40, 320),
    p2: mousePos(),
    width: 6,
  });
});`,
    },
    {
      names: "drawPolygon drawTriangle polygon",
      title: { es: "Dibujar cualquier forma", en: "Draw any shape" },
      text: {
        es: "Une los puntos de la lista `pts` y rellena la forma. Con tres, sale un triángulo. Va dentro de `onDraw`.",
        en: "Joins the points of the list `pts` and fills the shape. Three make a triangle. It goes inside `onDraw`.",
      },
      wishes: {
        es: "triángulo, polígono, figura, estrella, rombo",
        en: "triangle, polygon, star, diamond",
      },
      example: `
onDraw(() => {
  drawPolygon({
    pts: [vec2(320, 80), vec2(420, 260), vec2(220, 260)],
    color: RED,
  });
});`,
    },
    {
      names: "drawText",
      title: { es: "Dibujar un texto", en: "Draw a text" },
      text: {
        es: "Dibuja un texto dentro de `onDraw`. Como se repite en cada fotograma, siempre muestra el valor que tiene ahora tu variable.",
        en: "Draws a text inside `onDraw`. As it is done again on every frame, it always shows the value that your variable has now.",
      },
      wishes: {
        es: "mostrar variable, dibujar texto, marcador",
        en: "show variable, draw text, scoreboard",
      },
      scratch: {
        es: "variables: mostrar variable [puntos]",
        en: "variables: show variable [score]",
      },
      example: `
let score = 0;
loop(0.5, () => (score += 10));

onDraw(() => {
  drawText({ text: \`\${score}\`, pos: center() });
});`,
    },
    {
      names: "drawSprite",
      title: { es: "Dibujar una imagen", en: "Draw a picture" },
      text: {
        es: "Dibuja un sprite ya cargado, sin crear un objeto. Va dentro de `onDraw`. Sirve para mostrar un corazón por cada vida.",
        en: "Draws a sprite that is loaded, without making an object. It goes inside `onDraw`. It is good for showing a heart for each life.",
      },
      wishes: { es: "dibujar imagen, icono, corazones", en: "draw a picture, icon, hearts" },
      example: `
loadBean();

onDraw(() => {
  for (let i = 0; i < 3; i++) {
    drawSprite({ sprite: "bean", pos: vec2(i * 70, 20) });
  }
});`,
    },
  ],
};
