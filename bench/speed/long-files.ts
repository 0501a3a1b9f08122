import { escapeText } from "entities/escape";
import { buildDocx, buildPdf, paragraph, pdfText, run } from "@/tests/support/documents";
import { pages } from "./texts";

function pdfPage(text: string): string {
  const lines = text.replace(/[^ -~\n]/g, "'").match(/\S.{0,110}(?!\S)/g) ?? [];
  return lines.map((line, index) => pdfText(40, 750 - 12 * index, line, { size: 9 })).join("");
}

/** New text of so many pages, by file name. */
export function longFiles(pageCount: number): Record<string, Buffer> {
  const paragraphs = (): string[] =>
    pages(pageCount)
      .split(/[\n\f]+/)
      .map(escapeText);
  return {
    "long.txt": Buffer.from(pages(pageCount)),
    "long.html": Buffer.from(
      paragraphs()
        .map((text) => `<p>${text}</p>`)
        .join("\n"),
    ),
    "long.docx": buildDocx(
      paragraphs()
        .map((text) => paragraph(run(text)))
        .join(""),
    ),
    "long.pdf": buildPdf(pages(pageCount).split("\f").map(pdfPage)),
  };
}
