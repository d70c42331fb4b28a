// Control characters, and the marks that reorder or break a line without showing.
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** One line that a terminal only shows, of the same length. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, "\uFFFD").replaceAll("\t", " ");

/** As `printable`, and with no `::` at its start or `##[` in it, which a CI runner would take for a command. */
export const inert = (text: string): string =>
  printable(text)
    .replace(/^(\s*):(?=:)/, "$1\u2236")
    .replace(/##(vso)?\[/gi, "#\uFF03$1[");

const longestRun = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length), 0);

export function codeSpan(text: string): string {
  const fence = "`".repeat(longestRun(text) + 1);
  const pad = fence.length > 1 ? " " : "";
  return fence + pad + printable(text) + pad + fence;
}

export function fenced(text: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestRun(text) + 1));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
