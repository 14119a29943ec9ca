import typescriptLibraries from "virtual:typescript-libraries";
import globals from "../../../node_modules/kaplay/dist/declaration/global.d.ts?raw";
import engine from "../../../node_modules/kaplay/dist/doc.d.ts?raw";
import { kaplayTypeNames, kitSource } from "../../catalog/kit.ts";
import { kaboomTypes } from "../../project/kaboom-types.ts";

export const ENGINE = "/recreo/kaplay/doc.d.ts";
export const GLOBALS = "/recreo/kaplay/declaration/global.d.ts";
export const KIT = "/recreo/common.ts";
export const TYPE_NAMES = "/recreo/kaplay-types.d.ts";
export const KABOOM = "/recreo/kaboom.d.ts";
/** What Vite adds, and what it gives for each kind of import. */
export const VITE = "/recreo/vite/client.d.ts";
export const TEXT_IMPORT = "/recreo/vite/text.d.ts";
export const STYLES_IMPORT = "/recreo/vite/styles.d.ts";
export const DATA_IMPORT = "/recreo/vite/data.d.ts";
export const TYPESCRIPT_FOLDER = "/typescript/";

const VITE_TYPES = `interface ImportMetaEnv {
  [name: string]: any;
  BASE_URL: string;
  MODE: string;
  DEV: boolean;
  PROD: boolean;
  SSR: boolean;
}
interface ImportMeta {
  readonly env: ImportMetaEnv;
  readonly hot?: Record<"data", any> & Record<string, (...values: any[]) => void>;
  glob<Module = any>(patterns: string | string[], options: { eager: true; [option: string]: unknown }): Record<string, Module>;
  glob<Module = any>(patterns: string | string[], options?: object): Record<string, () => Promise<Module>>;
}`;

/** Where Kaplay's declarations refuse code that Kaplay runs. */
const AMENDMENTS: [written: string, truer: string][] = [
  [
    "rand<T = RNGValue>(a?: T, b?: T): T;",
    "rand(a?: number, b?: number): number; rand<T = RNGValue>(a?: T, b?: T): T;",
  ],
  ["getData<T>(", "getData<T = any>("],
  ["setBackground(color: Color): void;", "setBackground(color: Color | string | number[]): void;"],
  ["rgb(hex: string): Color;", "rgb(hex: string | number[] | Color): Color;"],
  ["col?: Collision) => KEventController)", "col?: Collision) => void)"],
];

/** Every file that the type checker sees beside the project's own. */
export const LIBRARIES = new Map([
  [ENGINE, AMENDMENTS.reduce((text, [written, truer]) => text.replace(written, truer), engine)],
  [GLOBALS, globals],
  [KIT, kitSource],
  [KABOOM, kaboomTypes("kaplay")],
  [VITE, VITE_TYPES],
  [TEXT_IMPORT, "declare const text: string; export default text;"],
  [STYLES_IMPORT, "declare const classes: Record<string, string>; export default classes;"],
  [DATA_IMPORT, "declare const data: any; export = data;"],
  [TYPE_NAMES, kaplayTypeNames],
  ...Object.entries(typescriptLibraries).map(
    ([name, text]) => [TYPESCRIPT_FOLDER + name, text] as const,
  ),
]);
