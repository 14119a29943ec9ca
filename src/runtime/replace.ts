import type { KAPLAYCtx } from "kaplay";

/** Replaces one of Kaplay's functions, both in its context and as a global. */
export function replace<Name extends keyof KAPLAYCtx>(
  k: KAPLAYCtx,
  name: Name,
  replacement: KAPLAYCtx[Name],
): void {
  if (Reflect.get(globalThis, name) === k[name]) Reflect.set(globalThis, name, replacement);
  k[name] = replacement;
}
