import { markdownTable } from "markdown-table";
import { type Block, type Table, type Text, textOf } from "./blocks.ts";

/** Keeps text from becoming markup, HTML, mathematics, a link or a new table cell. */
function escaped(text: Text): string {
  return textOf(text)
    .trim()
    .replace(/[\\`*_[\]|~$!#@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?!\d)/gim, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("\n", "<br>");
}

/** Markdown drops leading spaces, and only they set a subagent apart from its parent. No-break spaces stay. */
function indented(line: Text): string {
  return "\u00a0".repeat(Math.max(0, textOf(line).search(/[^ ]/))) + escaped(line);
}

function renderTable({ columns, rows }: Table): string {
  const hasDetails = rows.some(({ details }) => details?.length);
  const header = [...columns.map(({ title }) => title), ...(hasDetails ? ["Details"] : [])];
  const body = rows.map(({ cells, details = [] }) => [
    ...cells.map(escaped),
    ...(hasDetails ? [details.map(escaped).join("<br>")] : []),
  ]);
  return markdownTable([header, ...body], {
    align: columns.map(({ right }) => (right ? "r" : "")),
    alignDelimiters: false,
  });
}

function renderBlock(block: Block): string {
  if ("heading" in block) return `## ${escaped(block.heading)}`;
  if ("lines" in block) return block.lines.map(indented).join("  \n");
  if ("columns" in block) return renderTable(block);
  return `${escaped(block.intro)}\n\n${block.commands.map((command) => `    ${command}`).join("\n")}`;
}

export function renderMarkdown(blocks: Block[]): string {
  return `${blocks.map(renderBlock).join("\n\n")}\n`;
}
