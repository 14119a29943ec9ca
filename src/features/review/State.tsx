import type { JSX } from "preact";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import type { RowState, StepState } from "./rows.ts";
import "./state.css";

type Kind = RowState | StepState | "partial";

const LOOKS: Partial<Record<Kind, [tone: string, icon: IconName]>> = {
  pass: ["good", "check"],
  runs: ["fine", "check"],
  fail: ["bad", "close"],
  error: ["odd", "warning"],
  unchecked: ["odd", "warning"],
  unbuilt: ["bad", "warning"],
  crashed: ["bad", "warning"],
  hung: ["bad", "warning"],
  unreadable: ["bad", "warning"],
  checking: ["fine", "slow"],
};

/** A state in words, with a shape and a colour that only repeat them. */
export function State({ kind, words }: { kind: Kind; words: string }): JSX.Element {
  const [tone, icon] = LOOKS[kind] ?? [kind === "partial" ? "some" : "fine"];
  return (
    <span class={`review-state ${tone}`}>
      {icon && <Icon name={icon} />}
      {words}
    </span>
  );
}
