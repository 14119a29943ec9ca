import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { project } from "../../app/open-project.ts";
import { reloadPage, showExercise } from "../../app/router.ts";
import { narrow } from "../../app/settings.ts";
import type { Lesson, LessonSection } from "../../catalog/prose.ts";
import { loadLesson } from "../../catalog/texts.ts";
import { findRegions, regionsAt } from "../../project/regions.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { language, t } from "../../ui/language.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { reveal } from "../code/editing.ts";
import { caret } from "../code/editor-state.ts";
import { locateRegion } from "./locate.ts";
import { template } from "./progress.ts";
import { Prose } from "./Prose.tsx";
import "./course.css";

/** The names of the regions around the caret, innermost first, as one comparable text. */
const aroundCaret = computed(() => {
  const place = caret.value;
  const text = place && project.value?.files[place.file];
  if (!place || !text) return "";
  return regionsAt(findRegions(text), place.line)
    .map(({ name }) => name)
    .join(" ");
});

function showRegion(region: string, focus: boolean): void {
  const code = project.peek();
  const place = code && locateRegion(code, region);
  if (place) reveal(place, { endLine: place.endLine, focus });
}

function RegionLink({ region }: { region: string }): JSX.Element | null {
  if (project.value && locateRegion(project.value, region) === undefined) {
    return (
      <p class="callout">
        {t({
          es: `Tu código ya no tiene la marca «// #region ${region}». Esta sección explica el original.`,
          en: `Your code no longer has the marker “// #region ${region}”. This section explains the starter.`,
        })}
      </p>
    );
  }
  return (
    <Button
      label={{ es: "Ir a este código", en: "Go to this code" }}
      icon="code"
      onClick={() => showRegion(region, true)}
    />
  );
}

interface SectionProps {
  section: LessonSection;
  open: boolean;
  atCaret: boolean;
  toggle(): void;
}

function Section({ section, open, atCaret, toggle }: SectionProps): JSX.Element {
  const { title, region, exercise, body } = section;
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const panel = element.current?.closest(".panel");
    // Not `scrollIntoView`, which would scroll the page around the panel too.
    if (open) panel?.scrollTo({ top: element.current?.offsetTop });
  }, [open]);
  return (
    <section ref={element} class="lesson-section" data-region={region} aria-current={atCaret}>
      <h3>
        <button type="button" aria-expanded={open} onClick={toggle}>
          <Icon name={open ? "down" : "next"} />
          <span>{title}</span>
          {atCaret && <span class="badge">{t({ es: "tu cursor", en: "your caret" })}</span>}
        </button>
      </h3>
      {open && (
        <div class="lesson-body">
          <Prose html={body} />
          {region && <RegionLink region={region} />}
          {exercise && (
            <Button
              label={{ es: "Abrir el ejercicio", en: "Open the exercise" }}
              onClick={() => showExercise(exercise)}
            />
          )}
        </div>
      )}
    </section>
  );
}

function LessonView({ lesson }: { lesson: Lesson }): JSX.Element {
  const opened = useSignal(-1);
  const atCaret = aroundCaret.value
    .split(" ")
    .map((name) => lesson.sections.findIndex(({ region }) => region === name))
    .find((index) => index >= 0);
  useEffect(() => {
    if (atCaret !== undefined) opened.value = atCaret;
  }, [atCaret]);

  function toggle(index: number, { region }: LessonSection): void {
    opened.value = opened.value === index ? -1 : index;
    if (opened.value === index && region !== undefined && !narrow.peek()) showRegion(region, false);
  }

  return (
    <article class="lesson">
      <div class="course-head">
        <h2>{lesson.title}</h2>
        <Prose html={lesson.introduction} />
      </div>
      {lesson.sections.map((section, index) => (
        <Section
          key={index}
          section={section}
          open={opened.value === index}
          atCaret={atCaret === index}
          toggle={() => toggle(index, section)}
        />
      ))}
    </article>
  );
}

export default function LessonPanel(): JSX.Element | null {
  const [id, code] = [template.value ?? "", language.value];
  const { value, failure } = useLoaded(() => loadLesson(id, code), [id, code]);
  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  return value ? <LessonView lesson={value} /> : null;
}
