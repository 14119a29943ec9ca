import type { Metric, Template } from "../../templates/template.ts";
import type { Language } from "../project/language.ts";
import { BLANK_TEMPLATE, MAIN_FILE, starterProject, type Project } from "../project/project.ts";
import type { Build } from "../protocol/build.ts";
import { keptComments } from "./comments/translate.ts";

export type { Metric };

interface Brief extends Pick<Template, "order" | "title" | "keysByTouch"> {
  hasBot: boolean;
}

export interface CatalogEntry extends Brief {
  id: string;
  hasLesson: boolean;
  hasExercises: boolean;
}

const briefs = import.meta.glob<Brief>("/templates/*/template.ts", {
  eager: true,
  query: "?brief",
  import: "default",
});
type Compiled = { source: string; build: Omit<Build, "map"> };
const starters: Record<Language, Record<string, () => Promise<Compiled>>> = {
  en: import.meta.glob<Compiled>("/templates/*/main.ts", { query: "?starter", import: "default" }),
  es: import.meta.glob<Compiled>("/templates/*/main.ts", {
    query: "?starter-es",
    import: "default",
  }),
};

const templateOf = (path: string): string => path.split("/")[2] ?? "";
const withLesson = Object.keys(import.meta.glob("/templates/*/lesson.en.md")).map(templateOf);
const exerciseFiles = Object.keys(import.meta.glob("/templates/*/exercises/*/exercise.ts"));

export const templates: CatalogEntry[] = Object.entries(briefs)
  .map(([path, template]) => {
    const id = templateOf(path);
    return {
      ...template,
      id,
      hasLesson: withLesson.includes(id),
      hasExercises: exerciseFiles.some((file) => templateOf(file) === id),
    };
  })
  .sort((a, b) => a.order - b.order);

export function findTemplate(id: string): CatalogEntry | undefined {
  return templates.find((template) => template.id === id);
}

export function templateOfExercise(exercise: string): string | undefined {
  const file = exerciseFiles.find((path) => path.split("/")[4] === exercise);
  return file && templateOf(file);
}

export interface Starter {
  project: Project;
  /**
   * Compiled when the site was built, so a game can start before the compiler arrives.
   * Its `map` is empty: `withSourceMap` fetches it.
   */
  build: Build;
  /** That of its comments. */
  language?: Language;
  /** The same, with its comments in the other language. */
  translated?(): Promise<Starter>;
}

/** From the compiled code of each starter that has been loaded to its path. */
const loadedPaths = new Map<string, string>();

export async function withSourceMap(build: Build): Promise<Build> {
  const path = build.map === "" ? loadedPaths.get(build.code) : undefined;
  if (path === undefined) return build;
  const { loadSourceMap } = await import("./source-maps.ts");
  return { ...build, map: await loadSourceMap(path) };
}

/**
 * A game's starter, or the start of one of its bug hunts. A template that this release does not
 * have counts as the blank one, and a hunt that it does not have as none.
 */
export async function loadStarter(
  template: string,
  language: Language = "en",
  hunt?: string,
): Promise<Starter> {
  const game = findTemplate(template);
  const id = game?.id ?? BLANK_TEMPLATE;
  const translated = (): Promise<Starter> => loadStarter(id, language === "es" ? "en" : "es", hunt);
  const start = hunt && (await (await import("./starts.ts")).loadHunt(id, hunt, language));
  if (start) {
    const name = `${game?.title[language]} · ${start.title}`;
    const project = { ...starterProject(id, start.source), name, hunt };
    return { project, build: start.build, language, translated };
  }
  const path = `/templates/${id}/main.ts`;
  const load = starters[language][path];
  if (load === undefined) throw new Error(`${path} is missing`);
  const { source, build } = await load();
  loadedPaths.set(build.code, path);
  return {
    project: starterProject(id, source),
    build: { ...build, map: "" },
    language,
    translated,
  };
}

/** `starter`, or its translation if the project has more of that one's comments. */
export async function fittingStarter(starter: Starter, { files }: Project): Promise<Starter> {
  const kept = ({ project }: Starter): number =>
    keptComments(project.files[MAIN_FILE] ?? "", files[MAIN_FILE] ?? "");
  if (kept(starter) > 0.5) return starter;
  // Without it, only comparisons with the starter are longer.
  const other = await starter.translated?.().catch(() => undefined);
  return other && kept(other) > kept(starter) ? other : starter;
}

/** What a project began from. Its comments are in `language` unless the project's are not. */
export async function starterOf(project: Project, language: Language): Promise<Starter> {
  return fittingStarter(await loadStarter(project.template, language, project.hunt), project);
}
