// A starter has one source, with English comments. Its Spanish text is that source with each line
// of comment looked up in a table, so the two have the same code on the same lines.

/** From one line of a comment, without its marks, to the same in Spanish. */
export type CommentTable = Record<string, string>;

const COMMENT = /((?:^|[ ;])\/\/ |^ *\/?\*+ )(?!#(?:end)?region)(.+?)( \*\/)?$/gm;

/** The text of each line of comment. */
export function commentsOf(source: string): string[] {
  return Array.from(source.matchAll(COMMENT), ([, , text = ""]) => text);
}

export function translateComments(source: string, table: CommentTable): string {
  return source.replace(COMMENT, (whole, open: string, text: string, close: string = "") =>
    Object.hasOwn(table, text) ? open + table[text] + close : whole,
  );
}

/** The share of a starter's comments that a text still has. */
export function keptComments(starter: string, text: string): number {
  const comments = commentsOf(starter);
  return comments.filter((comment) => text.includes(comment)).length / (comments.length || 1);
}
