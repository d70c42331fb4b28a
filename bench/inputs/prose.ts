import { times, type Random } from "./random.js";

const NOUNS = `account basket cache cursor digest export filter gateway handler invoice journal ledger mailbox
  order parser payment queue receipt refund request schema socket tenant token upload webhook`.split(/\s+/);
const VERBS = "drops reads writes retries rejects skips locks returns copies logs closes counts".split(" ");
const LINKS = ["before", "after", "without", "inside", "for", "and then", "instead of"];

export function sentence(random: Random): string {
  const noun = (): string => random.pick(NOUNS);
  const thing = (): string => (random.below(6) === 0 ? `\`${noun()}.${noun()}\`` : `the ${noun()} ${noun()}`);
  const tail = times(1 + random.below(3), () => `${random.pick(LINKS)} ${thing()}`);
  return `The ${noun()} ${random.pick(VERBS)} ${thing()} ${tail.join(" ")}`;
}

export const paragraph = (random: Random): string => times(1 + random.below(3), () => `${sentence(random)}.`).join(" ");

export const citation = (random: Random): string =>
  `src/${random.pick(NOUNS.slice(0, 6))}/${random.pick(NOUNS)}.ts:${1 + random.below(300)}`;
