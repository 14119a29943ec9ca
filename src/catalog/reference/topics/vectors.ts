import type { Topic } from "../entry.ts";

export const VECTORS: Topic = {
  title: { es: "Puntos y direcciones", en: "Points and directions" },
  entries: [
    {
      names: "vec2 Vec2 Vec2.clone Vec2.eq Vec2.isZero",
      title: { es: "Un punto o una flecha", en: "A point or an arrow" },
      text: {
        es: "Junta una x y una y en un solo valor, un vector. Sirve para una posición, una dirección o una velocidad. `eq` dice si dos son iguales, y `clone` hace una copia.",
        en: "Joins an x and a y in one value, a vector. It serves for a position, a direction or a velocity. `eq` says whether two are equal, and `clone` makes a copy.",
      },
      wishes: { es: "vector, coordenadas, par", en: "vector, point, coordinates, pair" },
      example: `
const place = vec2(320, 180);

add([circle(10), pos(place)]);
add([text(\`x: \${place.x}\`), pos(340, 165)]);`,
    },
    {
      names: "Vec2.add Vec2.sub Vec2.scale Vec2.unit",
      title: { es: "Cuentas con vectores", en: "Sums with vectors" },
      text: {
        es: "Con vectores no valen `+`, `-` ni `*`: se usan `add`, `sub` y `scale`. `unit()` deja solo la dirección, con largo 1. Todos dan un vector nuevo y no cambian el original.",
        en: "`+`, `-` and `*` do not work on vectors: use `add`, `sub` and `scale`. `unit()` keeps only the direction, with length 1. They all give a new vector, and leave the first as it was.",
      },
      wishes: {
        es: "sumar vectores, restar vectores, multiplicar vectores, normalizar",
        en: "add vectors, subtract vectors, multiply vectors, normalize",
      },
      example: `
const start = vec2(100, 80);
const step = vec2(100, 50);

add([circle(20), pos(start)]);
add([circle(15), pos(start.add(step))]);
add([circle(10), pos(start.add(step.scale(2)))]);`,
    },
    {
      names: "Vec2.dist Vec2.len",
      title: { es: "La distancia entre dos puntos", en: "The distance between two points" },
      text: {
        es: "`a.dist(b)` dice cuántos píxeles hay de un punto a otro. `len()` da el largo de un vector: si es una velocidad, lo rápido que va.",
        en: "`a.dist(b)` says how many pixels there are from one point to another. `len()` gives a vector's length: for a velocity, how fast it goes.",
      },
      wishes: {
        es: "distancia, cerca, lejos, alcance, medir",
        en: "distance, near, close, far, range, measure",
      },
      scratch: {
        es: "sensing: distancia a [puntero del ratón]",
        en: "sensing: distance to [mouse-pointer]",
      },
      input: ["pointer"],
      example: `
const label = add([text(""), pos(center())]);

onUpdate(() => {
  const gap = label.pos.dist(mousePos());
  label.text = \`\${Math.round(gap)}\`;
});`,
    },
    {
      names: "Vec2.angle Vec2.fromAngle deg2rad rad2deg",
      title: { es: "Apuntar hacia algo", en: "Point towards something" },
      text: {
        es: "`b.angle(a)` da el ángulo con el que se mira desde `a` hacia `b`. `Vec2.fromAngle` hace lo contrario: convierte un ángulo en una dirección. 0 es la derecha, 90 es abajo y -90 es arriba.",
        en: "`b.angle(a)` gives the angle at which `a` looks towards `b`. `Vec2.fromAngle` does the opposite: it turns an angle into a direction. 0 is right, 90 is down and -90 is up.",
      },
      wishes: {
        es: "apuntar, mirar hacia, dirección, ángulo, puntería",
        en: "point towards, aim, look at, face, direction, angle",
      },
      scratch: {
        es: "motion: apuntar hacia [puntero del ratón]",
        en: "motion: point towards [mouse-pointer]",
      },
      input: ["pointer"],
      example: `
const gun = add([
  rect(100, 12),
  pos(center()),
  anchor("left"),
  rotate(0),
]);

onUpdate(() => {
  gun.angle = mousePos().angle(gun.pos);
});`,
    },
    {
      names:
        "Rect Circle Line Rect.contains Rect.pos Rect.width Rect.height Rect.center testLineCircle testRectPoint",
      title: { es: "Zonas invisibles", en: "Invisible zones" },
      text: {
        es: "`Rect`, `Circle` y `Line` son formas que no se dibujan: solo sirven para hacer preguntas. `contains` dice si un punto está dentro, y `testLineCircle`, si una línea toca un círculo.",
        en: "`Rect`, `Circle` and `Line` are shapes that are not drawn: they are only for asking questions. `contains` says whether a point is inside, and `testLineCircle` whether a line touches a circle.",
      },
      wishes: { es: "zona, dentro, región, geometría", en: "zone, inside, region, geometry" },
      input: ["pointer"],
      example: `
const zone = new Rect(vec2(220, 80), 200, 200);
const box = add([rect(200, 200), pos(220, 80)]);

onUpdate(() => {
  const inside = zone.contains(mousePos());
  box.use(color(inside ? GREEN : WHITE));
});`,
    },
  ],
};
