// Explanations of what the sandbox keeps from a game.

import type { Localized } from "../../project/language.ts";
import { CLOSED_FEATURES, closedMessage, type ClosedFeature } from "../../protocol/closed.ts";
import type { Advice } from "./advice.ts";

const WHEN_EXPORTED = {
  es: "En el juego exportado sí funciona.",
  en: "It does work in the exported game.",
};

const NO_NETWORK = {
  es: `En Recreo, un juego no puede conectarse a otros equipos. ${WHEN_EXPORTED.es}`,
  en: `In Recreo a game cannot connect to other computers. ${WHEN_EXPORTED.en}`,
};

const WHY: Record<ClosedFeature, Localized> = {
  prompt: {
    es: `En Recreo, un juego no puede abrir ventanas del navegador, así que prompt() siempre da null. Para pedir un texto, usa textInput() u onCharInput(). ${WHEN_EXPORTED.es}`,
    en: `In Recreo a game cannot open the browser's dialogs, so prompt() always gives null. To ask for text, use textInput() or onCharInput(). ${WHEN_EXPORTED.en}`,
  },
  confirm: {
    es: `En Recreo, un juego no puede abrir ventanas del navegador, así que confirm() siempre da false. Haz la pregunta con text() y espera una tecla. ${WHEN_EXPORTED.es}`,
    en: `In Recreo a game cannot open the browser's dialogs, so confirm() always gives false. Ask with text(), and wait for a key. ${WHEN_EXPORTED.en}`,
  },
  open: {
    es: `En Recreo, un juego no puede abrir otras páginas. ${WHEN_EXPORTED.es}`,
    en: `In Recreo a game cannot open other pages. ${WHEN_EXPORTED.en}`,
  },
  print: {
    es: "print() manda la página a la impresora, y en Recreo no hace nada. Para escribir en la consola, usa console.log(…).",
    en: "print() sends the page to a printer, and does nothing in Recreo. To write to the console, use console.log(…).",
  },
  requestPointerLock: {
    es: `En Recreo, un juego no puede atrapar el puntero. mousePos() y mouseDeltaPos() funcionan mientras esté sobre el juego. ${WHEN_EXPORTED.es}`,
    en: `In Recreo a game cannot lock the pointer. mousePos() and mouseDeltaPos() work while it is over the game. ${WHEN_EXPORTED.en}`,
  },
  requestFullscreen: {
    es: `En Recreo, un juego no puede ponerse a pantalla completa por su cuenta: usa el botón Pantalla completa, encima del juego. ${WHEN_EXPORTED.es}`,
    en: `In Recreo a game cannot go full screen by itself: use the Full screen button above it. ${WHEN_EXPORTED.en}`,
  },
  WebSocket: NO_NETWORK,
  EventSource: NO_NETWORK,
  sendBeacon: NO_NETWORK,
};

/** How Chromium, Firefox and Safari refuse cookies and databases to a sandbox. */
const STORAGE_REFUSED =
  /'cookie' property|cookie (getter|setter)|Indexed ?D(B|atabase)|IDBFactory/i;

const NO_STORAGE = {
  es: "En Recreo, un juego no puede usar cookies ni IndexedDB. Guarda tus datos con setData() y léelos con getData().",
  en: "In Recreo a game cannot use cookies or IndexedDB. Keep your data with setData(), and read it with getData().",
};

export function adviseOnClosed(message: string): Advice | undefined {
  const feature = CLOSED_FEATURES.find((name) => closedMessage(name) === message);
  if (feature !== undefined) return { explanation: WHY[feature] };
  return STORAGE_REFUSED.test(message) ? { explanation: NO_STORAGE } : undefined;
}
