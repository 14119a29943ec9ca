import * as v from "valibot";

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A text that users see. The type is what keeps both languages complete. */
export type Localized = Record<Language, string>;

export const LocalizedSchema = v.object({ es: v.string(), en: v.string() });
