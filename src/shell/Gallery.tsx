import type { JSX } from "preact";
import { addressOf } from "../app/address.ts";
import { lazy } from "../app/lazy.tsx";
import { Link } from "../app/Link.tsx";
import { descriptionOf, pictureOf } from "../catalog/descriptions.ts";
import { templates, type CatalogEntry } from "../catalog/games.ts";
import { ExerciseIndex, StartHere } from "../features/course/ExerciseIndex.tsx";
import { OfflineStatus } from "../features/offline/OfflineStatus.tsx";
import { OpenButton } from "../features/open/OpenButton.tsx";
import { language, t } from "../ui/language.ts";
import "./gallery.css";

const MyAssignments = lazy(() => import("../features/assignments/MyAssignments.tsx"));
const MyProjects = lazy(() => import("../features/projects/MyProjects.tsx"));

/** The first game is the way in, and one with no exercises needs little room. */
function GameCard({ template }: { template: CatalogEntry }): JSX.Element {
  const first = template === templates[0];
  const summary = descriptionOf(template.id)?.summary;
  const picture = pictureOf(template.id, language.value);
  return (
    <li class={`game-card ${first ? "first-unit" : template.hasExercises ? "" : "slim"}`}>
      <img src={picture} alt="" width={640} height={360} />
      <div class="game-card-body">
        <h3>
          <Link href={addressOf({ game: template.id })}>{t(template.title)}</Link>
        </h3>
        <p class="muted">{summary && t(summary)}</p>
        {first && <StartHere template={template.id} />}
      </div>
      <ExerciseIndex template={template.id} />
    </li>
  );
}

export default function Gallery(): JSX.Element {
  return (
    <main class="page gallery">
      <div class="hero">
        <h1>
          {t({
            es: "Aprende a programar cambiando juegos de verdad",
            en: "Learn to program by changing real games",
          })}
        </h1>
        <p class="muted">
          {t({
            es: "Juega, abre el código y cambia lo que quieras: verás el efecto al instante. No necesitas cuenta, y tu trabajo se guarda solo en este navegador.",
            en: "Play, open the code and change anything: you see the effect at once. You need no account, and your work saves itself in this browser.",
          })}
        </p>
      </div>
      <MyAssignments />
      <section>
        <h2>{t({ es: "Elige un juego", en: "Pick a game" })}</h2>
        <ul class="game-cards">
          {templates.map((template) => (
            <GameCard key={template.id} template={template} />
          ))}
        </ul>
      </section>
      <MyProjects>
        <OpenButton />
      </MyProjects>
      <footer>
        <Link href={addressOf({ review: "" })}>
          {t({ es: "Para docentes: revisar entregas", en: "For teachers: review hand-ins" })}
        </Link>
        <Link href={addressOf({ guide: "" })}>
          {t({ es: "Guía para docentes", en: "Teacher's guide" })}
        </Link>
        <OfflineStatus />
        <a href="licences.txt">{t({ es: "Licencias", en: "Licences" })}</a>
      </footer>
    </main>
  );
}
