// Puts back what a game did to the globals and built-ins, so that the next starts clean.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const BUILT_INS = [Object, Array, Function, String, Number, Map, Set, Promise, Error, Date];
const WATCHED: object[] = [
  globalThis,
  Math,
  JSON,
  ...BUILT_INS.flatMap((builtIn) => [builtIn, builtIn.prototype]),
];

type Properties = Map<PropertyKey, PropertyDescriptor>;

function propertiesOf(owner: object): Properties {
  return new Map(ownKeys(owner).map((key) => [key, getOwnPropertyDescriptor(owner, key) ?? {}]));
}

/** Notes the state of the globals, and gives the function that returns to it. */
export function snapshotGlobals(): () => void {
  const snapshots = WATCHED.map((owner) => ({ owner, before: propertiesOf(owner) }));
  return () => {
    for (const { owner, before } of snapshots) {
      for (const key of ownKeys(owner)) if (!before.has(key)) deleteProperty(owner, key);
      for (const [key, was] of before) {
        const is = getOwnPropertyDescriptor(owner, key);
        const same = is && Object.is(is.value, was.value) && is.get === was.get;
        if (!same) defineProperty(owner, key, was);
      }
    }
  };
}

/** Defined rather than assigned: a worker's `navigator`, for one, has no setter. */
export function defineGlobals(values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}
