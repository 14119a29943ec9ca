import type { JSX } from "preact";
import { lazy } from "../app/lazy.tsx";
import type { Received as Sent } from "../formats/shared.ts";

const Invitation = lazy(() => import("../features/own-exercises/student/Invitation.tsx"));

/** What a teacher's link or file opens. */
export default function Received({ shared }: { shared: Sent }): JSX.Element | null {
  return shared.kind === "exercise" ? <Invitation exercise={shared.exercise} /> : null;
}
