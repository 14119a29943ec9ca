import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { keepOn } from "../../app/assignments.ts";
import { exercisesOf } from "../../catalog/exercises.ts";
import {
  MAX_ITEMS,
  MAX_NOTE_LENGTH,
  MAX_TITLE_LENGTH,
  type Assignment,
  type Item,
} from "../../formats/assignment.ts";
import type { Localized } from "../../project/language.ts";
import { reasonOf, Refusal } from "../../project/refusal.ts";
import { randomId } from "../../storage/ids.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/language.ts";
import { Tick } from "../../ui/Tick.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { madeExercises } from "../own-exercises/copies.ts";
import { GAMES, GameTicks, type Picked } from "./GameTicks.tsx";
import { homework, ownItem, setAssignments } from "./homework.ts";
import "./assignments.css";

export const NEW_ASSIGNMENT = { es: "Nueva tarea", en: "New assignment" };

function pickedIn(items: Item[]): Picked {
  const entries = items.map((item): [string, number[]] => {
    if (item.kind === "exercise") return [item.exercise, item.steps];
    return [item.kind === "own" ? item.id : item.kind, [0]];
  });
  return Object.fromEntries(entries);
}

/** The own exercises that an assignment still carries, though the teacher has deleted them. */
function ownLeftIn(items: Item[], made: string[]): Extract<Item, { kind: "own" }>[] {
  return items.filter((item) => item.kind === "own").filter(({ id }) => !made.includes(id));
}

/** In the course's order, and then the teacher's own. */
async function itemsOf(picked: Picked, before: Item[]): Promise<Item[]> {
  const has = (id: string): boolean => (picked[id] ?? []).length > 0;
  const items = GAMES.flatMap(({ id }) => exercisesOf(id))
    .filter(({ id }) => has(id))
    .map(({ id, template }): Item => {
      return { kind: "exercise", template, exercise: id, steps: picked[id] ?? [] };
    });
  for (const exercise of await madeExercises()) {
    if (has(exercise.id)) items.push(await ownItem(exercise));
  }
  const made = items.flatMap((item) => (item.kind === "own" ? item.id : []));
  items.push(...ownLeftIn(before, made).filter(({ id }) => has(id)));
  if (has("project")) items.push({ kind: "project" });
  if (items.length > 0 && items.length <= MAX_ITEMS) return items;
  throw new Refusal({
    es: `Marca al menos un ejercicio o un proyecto, y como mucho ${MAX_ITEMS}.`,
    en: `Tick at least one exercise or a project, and at most ${MAX_ITEMS}.`,
  });
}

interface EditorProps {
  assignment?: Assignment;
  onSaved(assignment: Assignment): void;
}

export function AssignmentEditor({ assignment, onSaved }: EditorProps): JSX.Element {
  const id = useSignal(assignment?.id ?? randomId());
  const title = useSignal(assignment?.title ?? "");
  const note = useSignal(assignment?.note ?? "");
  const withheld = useSignal(assignment?.solutions === false);
  const picked = useSignal(pickedIn(assignment?.items ?? []));
  const refusal = useSignal<Localized | undefined>(undefined);
  const before = assignment?.items ?? [];
  const mine = useLoaded(madeExercises, []).value ?? [];
  const own = [
    ...mine,
    ...ownLeftIn(
      before,
      mine.map((it) => it.id),
    ),
  ];
  const number = setAssignments.peek().length + 1;
  const plainTitle = t({ es: `Tarea ${number}`, en: `Assignment ${number}` });

  function pick(exercise: string, steps: number[]): void {
    picked.value = { ...picked.value, [exercise]: steps };
    refusal.value = undefined;
  }

  const tick = (key: string, text: string): JSX.Element => (
    <li key={key}>
      <Tick checked={Boolean(picked.value[key]?.length)} change={(on) => pick(key, on ? [0] : [])}>
        {text}
      </Tick>
    </li>
  );

  async function save(): Promise<void> {
    const solutions = !withheld.value;
    const made: Assignment = {
      id: id.value,
      title: title.value.trim() || plainTitle,
      items: await itemsOf(picked.value, before),
      note: note.value.trim(),
      solutions,
    };
    await keepOn(homework, made);
    onSaved(made);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    save().catch((error) => (refusal.value = reasonOf(error)));
  }

  return (
    <Dialog
      title={assignment ? { es: "Cambiar la tarea", en: "Change the assignment" } : NEW_ASSIGNMENT}
      size="wide"
    >
      <form class="assignment-editor" onSubmit={onSubmit}>
        <div class="assignment-words">
          <label class="field">
            {t({ es: "Título", en: "Title" })}
            <input
              type="text"
              autofocus
              maxLength={MAX_TITLE_LENGTH}
              placeholder={plainTitle}
              value={title.value}
              onInput={(event) => (title.value = event.currentTarget.value)}
            />
          </label>
          <label class="field">
            {t({ es: "Mensaje para la clase", en: "Note for the class" })}
            <textarea
              rows={5}
              maxLength={MAX_NOTE_LENGTH}
              placeholder={t({ es: "Para el lunes…", en: "For Monday…" })}
              value={note.value}
              onInput={(event) => (note.value = event.currentTarget.value)}
            />
          </label>
          <Tick checked={withheld.value} change={(on) => (withheld.value = on)}>
            {t({ es: "Ocultar las soluciones", en: "Withhold the solutions" })}
          </Tick>
          <p class="muted field">
            {t({
              es: "Las pistas siguen ahí. No es un candado: quien no abra tu enlace, o quite la tarea, verá las soluciones de Recreo.",
              en: "The hints stay. This is no lock: a student who does not open your link, or removes the assignment, sees Recreo's solutions.",
            })}
          </p>
        </div>
        <div class="assignment-picker">
          {GAMES.map((game) => (
            <GameTicks key={game.id} game={game} picked={picked.value} pick={pick} />
          ))}
          <fieldset>
            <legend>{t({ es: "Además", en: "And also" })}</legend>
            <ul>
              {own.map((exercise) => tick(exercise.id, exercise.title))}
              {tick("project", t({ es: "Un proyecto libre", en: "A project of their own" }))}
            </ul>
          </fieldset>
        </div>
        <div class="row assignment-save">
          {refusal.value && (
            <p class="callout warning spacer" role="alert">
              {t(refusal.value)}
            </p>
          )}
          <Button
            label={{ es: "Guardar y ver el enlace", en: "Save and get the link" }}
            look="primary"
            type="submit"
          />
        </div>
      </form>
    </Dialog>
  );
}
