import { proxy, wrap, type Remote } from "comlink";
import type { Localized } from "../project/language.ts";
import type { Code } from "../project/project.ts";
import { Refusal } from "../project/refusal.ts";
import type { CompileResult } from "../protocol/build.ts";
import { createFairTime, startTicking } from "../protocol/fair-time.ts";
import type { PlainResult } from "./compile.ts";
import type { LoadFailure } from "./download.ts";
import type { CompilerWorker } from "./worker-api.ts";

/** Every method rejects with a `Refusal` when there is no compiler, and the next call tries again. */
export interface Compiler {
  load(onProgress?: (fraction: number) => void): Promise<void>;
  compile(code: Code): Promise<CompileResult>;
  bundlePlain(code: Code): Promise<PlainResult>;
}

const TICK_MS = 1000;
// Seconds of silence after which the worker is given up on. They pass slower on a busy computer.
const DOWNLOAD_PATIENCE = 30;
const BUILD_PATIENCE = 10;
/** A second try waits this many times longer, in case the machine is only slow. */
const SECOND_TRY = 4;
const CHARACTERS_A_SECOND = 50_000;
/** Seconds after which a build makes way. Thirty nested casts are enough to stall the parsers. */
const SLOW_BUILD = 3;
/** Each worker holds a whole compiler in memory. */
const MAX_SET_ASIDE = 2;

/** The compiler is there, and it is this code that it cannot get through. */
export class Unanswered extends Refusal {}

const CAUSES: Record<LoadFailure["cause"], Localized> = {
  network: {
    es: "No se pudo descargar el compilador. Revisa tu conexión y vuelve a intentarlo.",
    en: "The compiler could not be downloaded. Check your connection and try again.",
  },
  stalled: {
    es: "La descarga del compilador se quedó parada. Revisa tu conexión y vuelve a intentarlo.",
    en: "The compiler's download has stalled. Check your connection and try again.",
  },
  status: {
    es: "No se pudo descargar el compilador: el servidor respondió con el error",
    en: "The compiler could not be downloaded: the server answered with error",
  },
  damaged: {
    es: "La descarga del compilador llegó dañada. Puede que un filtro de la red la esté bloqueando.",
    en: "The compiler's download arrived damaged. A network filter may be blocking it.",
  },
  unsupported: {
    es: "Este navegador tiene WebAssembly desactivado, y el compilador lo necesita.",
    en: "This browser has WebAssembly turned off, and the compiler needs it.",
  },
  start: {
    es: "El compilador no pudo arrancar. Cierra otras pestañas para liberar memoria y vuelve a intentarlo.",
    en: "The compiler could not start. Close other tabs to free some memory and try again.",
  },
};

const NO_ANSWER: Localized = {
  es: "El compilador dejó de responder con este código, incluso después de reiniciarlo.",
  en: "The compiler stopped answering on this code, even after a restart.",
};

function refusalFor(failure: LoadFailure): Refusal {
  const { es, en } = CAUSES[failure.cause];
  const status = failure.cause === "status" ? ` ${failure.status}.` : "";
  return new Refusal({ es: es + status, en: en + status });
}

interface LoadedWorker {
  worker: Worker;
  remote: Remote<CompilerWorker>;
}

interface Watched {
  worker: Worker;
  processorShare: (() => number) | undefined;
}

/** Settles as `work` does, unless the worker fails or gives no sign of life for `seconds`. */
function watch<Result>(
  { worker, processorShare }: Watched,
  seconds: number,
  work: (alive: () => void) => Promise<Result>,
  onSilence?: (seconds: number) => void,
): Promise<Result | "failed" | "silent"> {
  return new Promise((resolve, reject) => {
    const silence = createFairTime(TICK_MS, processorShare);
    const stopTicking = startTicking(TICK_MS, (ms) => {
      silence.add(ms);
      if (silence.counted >= seconds * 1000) end(() => resolve("silent"));
      else onSilence?.(silence.counted / 1000);
    });
    const onError = (): void => end(() => resolve("failed"));
    function end(settle: () => void): void {
      stopTicking();
      worker.removeEventListener("error", onError);
      settle();
    }
    worker.addEventListener("error", onError);
    work(silence.reset).then(
      (result) => end(() => resolve(result)),
      (error: unknown) => end(() => reject(error)),
    );
  });
}

function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

async function loadWorker(
  watched: Watched,
  report: (fraction: number) => void,
): Promise<LoadedWorker> {
  const { worker } = watched;
  const remote = wrap<CompilerWorker>(worker);
  const outcome = await watch<LoadFailure | null>(watched, DOWNLOAD_PATIENCE, (alive) =>
    remote.load(
      proxy((fraction: number) => {
        alive();
        report(fraction);
      }),
    ),
  ).catch((): LoadFailure => ({ cause: "start" }));
  if (outcome === null) return { worker, remote };
  worker.terminate();
  // A worker whose own script does not arrive reports nothing but an error event.
  if (outcome === "failed") throw refusalFor({ cause: "network" });
  throw refusalFor(outcome === "silent" ? { cause: "stalled" } : outcome);
}

/** The page's side of the compiler. Nothing is fetched before the first call. */
export function createCompiler(
  spawn: () => Worker = startWorker,
  processorShare?: () => number,
): Compiler {
  const listeners = new Set<(fraction: number) => void>();
  let loaded: Promise<LoadedWorker> | undefined;
  let queue = Promise.resolve();
  const setAside = new Set<Worker>();

  function connect(): Promise<LoadedWorker> {
    loaded ??= Promise.resolve()
      .then(() =>
        loadWorker({ worker: spawn(), processorShare }, (fraction) =>
          listeners.forEach((tell) => tell(fraction)),
        ),
      )
      .catch((error: unknown) => {
        loaded = undefined;
        throw error instanceof Refusal ? error : refusalFor({ cause: "start" });
      });
    return loaded;
  }

  /** One try, after those ahead of it: silence is then blamed on the request that caused it. */
  async function attempt<Result>(
    limits: { slow: number; silent: number },
    send: (remote: Remote<CompilerWorker>) => Promise<Result>,
  ): Promise<Result | "failed" | "silent"> {
    const ahead = queue;
    let letNextBy = (): void => {};
    const mine = (queue = new Promise<void>((resolve) => (letNextBy = resolve)));
    try {
      await ahead;
      const { worker, remote } = await connect();
      // A slow build keeps its worker, and those behind it get a new one.
      function onSilence(seconds: number): void {
        const holdsOthersUp = seconds >= limits.slow && queue !== mine;
        if (!holdsOthersUp || setAside.has(worker) || setAside.size >= MAX_SET_ASIDE) return;
        setAside.add(worker);
        loaded = undefined;
        letNextBy();
      }
      const answer = watch(
        { worker, processorShare },
        limits.silent,
        () => send(remote),
        onSilence,
      );
      const outcome = await answer.catch(() => "failed" as const);
      if (setAside.delete(worker)) {
        worker.terminate();
      } else if (typeof outcome === "string") {
        worker.terminate();
        loaded = undefined;
      }
      return outcome;
    } finally {
      letNextBy();
    }
  }

  async function request<Result extends object>(
    { entry, files }: Code,
    send: (remote: Remote<CompilerWorker>, code: Code) => Promise<Result>,
  ): Promise<Result> {
    const size = Object.values(files).reduce((sum, text) => sum + text.length, 0);
    const forSize = size / CHARACTERS_A_SECOND;
    // Requests that wait for the same download fail together when it does.
    await connect();
    for (const times of [1, SECOND_TRY]) {
      const limits = { slow: SLOW_BUILD + forSize, silent: (BUILD_PATIENCE + forSize) * times };
      // A project is code too, and its assets must not be copied to the worker.
      const outcome = await attempt(limits, (remote) => send(remote, { entry, files }));
      if (typeof outcome === "object") return outcome;
    }
    throw new Unanswered(NO_ANSWER);
  }

  return {
    async load(onProgress = () => {}) {
      listeners.add(onProgress);
      await connect().finally(() => listeners.delete(onProgress));
      onProgress(1);
    },
    compile: (code) => request<CompileResult>(code, (remote, sent) => remote.compile(sent)),
    bundlePlain: (code) => request<PlainResult>(code, (remote, sent) => remote.bundlePlain(sent)),
  };
}
