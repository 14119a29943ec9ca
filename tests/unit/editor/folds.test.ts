import { expect, test } from "vitest";
import { leadingImports } from "../../../src/editor/folds.ts";

const TWO = `import a from "a";\nimport "b";`;

test.each([
  [`${TWO}\nkaplay();\nimport "c";`, TWO],
  [`// Mine\n${TWO}\n`, TWO],
  [`import {\n  a,\n} from "a";\n`, `import {\n  a,\n} from "a";`],
  [`${TWO}\nimport "c"; kaplay();\n`, TWO],
  [`import "a";\nkaplay();\n`, undefined],
  [`kaplay();\n${TWO}\n`, undefined],
])("of %j, the fold is %j", (text, folded) => {
  const span = leadingImports(text);
  expect(span && text.slice(span.start, span.end)).toBe(folded);
});
