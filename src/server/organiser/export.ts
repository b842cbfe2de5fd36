import type {
  Filters,
  Paging,
  PlayerFields,
  PlayerRecord,
} from '../../engine/contest/organiser.js';
import { oneOf } from '../../engine/core/options.js';
import type { Context } from '../context.js';
import { hasAddresses } from '../players.js';
import { BYTE_ORDER_MARK, csvHeadings, csvLines, type Value } from './csv.js';
import { lists } from './lists.js';
import { distinctValues } from './slices.js';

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

/** Every name that the contest asks for a consent under, or once did. */
async function consentNames(context: Context): Promise<string[]> {
  const { signUp } = context.config;
  const asked = signUp ? ['terms', ...Object.keys(signUp.optIns)] : [];
  const stored = await distinctValues(context, { table: 'arcade_consents', column: 'name' });
  return [...new Set([...asked, ...stored])];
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
  const consents = list === 'players' ? await consentNames(context) : [];
  for await (const page of lists[list](context, filter)) {
    parts.push(csvLines(page.map((record) => cellsOf(record, columns, consents))));
  }
  const more = consents
    .map((name) => (columns.includes(name) ? `${name}OptIn` : name))
    .flatMap((name) => [name, `${name}At`, `${name}Wording`]);
  return [BYTE_ORDER_MARK + csvHeadings([...columns, ...more]), ...parts];
}
