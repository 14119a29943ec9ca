// Imports that the plugins in tooling/vite answer.

/** The file and all it imports as one classic script. `evaluateScript` gives its exports. */
declare module "*?script" {
  const code: string;
  export default code;
}
