import { expose } from "comlink";
import * as esbuild from "esbuild-wasm";
import wasmUrl from "esbuild-wasm/esbuild.wasm?url";
import kit from "../../templates/common.ts?raw";
import { bundlePlain, compile } from "./compile.ts";
import { downloadWasm } from "./download.ts";
import type { CompilerWorker } from "./worker-api.ts";

expose({
  async load(onProgress) {
    const download = await downloadWasm(wasmUrl, onProgress);
    if ("cause" in download) return download;
    await esbuild.initialize({ wasmModule: download.module, worker: false });
    return null;
  },
  compile: (code) => compile(code, esbuild, kit),
  bundlePlain: (code) => bundlePlain(code, esbuild, kit),
} satisfies CompilerWorker);
