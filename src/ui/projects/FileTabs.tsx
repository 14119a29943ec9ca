import type { JSX } from "preact";
import { toolsWanted } from "../../workbench/background.ts";
import { lazy } from "../kit/lazy.tsx";
import "./file-bar.css";

const Files = lazy(() => import("./Files.tsx"));

export function FileTabs(): JSX.Element {
  return <div class="file-bar">{toolsWanted.value && <Files />}</div>;
}
