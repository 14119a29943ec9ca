import { expect, test } from "vitest";
import { idOf, writtenName } from "../../../../src/catalog/reference/entry.ts";
import { ENTRIES } from "../../../../src/catalog/reference/reference.ts";
import { search } from "../../../../src/features/reference/search.ts";
import type { Language } from "../../../../src/project/language.ts";

/** The entry that comes first, and the queries that it comes first for. */
const BEST: Record<Language, Record<string, string>> = {
  es: {
    ".move":
      "mover|MOVER|muévete|se mueve|moviendo|moverlo|movimiento|cómo mover al jugador|mov|más rápido|caminar",
    play: "sonido|Sonidos|que suene|música|musica|poner música de fondo|sonar|sonidso",
    ".jump": "saltar|salto|saltos|que salte|saltando|brincar|saltar más alto",
    scale: "más grande|hacerlo más grande|tamaño|tamano|pequeña|que crezca|encoger",
    ".moveTo": "que el enemigo me persiga",
    rotate: "girar|gira|giro|rotación|rotacion|dar vueltas",
    onCollide: "chocar|choque|cuando choca|colisiones|colision|tocar|toque|recoger monedas",
    destroy: "borrar|elimina|desaparece|que desaparezca|destruye|matar enemigos",
    rand: "azar|aleatorio|números aleatorios|aleatoria",
    wait: "esperar|espera|esperar 2 segundos",
    onKeyPress: "tecla|teclas|al presionar tecla|pulsa",
    onKeyDown: "flechas|mover con las flechas",
    text: "texto|decir|escribir un mensaje|mostrar los puntos",
    color: "color|colores|cambiar de color|pintar",
    setGravity: "gravedad|caer|que caiga",
    let: "variable|variables|puntuación|puntos|contador",
    if: "si|si no|condición|condiciones",
    for: "repetir|bucles|repetir 10 veces",
    onUpdate: "por siempre",
    function: "función|funciones|mis bloques",
    "[]": "lista|listas",
    go: "ganar|pierde|fin del juego|reiniciar",
    setCamPos: "cámara|camara|que la cámara siga al jugador",
    offscreen: "disparar|balas",
    ".hidden": "esconder|ocultarlo",
    add: "clon|clones|crear un enemigo",
    mousePos: "ratón|raton|mouse",
    setBackground: "fondo|cambiar el fondo",
    width: "rebotar|rebota en el borde",
  },
  en: {
    ".move": "move|Moving|moves|moved|how do I move the player|walk|go faster",
    play: "sound|sounds|play a sound|music",
    ".jump": "jump|jumping|jumps|make it jump|saltar",
    scale: "make it bigger|big|smaller|size|growing|shrinks",
    rotate: "turn|spinning|rotation",
    onCollide: "collide|collisions|touch|catches|hitting",
    destroy: "delete|removing|disappears",
    rand: "random|pick random|randomly",
    text: "say|text|write a message",
    color: "colour|color|change the color",
    onUpdate: "forever|every frame",
    for: "repeat|for",
    if: "if|else|if then",
    let: "score|variables",
    go: "game over|restart",
    ".trigger": "broadcast",
    onKeyDown: "onKeyDown|onkeydown|onKeyD|arrow keys",
    "===": "===|!==|>=|equals",
    "&&": "&&|and",
    "Math.round": "Math.floor|ceil|rounding",
    "Array.push": "push|add to a list",
    loop: "loop()|every second",
  },
};

test.each(Object.entries(BEST))("in %s, the best entry comes first", (language, best) => {
  const wrong = Object.entries(best).flatMap(([id, queries]) =>
    queries.split("|").flatMap((query) => {
      const first = search(query, language as Language).map(idOf)[0];
      return first === id ? [] : `${query}: ${first}, not ${id}`;
    }),
  );
  expect(wrong, wrong.join("; ")).toEqual([]);
});

test("every entry is among the first three for its name, and for its title", () => {
  const lost = ENTRIES.flatMap((entry) =>
    (["es", "en"] as const).flatMap((language) =>
      [writtenName(idOf(entry)), entry.title[language]].filter(
        (query) => !search(query, language).slice(0, 3).includes(entry),
      ),
    ),
  );
  expect(lost).toEqual([]);
});

test.each(["zzzzqq", "(((", "\\", "🙂", "constructor", "x".repeat(5000)])(
  "nonsense finds nothing (%#)",
  (query) => {
    expect(search(query, "es").map(idOf)).toEqual([]);
  },
);
