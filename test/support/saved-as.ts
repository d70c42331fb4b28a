/** Ways in which people and editors save one document. `linesAbove` is how far each moves its lines down. */
export const SAVED_AS: Record<string, { save: (text: string) => string; linesAbove?: number }> = {
  "a BOM and CRLF": { save: (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}` },
  "CR and no final newline": { save: (text) => text.trimEnd().replaceAll("\n", "\r") },
  "trailing spaces": { save: (text) => text.replace(/(?<=\S)$/gm, "  ") },
  "tabs after bullets": { save: (text) => text.replace(/^- /gm, "-\t").replace(/^ {2}(?=\S)/gm, "\t") },
  "asterisks for bullets": { save: (text) => text.replace(/^( *)- /gm, "$1* ") },
  "task boxes": { save: (text) => text.replace(/^- (?!\[)/gm, "- [ ] ") },
  "non-breaking spaces": { save: (text) => text.replace(/^(#+|-) /gm, "$1\u00A0").replace(/(?<=🔴|🟡|:) /g, "\u00A0") },
  "full-width colons": { save: (text) => text.replace(/(?<=[a-z*]):(?= |\*\*)/g, "：") },
  "decomposed accents": { save: (text) => text.normalize("NFD") },
  "variation selectors": { save: (text) => text.replaceAll("\uFE0F", "").replace(/🔴|🟡/g, "$&\uFE0F") },
  shortcodes: {
    save: (text) =>
      text.replaceAll("🔴", ":red_circle:").replaceAll("🟡", ":yellow_circle:").replaceAll("✅", ":white_check_mark:"),
  },
  "a markdown fence around it": { save: (text) => `\`\`\`markdown\n${text}\`\`\`\n`, linesAbove: 1 },
};
