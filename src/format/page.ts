import picocolors from "picocolors";
import { inert, printable } from "../text/escape.js";
import { wrap } from "./columns.js";
import type { FormatOptions } from "./types.js";

/** The window that text for people is laid out in. */
export interface Page {
  colors: ReturnType<typeof picocolors.createColors>;
  width: number;
}

export type Paint = (text: string) => string;

export const pageOf = ({ color = false, width = 100 }: FormatOptions): Page => ({
  colors: picocolors.createColors(color),
  width: Math.max(width, 30),
});

/** Wraps text after a lead such as "  → ", which the further lines are indented past. */
export const paragraph = (text: string, { width }: Page, lead: string, paintLead: Paint = String): string[] =>
  text
    .split("\n")
    .flatMap((line) => wrap(printable(line), width - lead.length))
    .map((line, at) => ((at === 0 ? paintLead(lead) : " ".repeat(lead.length)) + inert(line)).trimEnd());
