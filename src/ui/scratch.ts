// Draws Scratch blocks as HTML, for scratch.css. docs/authoring.md has the notation.

import { escapeHtml } from "../project/escape-html.ts";

const CATEGORIES =
  "motion looks sound events control sensing operators variables lists custom pen".split(" ");
/** An opening mark, with a category if it opens a block; a closing mark; or words. */
const PIECE = /([({[])(?:(\w+): )?|([)}\]])|([^(){}[\]]+)/g;
const SHAPES: Record<string, string> = { "(": "round", "{": "pointed", "[": "menu" };
const FLAG = '<span class="scratch-flag">⚑</span>';

function colourOf(category: string): string {
  if (CATEGORIES.includes(category)) return `scratch-${category}`;
  throw new Error(`"${category}" is not one of Scratch's categories: ${CATEGORIES.join(", ")}`);
}

function drawLabel(label: string): string {
  return label.replace(PIECE, (_, open?: string, category?: string, close?: string, words = "") => {
    if (close) return "</span>";
    if (!open) return words.trim() && `<span>${escapeHtml(words).replace("⚑", FLAG)}</span>`;
    const fill = category ? colourOf(category) : open === "[" ? "" : "scratch-value";
    return `<span class="scratch-${SHAPES[open]} ${fill}">`;
  });
}

/** The lines that are indented under a block go in its mouth. */
function drawStack(lines: string[]): string {
  const blocks = lines.join("\n").split(/\n(?! )/);
  const drawn = blocks.map((block) => {
    const [first = "", ...inside] = block.split("\n");
    const [, category, hat, label = ""] = /^(\w+)( hat)?: (.+)$/.exec(first) ?? [];
    if (category === undefined) throw new Error(`The Scratch block "${first}" has no category`);
    const head = `<div class="scratch-block ${hat ? "scratch-hat" : ""}">${drawLabel(label)}</div>`;
    const mouth = inside.length > 0 && drawStack(inside.map((line) => line.slice(2)));
    const rest = mouth
      ? `<div class="scratch-mouth">${mouth}</div><div class="scratch-foot"></div>`
      : "";
    return `<div class="${colourOf(category)}">${head}${rest}</div>`;
  });
  return drawn.join("");
}

/** An empty line parts two scripts. */
export function drawScratch(source: string): string {
  const scripts = source
    .split("\n\n")
    .map((script) => `<div>${drawStack(script.split("\n"))}</div>`);
  return `<figure class="scratch" translate="no" aria-label="Scratch">${scripts.join("")}</figure>`;
}
