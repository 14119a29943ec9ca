// The kit as one game gets it. It is apart from kit.ts so that the type checker carries no pictures.

import pictures from "virtual:ready-made";
import type { Files } from "../project/project.ts";
import { fitKit, withPictures } from "./fit-kit.ts";
import { kitSource } from "./kit.ts";

/** For the compiler. */
export const kitFor = (files: Files): string => fitKit(kitSource, files, pictures);

/** For a project that goes on elsewhere, and may come to use any of the kit's functions. */
export const wholeKitFor = (files: Files): string => withPictures(kitSource, files, pictures);
