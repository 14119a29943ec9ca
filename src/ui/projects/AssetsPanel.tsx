import type { JSX } from "preact";

export default function AssetsPanel(): JSX.Element | null {
  return null;
}
