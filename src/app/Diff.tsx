import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { createDiffView } from "../editor/create.ts";
import type { DiffView } from "../editor/editor.ts";
import type { Localized } from "../project/language.ts";
import type { Files } from "../project/project.ts";
import { reasonOf } from "../project/refusal.ts";
import { Failure } from "../ui/Failure.tsx";
import { language, t } from "../ui/language.ts";
import { reloadPage } from "./router.ts";
import { appearance, editorKind } from "./settings.ts";
import "./diff.css";

interface DiffProps {
  before: Files;
  after: Files;
  beforeLabel: Localized;
  afterLabel: Localized;
}

export function changedFiles(before: Files, after: Files): string[] {
  return Object.keys({ ...after, ...before }).filter((file) => before[file] !== after[file]);
}

function FileDiff(props: { file: string; before: string; after: string }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useSignal<DiffView | undefined>(undefined);
  const failure = useSignal<Localized | undefined>(undefined);
  useEffect(() => {
    if (host.current === null) return;
    const created = createDiffView(host.current, {
      kind: editorKind.peek(),
      language: language.peek(),
      appearance: appearance.peek(),
    });
    created.then(
      (diff) => (view.value = diff),
      (error) => (failure.value = reasonOf(error)),
    );
    return () => void created.then((diff) => diff.dispose()).catch(() => undefined);
  }, []);
  const { file, before, after } = props;
  useEffect(() => view.value?.show(file, before, after), [view.value, file, before, after]);
  if (failure.value !== undefined) return <Failure reason={failure.value} retry={reloadPage} />;
  return <div class="diff-host" ref={host} translate={false} />;
}

/** Two versions of a project, side by side, one changed file at a time. It fills its parent. */
export function Diff({ before, after, beforeLabel, afterLabel }: DiffProps): JSX.Element {
  const chosen = useSignal("");
  const files = changedFiles(before, after);
  const file = files.includes(chosen.value) ? chosen.value : files[0];
  if (file === undefined) {
    return <p class="empty">{t({ es: "El código es igual.", en: "The code is the same." })}</p>;
  }
  return (
    <div class="diff">
      <div class="diff-legend">
        <span class="removed">− {t(beforeLabel)}</span>
        <span class="added">+ {t(afterLabel)}</span>
        {files.length > 1 && (
          <select
            aria-label={t({ es: "Archivo", en: "File" })}
            value={file}
            onChange={(event) => (chosen.value = event.currentTarget.value)}
          >
            {files.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </div>
      <FileDiff file={file} before={before[file] ?? ""} after={after[file] ?? ""} />
    </div>
  );
}
