// On a daily seed, a replay from the leaderboard verifies for whoever sends it in again. A copy is
// known by the boards that it passes through, so that cutting it short, playing on from its end or
// adding inputs that do nothing does not disguise it.
import type { Kinds } from '../../engine/core/game.js';
import type { Mark } from '../../engine/replay/playback.js';
import type { ReplayData } from '../../engine/replay/record.js';
import type { Context } from '../context.js';
import type { Attempt } from '../database/schema.js';
import { digest } from '../digest.js';
import { Refusal } from '../refusal.js';

/** Two people may well make fewer moves alike, tick for tick. */
const MIN_MOVES = 32;

/** Without a clock there is no timing to differ in, and many find a puzzle's best line. */
const MIN_UNTIMED_MOVES = 128;

/** A drag changes on every tick, but shows only as one position at each mark. */
const DRAG_MOVES_A_MARK = 4;

/** How much of a game's beginning is compared, in marks and in characters. */
const MAX_MARKS = 256;
const MAX_LENGTH = 2_000_000;

function boardOf({ frame: { tick, random, state, grid } }: Mark<Kinds>): string {
  const cells: unknown[] = [];
  grid.forEach((x, y) => cells.push(x, y, grid.get(x, y), grid.text(x, y)));
  return JSON.stringify([tick, random, state, cells]);
}

/** What tells one game from another, input for input. */
export const fingerprintOf = ({ seed, ticks, inputs }: ReplayData): Promise<string> =>
  digest(seed, ticks, inputs);

const copied = () => new Refusal('copied', "The replay is a copy of another player's game.");

/** Notes whose a game's opening is. Of copies that come at once, only the first gets past this. */
export async function keepOpening({ db }: Context, { contest, player }: Attempt, opening?: string) {
  if (opening === undefined) return;
  const first = await db
    .insertInto('arcade_openings')
    .values({ contest, player, opening })
    .onConflict((conflict) => conflict.column('opening').doUpdateSet({ opening }))
    .returning('player')
    .executeTakeFirstOrThrow();
  if (first.player !== player) throw copied();
}

/** Follows a replay as it is played. `check` then refuses a copy, and gives the game's own opening. */
export function watchOpening(context: Context, attempt: Attempt, replay: ReplayData) {
  const enough = context.config.isUntimed ? MIN_UNTIMED_MOVES : MIN_MOVES;
  const boards: string[] = [];
  let [length, moves, read] = [0, 0, 0];
  /** The first mark at which enough moves had been made. */
  let firstTelling: number | undefined;

  function onMark(mark: Mark<Kinds>) {
    if (boards.length >= MAX_MARKS || length > MAX_LENGTH) return;
    const { at, steady } = mark.cursors[0]!;
    // A change of input is two numbers or more.
    moves += Math.min((at - read) / 2, steady.target ? DRAG_MOVES_A_MARK : Infinity);
    read = at;
    if (moves >= enough) firstTelling ??= boards.length;
    const board = boardOf(mark);
    boards.push(board);
    length += board.length;
  }

  async function check(): Promise<string | undefined> {
    if (firstTelling === undefined) return undefined;
    const chain: string[] = [];
    for (const board of boards) chain.push(await digest(chain.at(-1) ?? attempt.seed, board));
    const openings = chain.slice(firstTelling);
    const original = await context.db
      .selectFrom('arcade_openings')
      .select('player')
      .where('opening', 'in', [...openings, await fingerprintOf(replay)])
      .where('player', '!=', attempt.player)
      .limit(1)
      .executeTakeFirst();
    if (original) throw copied();
    return openings[0];
  }

  return { onMark, check };
}
