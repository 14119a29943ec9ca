// Imports that the plugins in tooling/vite answer.

/** The file and all it imports as one classic script. `evaluateScript` gives its exports. */
declare module "*?script" {
  const code: string;
  export default code;
}

/** A starter's `main.ts`, compiled at build time. */
declare module "*?build" {
  const build: import("./protocol/build.ts").Build;
  export default build;
}

/** The ready-made sprites, by name, as data addresses. */
declare module "virtual:ready-made" {
  const pictures: Record<string, string>;
  export default pictures;
}
