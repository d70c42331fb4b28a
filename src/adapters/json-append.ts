/** The offset of the bracket that closes the object or list at a path of keys. Of a repeated key, the last counts. */
function closingBracket(json: string, path: readonly string[]): number {
  const open: (string | undefined)[] = [];
  let key: string | undefined;
  let found = -1;
  for (const { 0: token, 1: name, index } of json.matchAll(/("(?:[^"\\]|\\.)*")(?:\s*:)?|[[\]{}]/g)) {
    if (token === "{" || token === "[") open.push(key);
    if (token === "}" || token === "]") {
      if (open.length === path.length + 1 && path.every((step, at) => open[at + 1] === step)) found = index;
      open.pop();
    }
    key = name && token.endsWith(":") ? (JSON.parse(name) as string) : undefined;
  }
  return found;
}

/**
 * Adds an item to the list, or with `key` a member to the object, at a path in valid JSON. The text is only added to:
 * writing the parsed value again would round large numbers, reorder numeric keys and lose the layout.
 */
export function appendJson(json: string, path: readonly string[], key: string | undefined, value: unknown): string {
  const unit = /^[ \t]+(?=")/m.exec(json)?.[0] ?? "  ";
  const lineAt = (depth: number): string => (json.includes("\r\n") ? "\r\n" : "\n") + unit.repeat(depth);
  const end = closingBracket(json, path);
  const before = json.slice(0, end).trimEnd();
  const gap = json.slice(before.length, end);
  const added = `\n${key === undefined ? "" : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, unit)}`;
  return [
    before,
    /[[{]$/.test(before) ? "" : ",",
    added.replaceAll("\n", lineAt(path.length + 1)),
    gap.includes("\n") ? gap : lineAt(path.length),
    json.slice(end),
  ].join("");
}
