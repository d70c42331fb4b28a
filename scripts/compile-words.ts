import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

type Groups = Record<string, string[]>;

/** The module that holds every list of `rules/words/`. Each is JSON text, so that a run parses only those that it uses. */
export function compileWords(folder: string): string {
  const lists: Record<string, string> = {};
  for (const file of readdirSync(folder).sort()) {
    const parsed = parse(readFileSync(`${folder}/${file}`, "utf8"), { schema: "failsafe" }) as Record<
      string,
      string[] | Groups
    >;
    for (const [name, list] of Object.entries(parsed)) {
      if (name in lists) throw new Error(`${file}: another file has a list named ${name}`);
      lists[name] = JSON.stringify(Array.isArray(list) ? { words: list } : list);
    }
  }
  const names = Object.keys(lists).map((name) => JSON.stringify(name));
  return `export type WordListName = ${names.join(" | ")};
export const wordLists: Record<WordListName, string> = ${JSON.stringify(lists)};
`;
}
