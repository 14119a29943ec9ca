import type { Topic } from "../entry.ts";

export const WORLD: Topic = {
  title: { es: "Escenas y cámara", en: "Scenes and camera" },
  entries: [
    {
      names: "kaplay FONT pixelDensity",
      title: { es: "Arrancar el juego", en: "Start the game" },
      text: {
        es: "Pone en marcha Kaplay, el motor del juego. Va una sola vez, antes que todo lo demás. Aquí eliges el tamaño y el fondo. `FONT` y `pixelDensity`, del kit, dan una letra con tildes y una imagen nítida.",
        en: "Starts Kaplay, the game's engine. It comes once, before everything else. Here you choose the size and the background. `FONT` and `pixelDensity`, from the kit, give letters with accents and a sharp picture.",
      },
      wishes: {
        es: "empezar, iniciar, bandera verde, comenzar, motor, configurar, fuente, tamaño de la pantalla",
        en: "start, begin, green flag, engine, set up, font, screen size",
      },
      scratch: { es: "events hat: al hacer clic en ⚑", en: "events hat: when ⚑ clicked" },
      example: `
kaplay({
  width: 320,
  height: 180,
  letterbox: true,
  background: [40, 90, 60],
});

add([circle(30), pos(center())]);`,
    },
    {
      names: "scene getSceneName",
      title: { es: "Una pantalla del juego", en: "One screen of the game" },
      text: {
        es: "Prepara una escena con nombre, como el título, la partida o el final. Su función no se ejecuta hasta que entras en ella con `go`.",
        en: "Sets up a scene with a name, such as the title, the game or the ending. Its function does not run until you enter it with `go`.",
      },
      wishes: {
        es: "escena, pantalla de inicio, menú, portada, pantalla final",
        en: "scene, title screen, start screen, menu, end screen",
      },
      scratch: {
        es: "events hat: cuando el fondo cambie a [título]",
        en: "events hat: when backdrop switches to [title]",
      },
      example: `
scene("title", () => {
  add([text("«Mi juego|My game»"), pos(240, 160)]);
});

go("title");`,
    },
    {
      names: "go",
      title: { es: "Cambiar de escena", en: "Change scene" },
      text: {
        es: "Borra los objetos y los eventos de la escena actual, y empieza otra. Los valores que pongas tras el nombre le llegan a su función. Ir a la misma escena la reinicia.",
        en: "Clears the objects and events of the present scene, and starts another. Any values after the name reach its function. Going to the same scene restarts it.",
      },
      wishes: {
        es: "cambiar de escena, fin del juego, ganar, perder, terminar, reiniciar, siguiente nivel, cambiar de nivel, acabar, volver a empezar",
        en: "change scene, game over, win, lose, end, restart, next level, change level, finish, start again, reset",
      },
      scratch: { es: "looks: cambiar fondo a [fin]", en: "looks: switch backdrop to [end]" },
      input: ["space"],
      example: `
scene("game", () => {
  add([circle(40), pos(center())]);
  onKeyPress("space", () => go("end", 7));
});
scene("end", (score) => {
  add([text(\`«Puntos|Score»: \${score}\`), pos(230, 160)]);
});

go("game");`,
    },
    {
      names: "addLevel",
      title: { es: "Un nivel dibujado con letras", en: "A level drawn with letters" },
      text: {
        es: "Convierte un dibujo hecho con letras en objetos. En `tiles` dices qué piezas lleva cada letra; las demás dejan un hueco.",
        en: "Turns a drawing made of letters into objects. In `tiles` you say which parts each letter has; the others leave a gap.",
      },
      wishes: {
        es: "nivel, mapa, laberinto, casilla, cuadrícula, mundo, plataformas",
        en: "level, map, maze, tile, grid, world, platformer",
      },
      example: `
addLevel(["..$...", ".===..", "======"], {
  tileWidth: 60,
  tileHeight: 60,
  pos: vec2(140, 90),
  tiles: {
    "=": () => [rect(58, 58), color(GREEN)],
    $: () => [circle(15), color(YELLOW)],
  },
});`,
    },
    {
      names: "setCamPos getCamPos camPos toWorld toScreen",
      title: { es: "Mover la cámara", en: "Move the camera" },
      text: {
        es: "Pone un punto del mundo en el centro de la pantalla. Llámalo en cada fotograma con la posición del jugador, y la cámara lo sigue. `getCamPos()` dice dónde está.",
        en: "Puts a point of the world in the middle of the screen. Call it on every frame with the player's position, and the camera follows. `getCamPos()` says where it is.",
      },
      wishes: {
        es: "cámara, cámara sigue, siga, desplazamiento, vista, scroll",
        en: "camera, camera follows, scroll, view",
      },
      input: ["left", "right"],
      example: `
const hero = add([circle(20), pos(0, 0)]);
add([rect(200, 20), pos(-100, 30), color(GREEN)]);

onKeyDown("left", () => hero.move(-200, 0));
onKeyDown("right", () => hero.move(200, 0));
onUpdate(() => setCamPos(hero.pos));`,
    },
    {
      names: "setCamScale getCamScale",
      title: { es: "Acercar o alejar la cámara", en: "Zoom in or out" },
      text: {
        es: "Con 2, todo se ve el doble de grande. Con 0.5, se ve el doble de mundo a lo ancho.",
        en: "At 2, everything looks twice as big. At 0.5, you see twice as far across.",
      },
      wishes: { es: "zoom, acercar cámara, alejar", en: "zoom, zoom in, zoom out" },
      example: `
add([circle(30), pos(center())]);

onUpdate(() => setCamScale(wave(1, 3, time())));`,
    },
    {
      names: "fixed",
      title: { es: "Fijo en la pantalla", en: "Fixed on the screen" },
      text: {
        es: "El objeto no se mueve con la cámara. Sirve para el marcador y las vidas.",
        en: "The object does not move with the camera. It is for the score and the lives.",
      },
      wishes: {
        es: "fijo, interfaz, marcador fijo, quieto",
        en: "fixed, hud, interface, stay on screen",
      },
      example: `
add([text("«Vidas|Lives»: 3"), pos(20, 20), fixed()]);
add([circle(30), pos(center())]);

onUpdate(() => setCamPos(320 + time() * 50, 180));`,
    },
    {
      names: "shake flash",
      title: { es: "Sacudir la pantalla", en: "Shake the screen" },
      text: {
        es: "Hace temblar la cámara un momento. Cuanto mayor es el número, más tiembla.",
        en: "Makes the camera tremble for a moment. The greater the number, the more it shakes.",
      },
      wishes: {
        es: "sacudir, temblar, vibrar, terremoto, agitar",
        en: "shake, tremble, vibrate, earthquake, rumble",
      },
      input: ["space"],
      example: `
add([rect(200, 100), pos(220, 130)]);

onKeyPress("space", () => shake(20));`,
    },
    {
      names: "setData getData",
      title: { es: "Guardar un récord", en: "Save a high score" },
      text: {
        es: "`setData` guarda un valor con un nombre, y sigue ahí la próxima vez que juegues. `getData` lo lee; su segundo valor es el que da si aún no hay nada.",
        en: "`setData` saves a value under a name, and it is still there the next time that you play. `getData` reads it; its second value is what it gives if there is nothing yet.",
      },
      wishes: {
        es: "guardar, récord, mejor puntuación, recordar, guardar partida, datos",
        en: "save, high score, best score, remember, record, data",
      },
      input: ["space"],
      example: `
const label = add([text("0"), pos(300, 160)]);

onKeyPress("space", () => {
  setData("best", getData("best", 0) + 1);
  label.text = \`\${getData("best")}\`;
});`,
    },
    {
      names: ".trigger .on trigger on",
      title: { es: "Enviar un mensaje", en: "Send a message" },
      text: {
        es: "`trigger` le envía a un objeto un aviso con el nombre que quieras, y `on` dice qué hace al recibirlo. Muchas veces basta con llamar a una función.",
        en: "`trigger` sends an object a message with any name that you like, and `on` says what it does on getting it. Often it is enough to call a function.",
      },
      wishes: {
        es: "enviar mensaje, recibir, avisar, señal, difundir",
        en: "broadcast, send a message, receive, signal",
      },
      scratch: { es: "events: enviar [crece]", en: "events: broadcast [grow]" },
      input: ["space"],
      example: `
const ball = add([circle(20), pos(center())]);
ball.on("grow", () => (ball.radius += 10));

onKeyPress("space", () => ball.trigger("grow"));`,
    },
    {
      names: "t",
      title: { es: "Un texto en dos idiomas", en: "A text in two languages" },
      text: {
        es: "Da el texto en el idioma de la página: el de `es` en español y el de `en` en inglés. Viene del kit.",
        en: "Gives the text in the page's language: the one in `es` for Spanish, and the one in `en` for English. It comes from the kit.",
      },
      wishes: {
        es: "idioma, traducir, inglés, español",
        en: "language, translate, english, spanish",
      },
      example: `
import { t } from "../common";

const hello = t({ es: "¡Hola!", en: "Hello!" });
add([text(hello), pos(270, 160)]);`,
    },
  ],
};
