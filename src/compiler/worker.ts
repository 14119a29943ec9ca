import { expose } from "comlink";
import * as esbuild from "esbuild-wasm";
import wasmUrl from "esbuild-wasm/esbuild.wasm?url";
import { kitFor } from "../catalog/game-kit.ts";
import { kitSource } from "../catalog/kit.ts";
import { bundlePlain, compile } from "./compile.ts";
import { downloadWasm } from "./download.ts";
import type { CompilerWorker } from "./worker-api.ts";

expose({
  async load(onProgress) {
    const download = await downloadWasm(wasmUrl, onProgress);
    if ("cause" in download) return download;
    await esbuild.initialize({ wasmModule: download.module, worker: false });
    // The first build takes several times as long as the rest: better now than at the first edit.
    await compile({ entry: "warm-up.ts", files: { "warm-up.ts": kitSource } }, esbuild, kitSource);
    return null;
  },
  compile: (code) => compile(code, esbuild, kitFor(code.files)),
  bundlePlain: (code) => bundlePlain(code, esbuild, kitFor(code.files)),
} satisfies CompilerWorker);
