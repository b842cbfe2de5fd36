import type { PlayerKey } from '../../engine/contest/organiser.js';
import { refuse } from '../../engine/core/refuse.js';
import type { Context } from '../context.js';
import { parseEmail } from '../signUp/email.js';

/** The player that has an id or an address, if there is one. */
export async function findPlayer({ db, config }: Context, key: PlayerKey) {
  const by = (column: 'player' | 'email_key', value: string) =>
    db
      .selectFrom('arcade_players')
      .select(['player', 'email_key'])
      .where('contest', '=', config.id)
      .where(column, '=', value)
      .executeTakeFirst();
  const email = parseEmail(`${key}`);
  return (await by('player', `${key}`)) ?? (email && (await by('email_key', email.key)));
}

/** As `findPlayer`. With a name, an entry's id or a typing error, nothing would happen without a word. */
export const knownPlayer = async (context: Context, key: PlayerKey) =>
  (await findPlayer(context, key)) ??
  refuse('The player', key, "the id or the e-mail address of one of this contest's players");
