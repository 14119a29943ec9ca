import * as v from "valibot";

const names = v.pipe(v.array(v.pipe(v.string(), v.maxLength(300))), v.maxLength(300));

/** What went wrong while game code ran, before any source map is applied. */
export const FaultSchema = v.variant("kind", [
  v.object({
    kind: v.literal("error"),
    message: v.pipe(v.string(), v.maxLength(2000)),
    stack: v.pipe(v.string(), v.maxLength(20_000)),
    /** The names that did exist, for errors about one that does not. */
    known: v.object({ scenes: names, sprites: names, sounds: names, fonts: names }),
  }),
  v.object({
    kind: v.literal("loop"),
    place: v.object({ file: v.string(), line: v.number(), column: v.number() }),
  }),
]);

export type Fault = v.InferOutput<typeof FaultSchema>;
