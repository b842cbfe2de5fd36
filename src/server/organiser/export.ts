import type {
  Filters,
  Paging,
  PlayerFields,
  PlayerRecord,
} from '../../engine/contest/organiser.js';
import { oneOf } from '../../engine/core/options.js';
import type { Context } from '../context.js';
import { BYTE_ORDER_MARK, csvHeadings, csvLines, type Value } from './csv.js';
import { lists } from './lists.js';

const ENTRY = [
  'name',
  'score',
  'player',
  'entry',
  'period',
  'enteredAt',
  'durationMs',
  'elapsedMs',
  'finished',
  'late',
  'hidden',
  'banned',
];

const COLUMNS: Record<keyof Filters, string[]> = {
  leaderboard: ['rank', ...ENTRY],
  entries: ENTRY,
  rewards: ['name', 'score', 'player', 'status', 'code', 'earnedAt', 'banned'],
  players: ['name', 'player', 'signedUpAt', 'banned'],
};

async function hasAddresses({ db, config }: Context) {
  const one = db
    .selectFrom('arcade_players')
    .select('email_key')
    .where('contest', '=', config.id)
    .where('email_key', 'is not', null);
  return !!config.signUp || !!(await one.limit(1).executeTakeFirst());
}

/** The consents that the contest asks for or, in a script without `signUp`, that some players have. */
function consentNames({ config }: Context, sample: PlayerRecord[]): string[] {
  const stored = sample.flatMap(({ consents }) => consents.map(({ name }) => name));
  const asked = config.signUp ? ['terms', ...Object.keys(config.signUp.optIns)] : [];
  return [...new Set([...asked, ...stored])];
}

function cellsOf(record: PlayerFields, columns: string[], consents: string[]): Value[] {
  const fields = record as unknown as Record<string, Value>;
  const own = columns.map((column) => {
    const value = fields[column];
    return column === 'code' && typeof value === 'string' ? { code: value } : value;
  });
  const answers = consents.flatMap((wanted) => {
    const last = (record as PlayerRecord).consents.findLast(({ name }) => name === wanted);
    return [last?.given ?? false, last?.at, last?.wording];
  });
  return [...own, ...answers];
}

/** A list as a CSV file, in parts. */
export async function exportCsv(
  context: Context,
  list: keyof Filters = 'leaderboard',
  filter?: Paging,
): Promise<string[]> {
  oneOf('leaderboard', 'entries', 'rewards', 'players').check(list, 'The list');
  const columns = [...COLUMNS[list], ...((await hasAddresses(context)) ? ['email'] : [])];
  const parts: string[] = [];
  let consents = list === 'players' ? undefined : ([] as string[]);
  for await (const page of lists[list](context, filter)) {
    if (!page.length) continue;
    const names = consents ?? consentNames(context, page as PlayerRecord[]);
    consents = names;
    parts.push(csvLines(page.map((record) => cellsOf(record, columns, names))));
  }
  consents ??= consentNames(context, []);
  const more = consents.flatMap((name) => [name, `${name}At`, `${name}Wording`]);
  return [BYTE_ORDER_MARK + csvHeadings([...columns, ...more]), ...parts];
}
