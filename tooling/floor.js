/**
 * The oldest browsers that Recreo runs in. The layout needs `:has()` and container queries, and
 * index.html tests for just those, and for the lookbehind that sets Safari's version.
 */
export const FLOOR = { chrome: "105", firefox: "121", safari: "16.4" };

/** As esbuild and Vite name them. */
export const BUILD_TARGETS = Object.entries(FLOOR).map(([browser, version]) => browser + version);
