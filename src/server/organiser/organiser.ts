import type { Organiser } from '../../engine/contest/organiser.js';
import type { Context } from '../context.js';
import { draw, entrantsOf, listDraws } from './draw.js';
import { exportCsv } from './export.js';
import { collect, lists } from './lists.js';
import { ban, erase, hide, knownEntry, release, rename } from './moderation.js';
import { stats } from './stats.js';

/** Does some work on the contest's open database. */
type Run = <Result>(work: (context: Context) => Promise<Result>) => Promise<Result>;

/** The organiser's functions. */
export const createOrganiser = (run: Run): Organiser => ({
  leaderboard: (filter) => run((context) => collect(lists.leaderboard(context, filter))),
  entries: (filter) => run((context) => collect(lists.entries(context, filter))),
  rewards: (filter) => run((context) => collect(lists.rewards(context, filter))),
  players: (filter) => run((context) => collect(lists.players(context, filter))),
  // Adding the parts leaves them where they are. Joining them would copy the whole file at once.
  csv: (list, filter) =>
    run(async (context) => (await exportCsv(context, list, filter)).reduce((a, b) => a + b)),
  stats: () => run(stats),
  replay: (entry) => run(async (context) => (await knownEntry(context, entry)).replay),
  hide: (entry, hidden) => run((context) => hide(context, entry, hidden)),
  ban: (player, banned) => run((context) => ban(context, player, banned)),
  rename: (player, name) => run((context) => rename(context, player, name)),
  release: (player, score) => run((context) => release(context, player, score)),
  erase: (player) => run((context) => erase(context, player)),
  draw: (settings) => run((context) => draw(context, settings)),
  draws: () => run(listDraws),
  entrants: (number) => run((context) => entrantsOf(context, number)),
});
