import type * as TS from "typescript";
import type { Language } from "../../project/language.ts";
import { ENGINE } from "./libraries.ts";
import { ts, type Program } from "./program.ts";

export interface Documented {
  documentation?: TS.SymbolDisplayPart[];
  tags?: TS.JSDocTagInfo[];
}

/** Parts of a link are its braces and its name: only the name is for reading. */
function plain(parts: TS.SymbolDisplayPart[] = []): string {
  return ts.displayPartsToString(parts.filter((part) => part.kind !== "link"));
}

function tagToMarkdown({ name, text = [] }: TS.JSDocTagInfo, language: Language): string {
  const body = plain(text).trim();
  switch (name) {
    case "example":
      return body.includes("```") ? body : `\`\`\`ts\n${body}\n\`\`\``;
    case "param":
      return `\`${text[0]?.text}\` ${plain(text.slice(1)).trim()}`;
    case "returns":
      return `**${{ es: "Devuelve", en: "Returns" }[language]}:** ${body}`;
    case "default":
      return `**${{ es: "Por defecto", en: "Default" }[language]}:** ${body}`;
    case "deprecated":
      return `**${{ es: "Obsoleto", en: "Deprecated" }[language]}.** ${body}`;
    default:
      return "";
  }
}

/** Markdown, without pictures and without the tags that only sort Kaplay's website. */
export function toMarkdown({ documentation, tags = [] }: Documented, language: Language): string {
  return [plain(documentation), ...tags.map((tag) => tagToMarkdown(tag, language))]
    .filter((part) => part !== "")
    .join("\n\n")
    .replace(/!\[[^\]]*\]\([^)]*\)/g, "");
}

/** Kaplay's globals carry no comments: those are on the members of `KAPLAYCtx`. */
export function docsOfGlobal(program: Program, name: string): Documented {
  const checked = program.service.getProgram();
  const checker = checked?.getTypeChecker();
  const engine = checked?.getSourceFile(ENGINE);
  const module = engine && checker?.getSymbolAtLocation(engine);
  const context = module && checker?.tryGetMemberInModuleExports("KAPLAYCtx", module);
  const member = context && checker?.getDeclaredTypeOfSymbol(context).getProperty(name);
  const declaration = member?.declarations?.[0];
  // The symbol's own comment would join those of all its overloads.
  const first =
    declaration && ts.isMethodSignature(declaration)
      ? checker?.getSignatureFromDeclaration(declaration)
      : member;
  return { documentation: first?.getDocumentationComment(checker), tags: first?.getJsDocTags() };
}
