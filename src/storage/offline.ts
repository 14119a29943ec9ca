export type OfflineState = "unsupported" | "preparing" | "ready" | "update-waiting" | "failed";

export interface Offline {
  /** Reloads this tab, and no other, into the new release. Flush the store first. */
  applyUpdate(): void;
}

function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    // Missing on plain http://, and throws where site data is blocked.
    return import.meta.env.DEV ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Downloads the whole site, so call it once the editor and the compiler have loaded. */
export function startOffline(listener: (state: OfflineState) => void): Offline {
  const workers = serviceWorkers();
  let registration: ServiceWorkerRegistration | undefined;
  /** The worker of the release that this tab runs. */
  let own = workers?.controller ?? null;
  let last: OfflineState | undefined;

  function report(state: OfflineState): void {
    if (state !== last) listener((last = state));
  }

  function look(): void {
    if (!registration) return;
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) {
      worker?.addEventListener("statechange", look);
    }
    own ??= active;
    if (!active) report(installing || waiting ? "preparing" : "failed");
    else if (waiting || active !== own) report("update-waiting");
    else report(active.state === "activated" ? "ready" : "preparing");
  }

  async function register(container: ServiceWorkerContainer): Promise<void> {
    try {
      registration = await container.register("./sw.js", { updateViaCache: "none" });
      registration.addEventListener("updatefound", look);
      look();
    } catch {
      report(own ? "ready" : "failed");
    }
  }

  if (workers) {
    // A tab may stay open for weeks, and a first try may have met a bad connection.
    const refresh = (): void => {
      if (document.hidden) return;
      if (registration?.active) registration.update().catch(() => {});
      else void register(workers);
    };
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
    if (!own) report("preparing");
    void register(workers);
  } else {
    report("unsupported");
  }

  return {
    applyUpdate() {
      const waiting = registration?.waiting;
      if (!waiting) return location.reload();
      waiting.addEventListener("statechange", () => {
        if (waiting.state === "activated" || waiting.state === "redundant") location.reload();
      });
      waiting.postMessage("apply-update");
    },
  };
}
