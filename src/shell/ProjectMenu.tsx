import type { JSX } from "preact";
import { lazy } from "../app/lazy.tsx";
import { useFetchAhead } from "../app/loading.ts";
import { Menu } from "../ui/Menu.tsx";

const load = (): Promise<typeof import("./ProjectActions.tsx")> => import("./ProjectActions.tsx");
const ProjectActions = lazy(load);

export function ProjectMenu(): JSX.Element {
  // Fetched ahead, so that the menu opens at once. A failure is told when it is opened.
  useFetchAhead(load);
  return (
    <Menu label={{ es: "Proyecto", en: "Project" }} icon="folder" showLabel="wide">
      <ProjectActions />
    </Menu>
  );
}
