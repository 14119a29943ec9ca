import type { ComponentChildren, JSX } from "preact";
import "./tick.css";

interface TickProps {
  checked: boolean;
  change(checked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ checked, change, children }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
