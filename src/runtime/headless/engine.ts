// Bundled apart, so that every simulated game can evaluate a Kaplay of its own.
export { default as kaplay } from "kaplay";
