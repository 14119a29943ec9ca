import { addressOf, navigate } from "../../app/address.ts";

/**
 * Goes to the project that a `?project=` address names, or to the page that says why it is not
 * here. False for any other text.
 */
export function followProjectAddress(text: string): boolean {
  const id = /^\S*[?&]project=([\w:%-]+)(&[^\s#]*)?$/.exec(text.trim())?.[1];
  if (id === undefined) return false;
  navigate(addressOf({ project: new URLSearchParams(`id=${id}`).get("id") ?? id }));
  return true;
}
