import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Words } from "../ui/Words.tsx";
import { dismiss, notices } from "./notices.ts";
import "./notices.css";

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map(({ id, text, tone, actions = [] }) => (
        <div key={id} class={`notice ${tone}`} role={tone === "warning" ? "alert" : "status"}>
          <Icon name={tone} />
          <div class="notice-body">
            <p>
              <Words text={text} />
            </p>
            {actions.map(({ label, run }) => (
              <Button
                key={label.en}
                label={label}
                onClick={() => {
                  // The work is still not being saved after a download.
                  if (id !== "not-saved") dismiss(id);
                  run();
                }}
              />
            ))}
          </div>
          <Button
            label={{ es: "Cerrar el aviso", en: "Dismiss" }}
            icon="close"
            look="quiet"
            showLabel="never"
            onClick={() => dismiss(id)}
          />
        </div>
      ))}
    </div>
  );
}
