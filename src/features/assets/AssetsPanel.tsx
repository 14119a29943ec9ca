import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { notifyFailure } from "../../app/notices.ts";
import { project } from "../../app/open-project.ts";
import { pick } from "../../app/picked.ts";
import { MAX_PROJECT_BYTES } from "../../project/limits.ts";
import { ask, NAME, RENAME } from "../../ui/ask.tsx";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { fileSize } from "../../ui/units.ts";
import { AssetPreview, usePreview } from "./AssetPreview.tsx";
import { addAssets, arriving, deleteAsset, insertLoadingLine, renameAsset } from "./assets.ts";
import "./assets.css";

function askAssetName(path: string): void {
  ask(
    { es: "Cambiar el nombre del recurso", en: "Rename the asset" },
    {
      label: NAME,
      initial: path,
      hint: {
        es: "Puede llevar carpetas, como sprites/gato.png. La línea que lo carga se actualiza sola.",
        en: "It may have folders, as in sprites/cat.png. The line that loads it is updated for you.",
      },
      action: RENAME,
      submit: (typed) => renameAsset(path, typed),
    },
  );
}

function insert(path: string): void {
  try {
    insertLoadingLine(path);
  } catch (error) {
    notifyFailure(error);
  }
}

function Asset(props: { path: string; bytes: Uint8Array; remove(): void }): JSX.Element {
  const { path, bytes, remove } = props;
  const preview = usePreview(path, bytes);
  const tool = { look: "quiet", showLabel: "never" } as const;
  return (
    <li class="asset">
      <AssetPreview path={path} state={preview} />
      <div class="asset-name">
        <code translate={false}>{path}</code>
        {preview.failure ? (
          <small class="unreadable">
            {t({
              es: "El navegador no puede leerlo. Puede que esté dañado.",
              en: "The browser cannot read it. It may be damaged.",
            })}
          </small>
        ) : (
          <small class="muted">
            {[preview.value?.detail, fileSize(bytes.length)].filter(Boolean).join(" · ")}
          </small>
        )}
      </div>
      <div class="asset-tools">
        <Button
          label={{ es: "Cargar en el código", en: "Load in the code" }}
          aria-label={t({ es: `Cargar en el código: ${path}`, en: `Load in the code: ${path}` })}
          icon="code"
          onClick={() => insert(path)}
        />
        <Button
          {...tool}
          label={{ es: `Cambiar el nombre de ${path}`, en: `Rename ${path}` }}
          icon="edit"
          onClick={() => askAssetName(path)}
        />
        <Button
          {...tool}
          label={{ es: `Borrar ${path}`, en: `Delete ${path}` }}
          icon="trash"
          onClick={remove}
        />
      </div>
    </li>
  );
}

function addChosen(input: HTMLInputElement): void {
  const files = [...(input.files ?? [])];
  input.value = "";
  if (files.length > 0) pick(files).then(addAssets).catch(notifyFailure);
}

export default function AssetsPanel(): JSX.Element {
  const all = Object.entries(useComputed(() => project.value?.assets).value ?? {});
  const assets = all.filter(([, bytes]) => !arriving.value.includes(bytes));
  const root = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const used = fileSize(assets.reduce((sum, [, bytes]) => sum + bytes.length, 0));
  const room = fileSize(MAX_PROJECT_BYTES);

  function remove(path: string): void {
    // The pressed button goes with its asset.
    root.current?.querySelector("button")?.focus({ preventScroll: true });
    deleteAsset(path);
  }

  return (
    <div class="assets" ref={root}>
      <div class="row">
        <Button
          label={{ es: "Añadir archivos", en: "Add files" }}
          icon="plus"
          onClick={() => input.current?.click()}
        />
        {/* No `accept`: iPads grey out sounds under it, and endings that they do not know. */}
        <input
          ref={input}
          type="file"
          multiple
          hidden
          onChange={(event) => addChosen(event.currentTarget)}
        />
        {assets.length < all.length && (
          <small class="muted" role="status">
            {t({ es: "Guardando…", en: "Saving…" })}
          </small>
        )}
        {assets.length > 0 && (
          <small class="muted">{t({ es: `${used} de ${room}`, en: `${used} of ${room}` })}</small>
        )}
      </div>
      {assets.length === 0 ? (
        <p class="empty">
          {t({
            es: "Añade tus propias imágenes, sonidos y fuentes, o suéltalos en la página. Recreo escribe por ti la línea que los carga.",
            en: "Add your own pictures, sounds and fonts, or drop them on the page. Recreo writes the line that loads them for you.",
          })}
        </p>
      ) : (
        <ul>
          {assets
            .sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }))
            .map(([path, bytes]) => (
              <Asset key={path} path={path} bytes={bytes} remove={() => remove(path)} />
            ))}
        </ul>
      )}
      {assets.length > 0 && (
        <p class="muted asset-help">
          {t({
            es: "Una vez cargados, úsalos por su nombre:",
            en: "Once loaded, use them by name:",
          })}{" "}
          <code translate={false}>{t({ es: 'sprite("gato")', en: 'sprite("cat")' })}</code>,{" "}
          <code translate={false}>{t({ es: 'play("miau")', en: 'play("meow")' })}</code>.
        </p>
      )}
    </div>
  );
}
