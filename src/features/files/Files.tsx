import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { activeFile, project } from "../../app/open-project.ts";
import { ask, NAME, RENAME } from "../../ui/ask.tsx";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { problems } from "../code/problems.ts";
import { addFile, deleteFile, renameFile, setEntry, watchFileSizes } from "./source-files.ts";
import "./files.css";

const NEW_FILE = { es: "Archivo nuevo", en: "New file" };
const RENAME_FILE = { es: "Cambiar el nombre del archivo", en: "Rename the file" };
const STARTS_HERE = { es: "El juego empieza aquí", en: "The game starts here" };

function askNewFile(): void {
  ask(NEW_FILE, {
    label: NAME,
    hint: {
      es: 'Por ejemplo, enemigo.ts, o niveles/uno.ts para ponerlo en una carpeta. Para usar lo que exporte, escribe import { … } from "./enemigo".',
      en: 'For example enemy.ts, or levels/one.ts to put it in a folder. To use what it exports, write import { … } from "./enemy".',
    },
    action: { es: "Crear", en: "Create" },
    submit: addFile,
  });
}

function askFileName(path: string): void {
  ask(RENAME_FILE, {
    label: NAME,
    initial: path,
    hint: {
      es: "Los import que lo usan se actualizan solos.",
      en: "The imports that use it are updated for you.",
    },
    action: RENAME,
    submit: (typed) => renameFile(path, typed),
  });
}

function Tab({ path, isEntry }: { path: string; isEntry: boolean }): JSX.Element {
  const selected = path === activeFile.value;
  const broken = problems.value.some(({ place }) => place?.file === path);
  return (
    <button
      type="button"
      role="tab"
      aria-selected={selected}
      tabIndex={selected ? 0 : -1}
      title={isEntry ? `${path} · ${t(STARTS_HERE)}` : path}
      class={broken ? "broken" : undefined}
      onClick={() => (activeFile.value = path)}
      onDblClick={() => askFileName(path)}
    >
      {isEntry && <Icon name="play" />}
      <span class="file-name" translate={false}>
        {path}
      </span>
      {broken && <Icon name="warning" />}
      {broken && (
        <span class="visually-hidden">{t({ es: "tiene problemas", en: "has problems" })}</span>
      )}
    </button>
  );
}

export default function Files(): JSX.Element | null {
  // Typing changes the project, but not these.
  const names = useComputed(() => Object.keys(project.value?.files ?? {}).join("\n")).value;
  const entry = useComputed(() => project.value?.entry).value;
  const [paths, active] = [names.split("\n"), activeFile.value];
  const list = useRef<HTMLDivElement>(null);
  useEffect(watchFileSizes, []);
  useLayoutEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (list.current?.contains(document.activeElement)) tab?.focus();
  }, [active, names]);
  if (entry === undefined) return null;

  function onKeyDown(event: KeyboardEvent): void {
    const at = paths.indexOf(active);
    const index = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "F2") askFileName(active);
    if (index === undefined) return;
    event.preventDefault();
    activeFile.value = paths.at(index % paths.length) ?? active;
  }

  return (
    <div
      ref={list}
      class="file-tabs"
      role="tablist"
      aria-label={t({ es: "Archivos", en: "Files" })}
      onKeyDown={onKeyDown}
      onWheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
    >
      {paths.map((path) => (
        <Tab key={path} path={path} isEntry={path === entry && paths.length > 1} />
      ))}
    </div>
  );
}

/** The entries of the code's menu that add a file, or act on the one in view. */
export function FileActions(): JSX.Element {
  const active = activeFile.value;
  return (
    <>
      <Button label={NEW_FILE} icon="plus" onClick={askNewFile} />
      <Button label={RENAME_FILE} icon="edit" onClick={() => askFileName(active)} />
      {active === project.value?.entry ? (
        <p class="muted">
          {t({
            es: "El juego empieza en este archivo, así que no se puede borrar.",
            en: "The game starts in this file, so it cannot be deleted.",
          })}
        </p>
      ) : (
        <>
          <Button
            label={{ es: "Empezar el juego aquí", en: "Start the game here" }}
            icon="play"
            onClick={() => setEntry(active)}
          />
          <Button
            label={{ es: "Borrar el archivo", en: "Delete the file" }}
            icon="trash"
            onClick={() => deleteFile(active)}
          />
        </>
      )}
    </>
  );
}
