import type { JSX } from "preact";

export default function HandInDialog(): JSX.Element | null {
  return null;
}
