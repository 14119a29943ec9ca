import type { JSX } from "preact";

export default function GalleryProgress(props: { template: string }): JSX.Element | null {
  return <span data-template={props.template} />;
}
