import type { Topic } from "../entry.ts";

export const LOOKS: Topic = {
  title: { es: "Apariencia", en: "Looks" },
  entries: [
    {
      names: "rect .width .height",
      title: { es: "Un rectángulo", en: "A rectangle" },
      text: {
        es: "Da al objeto forma de rectángulo: `rect(ancho, alto)`, en píxeles. Con `{ radius: 8 }` redondeas las esquinas. Luego puedes cambiar su `width` y su `height`.",
        en: "Gives the object the shape of a rectangle: `rect(width, height)`, in pixels. `{ radius: 8 }` rounds the corners. Later you can change its `width` and its `height`.",
      },
      wishes: {
        es: "rectángulo, cuadrado, caja, forma, bloque, barra, ancho, alto, largo",
        en: "rectangle, square, box, shape, block, bar, wider, taller, longer",
      },
      example: `
add([rect(200, 60), pos(80, 150)]);
add([rect(90, 90, { radius: 20 }), pos(400, 135)]);`,
    },
    {
      names: "circle .radius",
      title: { es: "Un círculo", en: "A circle" },
      text: {
        es: "Da al objeto forma de círculo. El número es el radio: los píxeles que hay del centro al borde.",
        en: "Gives the object the shape of a circle. The number is the radius: the pixels from the middle to the edge.",
      },
      wishes: {
        es: "círculo, pelota, bola, redondo, radio, forma",
        en: "circle, ball, round, radius, dot, shape",
      },
      example: `
add([circle(60), pos(320, 180)]);`,
    },
    {
      names: "text .text .textSize",
      title: { es: "Mostrar un texto", en: "Show a text" },
      text: {
        es: "El objeto muestra un texto. `size` es el tamaño de la letra. Para que diga otra cosa, cambia su `text`.",
        en: "The object shows a text. `size` is the size of the letters. To make it say something else, change its `text`.",
      },
      wishes: {
        es: "texto, decir, diga, escribir, mensaje, mostrar texto, mostrar puntos, marcador, hablar, letras, título, palabra",
        en: "text, say, write, message, show text, show the score, label, talk, speak, letters, title, word",
      },
      scratch: { es: "looks: decir (¡Hola!)", en: "looks: say (Hello!)" },
      input: ["space"],
      example: `
const label = add([
  text("«¡Hola!|Hello!»", { size: 48 }),
  pos(220, 150),
]);

onKeyPress("space", () => {
  label.text = "«¡Adiós!|Bye!»";
});`,
    },
    {
      names: "color .color",
      title: { es: "El color de un objeto", en: "An object's colour" },
      text: {
        es: "Pinta el objeto con tres números de 0 a 255: cuánto rojo, cuánto verde y cuánto azul. Para cambiarlo después, guarda otro color en su `color`.",
        en: "Paints the object with three numbers from 0 to 255: how much red, how much green and how much blue. To change it later, store another colour in its `color`.",
      },
      wishes: {
        es: "color, cambiar color, pintar, colorear, teñir, rojo, verde, azul, amarillo",
        en: "colour, change colour, change color, paint, tint, red, green, blue, yellow",
      },
      scratch: {
        es: "looks: dar al efecto [color] el valor (50)",
        en: "looks: set [color] effect to (50)",
      },
      input: ["space"],
      example: `
const ball = add([
  circle(60),
  pos(320, 180),
  color(255, 120, 0),
]);

onKeyPress("space", () => {
  ball.color = rgb(0, 200, 255);
});`,
    },
    {
      names:
        "rgb Color Color.lighten Color.darken Color.lerp hsl2rgb RED GREEN BLUE YELLOW MAGENTA CYAN WHITE BLACK",
      title: { es: "Mezclar un color", en: "Mix a colour" },
      text: {
        es: "Crea un color que puedes guardar y usar varias veces. `lighten` y `darken` dan uno más claro o más oscuro. Algunos ya tienen nombre: `RED`, `GREEN`, `BLUE`, `YELLOW`, `WHITE` y `BLACK`.",
        en: "Makes a colour that you can keep and use several times. `lighten` and `darken` give a lighter or a darker one. Some have names already: `RED`, `GREEN`, `BLUE`, `YELLOW`, `WHITE` and `BLACK`.",
      },
      wishes: {
        es: "mezclar color, claro, oscuro, aclarar, oscurecer, brillo, blanco, negro",
        en: "mix colour, lighter, darker, brightness, white, black",
      },
      example: `
const pink = rgb(255, 90, 160);
const dark = pink.darken(80);

add([circle(50), pos(240, 180), color(pink)]);
add([circle(50), pos(400, 180), color(dark)]);`,
    },
    {
      names: "scale .scale .scaleTo .scaleBy",
      title: { es: "Más grande o más pequeño", en: "Bigger or smaller" },
      text: {
        es: "Cambia el tamaño del objeto: 1 es el normal, 2 es el doble y 0.5 es la mitad. Después, `scaleTo` le da otro tamaño y `scaleBy` multiplica el que tiene.",
        en: "Changes the object's size: 1 is normal, 2 is double and 0.5 is half. Later, `scaleTo` gives it another size and `scaleBy` multiplies the one that it has.",
      },
      wishes: {
        es: "tamaño, grande, pequeño, crecer, crezca, agrandar, encoger, achicar, chico, escala, aumentar, reducir, ampliar",
        en: "size, bigger, smaller, grow, shrink, larger, enlarge, resize, tiny, huge",
      },
      scratch: { es: "looks: fijar tamaño al (200) %", en: "looks: set size to (200) %" },
      input: ["space"],
      example: `
const ball = add([
  circle(20),
  pos(320, 180),
  scale(2),
]);

onKeyPress("space", () => ball.scaleBy(1.2));`,
    },
    {
      names: "opacity .opacity",
      title: { es: "Hacerlo transparente", en: "Make it see-through" },
      text: {
        es: "Dice cuánto se ve el objeto: con 1 se ve del todo y con 0 no se ve.",
        en: "Says how much of the object is seen: at 1 it is solid, and at 0 it is not seen at all.",
      },
      wishes: {
        es: "transparente, transparencia, desvanecer, opacidad, fantasma, difuminar",
        en: "transparent, transparency, fade, see through, ghost, alpha",
      },
      scratch: {
        es: "looks: dar al efecto [desvanecer] el valor (50)",
        en: "looks: set [ghost] effect to (50)",
      },
      example: `
add([circle(70), pos(280, 180), color(RED)]);
add([circle(70), pos(360, 180), opacity(0.5)]);`,
    },
    {
      names: "outline",
      title: { es: "Un contorno", en: "An outline" },
      text: {
        es: "Dibuja una línea alrededor de la forma. Recibe su grosor y su color.",
        en: "Draws a line around the shape. It takes its thickness and its colour.",
      },
      wishes: { es: "contorno, marco, trazo, resaltar", en: "outline, border, stroke, highlight" },
      example: `
add([
  rect(160, 100),
  pos(240, 130),
  outline(8, RED),
]);`,
    },
    {
      names: "anchor Anchor",
      title: { es: "El punto de anclaje", en: "The anchor point" },
      text: {
        es: 'Elige qué punto del objeto queda en su posición. En un rectángulo, un texto o un sprite es la esquina de arriba a la izquierda, salvo que pidas otro: `"center"`, `"top"`, `"bot"`, `"left"` o `"right"`.',
        en: 'Chooses which point of the object is at its position. For a rectangle, a text or a sprite it is the top left corner, unless you ask for another: `"center"`, `"top"`, `"bot"`, `"left"` or `"right"`.',
      },
      wishes: {
        es: "centrar, anclaje, ancla, alinear, origen, esquina",
        en: "center it, align, origin, pivot, corner",
      },
      example: `
add([
  rect(160, 100),
  pos(320, 180),
  anchor("center"),
]);
add([circle(6), pos(320, 180), color(RED)]);`,
    },
    {
      names: "z .z",
      title: { es: "Delante o detrás", en: "In front or behind" },
      text: {
        es: "Un objeto con una `z` más alta se dibuja encima. Si no la pones, vale 0, y queda encima el último que se añadió.",
        en: "An object with a higher `z` is drawn on top. If you leave it out it is 0, and the one that was added last is on top.",
      },
      wishes: {
        es: "delante, detrás, encima, debajo, capa, frente, atrás, tapar",
        en: "front, behind, on top, layer, back, cover",
      },
      scratch: { es: "looks: ir a capa [delantera]", en: "looks: go to [front] layer" },
      example: `
add([circle(70), pos(280, 180), color(RED), z(1)]);
add([circle(70), pos(360, 180)]);`,
    },
    {
      names: "setBackground",
      title: { es: "El color del fondo", en: "The background's colour" },
      text: {
        es: "Pinta el fondo de todo el juego con tres números: rojo, verde y azul.",
        en: "Paints the whole game's background with three numbers: red, green and blue.",
      },
      wishes: {
        es: "fondo, color de fondo, cambiar fondo, cielo, escenario",
        en: "background, background colour, change background, backdrop, sky, stage",
      },
      scratch: { es: "looks: cambiar fondo a [cielo]", en: "looks: switch backdrop to [sky]" },
      example: `
setBackground(110, 190, 255);`,
    },
  ],
};
