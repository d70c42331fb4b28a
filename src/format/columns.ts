import { onDemand } from "../on-demand.js";
import { memoize, once } from "../text/collections.js";

/** Characters of one column each. Unicode's tables take as long to load as a whole run, and most texts need none. */
const NARROW = /^[ -~—–…→│]*$/;

/** Code points that join their neighbours into one character. Segmenting is slow, and only these need it. */
const JOINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{RI}\u1100-\u11ff\u0e33\u0eb3\uff9e\uff9f]/u;

const segmenter = once(() => new Intl.Segmenter());

/** What a reader takes for characters: a flag or a family is one. */
const charactersOf = (text: string): string[] =>
  NARROW.test(text) || !JOINING.test(text)
    ? [...text]
    : Array.from(segmenter().segment(text), ({ segment }) => segment);

const columnsOf = memoize((character: string): number => onDemand.stringWidth().default(character));

export const widthOf = (text: string): number =>
  NARROW.test(text) ? text.length : charactersOf(text).reduce((sum, character) => sum + columnsOf(character), 0);

export const padEnd = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));

/**
 * What a line may break between: words, and Chinese characters with the punctuation that opens or closes on them.
 * A piece's length is capped, since segmenting costs more than linear time.
 */
const PIECE =
  /["“（「]?[\u2e80-\ud7af][，。；：、！？）”"]{0,9}\s{0,200}|[^\s\u2e80-\ud7af]{1,200}\s{0,200}|\s{1,200}/gu;

export function wrap(text: string, width: number): string[] {
  if (text.length * 2 <= width) return [text];
  const lines: string[] = [];
  let [line, used] = ["", 0];
  const pieces = (text.match(PIECE) ?? []).flatMap((piece) =>
    widthOf(piece.trimEnd()) > width ? charactersOf(piece) : piece,
  );
  for (const piece of pieces) {
    if (used > 0 && piece.trim() && used + widthOf(piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      [line, used] = ["", 0];
    }
    line += piece;
    used += widthOf(piece);
  }
  return [...lines, line.trimEnd()];
}

/** As much of a text as fits, from its start or from its end, with an ellipsis where it was cut. */
export function fit(text: string, width: number, keep: "start" | "end" = "start"): string {
  const near = keep === "start" ? text.slice(0, width * 4) : text.slice(-width * 4 || text.length);
  if (near === text && widthOf(text) <= width) return text;
  const characters = charactersOf(near);
  const kept: string[] = [];
  let room = width - 1;
  for (const character of keep === "start" ? characters : characters.toReversed()) {
    room -= widthOf(character);
    if (room < 0) break;
    kept.push(character);
  }
  return keep === "start" ? `${kept.join("")}…` : `…${kept.reverse().join("")}`;
}
