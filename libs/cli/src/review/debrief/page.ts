import type { Block, Text } from "../../blocks.ts";
import { renderText } from "../../terminal.ts";

/** One screenful and more, as painted lines that fit the width. */
export interface Page {
  /** Stays in place. */
  head: string[];
  /** Scrolls. */
  body: string[];
  /** The line of the body to bring into view first. */
  focus: number;
}

export const blockLines = (blocks: Block[], width: number): string[] =>
  blocks.length === 0 ? [] : renderText(blocks, width).slice(0, -1).split("\n");

export const wrapped = (lines: Text[], width: number): string[] =>
  lines.length === 0 ? [] : blockLines([{ lines }], width);
