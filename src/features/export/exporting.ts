// The ways out of Recreo: one page to play, and a project to go on with elsewhere.

import { loadCompiler } from "../../app/compiling.ts";
import { download } from "../../app/download.ts";
import { dismiss, notify } from "../../app/notices.ts";
import { titleOf } from "../../app/title.ts";
import { safeFileName } from "../../formats/file/file.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { language } from "../../ui/language.ts";

async function bundleOf(project: Project): Promise<string> {
  const compiler = await loadCompiler();
  const result = await compiler.bundlePlain(project);
  if (result.ok) return result.code;
  const place = result.problems[0]?.place;
  throw new Refusal({
    es: `No se puede exportar la página porque el código tiene un error${place ? ` en ${place.file}, línea ${place.line}` : ""}. Corrígelo y vuelve a intentarlo.`,
    en: `The page cannot be exported, because the code has a mistake${place ? ` in ${place.file}, line ${place.line}` : ""}. Mend it and try again.`,
  });
}

export async function downloadHtml(project: Project): Promise<void> {
  dismiss("failure");
  const preparing = { es: "Preparando la página…", en: "Preparing the page…" };
  notify({ id: "export", tone: "info", text: preparing, actions: [] });
  const [bundle, { exportHtml }] = await Promise.all([
    bundleOf(project),
    import("../../formats/export/html.ts"),
  ]).finally(() => dismiss("export"));
  const title = titleOf(project);
  const name = safeFileName(title, "html");
  const page = exportHtml({ project, title, bundle, language: language.peek() });
  download(name, page, "text/html");
  notify({
    id: "export",
    tone: "info",
    text: {
      es: `Abre «${name}» en cualquier navegador para jugar, incluso sin conexión.`,
      en: `Open “${name}” in any browser to play, even with no connection.`,
    },
  });
}

export async function downloadZip(project: Project): Promise<void> {
  const { exportZip } = await import("../../formats/export/vite-project.ts");
  const title = titleOf(project);
  const name = safeFileName(title, "zip");
  download(name, exportZip(project, { title, language: language.peek() }), "application/zip");
  notify({
    id: "export",
    tone: "info",
    text: {
      es: `«${name}» es un proyecto de Vite. Su README explica cómo ponerlo en marcha.`,
      en: `“${name}” is a Vite project. Its README says how to run it.`,
    },
  });
}
