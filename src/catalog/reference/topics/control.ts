import type { Topic } from "../entry.ts";

export const CONTROL: Topic = {
  title: { es: "Decidir y repetir", en: "Deciding and repeating" },
  entries: [
    {
      names: "if else",
      title: { es: "Si se cumple una condición", en: "If a condition holds" },
      text: {
        es: "Ejecuta lo que hay entre llaves solo si se cumple la condición de los paréntesis. Si no se cumple, ejecuta el `else`, si lo hay. Pregunta una sola vez: para vigilar siempre, ponlo dentro de `onUpdate`.",
        en: "Runs what is between the braces only if the condition in the parentheses holds. If it does not, it runs the `else`, if there is one. It asks just once: to keep watch, put it inside `onUpdate`.",
      },
      wishes: {
        es: "si, si no, sino, condición, condicional, entonces, decidir, comprobar",
        en: "condition, conditional, then, otherwise, decide, check",
      },
      scratch: {
        es: "control: si {operators: (variables: vidas) > (0)} entonces\n  looks: decir (¡Sigue!)",
        en: "control: if {operators: (variables: lives) > (0)} then\n  looks: say (Go on!)",
      },
      example: `
const lives = 2;

if (lives > 0) {
  add([text("«¡Sigue!|Go on!»"), pos(260, 160)]);
} else {
  add([text("«Fin|The end»"), pos(260, 160)]);
}`,
    },
    {
      names: "=== !== < > <= >= == !=",
      title: { es: "Comparar dos valores", en: "Compare two values" },
      text: {
        es: "`===` pregunta si dos valores son iguales, y `!==`, si son distintos. `<` es menor, `>` es mayor, y `<=` y `>=` admiten también el igual. Cuidado: un solo `=` no compara, guarda.",
        en: "`===` asks whether two values are equal, and `!==` whether they differ. `<` is less, `>` is greater, and `<=` and `>=` allow equal too. Take care: a single `=` does not compare, it stores.",
      },
      wishes: {
        es: "comparar, igual, distinto, mayor que, menor que, diferente",
        en: "compare, equal, different, greater than, less than, same, not equal",
      },
      scratch: {
        es: "operators: (variables: puntos) = (10)",
        en: "operators: (variables: score) = (10)",
      },
      example: `
const score = 10;

if (score === 10) {
  add([text("«¡Diez!|Ten!»"), pos(270, 160)]);
}`,
    },
    {
      names: "&& || !",
      title: { es: "Y, o, no", en: "And, or, not" },
      text: {
        es: "`&&` se cumple si se cumplen las dos condiciones, y `||`, si se cumple al menos una. `!` le da la vuelta a una condición.",
        en: "`&&` holds if both conditions hold, and `||` if at least one does. `!` turns a condition into its opposite.",
      },
      wishes: {
        es: "y, o, no, dos condiciones, a la vez, ambas, lógica, negar",
        en: "and, or, not, two conditions, both, either, logic",
      },
      scratch: {
        es: "operators: {operators: (variables: x) > (200)} y {operators: (variables: x) < (440)}",
        en: "operators: {operators: (variables: x) > (200)} and {operators: (variables: x) < (440)}",
      },
      input: ["pointer"],
      example: `
const ball = add([circle(60), pos(center()), color()]);

onUpdate(() => {
  const x = mousePos().x;
  if (x > 200 && x < 440) ball.color = GREEN;
  if (x < 200 || x > 440) ball.color = RED;
});`,
    },
    {
      names: "true false null undefined ??",
      title: { es: "Verdadero, falso y nada", en: "True, false and nothing" },
      text: {
        es: "`true` es sí y `false` es no: con ellos, una variable hace de interruptor. `null` y `undefined` quieren decir que no hay nada, y `a ?? b` da `b` cuando en `a` no hay nada.",
        en: "`true` is yes and `false` is no: with them, a variable works as a switch. `null` and `undefined` mean that there is nothing, and `a ?? b` gives `b` when there is nothing in `a`.",
      },
      wishes: {
        es: "verdadero, falso, booleano, interruptor, encender, apagar, nada, nulo, vacío",
        en: "boolean, toggle, on off, flag, nothing, empty",
      },
      input: ["space"],
      example: `
let lit = false;
const lamp = add([circle(60), pos(center()), color(BLUE)]);

onKeyPress("space", () => {
  lit = !lit;
  if (lit === true) lamp.color = YELLOW;
  else lamp.color = BLUE;
});`,
    },
    {
      names: "?: switch case",
      title: { es: "Elegir entre dos valores", en: "Choose between two values" },
      text: {
        es: "`condición ? a : b` da `a` si la condición se cumple, y `b` si no. Es un `if` corto que cabe dentro de una línea. Para elegir entre muchos casos existe `switch`.",
        en: "`condition ? a : b` gives `a` if the condition holds, and `b` if not. It is a short `if` that fits inside a line. To choose among many cases there is `switch`.",
      },
      wishes: { es: "ternario, interrogación, casos", en: "ternary, question mark, cases" },
      example: `
const won = true;
const words = won ? "«¡Ganaste!|You win!»" : "«Perdiste|You lose»";

add([text(words), pos(240, 160)]);`,
    },
    {
      names: "for break continue",
      title: { es: "Repetir varias veces", en: "Repeat several times" },
      text: {
        es: "Repite lo que hay entre llaves. Sus tres partes dicen dónde empieza la cuenta, mientras qué sigue y cuánto avanza. Todas las vueltas pasan en el mismo fotograma. `break` sale antes de tiempo.",
        en: "Repeats what is between the braces. Its three parts say where the count starts, while what it goes on, and how it advances. All its turns happen in the same frame. `break` leaves early.",
      },
      wishes: {
        es: "repetir, repita, bucle, ciclo, veces, muchos, varios, fila",
        en: "repeat, loop, times, many, several, row, iterate",
      },
      scratch: {
        es: "control: repetir (5)\n  control: crear clon de [mí mismo]",
        en: "control: repeat (5)\n  control: create clone of [myself]",
      },
      example: `
for (let i = 0; i < 5; i++) {
  add([circle(25), pos(160 + i * 80, 180)]);
}`,
    },
    {
      names: "while do",
      title: { es: "Repetir mientras…", en: "Repeat while…" },
      text: {
        es: "Repite mientras se cumpla la condición. Algo de dentro tiene que hacer que deje de cumplirse, o el juego se atasca. Para «por siempre», usa `onUpdate`.",
        en: "Repeats for as long as the condition holds. Something inside has to make it stop holding, or the game gets stuck. For “forever”, use `onUpdate`.",
      },
      wishes: {
        es: "mientras, repetir hasta, hasta que, bucle",
        en: "repeat until, until, as long as, loop",
      },
      scratch: {
        es: "control: repetir hasta que {operators: (variables: x) > (600)}\n  variables: sumar a [x] (70)",
        en: "control: repeat until {operators: (variables: x) > (600)}\n  variables: change [x] by (70)",
      },
      example: `
let x = 40;

while (x <= 600) {
  add([circle(20), pos(x, 180)]);
  x += 70;
}`,
    },
    {
      names: "function",
      title: { es: "Crear tu propio bloque", en: "Make your own block" },
      text: {
        es: "Una función pone nombre a unas líneas. No hace nada hasta que la llamas con sus paréntesis. Los nombres de los paréntesis son sus parámetros: reciben los valores de cada llamada.",
        en: "A function gives some lines a name. It does nothing until you call it with its parentheses. The names in the parentheses are its parameters: they take the values of each call.",
      },
      wishes: {
        es: "función, mis bloques, definir, parámetro, llamar, propio bloque, reutilizar, procedimiento",
        en: "function, my blocks, define, parameter, call, own block, reuse, argument",
      },
      scratch: {
        es: "custom hat: definir añadirBola (custom: x)",
        en: "custom hat: define addBall (custom: x)",
      },
      example: `
function addBall(x) {
  add([circle(30), pos(x, 180)]);
}

addBall(220);
addBall(420);`,
    },
    {
      names: "return",
      title: { es: "Dar un resultado", en: "Give a result" },
      text: {
        es: "Termina la función y entrega un valor a quien la llamó. Sin valor, solo la termina.",
        en: "Ends the function and hands a value to whoever called it. With no value, it just ends it.",
      },
      wishes: {
        es: "devolver, resultado, retornar, salir de la función",
        en: "result, give back, leave a function",
      },
      scratch: { es: "control: detener [este programa]", en: "control: stop [this script]" },
      example: `
function double(number) {
  return number * 2;
}

add([text(\`\${double(21)}\`), pos(300, 160)]);`,
    },
    {
      names: "=>",
      title: { es: "Una función sin nombre", en: "A function with no name" },
      text: {
        es: "`() => { … }` guarda unas líneas para que se ejecuten después. Se la das a `onKeyPress`, `wait` o `loop`, y ellos la llaman cuando toca. Sin la flecha, esas líneas se ejecutarían en el acto.",
        en: "`() => { … }` keeps some lines to be run later. You give it to `onKeyPress`, `wait` or `loop`, and they call it when the time comes. Without the arrow, those lines would run at once.",
      },
      wishes: { es: "función flecha, anónima", en: "arrow function, callback, anonymous, lambda" },
      example: `
const ball = add([circle(40), pos(center()), color()]);

wait(1, () => {
  ball.color = RED;
});`,
    },
    {
      names: "await async Promise Promise.all",
      title: { es: "Esperar antes de seguir", en: "Wait before going on" },
      text: {
        es: "`await` deja en pausa una función hasta que algo termina, y el resto del juego sigue. La función tiene que llevar `async` delante. Así escribes una cosa tras otra, como en Scratch.",
        en: "`await` pauses a function until something has finished, while the rest of the game goes on. The function needs `async` in front. That lets you write one thing after another, as in Scratch.",
      },
      wishes: {
        es: "secuencia, esperar y seguir, diálogo, uno tras otro, promesa",
        en: "sequence, wait and go on, dialogue, one after another",
      },
      scratch: {
        es: "looks: decir (3) durante (1) segundos",
        en: "looks: say (3) for (1) seconds",
      },
      example: `
const label = add([text("3"), pos(310, 160)]);

async function countDown() {
  await wait(1);
  label.text = "2";
  await wait(1);
  label.text = "1";
}
countDown();`,
    },
  ],
};
