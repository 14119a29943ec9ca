import type { JSX } from "preact";
import { addressOf } from "../../app/address.ts";
import { exerciseOfItem, myAssignments } from "../../app/assignments.ts";
import { Link } from "../../app/Link.tsx";
import { openedFrom } from "../../app/open-project.ts";
import { exerciseId } from "../../app/view.ts";
import { ownerOf } from "../../formats/exercise/ids.ts";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import "./assignment-bar.css";

/** The way back from an exercise to the assignment that asks for it. */
export default function AssignmentBar(): JSX.Element | null {
  const open = ownerOf(openedFrom.value?.id)?.id ?? exerciseId.value;
  const assignment = myAssignments.value.find(({ items }) =>
    items.some((item) => open !== undefined && exerciseOfItem(item) === open),
  );
  if (assignment === undefined) return null;
  const { id, title } = assignment;
  const word = t({ es: "Tarea", en: "Assignment" });
  return (
    <Link href={addressOf({ assignment: id })} class="assignment-bar">
      <Icon name="back" />
      <span>{title.startsWith(word) ? title : `${word}: ${title}`}</span>
    </Link>
  );
}
