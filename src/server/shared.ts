const FRESH_MS = 1000;

/** Gives all who ask within a second one answer, so that any number of them cost the database the same. */
export function sharedForASecond<Answer>(ask: () => Promise<Answer>): () => Promise<Answer> {
  let latest: { askedAt: number; answer: Promise<Answer> } | undefined;
  return () => {
    const now = performance.now();
    if (!latest || now - latest.askedAt >= FRESH_MS) latest = { askedAt: now, answer: ask() };
    return latest.answer;
  };
}
