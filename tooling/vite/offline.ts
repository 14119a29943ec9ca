import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Writes the manifest and `sw.js`. The page registers it by calling `startOffline`. */
export function offline(): Plugin[] {
  return VitePWA({
    // Workbox's stock worker deletes the old release under the tabs that still run it.
    strategies: "injectManifest",
    srcDir: fileURLToPath(new URL("../../src/storage/service-worker", import.meta.url)),
    filename: "sw.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      // The plugin lists the manifest itself.
      globIgnores: ["**/*.{gz,br,map}", "manifest.webmanifest"],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    },
    manifest: {
      name: "Recreo",
      short_name: "Recreo",
      description: "Aprende a programar cambiando juegos · Learn to program by changing games",
      lang: "es",
      display: "standalone",
      start_url: "./",
      scope: "./",
      theme_color: "#4f46e5",
      background_color: "#ffffff",
      categories: ["education"],
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}
