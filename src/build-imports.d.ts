// Imports that the plugins in tooling/vite answer.

/** The file and all it imports as one classic script. `evaluateScript` gives its exports. */
declare module "*?script" {
  const code: string;
  export default code;
}

/** The file and its own imports as one module, not minified. Packages stay imports. */
declare module "*?readable" {
  const code: string;
  export default code;
}

/** A starter's `main.ts`, and what it compiled to at build time. */
declare module "*?starter" {
  const starter: { source: string; build: Omit<import("./protocol/build.ts").Build, "map"> };
  export default starter;
}

/** The source map of that build. */
declare module "*?map" {
  const map: string;
  export default map;
}

/** The ready-made sprites, by name, as data addresses. */
declare module "virtual:ready-made" {
  const pictures: Record<string, string>;
  export default pictures;
}
