// Kept in memory, to keep the example short. A real contest needs a database, in which taking a
// seed is one atomic step, such as DELETE … RETURNING.

interface Entry {
  seed: string;
  name: string;
  score: number;
}

const MAX_OPEN_SEEDS = 100_000;
const MAX_ENTRIES = 10;

// Next bundles pages and route handlers apart, and a module's variables would not be shared.
const host = globalThis as { contest?: { issuedAt: Map<string, number>; entries: Entry[] } };
const { issuedAt, entries } = (host.contest ??= { issuedAt: new Map(), entries: [] as Entry[] });

/** A seed that nobody can foresee. The oldest expires when too many are out. */
export function issueSeed(): string {
  const seed = crypto.randomUUID();
  issuedAt.set(seed, Date.now());
  if (issuedAt.size > MAX_OPEN_SEEDS) issuedAt.delete(issuedAt.keys().next().value!);
  return seed;
}

/** When a seed was issued. It answers only once for each. */
export function takeSeed(seed: string): number | undefined {
  const time = issuedAt.get(seed);
  issuedAt.delete(seed);
  return time;
}

export function addEntry(entry: Entry): void {
  entries.push(entry);
  entries.sort((a, b) => b.score - a.score).splice(MAX_ENTRIES);
}

export const topEntries = (): readonly Entry[] => entries;
