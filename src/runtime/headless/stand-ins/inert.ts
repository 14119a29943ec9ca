const nothing = (): undefined => undefined;

/** `known`, where any other member is `fallback(name)`: by default a method that does nothing. */
export function inert<Known extends object>(
  known: Known,
  fallback: (name: string) => unknown = () => nothing,
): Known {
  const others = new Proxy(Object.prototype, {
    get(target, name) {
      // An object with a `then` would be taken for a promise.
      if (typeof name === "symbol" || name === "then" || name in target) {
        return Reflect.get(target, name);
      }
      const value = fallback(name);
      // Kept, so that only the first use pays for the proxy.
      Reflect.defineProperty(known, name, { value, writable: true, configurable: true });
      return value;
    },
  });
  return Object.setPrototypeOf(known, others) as Known;
}
