import type { Topic } from "../entry.ts";

export const MOTION: Topic = {
  title: { es: "Movimiento", en: "Motion" },
  entries: [
    {
      names: "pos .pos Vec2.x Vec2.y",
      title: { es: "Dónde está un objeto", en: "Where an object is" },
      text: {
        es: "Da un lugar al objeto: `pos(x, y)`. El punto (0, 0) es la esquina de arriba a la izquierda: x crece hacia la derecha, e y hacia abajo, al revés que en Scratch. Luego lo lees o lo cambias con `pos.x` y `pos.y`.",
        en: "Gives the object a place: `pos(x, y)`. The point (0, 0) is the top left corner: x grows to the right, and y grows downwards, unlike in Scratch. Later you read or change it with `pos.x` and `pos.y`.",
      },
      wishes: {
        es: "posición, ir a, lugar, colocar, coordenadas, x, y, dónde, teletransportar, ubicar, mover",
        en: "position, go to, place, coordinates, x, y, where, teleport, location, move",
      },
      scratch: { es: "motion: ir a x: (100) y: (50)", en: "motion: go to x: (100) y: (50)" },
      input: ["space"],
      example: `
const box = add([rect(40, 40), pos(100, 50)]);

onKeyPress("space", () => {
  box.pos.x += 40;
  box.pos.y += 20;
});`,
    },
    {
      names: ".move .moveBy",
      title: { es: "Mover un objeto", en: "Move an object" },
      text: {
        es: "`move(x, y)` mueve el objeto a esa velocidad, en píxeles por segundo. Llámalo en cada fotograma: dentro de `onKeyDown` o de `onUpdate`. Con `x` negativa va a la izquierda; con `y` negativa, hacia arriba.",
        en: "`move(x, y)` moves the object at that speed, in pixels a second. Call it on every frame: inside `onKeyDown` or `onUpdate`. A negative `x` goes left, and a negative `y` goes up.",
      },
      wishes: {
        es: "mover, caminar, andar, correr, avanzar, velocidad, rápido, lento, desplazar, pasos, subir, bajar, izquierda, derecha",
        en: "move, walk, run, speed, faster, slower, steps, movement, forward, left, right, up, down",
      },
      scratch: { es: "motion: sumar a x (10)", en: "motion: change x by (10)" },
      input: ["left", "right"],
      example: `
const box = add([rect(40, 40), pos(300, 160)]);

onKeyDown("left", () => box.move(-200, 0));
onKeyDown("right", () => box.move(200, 0));`,
    },
    {
      names: ".moveTo",
      title: { es: "Ir hacia un punto", en: "Go towards a point" },
      text: {
        es: "Lleva el objeto a un punto. Si le das también una velocidad y lo llamas en cada fotograma, se acerca poco a poco: así persigue algo.",
        en: "Takes the object to a point. If you also give it a speed and call it on every frame, it gets closer bit by bit: that is how it chases something.",
      },
      wishes: {
        es: "perseguir, seguir, siga, persiga, ir hacia, acercarse, seguir al ratón, mover hacia",
        en: "chase, follow, go towards, approach, follow the mouse, move towards",
      },
      scratch: { es: "motion: ir a [puntero del ratón]", en: "motion: go to [mouse-pointer]" },
      input: ["pointer"],
      example: `
const dog = add([circle(20), pos(100, 100)]);

onUpdate(() => dog.moveTo(mousePos(), 200));`,
    },
    {
      names: "move UP DOWN LEFT RIGHT",
      title: { es: "Avanzar solo, en línea recta", en: "Keep going in a straight line" },
      text: {
        es: "Esta pieza hace que el objeto avance sin parar. Recibe una dirección (`UP`, `DOWN`, `LEFT`, `RIGHT` o un ángulo) y los píxeles por segundo.",
        en: "This part makes the object go on without stopping. It takes a direction (`UP`, `DOWN`, `LEFT`, `RIGHT` or an angle) and the pixels a second.",
      },
      wishes: {
        es: "mover solo, automático, dirección, línea recta, avanzar, volar",
        en: "move by itself, automatic, direction, straight line, fly",
      },
      scratch: {
        es: "control: por siempre\n  motion: mover (10) pasos",
        en: "control: forever\n  motion: move (10) steps",
      },
      example: `
add([
  circle(20),
  pos(40, 180),
  move(RIGHT, 100),
]);`,
    },
    {
      names: "rotate .angle .rotateBy .rotateTo",
      title: { es: "Girar un objeto", en: "Turn an object" },
      text: {
        es: "Inclina el objeto unos grados, en el sentido del reloj. Para que gire, cambia su `angle`. Gira alrededor de su punto de anclaje, `anchor`.",
        en: "Tilts the object by some degrees, clockwise. To make it spin, change its `angle`. It turns around its `anchor`.",
      },
      wishes: {
        es: "girar, rotar, rotación, dar vueltas, ángulo, grados, inclinar",
        en: "turn, rotate, rotation, spin, angle, degrees, tilt",
      },
      scratch: { es: "motion: girar ↻ (15) grados", en: "motion: turn ↻ (15) degrees" },
      example: `
const box = add([
  rect(120, 30),
  pos(320, 180),
  anchor("center"),
  rotate(0),
]);

onUpdate(() => {
  box.angle += 90 * dt();
});`,
    },
    {
      names: "tween easings",
      title: { es: "Cambiar poco a poco", en: "Change bit by bit" },
      text: {
        es: "Lleva un valor de un número a otro en unos segundos, y en cada fotograma le pasa a tu función el valor que toca. Con `easings` eliges si arranca despacio, frena o rebota.",
        en: "Takes a value from one number to another in some seconds, and on every frame hands your function the value so far. With `easings` you choose whether it starts slowly, brakes or bounces.",
      },
      wishes: {
        es: "deslizar, suave, suavemente, transición, poco a poco, animar",
        en: "glide, slide, smooth, smoothly, transition, ease, gradually, animate",
      },
      scratch: {
        es: "motion: deslizar en (2) segs a x: (200) y: (0)",
        en: "motion: glide (2) secs to x: (200) y: (0)",
      },
      example: `
const ball = add([circle(20), pos(60, 180)]);

tween(
  60,
  580,
  2,
  (x) => (ball.pos.x = x),
  easings.easeOutBounce,
);`,
    },
    {
      names: "wave Math.sin Math.cos Math.PI",
      title: { es: "Ir y volver", en: "Go back and forth" },
      text: {
        es: "Da un número que sube y baja entre dos valores, como una ola. Pásale `time()`, y multiplícalo para ir más rápido. Por dentro usa el seno, `Math.sin`.",
        en: "Gives a number that rises and falls between two values, like a wave. Hand it `time()`, and multiply that to go faster. Inside, it uses the sine, `Math.sin`.",
      },
      wishes: {
        es: "ir y volver, flotar, oscilar, vaivén, ola, balancear, patrullar, lado a lado, seno, coseno",
        en: "back and forth, float, bob, swing, sway, oscillate, patrol, side to side, sine, cosine",
      },
      example: `
const ball = add([circle(20), pos(320, 180)]);

onUpdate(() => {
  ball.pos.x = wave(200, 440, time() * 3);
});`,
    },
    {
      names: "width height center",
      title: { es: "El tamaño de la pantalla", en: "The size of the screen" },
      text: {
        es: "`width()` es el ancho del juego y `height()` su alto, en píxeles. `center()` es el punto del medio. Compara la posición con ellos para saber si algo toca un borde.",
        en: "`width()` is how wide the game is and `height()` how tall, in pixels. `center()` is the point in the middle. Compare a position with them to tell whether something is at an edge.",
      },
      wishes: {
        es: "borde, rebotar, pantalla, ancho, alto, centro, medio, mitad, tocar el borde",
        en: "edge, bounce, screen, width, height, centre, middle, touching the edge, border",
      },
      scratch: { es: "motion: si toca un borde, rebotar", en: "motion: if on edge, bounce" },
      example: `
const ball = add([circle(20), pos(center())]);
let speed = 400;

onUpdate(() => {
  ball.move(speed, 0);
  if (ball.pos.x > width()) speed = -400;
  if (ball.pos.x < 0) speed = 400;
});`,
    },
  ],
};
