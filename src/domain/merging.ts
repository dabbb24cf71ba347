import { unique } from './arrays';

/** Ways to combine two people's changes to the same list, so that neither undoes the other's. */

export const sameValue = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Whatever either took out is out, and whatever either put in is in. */
const mergeSets = <T>(base: T[] = [], mine: T[] = [], theirs: T[] = []): T[] =>
  unique([...theirs, ...mine]).filter(
    (item) => !base.includes(item) || (mine.includes(item) && theirs.includes(item)),
  );

export function mergeSetsByKey<Sets extends Partial<Record<string, string[]>>>(
  base: Sets,
  mine: Sets,
  theirs: Sets,
): Sets {
  const merged = Object.keys({ ...mine, ...theirs }).map(
    (key) => [key, mergeSets(base[key], mine[key], theirs[key])] as const,
  );
  return Object.fromEntries(merged.filter(([, items]) => items.length > 0)) as Sets;
}

/** In my order, with their additions last. Where both changed one item, mine stands. */
export function mergeKeyed<Item extends { key: string }>(
  base: Item[],
  mine: Item[],
  theirs: Item[],
): Item[] {
  return unique([...mine, ...theirs].map(({ key }) => key)).flatMap((key) => {
    const [was, my, their] = [base, mine, theirs].map((items) =>
      items.find((item) => item.key === key),
    );
    return (sameValue(was, my) ? their : my) ?? [];
  });
}
