import type { Topic } from "../entry.ts";

export const INPUT: Topic = {
  title: { es: "Teclas y ratón", en: "Keys and mouse" },
  entries: [
    {
      names: "onKeyPress onKeyRelease Key",
      title: { es: "Al pulsar una tecla", en: "When a key is pressed" },
      text: {
        es: 'Ejecuta tu función una vez cada vez que se pulsa la tecla. Las teclas van en inglés, en minúsculas y entre comillas: `"space"`, `"left"`, `"up"`, `"enter"`, `"a"`. `onKeyRelease` avisa al soltarla.',
        en: 'Runs your function once each time that the key is pressed. Keys go in small letters and in quotes: `"space"`, `"left"`, `"up"`, `"enter"`, `"a"`. `onKeyRelease` tells when it is let go.',
      },
      wishes: {
        es: "tecla, presionar tecla, pulsar, presionar, apretar, teclado, espacio, soltar, evento",
        en: "key, press, keyboard, space, spacebar, release, event",
      },
      scratch: {
        es: "events hat: al presionar tecla [espacio]",
        en: "events hat: when [space] key pressed",
      },
      input: ["space"],
      example: `
const ball = add([circle(20), pos(60, 180)]);

onKeyPress("space", () => {
  ball.pos.x += 40;
});`,
    },
    {
      names: "onKeyDown",
      title: { es: "Mientras una tecla está pulsada", en: "While a key is held" },
      text: {
        es: "Ejecuta tu función en cada fotograma, mientras la tecla siga pulsada. Es lo que se usa para mover algo con las flechas.",
        en: "Runs your function on every frame, for as long as the key is held. It is what you use to move something with the arrows.",
      },
      wishes: {
        es: "flechas, mantener, mover con las teclas, mover con las flechas, controlar, controles, teclado",
        en: "arrows, arrow keys, hold, move with the keys, control, keyboard, wasd",
      },
      scratch: {
        es: "control: por siempre\n  control: si {sensing: ¿tecla [flecha arriba] presionada?} entonces\n    motion: sumar a y (10)",
        en: "control: forever\n  control: if {sensing: key [up arrow] pressed?} then\n    motion: change y by (10)",
      },
      input: ["up", "down"],
      example: `
const ball = add([circle(20), pos(320, 180)]);

onKeyDown("up", () => ball.move(0, -200));
onKeyDown("down", () => ball.move(0, 200));`,
    },
    {
      names: "isKeyDown isKeyPressed isKeyReleased",
      title: { es: "¿Está pulsada esta tecla?", en: "Is this key held?" },
      text: {
        es: "Da `true` mientras la tecla está pulsada. Pregúntalo con un `if`, dentro de `onUpdate`. `isKeyPressed` solo da `true` en el primer fotograma.",
        en: "Gives `true` while the key is held. Ask it with an `if`, inside `onUpdate`. `isKeyPressed` gives `true` only on the first frame.",
      },
      wishes: {
        es: "tecla presionada, dos teclas, comprobar tecla",
        en: "key held, two keys, check a key",
      },
      scratch: { es: "sensing: ¿tecla [espacio] presionada?", en: "sensing: key [space] pressed?" },
      input: ["space"],
      example: `
const ball = add([circle(20), pos(60, 180)]);

onUpdate(() => {
  if (isKeyDown("space")) ball.move(300, 0);
});`,
    },
    {
      names:
        "onButtonPress onButtonDown onButtonRelease isButtonDown isButtonPressed isButtonReleased",
      title: { es: "Varias teclas para una acción", en: "Several keys for one action" },
      text: {
        es: "En `buttons` das un nombre a una acción y dices qué teclas la hacen. Después usas ese nombre con `onButtonPress` o con `isButtonDown`, como si fuera una tecla.",
        en: "In `buttons` you name an action and say which keys do it. Then you use that name with `onButtonPress` or `isButtonDown`, as if it were a key.",
      },
      wishes: {
        es: "acción, varias teclas, controles, mando, botón",
        en: "action, several keys, controls, gamepad, button",
      },
      input: ["space", "up"],
      example: `
kaplay({
  background: [24, 28, 44],
  buttons: { go: { keyboard: ["space", "up"] } },
});
const ball = add([circle(20), pos(40, 100)]);

onButtonPress("go", () => (ball.pos.x += 40));`,
    },
    {
      names: "touchControls TouchControl",
      title: { es: "Botones para el dedo", en: "Buttons for a finger" },
      text: {
        es: "En una pantalla táctil, muestra botones que hacen las acciones de `buttons`. En otras pantallas no muestra nada. Viene del kit.",
        en: "On a touch screen, shows buttons that do the actions of `buttons`. On other screens it shows nothing. It comes from the kit.",
      },
      wishes: {
        es: "táctil, móvil, celular, teléfono, tableta, dedo",
        en: "touch screen, mobile, phone, tablet, finger",
      },
      input: ["right"],
      example: `
import { touchControls } from "../common";

const k = kaplay({
  background: [24, 28, 44],
  buttons: { go: { keyboard: "right" } },
});
touchControls(k, [{ button: "go", label: "→" }]);

const ball = add([circle(20), pos(40, 100)]);
onButtonDown("go", () => ball.move(200, 0));`,
    },
    {
      names: "onClick .isClicked",
      title: { es: "Al hacer clic en un objeto", en: "When an object is clicked" },
      text: {
        es: "Ejecuta tu función cuando se hace clic en el objeto o se toca con el dedo. El objeto necesita `area()`. Así se hace un botón.",
        en: "Runs your function when the object is clicked, or tapped with a finger. The object needs `area()`. That is how a button is made.",
      },
      wishes: { es: "clic, click, botón, cliquear, pinchar, menú", en: "click, button, tap, menu" },
      scratch: {
        es: "events hat: al hacer clic en este objeto",
        en: "events hat: when this sprite clicked",
      },
      input: ["click"],
      example: `
const button = add([
  rect(200, 100),
  pos(220, 130),
  color(WHITE),
  area(),
]);

button.onClick(() => (button.color = GREEN));`,
    },
    {
      names: "onMousePress onMouseDown onMouseRelease isMouseDown isMousePressed isMouseReleased",
      title: { es: "Al hacer clic en cualquier parte", en: "When you click anywhere" },
      text: {
        es: "`onMousePress` se ejecuta una vez con cada clic, y `onMouseDown`, en cada fotograma mientras no lo sueltes. `isMouseDown()` lo pregunta en un `if`. Un dedo cuenta como el ratón.",
        en: "`onMousePress` runs once with each click, and `onMouseDown` on every frame until you let go. `isMouseDown()` asks it in an `if`. A finger counts as the mouse.",
      },
      wishes: {
        es: "ratón presionado, clic en el escenario, clic en la pantalla, arrastrar",
        en: "mouse down, click the stage, click anywhere, drag",
      },
      scratch: {
        es: "events hat: al hacer clic en el escenario",
        en: "events hat: when stage clicked",
      },
      input: ["click"],
      example: `
add([text("«Haz clic|Click»"), pos(20, 20)]);

onMousePress(() => {
  add([circle(20), pos(mousePos())]);
});`,
    },
    {
      names: "mousePos onMouseMove isMouseMoved",
      title: { es: "Dónde está el ratón", en: "Where the mouse is" },
      text: {
        es: "Da el punto donde está el puntero, con su `x` y su `y`. `onMouseMove` e `isMouseMoved()` te dicen cuándo se mueve.",
        en: "Gives the point where the pointer is, with its `x` and its `y`. `onMouseMove` and `isMouseMoved()` tell you when it moves.",
      },
      wishes: {
        es: "ratón, mouse, puntero, cursor, posición del ratón",
        en: "mouse, pointer, cursor, mouse position",
      },
      scratch: { es: "sensing: posición x del ratón", en: "sensing: mouse x" },
      input: ["pointer"],
      example: `
const bat = add([rect(100, 20), pos(0, 300)]);

onUpdate(() => {
  bat.pos.x = mousePos().x;
});`,
    },
    {
      names: ".isHovering onHover onHoverEnd onHoverUpdate",
      title: { es: "¿Está el ratón encima?", en: "Is the mouse over it?" },
      text: {
        es: "Da `true` mientras el puntero está sobre el objeto. El objeto necesita `area()`.",
        en: "Gives `true` while the pointer is over the object. The object needs `area()`.",
      },
      wishes: { es: "ratón encima, pasar el ratón, señalar", en: "hover, mouse over" },
      scratch: {
        es: "sensing: ¿tocando [puntero del ratón]?",
        en: "sensing: touching [mouse-pointer]?",
      },
      input: ["pointer"],
      example: `
const box = add([
  rect(200, 100),
  pos(220, 130),
  color(WHITE),
  area(),
]);

onUpdate(() => {
  box.color = box.isHovering() ? GREEN : WHITE;
});`,
    },
    {
      names: "onCharInput textInput",
      title: { es: "Leer lo que se escribe", en: "Read what is typed" },
      text: {
        es: "Le pasa a tu función cada letra que se teclea. Júntalas para pedir un nombre o una respuesta.",
        en: "Hands your function each letter that is typed. Join them to ask for a name or an answer.",
      },
      wishes: {
        es: "preguntar, respuesta, teclear, pedir nombre, entrada",
        en: "ask, answer, typing, input, enter a name",
      },
      scratch: {
        es: "sensing: preguntar (¿Cómo te llamas?) y esperar",
        en: "sensing: ask (What's your name?) and wait",
      },
      input: ["a", "b"],
      example: `
const label = add([text("> "), pos(40, 160)]);

onCharInput((letter) => {
  label.text += letter;
});`,
    },
  ],
};
