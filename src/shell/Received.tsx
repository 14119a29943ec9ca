import type { JSX } from "preact";
import { lazy } from "../app/lazy.tsx";
import type { Received as Sent } from "../formats/shared.ts";

const Invitation = lazy(() => import("../features/own-exercises/student/Invitation.tsx"));
const AssignmentPage = lazy(() => import("../features/assignments/AssignmentPage.tsx"));
const FeedbackPage = lazy(() => import("../features/feedback/FeedbackPage.tsx"));

/** What a teacher's link or file opens. */
export default function Received({ shared }: { shared: Sent }): JSX.Element {
  switch (shared.kind) {
    case "exercise":
      return <Invitation exercise={shared.exercise} />;
    case "assignment":
      return <AssignmentPage assignment={shared.assignment} />;
    case "feedback":
      return <FeedbackPage feedback={shared.feedback} />;
  }
}
