import typescriptLibraries from "virtual:typescript-libraries";
import globals from "../../../node_modules/kaplay/dist/declaration/global.d.ts?raw";
import engine from "../../../node_modules/kaplay/dist/doc.d.ts?raw";
import { kaplayTypeNames, kitSource } from "../../catalog/kit.ts";

export const ENGINE = "/recreo/kaplay/doc.d.ts";
export const GLOBALS = "/recreo/kaplay/declaration/global.d.ts";
export const KIT = "/recreo/common.ts";
export const TYPE_NAMES = "/recreo/kaplay-types.d.ts";
export const TYPESCRIPT_FOLDER = "/typescript/";

/** Every file that the type checker sees beside the project's own. */
export const LIBRARIES = new Map([
  [ENGINE, engine],
  [GLOBALS, globals],
  [KIT, kitSource],
  [TYPE_NAMES, kaplayTypeNames],
  ...Object.entries(typescriptLibraries).map(
    ([name, text]) => [TYPESCRIPT_FOLDER + name, text] as const,
  ),
]);
