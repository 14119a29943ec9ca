import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { reloadPage } from "../../app/router.ts";
import type { Language } from "../../project/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { language, t } from "../../ui/language.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import type { TeachersGuide } from "./guide.ts";
import "../course/prose.css";
import "./guide.css";

const sources = import.meta.glob<TeachersGuide>("/docs/teachers*.md", {
  query: "?guide",
  import: "default",
});
const PATHS: Record<Language, string> = { es: "/docs/teachers.es.md", en: "/docs/teachers.md" };

/** Not by a link: the address's fragment is for shared games. */
function goTo(section: number): void {
  const heading = document.getElementById(`guide-${section}`);
  heading?.scrollIntoView();
  heading?.focus();
}

export default function GuidePage(): JSX.Element | null {
  const code = language.value;
  const { value: guide, failure } = useLoaded(async () => sources[PATHS[code]]?.(), [code]);
  useLayoutEffect(() => {
    // The styles for paper stay loaded, and must not reach the other views.
    document.documentElement.classList.add("reading-guide");
    return () => document.documentElement.classList.remove("reading-guide");
  }, []);
  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  if (guide === undefined) return null;
  return (
    <main class="page teachers-guide">
      <header>
        <div class="row">
          <h1 class="spacer">{guide.title}</h1>
          <Button label={{ es: "Imprimir", en: "Print" }} onClick={() => print()} />
        </div>
        <div class="prose" dangerouslySetInnerHTML={{ __html: guide.body }} />
      </header>
      <nav aria-label={t({ es: "Contenido", en: "Contents" })}>
        <ol>
          {guide.sections.map(({ title }, index) => (
            <li key={index}>
              <button type="button" onClick={() => goTo(index)}>
                {title}
              </button>
            </li>
          ))}
        </ol>
      </nav>
      <div>
        {guide.sections.map(({ title, body }, index) => (
          <section key={index}>
            <h2 id={`guide-${index}`} tabIndex={-1}>
              {title}
            </h2>
            <div class="prose" dangerouslySetInnerHTML={{ __html: body }} />
          </section>
        ))}
      </div>
    </main>
  );
}
