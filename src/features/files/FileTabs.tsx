import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { toolsWanted } from "../../app/loading.ts";
import "./file-bar.css";

const load = (): Promise<typeof import("./Files.tsx")> => import("./Files.tsx");
const Files = lazy(load);

export const FileActions = lazy(async () => ({ default: (await load()).FileActions }));

export function FileTabs(): JSX.Element {
  return <div class="file-bar">{toolsWanted.value && <Files />}</div>;
}
