import { SIMPLIFIED, TRADITIONAL } from "./traditional.js";

const ALIKE: Record<string, string> = {
  "“": '"',
  "”": '"',
  "「": '"',
  "」": '"',
  "‘": "'",
  "’": "'",
  "【": "[",
  "】": "]",
  "〔": "[",
  "〕": "]",
  "―": "—",
  "\u2011": "-",
  "\u2212": "-",
  "\u20E3": ".",
};
const SPACES = "\u00A0\u2000-\u200D\u202F\u2060\u3000\uFEFF\uFE0E\uFE0F";
const FOLDABLE = new RegExp(`[${Object.keys(ALIKE).join("")}\uFF01-\uFF5E${SPACES}${TRADITIONAL}]`, "g");
const FULL_WIDTH_OFFSET = 0xfee0;

const SHORTCODES: Record<string, string> = {
  red_circle: "🔴",
  rotating_light: "🚨",
  yellow_circle: "🟡",
  orange_circle: "🟠",
  warning: "⚠",
  large_blue_circle: "🔵",
  blue_circle: "🔵",
  bulb: "💡",
  green_circle: "🟢",
  white_circle: "⚪",
  white_check_mark: "✅",
  heavy_check_mark: "✔",
  x: "❌",
  no_entry: "⛔",
  stop_sign: "🛑",
};

function foldCharacter(character: string): string {
  const isFullWidth = character >= "\uFF01" && character <= "\uFF5E";
  return isFullWidth
    ? String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET)
    : (ALIKE[character] ?? SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? " ");
}

/** Makes the ways of typing one thing alike, and keeps every offset. */
export const foldTyping = (text: string): string =>
  text
    .replace(/(?<![\w:]):([a-z][a-z_]{0,30}):(?!\d)/g, (code, name: string) =>
      (Object.hasOwn(SHORTCODES, name) ? (SHORTCODES[name] ?? "") : "◆").padEnd(code.length),
    )
    .replace(FOLDABLE, foldCharacter);
