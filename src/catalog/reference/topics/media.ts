import type { Topic } from "../entry.ts";

export const MEDIA: Topic = {
  title: { es: "Dibujos y sonidos", en: "Pictures and sounds" },
  entries: [
    {
      names: "sprite loadSprite loadBean .sprite",
      title: { es: "Mostrar una imagen", en: "Show a picture" },
      text: {
        es: 'El objeto muestra una imagen, un sprite. Antes hay que cargarla y darle un nombre. Si subes la tuya en Recursos, se carga con `loadSprite("cat", "cat.png")`.',
        en: 'The object shows a picture, a sprite. The picture has to be loaded and given a name first. If you add your own in Assets, load it with `loadSprite("cat", "cat.png")`.',
      },
      wishes: {
        es: "imagen, disfraz, dibujo, foto, cambiar disfraz, cargar imagen, subir imagen, personaje",
        en: "picture, image, costume, photo, switch costume, load image, upload, character",
      },
      scratch: { es: "looks: cambiar disfraz a [bean]", en: "looks: switch costume to [bean]" },
      example: `
loadBean();

add([sprite("bean"), pos(260, 120), scale(2)]);`,
    },
    {
      names: "loadReadyMade",
      title: { es: "Un dibujo ya hecho", en: "A ready-made picture" },
      text: {
        es: "Carga un dibujo de la galería que hay en Recursos. Luego lo muestras con `sprite` y el mismo nombre. Viene del kit: hay que importarlo.",
        en: "Loads a picture from the gallery in Assets. Then you show it with `sprite` and the same name. It comes from the kit, so it has to be imported.",
      },
      wishes: {
        es: "galería, biblioteca, elegir dibujo, manzana, fruta, moneda, imagen",
        en: "gallery, library, choose a picture, apple, fruit, coin, image",
      },
      example: `
import { loadReadyMade } from "../common";

loadReadyMade("apple");
add([sprite("apple"), pos(270, 120), scale(2)]);`,
    },
    {
      names: "loadPixels PIXEL_COLORS",
      title: { es: "Dibujar un sprite con letras", en: "Draw a sprite with letters" },
      text: {
        es: "Crea un sprite en el que cada letra es un píxel de un color, y cada punto, un hueco. En Recursos puedes pintarlo con el ratón. Viene del kit.",
        en: "Makes a sprite in which each letter is a pixel of one colour, and each dot is a gap. In Assets you can paint it with the mouse. It comes from the kit.",
      },
      wishes: {
        es: "píxel, dibujar personaje, dibujar sprite, mi propio dibujo, arte",
        en: "pixel, pixel art, draw a character, draw a sprite, own picture",
      },
      example: `
import { loadPixels } from "../common";

loadPixels("heart", [
  ".r.r.",
  "rrrrr",
  ".rrr.",
  "..r..",
]);
add([sprite("heart"), pos(270, 140), scale(20)]);`,
    },
    {
      names: ".play .frame .animSpeed .stop",
      title: { es: "Animar un sprite", en: "Animate a sprite" },
      text: {
        es: 'Un sprite puede tener varios dibujos. `play("loop")` los va pasando, `animSpeed` cambia su ritmo y `frame` elige uno, contando desde 0.',
        en: 'A sprite can have several pictures. `play("loop")` goes through them, `animSpeed` changes the pace, and `frame` picks one, counting from 0.',
      },
      wishes: {
        es: "animación, animar, siguiente disfraz",
        en: "animation, animate, next costume",
      },
      scratch: { es: "looks: siguiente disfraz", en: "looks: next costume" },
      example: `
import { loadPixels } from "../common";

loadPixels("bird", ["y.y", ".y."], [".y.", "y.y"]);
const bird = add([
  sprite("bird"),
  pos(260, 140),
  scale(30),
]);
bird.play("loop");`,
    },
    {
      names: ".flipX .flipY",
      title: { es: "Mirar al otro lado", en: "Face the other way" },
      text: {
        es: "Con `flipX` en `true`, el sprite se ve como en un espejo. `flipY` lo pone cabeza abajo.",
        en: "With `flipX` set to `true`, the sprite is seen as in a mirror. `flipY` turns it upside down.",
      },
      wishes: {
        es: "voltear, espejo, reflejar, invertir, dar la vuelta",
        en: "flip, mirror, turn around, upside down",
      },
      scratch: {
        es: "motion: fijar estilo de rotación a [izquierda-derecha]",
        en: "motion: set rotation style [left-right]",
      },
      input: ["left", "right"],
      example: `
loadBean();
const bean = add([sprite("bean"), pos(290, 150)]);

onKeyDown("left", () => (bean.flipX = true));
onKeyDown("right", () => (bean.flipX = false));
onUpdate(() => bean.move(bean.flipX ? -40 : 40, 0));`,
    },
    {
      names: "play loadSound loadMusic setVolume",
      title: { es: "Hacer sonar algo", en: "Play a sound" },
      text: {
        es: 'Hace sonar un sonido que ya cargaste. Si subes el tuyo en Recursos, se carga con `loadSound("song", "song.mp3")`. `{ volume: 0.5 }` lo baja, y `{ loop: true }` lo repite, como una música de fondo.',
        en: 'Plays a sound that you have loaded. If you add your own in Assets, load it with `loadSound("song", "song.mp3")`. `{ volume: 0.5 }` turns it down, and `{ loop: true }` repeats it, like background music.',
      },
      wishes: {
        es: "sonido, sonar, música, reproducir, audio, volumen, ruido, canción, tocar sonido, música de fondo, oír, escuchar",
        en: "sound, music, audio, volume, noise, song, play a sound, background music, hear, louder",
      },
      scratch: { es: "sound: iniciar sonido [pop]", en: "sound: start sound [pop]" },
      input: ["space"],
      example: `
import { loadBeep } from "../common";

loadBeep("pop", { pitch: 660 });
add([text("♪", { size: 96 }), pos(290, 130)]);

onKeyPress("space", () => play("pop"));`,
    },
    {
      names: "loadBeep Beep PLAIN_BEEP beepFile",
      title: { es: "Inventar un sonido", en: "Make up a sound" },
      text: {
        es: "Crea un efecto de sonido con unos pocos números: `pitch` es lo agudo que empieza, `slide` cuánto sube o baja y `length` los segundos que dura. Lo oyes con `play`. Viene del kit.",
        en: "Makes a sound effect from a few numbers: `pitch` is how high it starts, `slide` how far it rises or falls, and `length` the seconds that it lasts. You hear it with `play`. It comes from the kit.",
      },
      wishes: {
        es: "efecto de sonido, crear sonido, pitido, tono, nota, agudo, grave, láser",
        en: "sound effect, create a sound, beep, tone, note, pitch, laser",
      },
      input: ["space"],
      example: `
import { loadBeep } from "../common";

loadBeep("laser", { pitch: 900, slide: -24 });
add([text("♪", { size: 96 }), pos(290, 130)]);

onKeyPress("space", () => play("laser"));`,
    },
    {
      names: "addKaboom",
      title: { es: "Una explosión", en: "An explosion" },
      text: {
        es: "Muestra una explosión en un punto. Se quita sola.",
        en: "Shows an explosion at a point. It goes away by itself.",
      },
      wishes: {
        es: "explosión, explotar, estallar, bomba, efecto",
        en: "explosion, explode, blow up, boom, bomb, effect",
      },
      example: `
loop(1, () => addKaboom(center()));`,
    },
  ],
};
