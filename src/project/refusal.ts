import type { Localized } from "./language.ts";

/** Bad input, with a message for the user that names the cause. */
export class Refusal extends Error {
  readonly text: Localized;

  constructor(text: Localized) {
    super(text.en);
    this.name = "Refusal";
    this.text = text;
  }
}
