// Bundled apart: the site carries one copy, from which every frame, simulated game and export
// evaluates a Kaplay of its own.
export { default as kaplay } from "kaplay";
