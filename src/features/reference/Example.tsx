import { highlightCode, classHighlighter } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import type { ComponentChild, JSX } from "preact";
import { useRef } from "preact/hooks";
import { notify } from "../../app/notices.ts";
import { exampleOf, idOf, type Entry } from "../../catalog/reference/entry.ts";
import { Button } from "../../ui/Button.tsx";
import { language } from "../../ui/language.ts";
import { backToGame, watch } from "../replay/replay.ts";
import { replayed } from "../replay/replayed.ts";
import { ExampleGame } from "./ExampleGame.tsx";

const typescript = parser.configure({ dialect: "ts" });

function highlighted(code: string): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  highlightCode(
    code,
    typescript.parse(code),
    classHighlighter,
    (text, classes) => pieces.push(classes ? <span class={classes}>{text}</span> : text),
    () => pieces.push("\n"),
  );
  return pieces;
}

export function Example({ entry }: { entry: Entry }): JSX.Element {
  const code = useRef<HTMLElement>(null);
  const id = `example:${idOf(entry)}`;
  const isRunning = replayed.value?.id === id;

  // By selection, because plain http has no `navigator.clipboard`.
  function copy(): void {
    if (code.current) getSelection()?.selectAllChildren(code.current);
    if (document.execCommand("copy"))
      notify({
        id: "example",
        tone: "info",
        text: { es: "Ejemplo copiado.", en: "Example copied." },
      });
  }

  return (
    <>
      <div class="row">
        <Button
          label={
            isRunning
              ? { es: "Cerrar el ejemplo", en: "Close the example" }
              : { es: "Ejecutar el ejemplo", en: "Run the example" }
          }
          icon={isRunning ? "stop" : "play"}
          data-testid="reference-run"
          onClick={() =>
            isRunning ? backToGame() : watch({ id, view: <ExampleGame key={id} entry={entry} /> })
          }
        />
        <Button label={{ es: "Copiar", en: "Copy" }} icon="copy" look="quiet" onClick={copy} />
      </div>
      <pre translate={false}>
        <code ref={code}>{highlighted(exampleOf(entry, language.value))}</code>
      </pre>
    </>
  );
}
