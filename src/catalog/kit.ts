// What every game may import or use, as text for the compiler, the type checker and exports.

export { default as kitSource } from "../../templates/common.ts?raw";
export { default as kaplayTypeNames } from "../../templates/kaplay-types.d.ts?raw";
