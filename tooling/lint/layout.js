// Which folder of src/ may import which. docs/architecture.md explains the layers.

const MODEL = ["protocol", "project"];
const SERVICES = ["compiler", "sandbox", "editor", "storage", "formats"];
const SHARED = ["app", "ui", ...SERVICES, "catalog", ...MODEL];

/** Where one feature needs another. One that is not listed needs none. A test forbids cycles. */
export const FEATURE_NEEDS = {
  art: ["assets", "files", "code"],
  assets: ["files", "code"],
  assignments: ["hand-in", "course", "own-exercises"],
  code: ["game"],
  console: ["code", "game"],
  course: ["code", "game", "replay"],
  feedback: ["review", "hand-in"],
  files: ["code"],
  guide: ["course"],
  "hand-in": ["course", "own-exercises"],
  history: ["projects", "game"],
  inspector: ["code", "game"],
  lab: ["course", "game", "replay"],
  offline: ["code"],
  open: ["assets", "projects", "review"],
  "own-exercises": ["course", "game"],
  reference: ["game", "replay"],
  replay: ["game"],
  review: ["assignments", "gradebook", "own-exercises", "projects", "hand-in", "course", "game"],
  share: ["game"],
  timeline: ["game"],
  tweak: ["code", "game"],
  "what-if": ["game"],
};

/** @type {Record<string, string[]>} */
const MAY_IMPORT = {
  project: [],
  protocol: ["project"],
  ui: ["project"],
  catalog: ["templates", ...MODEL],
  // It implements the API that templates/play.ts declares.
  runtime: ["templates/play.ts", "kaplay", ...MODEL],
  compiler: ["esbuild", "catalog", ...MODEL],
  sandbox: ["catalog", ...MODEL],
  editor: ["monaco-editor", "@codemirror", "ui", "catalog", ...MODEL],
  storage: MODEL,
  formats: ["catalog", ...MODEL],
  app: SHARED,
  ...Object.fromEntries(
    Object.entries(FEATURE_NEEDS).map(([feature, needs]) => [
      `features/${feature}`,
      [...needs.map((other) => `features/${other}`), ...SHARED],
    ]),
  ),
  features: SHARED,
  shell: ["features", ...SHARED],
  "main.tsx": ["shell", "features", ...SHARED],
  "build-imports.d.ts": MODEL,
};

/** Each of these stays inside the one folder that lists it above. */
export const HEAVY_LIBRARIES = ["monaco-editor", "@codemirror", "esbuild", "kaplay"];

/**
 * The part of the project that holds a file: `ui`, `features/lab`, `templates/play.ts`.
 * @param {string} path From the project's root, with forward slashes.
 */
export function partOf(path) {
  const [top = "", folder = "", feature] = path.split("/");
  if (top !== "src") return `${top}/${folder}`;
  return folder === "features" ? `features/${feature}` : folder;
}

/**
 * @param {string} from A part of src/.
 * @param {string} to Another part, or a heavy library.
 */
export function mayImport(from, to) {
  const allowed = MAY_IMPORT[from] ?? MAY_IMPORT[from.split("/")[0] ?? ""] ?? [];
  return from === to || allowed.includes(to) || allowed.includes(to.split("/")[0] ?? "");
}
