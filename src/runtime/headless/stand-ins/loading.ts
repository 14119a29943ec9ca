// Images, fonts and `fetch`, served from the project's assets. Each waits in the core's queue
// where the browser's would, so that things arrive in the same order.

import { imageMeta } from "image-meta";
import { findAsset } from "../../../project/paths.ts";
import type { Assets } from "../../../project/project.ts";
import type { Loads } from "../../core/loads.ts";
import type { Graphics, Size } from "../drawing/graphics.ts";
import { Target } from "./dom.ts";

function dataBytes(address: string): Uint8Array | undefined {
  const comma = address.indexOf(",");
  const [head, body] = [address.slice(0, comma), address.slice(comma + 1)];
  try {
    if (!head.endsWith(";base64")) return new TextEncoder().encode(decodeURIComponent(body));
    return Uint8Array.from(atob(body), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

function bytesAt(assets: Assets, address: string): Uint8Array | undefined {
  if (address.startsWith("data:")) return dataBytes(address);
  const path = findAsset(assets, address);
  return path === undefined ? undefined : assets[path];
}

function imageSize(bytes: Uint8Array | undefined): (Size & { type?: string }) | undefined {
  try {
    // Copied, because it turns down an array that was made in another realm.
    return bytes && imageMeta(new Uint8Array(bytes));
  } catch {
    return undefined;
  }
}

function response(bytes: Uint8Array, loads: Loads): object {
  const text = async (): Promise<string> => new TextDecoder().decode(bytes);
  return {
    ok: true,
    status: 200,
    text: () => loads.hold(text()),
    json: () => loads.hold(text().then(JSON.parse)),
    arrayBuffer: () => loads.hold(Promise.resolve(bytes.slice().buffer)),
  };
}

export function loadingGlobals(
  assets: Assets,
  loads: Loads,
  graphics: Graphics,
): Record<string, unknown> {
  class AssetImage extends Target {
    width = 0;
    height = 0;
    #src = "";

    get src(): string {
      return this.#src;
    }
    set src(address: string) {
      this.#src = String(address);
      const bytes = bytesAt(assets, this.#src);
      const size = imageSize(bytes);
      this.width = size?.width ?? 0;
      this.height = size?.height ?? 0;
      // Browsers tell every other kind of image by its bytes.
      const mediaType = size?.type === "svg" ? "image/svg+xml" : "";
      if (bytes && size) graphics.openImage?.(this, bytes, mediaType);
      void loads
        .hold(Promise.resolve(size ? "load" : "error"))
        .then((type) => this.dispatchEvent({ type }));
    }
  }

  class AssetFont {
    readonly family: string;
    readonly #found: boolean;

    constructor(family: string, source: unknown) {
      const address = typeof source === "string" && /^url\(["']?(.*?)["']?\)/.exec(source)?.[1];
      this.family = family;
      const bytes = typeof address === "string" ? bytesAt(assets, address) : undefined;
      this.#found = typeof address !== "string" || bytes !== undefined;
      if (bytes) graphics.openFont?.(family, bytes);
    }

    load(): Promise<this> {
      const missing = Object.assign(new Error("A network error occurred."), {
        name: "NetworkError",
      });
      return loads.hold(this.#found ? Promise.resolve(this) : Promise.reject(missing));
    }
  }

  return {
    Image: AssetImage,
    FontFace: AssetFont,
    fetch(address: unknown) {
      const bytes = bytesAt(assets, String(address));
      if (bytes) return loads.hold(Promise.resolve(response(bytes, loads)));
      return loads.hold(Promise.reject(new TypeError(`Failed to fetch "${String(address)}"`)));
    },
  };
}
