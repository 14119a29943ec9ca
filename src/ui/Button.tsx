import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { navigate } from "../app/address.ts";
import { t } from "../app/settings.ts";
import type { Localized } from "../project/language.ts";
import { Icon, type IconName } from "./Icon.tsx";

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

interface LinkProps {
  href: string;
  class?: string;
  children: ComponentChildren;
}

/** A link to another view of the site. */
export function Link({ href, ...rest }: LinkProps): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  }
  return <a href={href} onClick={follow} {...rest} />;
}
