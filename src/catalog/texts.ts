import type { Language } from "../project/language.ts";
import type { CourseExercise } from "./exercises.ts";
import type { Lesson, Task } from "./prose.ts";

const lessons = import.meta.glob<Lesson>("/templates/*/lesson.*.md", {
  query: "?lesson",
  import: "default",
});
const tasks = import.meta.glob<Task>("/templates/*/exercises/*/task.*.md", {
  query: "?task",
  import: "default",
});

export function loadFrom<Content>(
  modules: Record<string, () => Promise<Content>>,
  path: string,
): Promise<Content> {
  return modules[path]?.() ?? Promise.reject(new Error(`${path} is missing`));
}

export function loadLesson(template: string, language: Language): Promise<Lesson> {
  return loadFrom(lessons, `/templates/${template}/lesson.${language}.md`);
}

export function loadTask({ template, id }: CourseExercise, language: Language): Promise<Task> {
  return loadFrom(tasks, `/templates/${template}/exercises/${id}/task.${language}.md`);
}

export interface ExerciseWithTask {
  exercise: CourseExercise;
  task: Task;
}

export function loadTasks(
  exercises: CourseExercise[],
  language: Language,
): Promise<ExerciseWithTask[]> {
  return Promise.all(
    exercises.map(async (exercise) => ({ exercise, task: await loadTask(exercise, language) })),
  );
}
