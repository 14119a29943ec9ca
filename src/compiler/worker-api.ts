import type { Code } from "../project/project.ts";
import type { CompileResult } from "../protocol/build.ts";
import type { PlainResult } from "./compile.ts";
import type { LoadFailure } from "./download.ts";

export interface CompilerWorker {
  /** Called once, before anything else. A worker that fails to load is thrown away. */
  load(onProgress: (fraction: number) => void): Promise<LoadFailure | null>;
  compile(code: Code): Promise<CompileResult>;
  bundlePlain(code: Code): Promise<PlainResult>;
}
