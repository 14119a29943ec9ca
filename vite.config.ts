import { defineConfig } from "vitest/config";
import { BUILD_TARGETS } from "./tooling/floor.js";
import { bareHtml } from "./tooling/vite/bare-html.ts";
import { brief } from "./tooling/vite/brief.ts";
import { compress } from "./tooling/vite/compress.ts";
import { guide } from "./tooling/vite/guide.ts";
import { licences, noteShipped } from "./tooling/vite/licences.ts";
import { offline } from "./tooling/vite/offline.ts";
import { prose } from "./tooling/vite/prose.ts";
import { readable } from "./tooling/vite/readable.ts";
import { readyMade } from "./tooling/vite/ready-made.ts";
import { scripts } from "./tooling/vite/scripts.ts";
import { stamp } from "./tooling/vite/stamp.ts";
import { starterBuilds } from "./tooling/vite/starter-builds.ts";
import { typescriptData } from "./tooling/vite/typescript-data.ts";

/** A game's texts, checks and solutions repeat themselves, and so compress far better together. */
function courseChunk(id: string): string | null {
  const [, game, file = ""] =
    /\/templates\/([^/]+)\/(.+\?(?:lesson|task|script|raw))$/.exec(id) ?? [];
  const part = /\.(e[sn])\.md|(solution)-|(check)\.ts/.exec(file)?.slice(1).find(Boolean);
  return part === undefined ? null : `${game}-${part}`;
}

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  plugins: [
    scripts(),
    readable(),
    brief(),
    starterBuilds(),
    readyMade(),
    prose(),
    guide(),
    bareHtml(),
    noteShipped(),
    licences(),
    typescriptData(),
    offline(),
    compress(),
    stamp(),
  ],
  // A package that the dev server's scan misses costs a reload of the page when it is met.
  optimizeDeps: {
    entries: ["index.html", "src/compiler/worker.ts", "src/editor/**/*.worker.ts"],
    rolldownOptions: { transform: { jsx: { importSource: "preact" } } },
  },
  worker: {
    format: "es",
    plugins: () => [typescriptData(), readyMade(), noteShipped()],
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  build: {
    target: BUILD_TARGETS,
    modulePreload: {
      polyfill: false,
      // A list of all that the panels import would cost the first frame more than it saves them.
      resolveDependencies: (_file, needed, { hostId, hostType }) =>
        hostType === "js" && /^assets\/index-/.test(hostId) ? [] : needed,
    },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // GitHub Pages leaves out files whose names start with an underscore.
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, "")}-[hash].js`,
        codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }, { name: courseChunk }] },
      },
    },
  },
  test: {
    // Limits for a stuck test, never a measure of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
    projects: ["unit", "content", "e2e", "firefox", "webkit"].map((name) => ({
      extends: true as const,
      test: { name, include: [`tests/${name}/**/*.test.ts`] },
    })),
  },
});
