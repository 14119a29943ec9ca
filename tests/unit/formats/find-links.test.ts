import { describe, expect, test } from "vitest";
import { decodeLink, encodeLink, findLinks } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";
import { game, noise } from "../support/shared.ts";

const SITE = "https://example.org/school/recreo/?lang=es#";
const links = await Promise.all(
  [90, 200, 400].map((size) =>
    encodeLink(game({ ...starterProject("blank", ""), assets: { "a.png": noise(size) } })),
  ),
);
const [first, second, third] = links;
const urls = links.map((link) => SITE + link);

const wrap = (text: string, width: number, between: string) =>
  text.match(new RegExp(`.{1,${width}}`, "g"))!.join(between);

describe("every link is found", () => {
  test.each<[string, (url: string) => string]>([
    ["in a column", (url) => `${url}\r\n`],
    ["with nothing between them", (url) => url],
    ["as bare fragments", (url) => `${url.split("#")[1]}\t`],
    ["in CSV", (url) => `"Grupo 3";"${url}";7,5\n`],
    ["in a chat export", (url) => `[3/2/26, 9:15] Grupo 3: mira (${url}). Gracias\n`],
    ["in JSON", (url) => JSON.stringify({ text: wrap(url, 70, "\n") })],
    ["in Markdown", (url) => `[mi juego](${url}) *${url}*\n`],
    ["in HTML", (url) => `<p><a href="${url}">${wrap(url, 30, "<wbr>")}</a></p>`],
    ["in quoted HTML", (url) => `<div>&gt; ${wrap(url, 72, "<br />\n&gt;&nbsp;")}</div>`],
    ["under a shortened label", (url) => `<a href="${url}">${url.slice(0, 90)}…</a>`],
    ["behind a redirect", (url) => `https://example.com/url?q=${encodeURIComponent(url)}&sa=D `],
    [
      "behind two",
      (url) => `https://example.com/?u=${encodeURIComponent(encodeURIComponent(url))}`,
    ],
    ["in wrapped mail", (url) => `Hola:\r\n${wrap(url, 72, "\r\n")}\r\nGracias\r\n`],
    ["in mail quoted twice", (url) => `> > ${wrap(url, 72, "\n> > ")}\n> > Saludos\n`],
    ["in mail quoted with bars", (url) => `| ${wrap(url, 72, "\r\n| ")}\r\n| Saludos\r\n`],
    ["quoted both ways", (url) => `> | ${wrap(url, 72, "\n> | ")}\n`],
    ["in a table", (url) => `| Grupo 3 | ${url} | 7 |\n`],
    ["in quoted-printable mail", (url) => `${wrap(url.replace("=", "=3D"), 75, "=\r\n")}=20\r\n`],
    ["with invisible breaks", (url) => `${wrap(url, 20, "\u200B")} `],
  ])("%s", (_, write) => expect(findLinks(urls.map(write).join(""))).toEqual(links));

  test("wherever it falls in a long text", () => {
    for (let before = 65_490; before < 65_540; before++) {
      expect(findLinks(`${".".repeat(before)}#${wrap(first, 3, "\r\n> ")}`)).toEqual([first]);
    }
  });

  test("wherever the lines break", () => {
    for (let width = 1; width < 80; width++) {
      expect(findLinks(urls.map((url) => wrap(url, width, "\n> ")).join("\n"))).toEqual(links);
    }
  });
});

describe("a damaged link gets a place of its own", () => {
  test.each([
    ["cut short", second.slice(0, 100)],
    ["cut in its head", second.slice(0, 9)],
    ["a cut copy of its neighbour", third.slice(0, 100)],
    [
      "changed in its body",
      `${second.slice(0, 50)}${second[50] === "x" ? "y" : "x"}${second.slice(51)}`,
    ],
    ["changed in its length", `${second.slice(0, 8)}z${second.slice(9)}`],
    ["changed in its mark", second.replace("Recreo", "Re-reo")],
    ["put in lower case", second.toLowerCase()],
  ])("%s", async (_, damaged) => {
    for (const site of [SITE, "#"]) {
      const text = [first, damaged, third].map((link) => site + link).join("\n");
      expect(findLinks(text)).toEqual([first, damaged, third]);
    }
    await expect(decodeLink(damaged)).rejects.toThrow(/damaged/);
  });
});

test("prose has no links", () => {
  expect(findLinks("#Recreo #RecreoVerano2026 en el patio, RecreoV2 y recreo-1.0.0.tgz")).toEqual(
    [],
  );
});
