import { snake, verifyReplay } from 'grid-arcade/engine';
import { paceFault } from '../../../contest/pace';
import { addEntry, takeSeed } from '../../../contest/records';
import { MAX_NAME_LENGTH, rules } from '../../../contest/rules';

/** Far more than an hour of snake needs. */
const MAX_BYTES = 500_000;

const refuse = (reason: string, status = 400) => Response.json({ reason }, { status });

export async function POST(request: Request) {
  const bytes = Number(request.headers.get('Content-Length') ?? Infinity);
  if (bytes > MAX_BYTES) return refuse(`An entry needs a length of at most ${MAX_BYTES}.`, 413);

  const { name, seed, replay } = (await request.json().catch(() => null)) ?? {};
  if (typeof name !== 'string' || !name || name.length > MAX_NAME_LENGTH) {
    return refuse(`An entry needs a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }

  // The seed is spent before the replay is read, so that each seed gets one try.
  const issuedAt = takeSeed(seed);
  if (issuedAt === undefined) return refuse('This seed is used, expired or unknown.', 409);
  const elapsedMs = Date.now() - issuedAt;

  const verdict = verifyReplay(replay, { game: snake, options: { ...rules, seed } });
  if (!verdict.ok) return refuse(verdict.reason);
  if (!verdict.finished) return refuse('The game is not over.');
  const fault = paceFault(verdict.durationMs, elapsedMs);
  if (fault) return refuse(fault);

  const [score] = verdict.scores;
  addEntry({ seed, name, score });
  return Response.json({ score });
}
