import type { Topic } from "../entry.ts";

export const PHYSICS: Topic = {
  title: { es: "Choques y saltos", en: "Collisions and jumps" },
  entries: [
    {
      names: "onCollide onCollideUpdate onCollideEnd Collision",
      title: { es: "Cuando dos objetos se tocan", en: "When two objects touch" },
      text: {
        es: "Ejecuta tu función cuando el objeto empieza a tocar a otro que lleva esa etiqueta, y te pasa ese otro objeto. Los dos necesitan `area()`.",
        en: "Runs your function when the object starts to touch another that has that tag, and hands you that other object. Both need `area()`.",
      },
      wishes: {
        es: "chocar, tocar, colisión, colisionar, atrapar, recoger, golpear, comer, agarrar, moneda",
        en: "collide, touch, collision, hit, catch, caught, collect, pick up, crash, eat, coin",
      },
      scratch: {
        es: "control: si {sensing: ¿tocando [moneda]?} entonces\n  sound: iniciar sonido [pop]",
        en: "control: if {sensing: touching [coin]?} then\n  sound: start sound [pop]",
      },
      example: `
const ball = add([
  circle(20),
  pos(100, 180),
  area(),
  move(RIGHT, 150),
]);
add([circle(12), pos(320, 180), area(), "coin"]);

ball.onCollide("coin", (coin) => destroy(coin));`,
    },
    {
      names: "area .isColliding .isOverlapping .hasPoint",
      title: { es: "La zona con la que choca", en: "The zone that it collides with" },
      text: {
        es: "Sin `area()`, un objeto no choca con nada ni recibe clics. La zona sale de su forma, y `{ scale: 0.5 }` la encoge. `isColliding` pregunta si ahora toca a otro objeto.",
        en: "Without `area()`, an object collides with nothing and gets no clicks. The zone comes from its shape, and `{ scale: 0.5 }` shrinks it. `isColliding` asks whether it touches another object now.",
      },
      wishes: {
        es: "área, zona de choque, tocando, colisión",
        en: "hitbox, touching, overlap, collision",
      },
      scratch: { es: "sensing: ¿tocando [pared]?", en: "sensing: touching [wall]?" },
      input: ["pointer"],
      example: `
const wall = add([rect(80, 80), pos(280, 140), area()]);
const dot = add([circle(20), pos(), area(), color()]);

onUpdate(() => {
  dot.pos = mousePos();
  dot.color = dot.isColliding(wall) ? RED : GREEN;
});`,
    },
    {
      names: "body",
      title: { es: "Un cuerpo sólido", en: "A solid body" },
      text: {
        es: "El objeto cae con la gravedad y no atraviesa otros cuerpos. Con `isStatic: true` no se mueve: así se hacen los suelos y las paredes. Para chocar necesita `area()`.",
        en: "The object falls with gravity and does not pass through other bodies. With `isStatic: true` it does not move: that is how floors and walls are made. To collide, it needs `area()`.",
      },
      wishes: {
        es: "sólido, suelo, pared, plataforma, física, atravesar, empujar, piso, muro, cuerpo",
        en: "solid, floor, wall, platform, physics, pass through, push, ground",
      },
      example: `
setGravity(800);

add([rect(40, 40), pos(300, 0), area(), body()]);
add([
  rect(400, 20),
  pos(120, 300),
  area(),
  body({ isStatic: true }),
]);`,
    },
    {
      names: "setGravity getGravity .gravityScale",
      title: { es: "La gravedad", en: "Gravity" },
      text: {
        es: "Hace caer a todos los objetos que llevan `body()`. El número es la velocidad que ganan en cada segundo. Si no la pones, no hay gravedad.",
        en: "Makes every object that has `body()` fall. The number is the speed that they gain each second. If you do not set it, there is no gravity.",
      },
      wishes: {
        es: "gravedad, caer, caiga, cae, cayendo, caída, peso",
        en: "gravity, fall, fell, drop, weight",
      },
      example: `
setGravity(200);

add([circle(20), pos(320, 20), body()]);`,
    },
    {
      names: ".jump",
      title: { es: "Saltar", en: "Jump" },
      text: {
        es: "Lanza hacia arriba un objeto que lleva `body()`. Cuanto mayor es el número, más alto sube. La gravedad lo hace volver.",
        en: "Throws upwards an object that has `body()`. The greater the number, the higher it goes. Gravity brings it back.",
      },
      wishes: {
        es: "saltar, brincar, saltar más alto, impulso",
        en: "jump, hop, leap, jump higher",
      },
      input: ["space"],
      example: `
setGravity(1600);
const hero = add([
  rect(40, 40),
  pos(300, 260),
  area(),
  body(),
]);
add([
  rect(640, 60),
  pos(0, 300),
  area(),
  body({ isStatic: true }),
]);

onKeyPress("space", () => hero.jump(700));`,
    },
    {
      names:
        ".isGrounded .onGround .isFalling .isJumping .onFall .onFallOff .onHeadbutt doubleJump",
      title: { es: "¿Está en el suelo?", en: "Is it on the ground?" },
      text: {
        es: "Da `true` si el objeto está apoyado en otro cuerpo. Pregúntalo antes de saltar, para que no salte en el aire. `onGround` avisa al aterrizar, e `isFalling()` dice si va cayendo.",
        en: "Gives `true` if the object stands on another body. Ask it before a jump, so that it cannot jump in the air. `onGround` tells when it lands, and `isFalling()` whether it is coming down.",
      },
      wishes: {
        es: "en el suelo, aterrizar, aire, doble salto, pisar",
        en: "on the ground, land, air, double jump, stomp",
      },
      example: `
setGravity(1600);
const hero = add([
  circle(20),
  pos(320, 200),
  area(),
  body(),
]);
add([
  rect(640, 60),
  pos(0, 300),
  area(),
  body({ isStatic: true }),
]);

onUpdate(() => {
  if (hero.isGrounded()) hero.jump(700);
});`,
    },
    {
      names: ".vel .applyImpulse .addForce",
      title: { es: "La velocidad de un cuerpo", en: "A body's velocity" },
      text: {
        es: "`vel` guarda los píxeles por segundo que lleva un objeto con `body()`, en `x` y en `y`. Si la cambias, sigue así por sí solo. Una `vel.y` positiva es que baja.",
        en: "`vel` holds the pixels a second at which an object with `body()` goes, in `x` and in `y`. If you change it, it keeps going by itself. A positive `vel.y` means that it is going down.",
      },
      wishes: {
        es: "velocidad, acelerar, frenar, inercia, fuerza",
        en: "velocity, speed, accelerate, brake, momentum, force",
      },
      example: `
setGravity(400);
const ball = add([circle(20), pos(40, 340), body()]);

ball.vel = vec2(220, -480);`,
    },
  ],
};
