import type { ComponentChildren, JSX } from "preact";
import { navigate } from "./address.ts";

interface LinkProps {
  href: string;
  class?: string;
  "data-testid"?: string;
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
