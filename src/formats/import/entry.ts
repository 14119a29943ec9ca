// Which of somebody's files starts their game.

import { isSourcePath } from "../../project/paths.ts";
import type { Files } from "../../project/project.ts";
import { importGraph, startsEngine } from "../../project/source-scan.ts";

const USUAL_NAMES = ["main", "index", "game", "juego", "app", "script"];

export function depthOf(path: string): number {
  return path.split("/").length;
}

/** Tells whether a file calls `kaplay()`, or imports one that does. */
export function engineFinder(files: Files, graph = importGraph(files)): (path: string) => boolean {
  const sources = Object.keys(files).filter(isSourcePath);
  const starters = new Set(sources.filter((path) => startsEngine(files[path] ?? "")));
  return (path) => {
    const reached = new Set([path]);
    for (const file of reached) graph.get(file)?.forEach((next) => reached.add(next));
    return [...reached].some((file) => starters.has(file));
  };
}

/** `named` are the files that the page, or else `package.json`, points to. */
export function findEntry(files: Files, named: string[]): string {
  const graph = importGraph(files);
  const imported = new Set([...graph.values()].flat());
  const leadsToEngine = engineFinder(files, graph);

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
    .filter(isSourcePath)
    .sort()
    .map((path) => ({ path, rank: rank(path) }));
  ranked.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]!).find(Boolean) ?? 0);
  return ranked[0]?.path ?? "";
}
