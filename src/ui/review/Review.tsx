import type { JSX } from "preact";

export default function Review(props: { fragment?: string }): JSX.Element | null {
  return <span data-fragment={props.fragment} />;
}
