import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { exercisesOf } from "../../catalog/exercises.ts";
import { templates } from "../../catalog/games.ts";
import { language, t } from "../../ui/language.ts";
import { LinkField } from "../../ui/LinkField.tsx";
import { Select } from "../../ui/Select.tsx";
import { useTasks } from "../course/useTasks.ts";

const games = templates.filter(({ hasExercises }) => hasExercises);

export function Homework(): JSX.Element {
  const game = useSignal(games[0]?.id ?? "");
  const chosen = useSignal("");
  const lang = useSignal<string>(language.peek());
  const exercises = exercisesOf(game.value);
  const columns = useTasks(exercises).value;
  const exercise = (exercises.find(({ id }) => id === chosen.value) ?? exercises[0])?.id ?? "";
  const query = new URLSearchParams({ game: game.value, exercise });
  if (lang.value !== "") query.set("lang", lang.value);

  return (
    <section class="review-card review-homework">
      <h2>{t({ es: "Enlace rápido a un ejercicio", en: "Quick link to one exercise" })}</h2>
      <p class="muted">
        {t({
          es: "Este enlace abre un ejercicio. Al terminar, cada estudiante pulsa Entregar y te manda su enlace o su archivo.",
          en: "This link opens an exercise. When they finish, students press Hand in and send you their link or file.",
        })}
      </p>
      <div class="row">
        <Select
          label={{ es: "Juego", en: "Game" }}
          value={game.value}
          options={games.map(({ id, title }) => [id, t(title)])}
          choose={(id) => (game.value = id)}
        />
        <Select
          label={{ es: "Ejercicio", en: "Exercise" }}
          value={exercise}
          options={exercises.map(({ id }, index) => {
            const title = columns?.find((column) => column.exercise.id === id)?.task.title;
            return [id, `${index + 1}. ${title ?? id}`];
          })}
          choose={(id) => (chosen.value = id)}
        />
        <Select
          label={{ es: "Idioma", en: "Language" }}
          value={lang.value}
          options={[
            ["es", "Español"],
            ["en", "English"],
            ["", t({ es: "El de cada estudiante", en: "Each student's own" })],
          ]}
          choose={(code) => (lang.value = code)}
        />
      </div>
      <LinkField
        label={{ es: "Enlace del ejercicio", en: "Homework link" }}
        link={`${location.origin}${location.pathname}?${query}`}
        testId="homework-url"
      />
    </section>
  );
}
