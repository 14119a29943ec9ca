import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { toolsWanted } from "../../app/loading.ts";
import "./file-bar.css";

const Files = lazy(() => import("./Files.tsx"));

export function FileTabs(): JSX.Element {
  return <div class="file-bar">{toolsWanted.value && <Files />}</div>;
}
