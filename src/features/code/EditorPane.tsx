import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lazy } from "../../app/lazy.tsx";
import { compilerLoading, toolsWanted, useFetchAhead } from "../../app/loading.ts";
import { activeFile, project } from "../../app/open-project.ts";
import { reloadPage } from "../../app/router.ts";
import { editorKind } from "../../app/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { Menu } from "../../ui/Menu.tsx";
import { runner } from "../game/open-game.ts";
import { attachEditor, redo, undo } from "./editing.ts";
import { editorLoading } from "./editor-state.ts";
import "./editor-pane.css";

const PREVIEW_LINES = 60;

interface EditorPaneProps {
  fileTabs: JSX.Element;
  /** For the menu. */
  fileActions: JSX.Element;
  /** Stands in the footer once the editor and the compiler are ready. */
  status: JSX.Element;
  editArt(file: string, offset: number): void;
}

function leaveEditor(): void {
  document.querySelector<HTMLElement>('[data-testid="run"]')?.focus();
}

const loadActions = (): Promise<typeof import("./CodeActions.tsx")> => import("./CodeActions.tsx");
const CodeActions = lazy(loadActions);

function EditorHost({ editArt }: Pick<EditorPaneProps, "editArt">): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const wanted = toolsWanted.value;
  useLayoutEffect(() => {
    if (wanted && host.current !== null)
      return attachEditor(host.current, { leave: leaveEditor, editArt });
  }, [wanted]);
  const ready = editorLoading.value.state === "ready" && project.value !== undefined;
  return (
    <div
      class="editor-host"
      ref={host}
      translate={false}
      data-testid="editor"
      data-ready={ready ? "true" : undefined}
    />
  );
}

/** The code can be read while the editor is on its way. */
function Preview(): JSX.Element | null {
  if (editorLoading.value.state === "ready") return null;
  const text = project.value?.files[activeFile.value] ?? "";
  return (
    <pre class="editor-preview" translate={false}>
      {text.split("\n", PREVIEW_LINES).join("\n")}
    </pre>
  );
}

function EditorFooter({ status }: Pick<EditorPaneProps, "status">): JSX.Element {
  const [editor, compiler] = [editorLoading.value, compilerLoading.value];
  if (editor.state === "failed") return <Failure reason={editor.reason} retry={reloadPage} />;
  if (compiler.state === "failed")
    return <Failure reason={compiler.reason} retry={runner.retryCompiler} />;
  if (editor.state === "ready" && compiler.state === "ready") {
    return (
      <div class="status-line editor-footer">
        <span class="keyboard-only">
          {t({
            es: "Ctrl+Enter ejecuta · Esc sale del editor",
            en: "Ctrl+Enter runs · Esc leaves the editor",
          })}
        </span>
        {status}
      </div>
    );
  }
  const fraction = compiler.state === "loading" ? compiler.fraction : undefined;
  return (
    <label class="status-line editor-footer">
      {editor.state === "ready"
        ? t({ es: "Cargando el compilador…", en: "Loading the compiler…" })
        : t({ es: "Cargando el editor…", en: "Loading the editor…" })}
      <progress max={1} value={compiler.state === "ready" ? 1 : (fraction ?? 0)} />
    </label>
  );
}

function EditorToolbar({ fileTabs, fileActions }: EditorPaneProps): JSX.Element {
  const tool = { look: "quiet", showLabel: "never" } as const;
  const disabled = editorLoading.value.state !== "ready";
  // Fetched ahead, so that it works at once and with no network. A failure is told in the menu.
  useFetchAhead(loadActions);
  return (
    <div class="toolbar">
      {fileTabs}
      <span class="keyboard-only">
        <Button
          {...tool}
          label={{ es: "Deshacer", en: "Undo" }}
          icon="undo"
          onClick={undo}
          disabled={disabled}
        />
        <Button
          {...tool}
          label={{ es: "Rehacer", en: "Redo" }}
          icon="redo"
          onClick={redo}
          disabled={disabled}
        />
      </span>
      <Menu label={{ es: "Opciones del código", en: "Code options" }} icon="more">
        <CodeActions />
        <hr />
        {fileActions}
      </Menu>
    </div>
  );
}

export function EditorPane(props: EditorPaneProps): JSX.Element {
  return (
    <section class="pane editor-pane" id="panel-code" aria-label={t({ es: "Código", en: "Code" })}>
      <EditorToolbar {...props} />
      <div class="editor-area">
        <EditorHost key={editorKind.value} editArt={props.editArt} />
        <Preview />
      </div>
      <EditorFooter status={props.status} />
    </section>
  );
}
