import type { Random } from "../../bench/inputs/random.js";

/** Long enough for quadratic work to take seconds, and short enough for linear work not to. */
const LONGEST = 120_000;

export interface Material {
  random: Random;
  seeds: string[];
  tokens: string[];
}

/** What takes the place of a stretch. */
type Edit = (stretch: string, material: Material) => string;

function stretchOf(text: string, random: Random): [number, number] {
  const start = random.below(text.length + 1);
  const end = start + random.below(random.pick([2, 8, 40, 300]));
  if (random.below(3) > 0) return [start, end];
  // Whole lines keep more of the structure, and so reach further into a reader.
  return [text.lastIndexOf("\n", start) + 1, text.indexOf("\n", end) + 1 || text.length];
}

const token: Edit = (_, { random, tokens }) => random.pick(tokens);

const splice: Edit = (_, { random, seeds }) => {
  const other = random.pick(seeds);
  return other.slice(...stretchOf(other, random));
};

const EDITS: Edit[] = [
  () => "",
  token,
  splice,
  (stretch, material) => token(stretch, material) + stretch,
  (stretch, material) => token(stretch, material) + stretch + token(stretch, material),
  (stretch, material) => stretch + splice(stretch, material),
  (stretch) => stretch + stretch,
  (stretch) => stretch.toUpperCase(),
  (stretch, { random }) => stretch.replace(/\d+/, random.pick(["0", "-1", "1e9", "4294967296", "9".repeat(400)])),
  (stretch, { random }) => stretch.replaceAll("\n", random.pick(["\r\n", "\r", " ", "\n\n", "\n> ", "\n    "])),
  (stretch, { random }) => String.fromCodePoint(random.below(random.pick([128, 0x3100, 0x20000]))) + stretch,
];

const flood: Edit = (stretch, material) => {
  const { random } = material;
  const unit = random.pick([stretch, token(stretch, material), token(stretch, material) + token(stretch, material)]);
  const count = Math.min(random.pick([2000, 15_000, 100_000]), Math.floor((LONGEST * 0.9) / (unit.length || 1)));
  return unit.repeat(count) + stretch;
};

export function mutate(material: Material): string {
  const { random, seeds } = material;
  const apply = (text: string, edit: Edit): string => {
    const [start, end] = stretchOf(text, random);
    return text.slice(0, start) + edit(text.slice(start, end), material) + text.slice(end);
  };
  let text = random.pick(seeds);
  for (let left = random.pick([1, 1, 2, 3, 5, 12]); left > 0; left -= 1) text = apply(text, random.pick(EDITS));
  // A flood costs as much as hundreds of other inputs.
  if (random.below(50) === 0) text = apply(text, flood);
  if (random.below(30) === 0) text = text.slice(0, random.below(text.length));
  // Through UTF-8, so that the saved file is the very input that failed.
  return Buffer.from(text.slice(0, LONGEST)).toString();
}
