// Bundled apart: the site carries one copy, from which every frame, simulated game and export
// evaluates a Kaplay of its own.
export { default as kaplay } from "kaplay";

// Kaplay words one of its errors with a method that older browsers, and Node 20, lack.
Object.getPrototypeOf(Object.getPrototypeOf([].values())).find ??= function (
  this: Iterable<unknown>,
  test: (item: unknown) => boolean,
): unknown {
  return [...this].find(test);
};
