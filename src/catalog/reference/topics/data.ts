import type { Topic } from "../entry.ts";

export const DATA: Topic = {
  title: { es: "Listas y más", en: "Lists and more" },
  entries: [
    {
      names: "[] Array Array.length Array.at Array.from Array.flat Array.join",
      title: { es: "Una lista", en: "A list" },
      text: {
        es: "Una lista guarda varios valores entre corchetes, separados por comas. Se cuentan desde 0, y no desde 1 como en Scratch: `list[0]` es el primero. `length` dice cuántos hay.",
        en: "A list holds several values in square brackets, with commas between them. They count from 0, not from 1 as in Scratch: `list[0]` is the first. `length` says how many there are.",
      },
      wishes: {
        es: "lista, arreglo, elemento, longitud, corchetes, índice, inventario",
        en: "list, array, item, length, square brackets, index, inventory",
      },
      scratch: { es: "lists: elemento (1) de [frutas]", en: "lists: item (1) of [fruits]" },
      example: `
const fruits = ["«pera|pear»", "kiwi", "mango"];

add([text(fruits[0]), pos(280, 120)]);
add([text(\`\${fruits.length}\`), pos(280, 200)]);`,
    },
    {
      names: "Array.push Array.pop Array.shift Array.unshift Array.splice Array.slice",
      title: { es: "Añadir y quitar en una lista", en: "Add to a list, and take from it" },
      text: {
        es: "`push` añade un valor al final de la lista. `pop` saca el último y `shift`, el primero. `splice(2, 1)` saca uno de la posición 2.",
        en: "`push` adds a value at the end of the list. `pop` takes out the last, and `shift` the first. `splice(2, 1)` takes one out at position 2.",
      },
      wishes: {
        es: "añadir a la lista, agregar a la lista, eliminar de la lista, quitar de la lista, insertar",
        en: "add to a list, delete from a list, remove from a list, append, insert",
      },
      scratch: { es: "lists: añadir (3) a [números]", en: "lists: add (3) to [numbers]" },
      example: `
const numbers = [1, 2];
numbers.push(3);

add([text(numbers.join(" ")), pos(280, 160)]);`,
    },
    {
      names: "of Array.forEach Array.map Array.flatMap Array.entries",
      title: { es: "Recorrer una lista", en: "Go through a list" },
      text: {
        es: "`for (const item of list)` repite sus líneas una vez por cada elemento. `forEach` hace lo mismo con una función, y `map` crea otra lista con los resultados.",
        en: "`for (const item of list)` repeats its lines once for each item. `forEach` does the same with a function, and `map` makes another list of the results.",
      },
      wishes: {
        es: "recorrer, para cada, cada elemento, cada uno",
        en: "for each, each item, go through, every item",
      },
      example: `
const sizes = [10, 25, 40];

for (const size of sizes) {
  add([circle(size), pos(size * 12, 180)]);
}`,
    },
    {
      names:
        "Array.find Array.filter Array.some Array.every Array.includes Array.indexOf Array.findIndex Array.sort Array.reduce",
      title: { es: "Buscar en una lista", en: "Search a list" },
      text: {
        es: "Les das una pregunta en forma de función. `find` da el primer elemento que la cumple, y `filter`, todos. `some` dice si la cumple alguno, y `every`, si la cumplen todos. `includes` mira si un valor está.",
        en: "You give them a question as a function. `find` gives the first item that passes, and `filter` all that do. `some` says whether any passes, and `every` whether all do. `includes` looks for one value.",
      },
      wishes: {
        es: "buscar en la lista, filtrar, contiene, alguno, ordenar",
        en: "search a list, filter, contains, any, sort",
      },
      scratch: { es: "lists: ¿(8) está en [números]?", en: "lists: [numbers] contains (8)?" },
      example: `
const numbers = [3, 8, 12];
const first = numbers.find((n) => n > 5);
const all = numbers.filter((n) => n > 5);

add([text(\`\${first}, \${all.length}\`), pos(280, 160)]);`,
    },
    {
      names: "{} ... Object Object.keys Object.values Object.entries",
      title: { es: "Datos con nombre", en: "Named data" },
      text: {
        es: "Entre llaves guardas varios valores, cada uno con su nombre, y los lees con un punto. Si los pones en la lista de `add`, son variables solo de ese objeto.",
        en: "In braces you keep several values, each with its name, and you read them with a dot. If you put them in the list of `add`, they are variables of that object alone.",
      },
      wishes: {
        es: "propiedad, llaves, variable de un objeto, solo para este objeto, atributo",
        en: "property, braces, variable of an object, for this sprite only, field",
      },
      example: `
const ship = add([
  circle(20),
  pos(40, 180),
  { speed: 120 },
]);

onUpdate(() => ship.move(ship.speed, 0));`,
    },
    {
      names: "import export",
      title: { es: "Usar código de otro archivo", en: "Use code from another file" },
      text: {
        es: '`import` trae nombres de otro archivo, o del kit, que se llama `"../common"`. `export` deja que otros usen un nombre tuyo: así leen tus variables las comprobaciones de los ejercicios.',
        en: '`import` brings names from another file, or from the kit, which is called `"../common"`. `export` lets others use a name of yours: that is how the exercises\' checks read your variables.',
      },
      wishes: { es: "importar, exportar, archivo, kit, módulo", en: "file, kit, module" },
      example: `
import { FONT } from "../common";

add([text("«¡Qué año!|What a year!»", { font: FONT }), pos(220, 160)]);`,
    },
    {
      names: "type interface number string boolean void",
      title: { es: "Los tipos", en: "Types" },
      text: {
        es: "Tras un nombre, `: number` dice qué clase de valor guarda. `string` es un texto, `boolean` es sí o no, y `void`, que la función no da nada. No tienes que escribirlos: solo ayudan al editor a avisarte.",
        en: "After a name, `: number` says what kind of value it holds. `string` is a text, `boolean` is yes or no, and `void` means that a function gives nothing. You need not write them: they only help the editor to warn you.",
      },
      wishes: { es: "tipo, dos puntos, typescript", en: "type, colon, typescript, annotation" },
      example: `
type Fruit = { name: string; points: number };
const fruit: Fruit = { name: "kiwi", points: 5 };

add([text(\`\${fruit.name}: \${fruit.points}\`), pos(260, 160)]);`,
    },
    {
      names: "//",
      title: { es: "Un comentario", en: "A comment" },
      text: {
        es: "Lo que va tras `//` es una nota para quien lee, y el programa se la salta. También sirve para apagar una línea sin borrarla.",
        en: "What comes after `//` is a note for the reader, and the program skips it. It also lets you switch a line off without deleting it.",
      },
      wishes: { es: "comentario, comentar, nota, desactivar", en: "comment, note, disable" },
      example: `
// «El sol|The sun»
add([circle(60), pos(center()), color(YELLOW)]);
// add([rect(640, 360)]);`,
    },
  ],
};
