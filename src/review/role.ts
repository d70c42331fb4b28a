import type { Entry } from "./outline.js";

const TOP = 25;

/** Lower case, with hyphens for spaces. */
export const roleName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[*`"'’]/g, "")
    .replace(/^[\s_]+|(?<![\s_.])[\s_.]+$/g, "")
    .replace(/\s+/g, "-");

export interface Byline {
  role: string;
  reviewer: string | null;
  /** The entries that name them. */
  entries: Entry[];
}

export function readByline(path: string, outsideFindings: readonly Entry[]): Byline {
  const top = new Set(outsideFindings.filter(({ block }) => block.kind !== "meta").slice(0, TOP));
  const find = (name: string, among: readonly Entry[]): [Entry?, string?] => {
    for (const entry of among) {
      const value =
        entry.block.cells && !entry.field
          ? undefined
          : entry.fields.find((field) => field.name === name && field.exact)?.value;
      const text = value && roleName(value.text.slice(0, 200).split(/ \| | \*\*/)[0] ?? "");
      if (text) return [entry, text];
    }
    return [];
  };
  const [roleEntry, role] = find(
    "field-role",
    outsideFindings.filter((entry) => top.has(entry) || entry.block.kind === "meta"),
  );
  const [reviewerEntry, reviewer] = find("field-reviewer", outsideFindings);
  const name = (path.split(/[/\\]/).at(-1) ?? "").replace(/\.md$/i, "");
  return {
    role: role ?? roleName(/^eval-(.+)/i.exec(name)?.[1] ?? reviewer ?? name),
    reviewer: reviewer ?? null,
    entries: [roleEntry, reviewerEntry].filter((entry) => entry !== undefined),
  };
}
