import type { ComponentProps, JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { t } from "./language.ts";

interface ButtonProps extends Omit<ComponentProps<"button">, "label" | "class"> {
  label: Localized;
  icon?: IconName;
  look?: "primary" | "plain" | "quiet";
  /** `never`: an icon alone. `wide`: the words go on a narrow screen. */
  showLabel?: "always" | "wide" | "never";
  class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, look = "plain", showLabel = "always", class: extra = "", ...rest } = props;
  return (
    <button
      type="button"
      class={`button ${look} label-${showLabel} ${extra}`}
      title={showLabel === "always" ? undefined : t(label)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{t(label)}</span>
    </button>
  );
}
