/** Seeded, so that the same seed gives the same inputs on every machine. */
export class Random {
  constructor(private state: number) {}

  /** A whole number from 0 up to, and without, the limit. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    // The low bits of a linear congruential generator repeat soon, so the high ones decide.
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}

export const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
