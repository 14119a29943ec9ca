import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { dismiss, notifyFailure } from "../../app/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { restoreBackup } from "./library.ts";

function restore(field: HTMLInputElement): void {
  const [file] = field.files ?? [];
  field.value = "";
  dismiss("failure");
  if (file !== undefined) restoreBackup(file).catch(notifyFailure);
}

export function RestoreButton({ look }: { look: "plain" | "quiet" }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        label={{ es: "Restaurar una copia", en: "Restore a backup" }}
        icon="history"
        look={look}
        onClick={() => input.current?.click()}
      />
      <input ref={input} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
    </>
  );
}
