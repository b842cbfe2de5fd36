/** The middle value. */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

const medians = (samples) =>
  Object.fromEntries(
    Object.keys(samples[0]).map((key) => [key, median(samples.map((s) => s[key]))]),
  );

/**
 * Measures each case once a round, in a new order each time. Returns the cases, each with the
 * medians of its figures, and apart from them those that failed in any round.
 */
export async function runRounds(cases, rounds, measure) {
  const samples = new Map(cases.map((item) => [item, []]));
  const failures = [];
  for (let round = 1; round <= rounds; round++) {
    for (const item of shuffled([...samples.keys()])) {
      if (process.stderr.isTTY) process.stderr.write(`${round}/${rounds} ${item.name}\x1b[K\r`);
      try {
        samples.get(item).push(await measure(item));
      } catch (error) {
        samples.delete(item);
        failures.push(`**FAILED** ${item.name}: ${error.message}`);
      }
    }
  }
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
  return { results: [...samples].map(([item, all]) => ({ ...item, ...medians(all) })), failures };
}
