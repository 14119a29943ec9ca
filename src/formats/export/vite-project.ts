// A project as an ordinary Vite + TypeScript + Kaplay project.

import { zipSync, type Zippable } from "fflate";
import { devDependencies } from "../../../package.json";
import { wholeKitFor } from "../../catalog/game-kit.ts";
import { kaplayTypeNames as kaplayTypes } from "../../catalog/kit.ts";
import { crc32, utf8 } from "../../project/bytes.ts";
import { kaboomTypes } from "../../project/kaboom-types.ts";
import type { Language, Localized } from "../../project/language.ts";
import type { Project } from "../../project/project.ts";
import { settingsOf } from "../../project/tsconfig.ts";
import fixedEngine from "../../runtime/export/vite-engine.ts?readable";
import { decodeText } from "../text.ts";
import { zipEntry } from "../zip/packing.ts";
import { ENGINE_COPY, FIXES_FILE, KIT_FILE, ZIP_VERSION, type ZipManifest } from "./manifest.ts";
import { findRedirects, viteConfig, type Redirects } from "./vite-config.ts";
import { layOut } from "./vite-layout.ts";
import { vitePage } from "./vite-page.ts";

const KAPLAY_GLOBAL = `import kaplay from "kaplay";

// Lets the game call kaplay(), or kaboom() as it was once named, without importing it.
Object.assign(window, { kaplay, kaboom: kaplay });
`;

const FIXES = `// Kaplay as it is in Recreo: capitals keep their accents, music waits for the first click, and
// the pointer is right in full screen. It relies on the insides of Kaplay ${devDependencies.kaplay}. To do
// without it, take kaplayFixes out of the plugins in vite.config.ts.
// @ts-nocheck

${fixedEngine}`;

const README: Localized = {
  es: `Un juego de Kaplay hecho con Recreo. Necesitas [Node.js](https://nodejs.org) 20.19 o posterior.

\`\`\`sh
npm install
npm run dev     # juega mientras editas
npm run build   # deja el juego listo para publicar en dist/
npm run check   # comprueba los tipos
\`\`\`

El código está en \`src/\`; las imágenes y los sonidos, en \`public/\`. Fuera de Recreo, sus nombres
distinguen mayúsculas de minúsculas. Si vas a publicar el juego dentro de una carpeta, como en
itch.io, escríbelos sin la barra inicial: \`"gato.png"\` y no \`"/gato.png"\`.

Para volver a Recreo, comprime esta carpeta como .zip y ábrela allí.
`,
  en: `A Kaplay game made with Recreo. You need [Node.js](https://nodejs.org) 20.19 or later.

\`\`\`sh
npm install
npm run dev     # play while you edit
npm run build   # put the game in dist/, ready to publish
npm run check   # check the types
\`\`\`

The code is in \`src/\`; pictures and sounds are in \`public/\`. Outside Recreo, upper and lower case
matter in their names. If you publish the game inside a folder, as on itch.io, write them without
a leading slash: \`"cat.png"\`, not \`"/cat.png"\`.

To go back to Recreo, compress this folder as a .zip and open it there.
`,
};

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Markdown lets HTML through, and gives a meaning to most signs. */
function asMarkdownText(text: string): string {
  const entities: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
  return text.replace(/\s+/g, " ").replace(/[<>&\\`*_[\]#~|$]/g, (it) => entities[it] ?? `\\${it}`);
}

function packageJson(title: string, recreo: ZipManifest): string {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const name = words?.join("-").slice(0, 100) ?? "game";
  const { kaplay, typescript, vite } = devDependencies;
  return json({
    name,
    private: true,
    type: "module",
    scripts: { dev: "vite", build: "vite build", preview: "vite preview", check: "tsc" },
    dependencies: { kaplay },
    devDependencies: { typescript, vite },
    recreo,
  });
}

function tsconfig({ files }: Project, redirects: Redirects): string {
  const targets = [
    ...Object.keys(redirects.engine).map((name) => [name, "kaboom.d.ts"] as const),
    ...Object.values(redirects.files).flatMap((table) => Object.entries(table)),
  ];
  const paths = targets
    .filter(([name, file]) => !/^\.|\*/.test(name) && /\.(?:m?[jt]s|json)$/.test(file))
    .map(([name, file]) => [name, [`./${file}`]]);
  return json({
    compilerOptions: {
      target: "ES2022",
      module: "ESNext",
      moduleResolution: "bundler",
      moduleDetection: "force",
      lib: ["ES2023", "DOM", "DOM.Iterable"],
      types: ["vite/client"],
      strict: true,
      ...settingsOf(files).leniency,
      allowJs: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      noEmit: true,
      ...(paths.length > 0 && { paths: Object.fromEntries(paths) }),
    },
    include: ["src", "*.ts"],
    exclude: ["vite.config.ts"],
  });
}

/** `title` names the page and the package when the project has no name of its own. */
export function exportZip(
  project: Project,
  { language, title = project.name || "Recreo" }: { language: Language; title?: string },
): Uint8Array {
  const kit = wholeKitFor(project.files);
  const layout = layOut(project);
  const redirects = findRedirects(project, layout);
  const html = vitePage(project, layout, { title, language });
  const backwards = (...places: Map<string, string>[]): Record<string, string> =>
    Object.fromEntries(places.flatMap((map) => [...map].map(([path, place]) => [place, path])));
  const { page, sources, imported, served, hasPlainScripts } = layout;
  const usesKaboom = Object.values(project.files).some((source) => /\bkaboom\b/.test(source));
  const engineNames = Object.keys(redirects.engine);

  const texts: Record<string, string> = {
    "package.json": packageJson(title, {
      version: ZIP_VERSION,
      name: project.name,
      template: project.template,
      entry: project.entry,
      kit: crc32(utf8(kit)),
      files: backwards(sources),
      assets: backwards(imported, served),
      ...(page !== undefined && {
        page: {
          path: page,
          text: project.files[page] ?? "",
          exported: crc32(utf8(decodeText(utf8(html)))),
        },
      }),
    }),
    "README.md": `# ${asMarkdownText(title)}\n\n${README[language]}`,
    "index.html": html,
    "tsconfig.json": tsconfig(project, redirects),
    // Not `.js`: Gmail refuses a zip that holds such a file.
    "vite.config.ts": viteConfig(redirects, hasPlainScripts),
    ".gitignore": `node_modules\ndist\n${hasPlainScripts ? `${ENGINE_COPY}\n` : ""}`,
    ...((usesKaboom || engineNames.length > 0) && { "kaboom.d.ts": kaboomTypes("kaplay") }),
    "kaplay-global.ts": KAPLAY_GLOBAL,
    [FIXES_FILE]: FIXES,
    "kaplay-types.d.ts": kaplayTypes,
    [KIT_FILE]: kit,
  };
  for (const [path, place] of sources) texts[place] = project.files[path] ?? "";

  const entries: Zippable = {};
  for (const [place, text] of Object.entries(texts)) entries[place] = utf8(text);
  for (const [path, place] of [...imported, ...served])
    entries[place] = zipEntry(path, project.assets[path]!);
  return zipSync(entries);
}
