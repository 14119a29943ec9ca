/** Roughly the size of esbuild.wasm. A compressed response does not tell its unpacked length. */
export const WASM_BYTES = 14_000_000;

/** Why the compiler could not be had. Plain data, because it crosses from the worker. */
export type LoadFailure =
  | { cause: "network" | "stalled" | "damaged" | "unsupported" | "start" }
  | { cause: "status"; status: number };

async function count(response: Response, onProgress: (fraction: number) => void): Promise<void> {
  const reader = response.body?.getReader();
  let received = 0;
  while (reader !== undefined) {
    const { done, value } = await reader.read();
    if (done) return;
    received += value.length;
    onProgress(Math.min(0.99, received / WASM_BYTES));
  }
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  // Compiling while it arrives is faster, and browsers allow it only with this exact type.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export async function downloadWasm(
  url: string,
  onProgress: (fraction: number) => void,
): Promise<{ module: WebAssembly.Module } | LoadFailure> {
  if (typeof WebAssembly === "undefined") return { cause: "unsupported" };
  const response = await fetch(url).catch(() => undefined);
  if (response === undefined) return { cause: "network" };
  if (!response.ok) return { cause: "status", status: response.status };
  const [arrived, compiled] = await Promise.allSettled([
    count(response.clone(), onProgress),
    compileResponse(response),
  ]);
  if (arrived.status === "rejected") return { cause: "network" };
  return compiled.status === "rejected" ? { cause: "damaged" } : { module: compiled.value };
}
