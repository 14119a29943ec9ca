type Exports = Readonly<Record<string, unknown>>;

export interface CallWatcher {
  beforeCall(): void;
  threw(thrown: unknown): void;
}

/** A live view of `exports` whose functions report what they throw, even if the caller catches it. */
export function watchExports(exports: () => Exports, watcher: CallWatcher): Exports {
  const watched = new WeakMap<object, unknown>();

  function call<Result>(action: () => Result): Result {
    watcher.beforeCall();
    try {
      const result = action();
      if (result instanceof Promise) result.catch(watcher.threw);
      return result;
    } catch (thrown) {
      watcher.threw(thrown);
      throw thrown;
    }
  }

  function read(name: string | symbol): unknown {
    const value: unknown = Object.hasOwn(exports(), name)
      ? Reflect.get(exports(), name)
      : undefined;
    if (typeof value !== "function") return value;
    if (!watched.has(value)) {
      const proxy = new Proxy(value, {
        apply: (target, self, args) => call(() => Reflect.apply(target, self, args)),
        construct: (target, args) => call(() => Reflect.construct(target, args)),
      });
      watched.set(value, proxy);
    }
    return watched.get(value);
  }

  return new Proxy<Exports>(
    {},
    {
      get: (_, name) => read(name),
      has: (_, name) => Object.hasOwn(exports(), name),
      ownKeys: () => Object.keys(exports()),
      getOwnPropertyDescriptor: (_, name) =>
        Object.hasOwn(exports(), name)
          ? { value: read(name), enumerable: true, configurable: true }
          : undefined,
    },
  );
}
