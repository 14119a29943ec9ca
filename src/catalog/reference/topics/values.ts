import type { Topic } from "../entry.ts";

export const VALUES: Topic = {
  title: { es: "Variables y cuentas", en: "Variables and sums" },
  entries: [
    {
      names: "let var = += -= *= /= ++ --",
      title: { es: "Una variable", en: "A variable" },
      text: {
        es: "`let` crea una variable: un nombre que guarda un valor que puede cambiar. `=` guarda otro valor, `+=` le suma y `-=` le resta. Si la creas entre llaves `{ }`, solo existe ahí dentro.",
        en: "`let` creates a variable: a name that holds a value that can change. `=` stores another value, `+=` adds to it and `-=` takes from it. If you create it between braces `{ }`, it exists only in there.",
      },
      wishes: {
        es: "variable, puntos, puntuación, puntaje, contar, contador, sumar puntos, vidas, guardar un valor",
        en: "variable, score, points, count, counter, add points, keep score, lives, store a value",
      },
      scratch: {
        es: "variables: dar a [puntos] el valor (0)\nvariables: sumar a [puntos] (1)",
        en: "variables: set [score] to (0)\nvariables: change [score] by (1)",
      },
      input: ["space"],
      example: `
let score = 0;
const label = add([text("0"), pos(300, 160)]);

onKeyPress("space", () => {
  score += 1;
  label.text = \`\${score}\`;
});`,
    },
    {
      names: "const",
      title: { es: "Un nombre para un valor", en: "A name for a value" },
      text: {
        es: "`const` da nombre a un valor, y ese nombre ya no puede recibir otro. Así un número se entiende mejor, y lo cambias en un solo sitio. Los nombres no llevan espacios, y las mayúsculas cuentan.",
        en: "`const` gives a value a name, and that name cannot be given another. A number is then easier to understand, and you change it in one place. Names have no spaces, and capitals matter.",
      },
      wishes: { es: "constante, nombre, nombrar, valor fijo", en: "constant, name, fixed value" },
      example: `
const SIZE = 80;

add([rect(SIZE, SIZE), pos(200, 140)]);
add([rect(SIZE, SIZE), pos(360, 140)]);`,
    },
    {
      names: "+ - * / % **",
      title: { es: "Hacer cuentas", en: "Do sums" },
      text: {
        es: "`+` suma, `-` resta, `*` multiplica y `/` divide. `%` da el resto de una división. Los paréntesis se calculan primero, y los decimales se escriben con punto: `1.5`.",
        en: "`+` adds, `-` subtracts, `*` multiplies and `/` divides. `%` gives the remainder of a division. Parentheses are worked out first, and decimals are written with a point: `1.5`.",
      },
      wishes: {
        es: "sumar, restar, multiplicar, dividir, calcular, matemáticas, resto, módulo, operadores, decimal, par o impar",
        en: "plus, subtract, multiply, divide, calculate, maths, remainder, mod, operators, minus, add numbers, decimal, odd or even",
      },
      scratch: {
        es: "operators: (operators: (2) + (3)) * (4)",
        en: "operators: (operators: (2) + (3)) * (4)",
      },
      example: `
const total = (2 + 3) * 4;
const rest = 7 % 2;

add([text(\`\${total}, \${rest}\`), pos(270, 160)]);`,
    },
    {
      names: "${} String Number String.length String.repeat String.split String.includes",
      title: { es: "Unir textos y valores", en: "Join texts and values" },
      text: {
        es: 'Un texto va entre comillas. Si va entre acentos graves, lo que pongas en `${…}` se cambia por su valor. `+` también une textos, y `Number("3")` convierte uno en número.',
        en: 'A text goes in quotes. If it goes in backticks, what you put in `${…}` is replaced by its value. `+` joins texts too, and `Number("3")` turns one into a number.',
      },
      wishes: {
        es: "unir, juntar, comillas, cadena, concatenar, convertir, unir textos",
        en: "join, quotes, string, concatenate, convert, template, combine",
      },
      scratch: {
        es: "operators: unir (Vidas:) (variables: vidas)",
        en: "operators: join (Lives:) (variables: lives)",
      },
      example: `
const lives = 3;
const words = \`«Vidas|Lives»: \${lives}\`;

add([text(words), pos(250, 160)]);`,
    },
    {
      names: "Math.round Math.floor Math.ceil Number.toFixed",
      title: { es: "Redondear", en: "Round a number" },
      text: {
        es: "`Math.round` da el entero más cercano. `Math.floor` redondea hacia abajo y `Math.ceil`, hacia arriba. `toFixed(1)` da un texto con un solo decimal.",
        en: "`Math.round` gives the nearest whole number. `Math.floor` rounds down, and `Math.ceil` up. `toFixed(1)` gives a text with one decimal.",
      },
      wishes: {
        es: "redondear, entero, quitar decimales",
        en: "round, whole number, integer, decimals",
      },
      scratch: { es: "operators: redondear (2.7)", en: "operators: round (2.7)" },
      example: `
const near = Math.round(2.7);
const below = Math.floor(2.7);

add([text(\`\${near}, \${below}\`), pos(280, 160)]);`,
    },
    {
      names: "Math.abs Math Math.sign Math.sqrt Math.pow Math.hypot",
      title: { es: "Un número sin su signo", en: "A number without its sign" },
      text: {
        es: "`Math.abs` quita el signo: de -5 da 5. `Math.sign` deja solo el signo: -1, 0 o 1. En `Math` hay más cuentas, como la raíz cuadrada, `Math.sqrt`.",
        en: "`Math.abs` takes the sign away: -5 gives 5. `Math.sign` keeps only the sign: -1, 0 or 1. `Math` has more sums, such as the square root, `Math.sqrt`.",
      },
      wishes: {
        es: "valor absoluto, signo, negativo, positivo, raíz cuadrada, potencia",
        en: "absolute, sign, negative, positive, square root, power",
      },
      scratch: { es: "operators: [abs] de (-5)", en: "operators: [abs] of (-5)" },
      example: `
const size = Math.abs(-5);
const side = Math.sign(-5);

add([text(\`\${size}, \${side}\`), pos(280, 160)]);`,
    },
    {
      names: "clamp Math.min Math.max",
      title: { es: "No pasar de un límite", en: "Stay within limits" },
      text: {
        es: "`clamp(valor, mínimo, máximo)` da el valor, pero sin salirse de esos límites. `Math.min` da el menor de varios números, y `Math.max`, el mayor.",
        en: "`clamp(value, lowest, highest)` gives the value, but never outside those limits. `Math.min` gives the least of several numbers, and `Math.max` the greatest.",
      },
      wishes: {
        es: "limitar, límite, máximo, mínimo, no salga de la pantalla, tope",
        en: "limit, maximum, minimum, keep on screen, stay inside, bounds",
      },
      input: ["pointer"],
      example: `
const ball = add([circle(20), pos(0, 180)]);

onUpdate(() => {
  ball.pos.x = clamp(mousePos().x, 200, 440);
});`,
    },
    {
      names: "lerp Vec2.lerp map mapc",
      title: { es: "Un valor entre otros dos", en: "A value between two others" },
      text: {
        es: "`lerp(a, b, 0.5)` da el punto medio entre `a` y `b`. Con 0 da `a`, y con 1 da `b`. Vale para números, puntos y colores.",
        en: "`lerp(a, b, 0.5)` gives what is halfway between `a` and `b`. With 0 it gives `a`, and with 1 it gives `b`. It works on numbers, points and colours.",
      },
      wishes: {
        es: "interpolar, intermedio, degradado, punto medio",
        en: "interpolate, in between, gradient, halfway, blend",
      },
      example: `
for (let i = 0; i <= 10; i++) {
  const x = lerp(70, 570, i / 10);
  const look = lerp(RED, BLUE, i / 10);
  add([circle(20), pos(x, 180), color(look)]);
}`,
    },
    {
      names: "Debug.log debug Console.log console",
      title: { es: "Ver un valor en la consola", en: "See a value in the console" },
      text: {
        es: "Escribe un valor en la Consola. Sirve para ver qué guarda una variable, o si el programa llega a una línea.",
        en: "Writes a value in the Console. It lets you see what a variable holds, or whether the program gets to a line.",
      },
      wishes: {
        es: "imprimir, consola, depurar, error, ver valor, probar",
        en: "print, console, debug, bug, see a value, log",
      },
      example: `
const ball = add([circle(20), pos(320, 180)]);

debug.log(\`x = \${ball.pos.x}\`);`,
    },
  ],
};
