// A project as an ordinary Vite + TypeScript + Kaplay project.

import { zipSync, type Zippable } from "fflate";
import { devDependencies } from "../../../package.json";
import { kaplayTypeNames as kaplayTypes, kitSource as kit } from "../../catalog/kit.ts";
import { crc32, utf8 } from "../../project/bytes.ts";
import { escapeHtml } from "../../project/escape-html.ts";
import type { Language, Localized } from "../../project/language.ts";
import type { Project } from "../../project/project.ts";
import { zipEntry } from "../zip/packing.ts";
import { KIT_FILE, ZIP_VERSION, type ZipManifest } from "./manifest.ts";
import { gamePage } from "./page.ts";
import { findRedirects, viteConfig } from "./vite-config.ts";

const KAPLAY_GLOBAL = `import kaplay from "kaplay";

// Lets the game call kaplay() without importing it.
Object.assign(window, { kaplay });
`;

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

function placeSources(paths: string[]): Map<string, string> {
  const folder = paths.every((path) => path.startsWith("src/")) ? "" : "src/";
  const places = new Map<string, string>();
  const taken = new Set<string>();
  for (const path of paths) {
    // Vite reads a path as an address, and knows extensions in lower case only.
    const [, stem = "", extension = ""] =
      /^(.*?)(\.\w+)?$/s.exec(path.replace(/[#%&]/g, "_")) ?? [];
    let place = folder + stem + extension.toLowerCase();
    // Windows and macOS would unpack `A.ts` over `a.ts`.
    for (let n = 2; taken.has(place.toLowerCase()); n++) {
      place = `${folder}${stem}-${n}${extension.toLowerCase()}`;
    }
    taken.add(place.toLowerCase());
    places.set(path, place);
  }
  return places;
}

/** An asset that came from a `public/` folder is served without it, unless the code names it. */
function placeAssets({ files, assets }: Project): Map<string, string> {
  const named = Object.values(files).some((source) => /["'`](\.?\/)?public\//.test(source));
  return new Map(
    Object.keys(assets).map((path) => {
      const isPublic = !named && path.startsWith("public/");
      const stays = isPublic && !Object.hasOwn(assets, path.slice("public/".length));
      return [path, stays ? path : `public/${path}`];
    }),
  );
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

function tsconfig(engineNames: string[]): string {
  const mappable = engineNames.filter((name) => !name.startsWith(".") && !name.includes("*"));
  const paths = mappable.map((name) => [name, ["./node_modules/kaplay/dist/doc.d.ts"]]);
  return json({
    compilerOptions: {
      target: "ES2022",
      module: "ESNext",
      moduleResolution: "bundler",
      moduleDetection: "force",
      lib: ["ES2023", "DOM", "DOM.Iterable"],
      types: [],
      strict: true,
      allowJs: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      noEmit: true,
      ...(paths.length > 0 && { paths: Object.fromEntries(paths) }),
    },
    include: ["src", "*.ts"],
  });
}

/** `title` names the page and the package when the project has no name of its own. */
export function exportZip(
  project: Project,
  { language, title = project.name || "Recreo" }: { language: Language; title?: string },
): Uint8Array {
  const sources = placeSources(Object.keys(project.files));
  const assets = placeAssets(project);
  const redirects = findRedirects(project.files, sources);
  const backwards = (places: Map<string, string>): Record<string, string> =>
    Object.fromEntries([...places].map(([path, place]) => [place, path]));
  const scripts = ["kaplay-global.ts", sources.get(project.entry) ?? ""].map(
    (path) => `<script type="module" src="/${escapeHtml(path)}"></script>`,
  );

  const texts: Record<string, string> = {
    "package.json": packageJson(title, {
      version: ZIP_VERSION,
      name: project.name,
      template: project.template,
      entry: project.entry,
      kit: crc32(utf8(kit)),
      files: backwards(sources),
      assets: backwards(assets),
    }),
    "README.md": `# ${title.replace(/\s+/g, " ")}\n\n${README[language]}`,
    "index.html": gamePage(title, language, scripts.join("\n    ")),
    "tsconfig.json": tsconfig(Object.keys(redirects.engine)),
    "vite.config.js": viteConfig(redirects),
    ".gitignore": "node_modules\ndist\n",
    "kaplay-global.ts": KAPLAY_GLOBAL,
    "kaplay-types.d.ts": kaplayTypes,
    [KIT_FILE]: kit,
  };
  for (const [path, place] of sources) texts[place] = project.files[path] ?? "";

  const entries: Zippable = {};
  for (const [place, text] of Object.entries(texts)) entries[place] = utf8(text);
  for (const [path, place] of assets) entries[place] = zipEntry(path, project.assets[path]!);
  return zipSync(entries);
}
