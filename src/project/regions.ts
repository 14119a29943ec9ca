/** A `// #region name` block. Lines count from 1 and include both markers. */
export interface Region {
  name: string;
  line: number;
  endLine: number;
}

const MARKER = /^\s*\/\/\s*#(end)?region\b\s*(\S*)/;

/** A region whose end marker was deleted runs up to the next region, or to the end. */
export function findRegions(source: string): Region[] {
  const lines = source.split("\n");
  const regions: Region[] = [];
  const unclosed: Region[] = [];
  lines.forEach((text, index) => {
    const marker = MARKER.exec(text);
    if (marker === null) return;
    if (marker[1] === undefined) {
      const region = { name: marker[2] ?? "", line: index + 1, endLine: lines.length };
      regions.push(region);
      unclosed.push(region);
    } else {
      const region = unclosed.pop();
      if (region !== undefined) region.endLine = index + 1;
    }
  });
  for (const region of unclosed) {
    const next = regions.find((other) => other.line > region.line);
    if (next !== undefined) region.endLine = next.line - 1;
  }
  return regions;
}

/** The regions around a line, innermost first. */
export function regionsAt(regions: Region[], line: number): Region[] {
  return regions.filter((region) => region.line <= line && line <= region.endLine).reverse();
}
