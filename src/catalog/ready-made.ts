// The words for the ready-made sprites. Their pictures are in "virtual:ready-made".

import type { Localized } from "../project/language.ts";

export interface ReadyMade {
  /** What the code calls it. */
  name: string;
  /** What it shows. */
  title: Localized;
  /** Other words that find it, in both languages. */
  keywords: string;
}

// prettier-ignore
const WORDS: [name: string, es: string, en: string, keywords: string][] = [
  ["apple", "manzana", "apple", "comida fruta food fruit"],
  ["bag", "bolsa con patas", "walking bag", "personaje monstruo enemigo character monster enemy"],
  ["bean", "frijol", "bean", "personaje jugador héroe cara verde judía poroto rana character player hero face green frog"],
  ["beantle", "escarabajo", "beetle", "animal insecto bicho enemigo insect bug enemy"],
  ["bobo", "pez rosa", "pink fish", "animal mar agua pescado sea water"],
  ["btfly", "mariposa", "butterfly", "animal insecto volar insect fly"],
  ["burpman", "señor que eructa", "burping man", "personaje persona character person"],
  ["cloud", "nube", "cloud", "cielo clima fondo sky weather background"],
  ["coin", "moneda", "coin", "dinero oro premio objeto puntos money gold prize item points"],
  ["cursor", "cursor", "cursor", "flecha puntero ratón arrow pointer mouse"],
  ["door", "puerta", "door", "salida meta nivel exit goal level"],
  ["egg", "huevo", "egg", "comida food"],
  ["egg_crack", "huevo roto", "cracked egg", "comida food broken"],
  ["fire", "fuego", "fire", "llama peligro flame danger"],
  ["flowy", "flor", "flower", "planta margarita personaje plant daisy character"],
  ["ghostiny", "fantasma pequeño", "little ghost", "enemigo monstruo personaje enemy monster character"],
  ["ghosty", "fantasma", "ghost", "enemigo monstruo personaje enemy monster character"],
  ["gigagantrum", "gigante", "giant", "jefe enemigo monstruo personaje boss enemy monster character"],
  ["glady", "gladiador", "gladiator", "casco caballero guerrero jefe enemigo personaje helmet knight warrior boss enemy character"],
  ["goldfly", "cometa dorado", "golden comet", "volar meteoro monstruo enemigo fly meteor monster enemy"],
  ["grape", "uvas", "grapes", "comida fruta food fruit"],
  ["grass", "hierba", "grass", "bloque suelo tierra plataforma pasto césped block ground floor dirt platform tile"],
  ["gun", "pistola", "gun", "arma disparar weapon shoot pistol"],
  ["heart", "corazón", "heart", "vida salud amor objeto life health love item"],
  ["how_to_be_a_bean_wizard", "libro de magia", "book of spells", "mago hechizo objeto wizard magic item"],
  ["jam", "mermelada", "jam", "comida frasco tarro poción food jar potion"],
  ["karat", "rata", "rat", "animal ratón enemigo mouse enemy"],
  ["kat", "gato", "cat", "animal mascota personaje cara pet character face"],
  ["key", "llave", "key", "objeto abrir item open"],
  ["knock", "puño", "fist", "mano golpe agarrar hand punch grab"],
  ["lamp", "lámpara", "lamp", "luz farola light street"],
  ["lightning", "rayo", "lightning", "energía relámpago poder energy bolt power"],
  ["like", "pulgar arriba", "thumbs up", "mano me gusta hand like"],
  ["mark", "cara sonriente", "smiley face", "personaje jugador pelota bola feliz character player ball happy"],
  ["marroc", "perro", "dog", "animal mascota personaje cara pet character face"],
  ["meat", "carne", "meat", "comida pollo hueso food chicken bone"],
  ["money_bag", "alcancía", "money box", "dinero hucha cerdo tesoro piggy bank pig treasure"],
  ["moon", "luna", "moon", "cielo noche espacio sky night space"],
  ["mushroom", "hongo", "mushroom", "seta champiñón comida planta toadstool food plant"],
  ["note", "nota musical", "music note", "música sonido bloque sound block"],
  ["onion", "cebolla", "onion", "comida verdura personaje food vegetable character"],
  ["pineapple", "piña", "pineapple", "comida fruta ananá food fruit"],
  ["pointer", "dedo que señala", "pointing finger", "mano puntero cursor hand pointer"],
  ["portal", "portal", "portal", "salida meta magia nivel exit goal magic level"],
  ["pumpka", "calabaza", "pumpkin", "halloween enemigo monstruo enemy monster"],
  ["skuller", "calavera", "skull", "esqueleto muerte enemigo peligro skeleton death enemy danger"],
  ["sok", "calcetín", "sock", "ropa media clothes"],
  ["spark", "chispa", "spark", "brillo efecto bala shine effect bullet"],
  ["sparkle", "destello", "sparkle", "brillo efecto estrella shine effect star"],
  ["sparkles", "destellos", "sparkles", "brillo efecto estrellas magia shine effect stars magic"],
  ["spider_web", "telaraña", "spider web", "araña trampa cobweb trap"],
  ["spike", "pinchos", "spikes", "picos púas trampa peligro obstáculo trap danger obstacle"],
  ["star", "estrella", "star", "premio cielo espacio objeto puntos prize sky space item points"],
  ["steel", "bloque de acero", "steel block", "metal pared muro suelo plataforma caja wall floor platform box tile"],
  ["sukomi", "pez naranja", "orange fish", "animal mar agua pescado sea water"],
  ["sun", "sol", "sun", "cielo día clima sky day weather"],
  ["sword", "espada", "sword", "arma objeto weapon item"],
  ["tga", "dinosaurio", "dinosaur", "dragón animal personaje jugador héroe dragon character player hero"],
  ["watermelon", "sandía", "watermelon", "comida fruta food fruit"],
  ["zombean", "zombi", "zombie", "enemigo monstruo personaje enemy monster character"],
];

export const READY_MADE: ReadyMade[] = WORDS.map(([name, es, en, keywords]) => ({
  name,
  title: { es, en },
  keywords,
}));
