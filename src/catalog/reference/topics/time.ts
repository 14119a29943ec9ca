import type { Topic } from "../entry.ts";

export const TIME: Topic = {
  title: { es: "Tiempo y azar", en: "Time and chance" },
  entries: [
    {
      names: "onUpdate onFixedUpdate",
      title: { es: "En cada fotograma", en: "On every frame" },
      text: {
        es: "Ejecuta tu función en cada fotograma, 60 veces por segundo. Aquí va todo lo que pasa sin parar. Con una etiqueta delante, lo hace para cada objeto que la lleve.",
        en: "Runs your function on every frame, 60 times a second. Everything that goes on all the time belongs here. With a tag in front, it does so for each object that has it.",
      },
      wishes: {
        es: "por siempre, siempre, fotograma, todo el tiempo, actualizar, sin parar, infinito, constantemente",
        en: "forever, always, every frame, all the time, update, game loop, constantly",
      },
      scratch: {
        es: "control: por siempre\n  motion: sumar a y (-2)",
        en: "control: forever\n  motion: change y by (-2)",
      },
      example: `
const ball = add([circle(20), pos(320, 0)]);

onUpdate(() => {
  ball.pos.y += 2;
  if (ball.pos.y > 360) ball.pos.y = 0;
});`,
    },
    {
      names: "dt",
      title: { es: "Lo que dura un fotograma", en: "How long a frame lasts" },
      text: {
        es: "Da los segundos que han pasado desde el fotograma anterior. Multiplica por `dt()` una velocidad en píxeles por segundo, y tienes lo que toca avanzar ahora.",
        en: "Gives the seconds since the frame before. Multiply a speed in pixels a second by `dt()`, and you have how far to go now.",
      },
      wishes: { es: "por segundo, delta, velocidad", en: "per second, delta, speed" },
      example: `
const SPEED = 100;
const ball = add([circle(20), pos(20, 180)]);

onUpdate(() => {
  ball.pos.x += SPEED * dt();
});`,
    },
    {
      names: "wait",
      title: { es: "Hacer algo más tarde", en: "Do something later" },
      text: {
        es: "Ejecuta tu función una vez, después de unos segundos. A diferencia de Scratch, el programa no se detiene: solo espera lo que pongas dentro.",
        en: "Runs your function once, after some seconds. Unlike in Scratch, the program does not stop: only what you put inside has to wait.",
      },
      wishes: {
        es: "esperar, después, retraso, más tarde, luego, demora, segundos, temporizador",
        en: "wait, after, delay, later, sleep, seconds, timeout",
      },
      scratch: { es: "control: esperar (1) segundos", en: "control: wait (1) seconds" },
      example: `
const label = add([text("«Espera…|Wait…»"), pos(250, 160)]);

wait(1, () => {
  label.text = "«¡Ya!|Go!»";
});`,
    },
    {
      names: "loop KEventController.cancel TimerController.cancel",
      title: { es: "Repetir cada cierto tiempo", en: "Repeat every so often" },
      text: {
        es: "Ejecuta tu función ahora, y otra vez cada tantos segundos. Si guardas lo que devuelve, puedes pararlo con `cancel()`.",
        en: "Runs your function now, and again every so many seconds. If you keep what it gives back, you can stop it with `cancel()`.",
      },
      wishes: {
        es: "cada segundo, cada cierto tiempo, intervalo, temporizador, cuenta atrás, cuenta regresiva, repetir, generar, cancelar",
        en: "every second, every so often, interval, countdown, timer, repeat, spawn, cancel",
      },
      scratch: {
        es: "control: por siempre\n  control: crear clon de [mí mismo]\n  control: esperar (0.5) segundos",
        en: "control: forever\n  control: create clone of [myself]\n  control: wait (0.5) seconds",
      },
      example: `
let x = 40;

loop(0.5, () => {
  add([circle(15), pos(x, 180)]);
  x += 40;
});`,
    },
    {
      names: "time",
      title: { es: "El cronómetro", en: "The timer" },
      text: {
        es: "Da los segundos que han pasado desde que empezó el juego. Para medir algo, guarda `time()` al empezar y réstalo después.",
        en: "Gives the seconds since the game began. To time something, keep `time()` at its start and subtract that later.",
      },
      wishes: {
        es: "tiempo, cronómetro, reloj, segundos",
        en: "time, timer, clock, stopwatch, seconds",
      },
      scratch: { es: "sensing: cronómetro", en: "sensing: timer" },
      example: `
const label = add([text(""), pos(290, 160)]);

onUpdate(() => {
  label.text = time().toFixed(1);
});`,
    },
    {
      names: "rand randi Math.random",
      title: { es: "Un número al azar", en: "A random number" },
      text: {
        es: "`rand(1, 10)` da un número al azar, con decimales. `randi(1, 7)` da uno entero, del 1 al 6: el segundo número nunca sale.",
        en: "`rand(1, 10)` gives a random number, with decimals. `randi(1, 7)` gives a whole one, from 1 to 6: the second number never comes up.",
      },
      wishes: {
        es: "azar, aleatorio, número aleatorio, posición aleatoria, dado, random, sorteo",
        en: "random, random number, pick random, random position, randomly, dice",
      },
      scratch: {
        es: "operators: número aleatorio entre (1) y (10)",
        en: "operators: pick random (1) to (10)",
      },
      example: `
loop(0.2, () => {
  const x = rand(0, 640);
  const y = rand(0, 360);
  add([circle(10), pos(x, y)]);
});`,
    },
    {
      names: "choose shuffle chooseMultiple",
      title: { es: "Elegir uno de una lista", en: "Pick one from a list" },
      text: {
        es: "Da un elemento de la lista, al azar. `shuffle` la mezcla entera, como una baraja.",
        en: "Gives one item of the list, at random. `shuffle` mixes the whole list, like a pack of cards.",
      },
      wishes: {
        es: "elegir, elija, escoger, barajar, mezclar, elemento al azar, color al azar",
        en: "choose, pick, shuffle, random item, random colour",
      },
      scratch: {
        es: "lists: elemento (operators: número aleatorio entre (1) y (3)) de [colores]",
        en: "lists: item (operators: pick random (1) to (3)) of [colours]",
      },
      example: `
const ball = add([circle(60), pos(center()), color()]);

loop(0.3, () => {
  ball.color = choose([RED, GREEN, BLUE]);
});`,
    },
    {
      names: "chance",
      title: { es: "A veces sí, a veces no", en: "Sometimes yes, sometimes no" },
      text: {
        es: "Da `true` con la probabilidad que le digas, de 0 a 1. `chance(0.25)` sale más o menos una de cada cuatro veces.",
        en: "Gives `true` with the probability that you name, from 0 to 1. `chance(0.25)` comes up about one time in four.",
      },
      wishes: {
        es: "probabilidad, a veces, suerte, porcentaje",
        en: "probability, sometimes, luck, odds, percent",
      },
      example: `
for (let x = 20; x < 640; x += 40) {
  const look = chance(0.25) ? YELLOW : BLUE;
  add([circle(15), pos(x, 180), color(look)]);
}`,
    },
  ],
};
