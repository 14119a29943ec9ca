import type { Topic } from "../entry.ts";

export const OBJECTS: Topic = {
  title: { es: "Objetos", en: "Objects" },
  entries: [
    {
      names: "add GameObj .add .use make",
      title: { es: "Crear un objeto", en: "Make an object" },
      text: {
        es: "Pone un objeto nuevo en el juego. Recibe una lista de piezas, los componentes: cada una le da algo, como una forma, un lugar o un color. Cada llamada crea otro objeto. `use` le añade una pieza más tarde.",
        en: "Puts a new object in the game. It takes a list of parts, called components: each gives it something, such as a shape, a place or a colour. Every call makes another object. `use` adds a part later.",
      },
      wishes: {
        es: "crear, añadir, agregar, objeto, clon, clonar, personaje, jugador, enemigo, aparecer, nuevo, poner, componente, pieza, duplicar",
        en: "create, make, object, clone, character, player, enemy, spawn, appear, new, component, part, duplicate",
      },
      scratch: { es: "control: crear clon de [mí mismo]", en: "control: create clone of [myself]" },
      example: `
add([
  rect(80, 80),
  pos(280, 140),
  color(255, 196, 61),
]);`,
    },
    {
      names: "destroy .destroy destroyAll .exists .onDestroy",
      title: { es: "Quitar un objeto", en: "Remove an object" },
      text: {
        es: 'Saca un objeto del juego para siempre. `destroyAll("coin")` saca todos los que llevan esa etiqueta, y `exists()` dice si uno sigue ahí.',
        en: 'Takes an object out of the game for good. `destroyAll("coin")` takes out all that have that tag, and `exists()` says whether one is still there.',
      },
      wishes: {
        es: "eliminar, borrar, quitar, destruir, desaparecer, matar, morir, muera, romper, eliminar clon",
        en: "delete, remove, destroy, disappear, kill, die, break, erase, get rid",
      },
      scratch: { es: "control: eliminar este clon", en: "control: delete this clone" },
      input: ["space"],
      example: `
const box = add([rect(80, 80), pos(280, 140)]);

onKeyPress("space", () => destroy(box));`,
    },
    {
      names: "get .get",
      title: { es: "Buscar objetos por su etiqueta", en: "Find objects by their tag" },
      text: {
        es: 'Da la lista de los objetos que llevan una etiqueta. Una etiqueta es un texto que pones entre las piezas del objeto, como `"coin"`.',
        en: 'Gives the list of the objects that have a tag. A tag is a text that you put among an object\'s parts, such as `"coin"`.',
      },
      wishes: {
        es: "buscar objetos, encontrar, todos, cuántos quedan, etiqueta, grupo",
        en: "find objects, search, all, how many left, tag, group",
      },
      example: `
add([circle(20), pos(260, 220), "coin"]);
add([circle(20), pos(380, 220), "coin"]);

const coins = get("coin");
add([text(\`\${coins.length}\`), pos(310, 100)]);`,
    },
    {
      names: ".is .tag .untag .has",
      title: { es: "Etiquetas: de qué clase es un objeto", en: "Tags: what kind an object is" },
      text: {
        es: "`is` pregunta si un objeto lleva una etiqueta. `tag` se la pone y `untag` se la quita.",
        en: "`is` asks whether an object has a tag. `tag` gives it one, and `untag` takes it away.",
      },
      wishes: { es: "etiqueta, etiquetar, clase, marcar", en: "tag, kind, mark" },
      input: ["space"],
      example: `
const box = add([rect(80, 80), pos(280, 140)]);

onKeyPress("space", () => box.tag("hot"));
onUpdate(() => {
  if (box.is("hot")) box.use(color(RED));
});`,
    },
    {
      names: ".hidden .paused",
      title: { es: "Esconder y mostrar", en: "Hide and show" },
      text: {
        es: "Con `hidden` en `true`, el objeto no se ve, pero sigue en el juego y sigue chocando. Con `paused` en `true`, se queda quieto.",
        en: "With `hidden` set to `true`, the object is not seen, but it is still in the game and still collides. With `paused` set to `true`, it stands still.",
      },
      wishes: {
        es: "esconder, ocultar, mostrar, invisible, visible, parpadear, pausar, pausa, congelar, detener, parar",
        en: "hide, show, invisible, visible, blink, pause, freeze, stop",
      },
      scratch: { es: "looks: esconder", en: "looks: hide" },
      example: `
const box = add([rect(80, 80), pos(280, 140)]);

loop(0.5, () => {
  box.hidden = !box.hidden;
});`,
    },
    {
      names: "lifespan",
      title: { es: "Un objeto que dura poco", en: "An object that does not last" },
      text: {
        es: "El objeto se quita solo después de unos segundos. Con `fade`, se desvanece al irse. Necesita también `opacity()`.",
        en: "The object removes itself after some seconds. With `fade`, it fades as it goes. It needs `opacity()` too.",
      },
      wishes: {
        es: "durar, temporal, chispa, partícula, rastro, estela, desaparecer después",
        en: "last, temporary, spark, particle, trail, disappear after",
      },
      example: `
loop(0.2, () => {
  add([
    circle(16),
    pos(rand(640), rand(360)),
    opacity(1),
    lifespan(0.5, { fade: 0.5 }),
  ]);
});`,
    },
    {
      names: "offscreen .isOffScreen .onExitScreen",
      title: { es: "Cuando un objeto sale de la pantalla", en: "When an object leaves the screen" },
      text: {
        es: "Vigila si el objeto se ha ido de la pantalla. Con `destroy: true` lo quita, para que las balas perdidas no se acumulen.",
        en: "Watches whether the object has left the screen. With `destroy: true` it removes it, so that stray bullets do not pile up.",
      },
      wishes: {
        es: "disparar, bala, disparo, proyectil, lanzar, salir de la pantalla, fuera",
        en: "shoot, bullet, fire, projectile, throw, leave the screen, off screen, outside",
      },
      input: ["space"],
      example: `
add([rect(60, 30), pos(20, 165)]);

onKeyPress("space", () => {
  add([
    circle(8),
    pos(80, 180),
    move(RIGHT, 400),
    offscreen({ destroy: true }),
  ]);
});`,
    },
    {
      names: "health .hurt .heal .hp .onDeath .onHurt",
      title: { es: "Puntos de vida", en: "Health points" },
      text: {
        es: "Da puntos de vida a un objeto. `hurt` se los quita, `heal` se los devuelve y `hp()` dice cuántos tiene. Al llegar a 0 se ejecuta `onDeath`.",
        en: "Gives an object health points. `hurt` takes them away, `heal` gives them back and `hp()` says how many it has. At 0, `onDeath` runs.",
      },
      wishes: {
        es: "vida, salud, daño, herir, curar, perder vida, energía",
        en: "health, life, lives, damage, hurt, heal, lose life, hit points",
      },
      input: ["space"],
      example: `
const boss = add([
  text("3", { size: 96 }),
  pos(290, 130),
  health(3),
]);

onKeyPress("space", () => {
  boss.hurt(1);
  boss.text = \`\${boss.hp()}\`;
});
boss.onDeath(() => destroy(boss));`,
    },
  ],
};
