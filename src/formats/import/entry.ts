// Which of somebody's files starts their game.

import { resolveImport } from "../../project/imports.ts";
import type { Files } from "../../project/project.ts";
import { importGraph, startsEngine } from "../../project/source-scan.ts";

const USUAL_NAMES = ["main", "index", "game", "juego", "app", "script"];

export function depthOf(path: string): number {
  return path.split("/").length;
}

/** The file that `address` means in the page or `package.json` at `from`. */
export function fileAt(address: string, from: string, files: Files): string | undefined {
  if (/^(\w+:)?\/\//.test(address)) return undefined;
  const plain = address.replace(
    /(%[0-9a-f]{2})+/gi,
    (escapes) => new URLSearchParams(`=${escapes}`).get("") ?? escapes,
  );
  const target = resolveImport(`./${plain}`, from, files);
  return target?.kind === "file" ? target.path : undefined;
}

/** `named` are the files that the page, or else `package.json`, points to. */
export function findEntry(files: Files, named: string[]): string {
  const graph = importGraph(files);
  const imported = new Set([...graph.values()].flat());
  const starters = new Set(Object.keys(files).filter((path) => startsEngine(files[path] ?? "")));

  function leadsToEngine(path: string): boolean {
    const reached = new Set([path]);
    for (const file of reached) graph.get(file)?.forEach((next) => reached.add(next));
    return [...reached].some((file) => starters.has(file));
  }

  /** Lower is better, and the first number that differs decides. */
  function rank(path: string): number[] {
    const usual = USUAL_NAMES.indexOf(/([^/]*)\.\w+$/.exec(path.toLowerCase())?.[1] ?? "");
    return [
      Number(!leadsToEngine(path)),
      Number(!named.includes(path)),
      Number(imported.has(path)),
      usual === -1 ? USUAL_NAMES.length : usual,
      depthOf(path),
      Number(!/ts$/.test(path)),
    ];
  }

  const ranked = Object.keys(files)
    .sort()
    .map((path) => ({ path, rank: rank(path) }));
  ranked.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]!).find(Boolean) ?? 0);
  return ranked[0]?.path ?? "";
}
