import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { asEntry, pick } from "../../app/picked.ts";
import { cellsOfText, textOfList } from "../../formats/class-list/cells.ts";
import {
  readClassList,
  type ClassList,
  type ListedLine,
} from "../../formats/class-list/class-list.ts";
import type { Localized } from "../../project/language.ts";
import { reasonOf } from "../../project/refusal.ts";
import { randomId } from "../../storage/ids.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/language.ts";
import { closeDialog } from "../../ui/open-dialog.ts";
import { Tick } from "../../ui/Tick.tsx";
import { ColumnTicks, goesIn, LineTicks } from "./ListTicks.tsx";
import { classes, classList } from "./records.ts";
import { mergeLists, type SchoolClass } from "./students.ts";
import "./gradebook.css";

export const NEW_CLASS = { es: "Añadir una clase", en: "Add a class" };

const MAX_NAME_LENGTH = 60;

const OLD_ENCODING: Localized = {
  es: "Los nombres con «�» perdieron sus acentos, porque el archivo tiene una codificación antigua. Corrígelos arriba, copia y pega la lista, o guárdala como «CSV UTF-8».",
  en: "The names with “�” lost their accents, because the file is in an old encoding. Correct them above, copy and paste the list, or save it as “CSV UTF-8”.",
};
const NO_NAMES: Localized = {
  es: "Ahí no hay ningún nombre. Escribe uno en cada línea, o marca las líneas que lo sean.",
  en: "There is no name in that. Write one on each line, or tick the lines that are names.",
};

function listIn(
  text: string,
  known: string[],
  columns?: number[],
): ClassList & { refusal?: Localized } {
  try {
    return readClassList(cellsOfText(text), known, columns);
  } catch (error) {
    return { lines: [], choices: [], refusal: reasonOf(error) };
  }
}

function saveClass(name: string, students: string[], old?: SchoolClass): Promise<boolean> {
  return classes.update(old?.id ?? randomId(), (stored) => ({
    name: name === old?.name ? (stored?.name ?? name) : name,
    students: stored && old ? mergeLists(old.students, students, stored.students) : students,
  }));
}

export function ClassEditor({ old }: { old?: SchoolClass }): JSX.Element {
  const name = useSignal(old?.name ?? "");
  const text = useSignal(old?.students.join("\n") ?? "");
  const flipped = useSignal<number[]>([]);
  const columns = useSignal<number[] | undefined>(undefined);
  const split = useSignal(false);
  const fileRefusal = useSignal<Localized | undefined>(undefined);
  const saving = useRef(false);
  const picker = useRef<HTMLInputElement>(null);
  const list = useComputed(() => listIn(text.value, old?.students ?? [], columns.value));
  const { lines, choices, refusal } = list.value;
  const chosen = lines.filter((line, at) => goesIn(line, flipped.value.includes(at)));
  const groups = [...new Set(chosen.map(({ group }) => group ?? ""))];
  const number = classList.peek().length + 1;
  const plainName = t({ es: `Clase ${number}`, en: `Class ${number}` });
  const isDamaged = lines.some(({ kind }) => kind === "damaged");
  const warning = fileRefusal.value ?? refusal ?? (isDamaged && OLD_ENCODING);

  function chooseColumns(picked: number[] | undefined): void {
    columns.value = picked;
    flipped.value = [];
    fileRefusal.value = undefined;
  }

  function write(typed: string): void {
    chooseColumns(undefined);
    text.value = typed;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = "";
    const [file] = await pick(files);
    if (file !== undefined) write(await textOfList(asEntry(file)));
  }

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (chosen.length === 0) return void (fileRefusal.value = refusal ?? NO_NAMES);
    // A second Enter must not make a second class.
    if (saving.current) return;
    saving.current = true;
    const title = name.value.trim() || plainName;
    const namesOf = (some: ListedLine[]): string[] => [...new Set(some.map((line) => line.text))];
    if (!split.value || groups.length < 2) await saveClass(title, namesOf(chosen), old);
    else {
      for (const group of groups) {
        const own = chosen.filter((line) => (line.group ?? "") === group);
        await saveClass(group.slice(0, MAX_NAME_LENGTH) || title, namesOf(own));
      }
    }
    closeDialog();
  }

  const count = `${chosen.length} ${t({ es: "estudiante", en: "student" })}${chosen.length === 1 ? "" : "s"}`;
  return (
    <Dialog title={old ? { es: "Cambiar la clase", en: "Change the class" } : NEW_CLASS}>
      <form class="class-editor" onSubmit={onSubmit}>
        <label class="field">
          {t({ es: "Nombre de la clase", en: "Name of the class" })}
          <input
            type="text"
            autofocus
            maxLength={MAX_NAME_LENGTH}
            placeholder={plainName}
            data-testid="class-name"
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {t({
            es: "Pega la lista de una hoja de cálculo, Classroom, Moodle o Teams",
            en: "Class list: paste it from a spreadsheet, Classroom, Moodle or Teams",
          })}
          <textarea
            rows={4}
            wrap="off"
            spellcheck={false}
            data-testid="class-list"
            value={text.value}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </label>
        {warning && (
          <p class="callout warning" role="alert">
            {t(warning)}
          </p>
        )}
        <ColumnTicks choices={choices} choose={chooseColumns} />
        <LineTicks lines={lines} flipped={flipped} />
        {old === undefined && groups.length > 1 && (
          <Tick checked={split.value} change={(on) => (split.value = on)}>
            {t({ es: "Hacer una clase de cada grupo: ", en: "Make a class of each group: " })}
            {groups.filter(Boolean).slice(0, 8).join(", ")}
          </Tick>
        )}
        <p class="muted field">
          {t({
            es: "Los nombres se guardan en este navegador y en sus copias de seguridad. El resto de la lista no se guarda.",
            en: "The names are saved in this browser and in its backups. The rest of the list is not saved.",
          })}
        </p>
        <div class="row">
          <Button
            label={{ es: "Abrir un archivo…", en: "Open a file…" }}
            icon="file"
            onClick={() => picker.current?.click()}
          />
          <input
            ref={picker}
            type="file"
            hidden
            data-testid="class-file"
            onChange={(event) =>
              open(event.currentTarget).catch((error) => (fileRefusal.value = reasonOf(error)))
            }
          />
          <strong class="spacer" role="status">
            {lines.length > 0 && count}
          </strong>
          <Button label={{ es: "Guardar", en: "Save" }} look="primary" type="submit" />
        </div>
      </form>
    </Dialog>
  );
}
