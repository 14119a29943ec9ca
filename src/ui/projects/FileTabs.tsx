import type { JSX } from "preact";

export function FileTabs(): JSX.Element | null {
  return <span class="spacer" />;
}
