import { wrap, type Remote } from "comlink";
import type { Language } from "../../project/language.ts";
import type { Files } from "../../project/project.ts";
import type { EditorEvents } from "../editor.ts";
import type { TypeService } from "./service.ts";

/** Long enough for the game to have had the processor first. */
const TYPING_PAUSE_MS = 600;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

interface Connection {
  worker: Worker;
  service: Promise<Remote<TypeService>>;
  /** The texts that the worker has. */
  sent: Map<string, string>;
  /** Ends each question that still waits, should the worker fail. */
  waiting: Set<(nothing: undefined) => void>;
}

/** Without the translation, TypeScript still works, in English. */
async function messagesIn(language: Language): Promise<Record<string, string> | undefined> {
  if (language !== "es") return undefined;
  return import("virtual:typescript-spanish")
    .then((module) => module.default)
    .catch(() => undefined);
}

/** TypeScript in a worker, kept up to date with an editor's files. Typing never waits for it. */
export class TypeClient {
  private connection: Connection | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private checking = false;
  private outdated = false;
  private disposed = false;

  constructor(
    private readonly language: Language,
    private readonly files: () => Files,
    private readonly events: Pick<EditorEvents, "typesChecked">,
  ) {}

  /** Asks about the files as they are now. Undefined when the worker is not to be had. */
  ask<Answer>(
    question: (service: Remote<TypeService>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.disposed) return Promise.resolve(undefined);
    const connection = (this.connection ??= this.connect());
    const files = new Map(Object.entries(this.files()));
    const changes = [...new Set([...connection.sent.keys(), ...files.keys()])]
      .filter((path) => files.get(path) !== connection.sent.get(path))
      .map((path): [string, string | null] => [path, files.get(path) ?? null]);
    connection.sent = files;
    return new Promise((resolve) => {
      connection.waiting.add(resolve);
      connection.service
        .then((service) => Promise.all([service.update(changes), question(service)]))
        .then(([, answer]) => resolve(answer))
        .catch((error: unknown) => {
          console.warn("TypeScript could not answer:", error);
          resolve(undefined);
        })
        .finally(() => connection.waiting.delete(resolve));
    });
  }

  /** Checks the types after a pause, and reports them unless the text has changed again. */
  checkSoon(delay = TYPING_PAUSE_MS): void {
    this.outdated = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(), delay);
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.timer);
    this.disconnect();
  }

  private async check(): Promise<void> {
    this.timer = undefined;
    if (this.checking) return;
    this.checking = true;
    this.outdated = false;
    const files = this.files();
    const problems = await this.ask((service) => service.problems());
    this.checking = false;
    if (this.outdated) {
      if (this.timer === undefined) this.checkSoon(0);
    } else if (problems !== undefined) {
      this.events.typesChecked(problems, files);
    }
  }

  private connect(): Connection {
    const worker = new Worker(new URL("./types.worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => {
      this.disconnect();
      this.checkSoon(this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    });
    const Service = wrap<typeof TypeService>(worker);
    const service = messagesIn(this.language).then(
      (messages) => new Service(this.language, messages),
    );
    return { worker, service, sent: new Map(), waiting: new Set() };
  }

  private disconnect(): void {
    this.connection?.worker.terminate();
    this.connection?.waiting.forEach((resolve) => resolve(undefined));
    this.connection = undefined;
  }
}
