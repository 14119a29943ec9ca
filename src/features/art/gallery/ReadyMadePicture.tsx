import type { JSX } from "preact";
import pictures from "virtual:ready-made";
import { Icon } from "../../../ui/Icon.tsx";

export default function ReadyMadePicture({ name }: { name: string }): JSX.Element {
  return Object.hasOwn(pictures, name) ? (
    <img src={pictures[name]} alt="" />
  ) : (
    <Icon name="warning" />
  );
}
