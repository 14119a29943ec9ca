// Images, fonts and `fetch`, served from the project's assets. They use plain promises and the
// game's clock alone, so that loading takes the same frames on every machine.

import { imageMeta } from "image-meta";
import { findAsset } from "../../../project/paths.ts";
import type { Assets } from "../../../project/project.ts";
import type { Clock } from "./clock.ts";
import { Target } from "./dom.ts";
import type { Graphics, Size } from "../drawing/graphics.ts";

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

function response(bytes: Uint8Array): object {
  const text = async (): Promise<string> => new TextDecoder().decode(bytes);
  return {
    ok: true,
    status: 200,
    text,
    json: async () => JSON.parse(await text()) as unknown,
    arrayBuffer: async () => bytes.slice().buffer,
  };
}

export function loadingGlobals(
  assets: Assets,
  clock: Clock,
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
      clock.after(0, () => this.dispatchEvent({ type: size ? "load" : "error" }));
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

    async load(): Promise<this> {
      if (this.#found) return this;
      throw Object.assign(new Error("A network error occurred."), { name: "NetworkError" });
    }
  }

  return {
    Image: AssetImage,
    FontFace: AssetFont,
    async fetch(address: unknown) {
      const bytes = bytesAt(assets, String(address));
      if (!bytes) throw new TypeError(`Failed to fetch "${String(address)}"`);
      return response(bytes);
    },
  };
}
