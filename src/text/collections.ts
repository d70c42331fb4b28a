export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** As `memoize`, for keys that outlive no document. */
export function weakMemoize<Key extends object | undefined, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<object, Value>();
  return (key) => {
    if (!key) return compute(key);
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: compute() }).value;
}

/** Each item whose key an earlier one has, with the first of that key. */
export const repeats = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): [later: Item, first: Item][] =>
  [...groupBy(items, keyOf).values()].flatMap(([first, ...rest]) =>
    rest.map((later): [Item, Item] => [later, first as Item]),
  );
