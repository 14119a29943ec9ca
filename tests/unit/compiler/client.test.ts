import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expose } from "comlink";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createCompiler } from "../../../src/compiler/client.ts";
import { downloadWasm } from "../../../src/compiler/download.ts";
import { Refusal } from "../../../src/project/refusal.ts";
import { codeOf, compileCode } from "../../support/compile.ts";

const never = () => new Promise(() => {});
const code = codeOf("const A = 1;");

/** A compiler whose workers are message ports. The first ones misbehave as `faults` say. */
function compilerWith(...faults: object[]) {
  const workers: (MessagePort & { ended?: boolean })[] = [];
  const computer = { share: 1 };
  const compiler = createCompiler(
    () => {
      const { port1, port2 } = new MessageChannel();
      onTestFinished(() => port1.close());
      const load = async (progress: (fraction: number) => void) => (await progress(0.5), null);
      expose({ load, compile: compileCode, ...faults[workers.length] }, port2);
      const worker = Object.assign(port1, {
        terminate: () => Object.assign(port1, { ended: true }),
      });
      workers.push(worker);
      return worker as unknown as Worker;
    },
    () => computer.share,
  );
  return { compiler, workers, computer };
}

function useFakeIntervals() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

/** A worker's method that never answers, while a long time passes on the page. */
const silence = () => (vi.advanceTimersByTime(600_000), never());

describe("the client", () => {
  test("starts one worker, on the first call, and reports its progress", async () => {
    const { compiler, workers } = compilerWith();
    expect(workers).toEqual([]);
    const progress: number[] = [];
    const [result] = await Promise.all([
      compiler.compile(code),
      compiler.load((f) => progress.push(f)),
    ]);
    expect(result.ok).toBe(true);
    expect(progress).toEqual([0.5, 1]);
    expect(workers).toHaveLength(1);
  });

  test.each([
    [/error 404/, async () => ({ cause: "status", status: 404 })],
    [/could not start/, () => Promise.reject(new Error("Out of memory"))],
    [/stalled/, silence],
  ])("refuses with %s, and tries again on the next call", async (cause, load) => {
    useFakeIntervals();
    const { compiler, workers } = compilerWith({ load });
    const refusal = await compiler.compile(code).catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.text.en).toMatch(cause);
    expect((await compiler.compile(code)).ok).toBe(true);
    expect(workers.map((worker) => worker.ended)).toEqual([true, undefined]);
  });

  test.each(["falls silent", "throws", "dies"])(
    "repeats requests when the worker %s",
    async (how) => {
      useFakeIntervals();
      const die = () => (workers[0]?.dispatchEvent(new Event("error")), never());
      const throws = () => Promise.reject(new Error("The service was stopped"));
      const { compiler, workers } = compilerWith({
        compile: { throws, dies: die }[how] ?? silence,
      });
      const results = await Promise.all([compiler.compile(code), compiler.compile(codeOf("{"))]);
      expect(results.map((result) => result.ok)).toEqual([true, false]);
      expect(workers.map((worker) => worker.ended)).toEqual([true, undefined]);
    },
  );

  test("lets others by a slow build, which still gets its answer", async () => {
    useFakeIntervals();
    let finish = () => {};
    const released = new Promise<void>((resolve) => (finish = resolve));
    const { compiler, workers } = compilerWith({
      compile: async () => (vi.advanceTimersByTime(5000), await released, compileCode(code)),
    });
    const slow = compiler.compile(code);
    expect((await compiler.compile(codeOf("{"))).ok).toBe(false);
    finish();
    expect((await slow).ok).toBe(true);
    expect(workers.map((worker) => worker.ended)).toEqual([true, undefined]);
  });

  test("keeps the worker of a slow build that holds up nobody", async () => {
    useFakeIntervals();
    const { compiler, workers } = compilerWith({
      compile: () => (vi.advanceTimersByTime(5000), compileCode(code)),
    });
    expect((await compiler.compile(code)).ok).toBe(true);
    expect(workers.map((worker) => worker.ended)).toEqual([undefined]);
  });

  test("waits on a busy computer for a build that it would give up on an idle one", async () => {
    useFakeIntervals();
    const compile = () => (vi.advanceTimersByTime(45_000), compileCode(code));
    const [busy, idle] = [compilerWith({ compile }), compilerWith({ compile }, { compile })];
    busy.computer.share = 0.1;
    expect((await busy.compiler.compile(code)).ok).toBe(true);
    expect(busy.workers).toHaveLength(1);
    await expect(idle.compiler.compile(code)).rejects.toThrow(/stopped answering/);
  });

  test("gives up on code that silences two workers, and takes the next", async () => {
    useFakeIntervals();
    const { compiler } = compilerWith({ compile: silence }, { compile: silence });
    await expect(compiler.compile(code)).rejects.toThrow(/stopped answering/);
    expect((await compiler.compile(code)).ok).toBe(true);
  });
});

describe("the download", () => {
  const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");

  async function downloadFrom(listener: RequestListener) {
    const server = createServer(listener);
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close().closeAllConnections());
    return downloadWasm(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, () => {});
  }

  test.each(["application/wasm", "text/plain"])("takes a module served as %s", async (type) => {
    const result = await downloadFrom((_, response) =>
      response.setHeader("content-type", type).end(EMPTY_MODULE),
    );
    expect(result).toEqual({ module: expect.any(WebAssembly.Module) });
  });

  test.each<[string, RequestListener]>([
    ["status", (_, response) => response.writeHead(503).end()],
    ["damaged", (_, response) => response.end("<h1>Blocked by your school</h1>")],
    ["network", (request) => request.destroy()],
    ["network", (request, response) => response.write(EMPTY_MODULE, () => request.destroy())],
  ])("names the cause: %s", async (cause, listener) => {
    expect(await downloadFrom(listener)).toMatchObject({ cause });
  });
});
