import type { Plugin } from "vite";

/** Vite does not minify HTML, and index.html's comments and indentation are for its readers. */
export function bareHtml(): Plugin {
  return {
    name: "recreo:bare-html",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(/<!--[^]*?-->|^ *\/\/ .*/gm, "").replace(/\n\s+/g, "\n"),
  };
}
