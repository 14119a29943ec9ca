import { findAsset, mediaTypeOf } from "../project/paths.ts";
import type { Assets } from "../project/project.ts";
import { PAGE_HOST } from "../protocol/page-host.ts";
import { browserView } from "./page/browser-view.ts";
import { createPageHost, failedToFetch } from "./page/host.ts";

/** Makes the browser's loaders, and so Kaplay's, find the project's assets with no network. */
export function serveAssets(assets: Assets): void {
  const blobs = new Map<string, { blob: Blob; url: string }>();

  function lookUp(address: string): { blob: Blob; url: string } | undefined {
    if (/^(data|blob):/.test(address)) return undefined;
    const path = findAsset(assets, address);
    if (path === undefined) return undefined;
    if (!blobs.has(path)) {
      const blob = new Blob([assets[path] as BlobPart], { type: mediaTypeOf(path) });
      blobs.set(path, { blob, url: URL.createObjectURL(blob) });
    }
    return blobs.get(path);
  }

  const resolve = (address: unknown): string => lookUp(String(address))?.url ?? String(address);
  Reflect.set(window, PAGE_HOST, createPageHost(assets, browserView(resolve)));

  for (const { prototype } of [HTMLImageElement, HTMLMediaElement]) {
    const native = Object.getOwnPropertyDescriptor(prototype, "src");
    Object.defineProperty(prototype, "src", {
      ...native,
      set(this: HTMLElement, address: unknown) {
        native?.set?.call(this, resolve(address));
      },
    });
  }

  window.Audio = new Proxy(Audio, {
    construct: (Native, [address]) =>
      address === undefined ? new Native() : new Native(resolve(address)),
  });

  window.FontFace = new Proxy(FontFace, {
    construct(Native, [family, source, descriptors]) {
      const address = typeof source === "string" && /^url\(["']?(.*?)["']?\)$/.exec(source)?.[1];
      if (!address) return new Native(family, source, descriptors);
      const font = new Native(family, `url("${resolve(address)}")`, descriptors);
      // The browser's own message is "A network error occurred", which names nothing.
      const load = font.load.bind(font);
      font.load = () => load().catch(() => Promise.reject(failedToFetch(address)));
      font.loaded.catch(() => undefined);
      return font;
    },
  });

  const nativeFetch = window.fetch.bind(window);
  window.fetch = (input, options) => {
    const address = input instanceof Request ? input.url : String(input);
    const asset = lookUp(address);
    if (asset !== undefined) return Promise.resolve(new Response(asset.blob));
    // Made now, while the caller is still on the stack.
    const failure = failedToFetch(address);
    return nativeFetch(input, options).catch(() => Promise.reject(failure));
  };
}
