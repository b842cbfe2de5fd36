import { DIRECTIONS, isDirection } from '../engine/core/directions.js';
import type { Game } from '../engine/core/game.js';
import { humansOf, type FullSettings } from './settings.js';

/** Two sets of keys: the four directions clockwise, then the buttons. One person alone has both. */
const SETS = [
  ['KeyW', 'KeyD', 'KeyS', 'KeyA', 'Space', 'KeyX', 'KeyC', 'KeyV'],
  ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'Slash', 'Period', 'Comma'],
];

const SIGNS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Slash: '/',
  Period: '.',
  Comma: ',',
  Semicolon: ';',
  Quote: "'",
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Backquote: '`',
  Escape: 'Esc',
};

/** The keys of one person. */
export interface PlayerKeys {
  player: number;
  /** Each action's keys, by `event.code`. An action may have none. */
  keys: Record<string, string[]>;
}

/** What is printed on a key, such as "W", "↑" or "Space". */
export function keyName(code: string): string {
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
}

/** Whether a game has any of the four directions among its actions. */
export const hasDirections = ({ actions }: Game) => Object.keys(actions).some(isDirection);

/** Whether a game follows a finger's way, to steer or to draw. */
export const isDragged = (game: Game) => !!game.drag || game.tapOn === 'drag';

/** Whether a finger plays a game by moving, which before the start may scroll the page instead. */
export const isSwiped = (game: Game) => hasDirections(game) || isDragged(game);

/** Whether the directions move a cursor over the cells, since the game has no other use for them. */
export const hasCursor = (game: Game) => !!game.taps && !hasDirections(game);

/** What the buttons of a keyboard or a gamepad do, in order. A cursor's taps come before a game's actions. */
export function buttonsOf(game: Game): string[] {
  const own = Object.keys(game.actions).filter((action) => !isDirection(action));
  if (!hasCursor(game)) return own;
  return game.secondTap ? ['tap', 'secondTap', ...own] : ['tap', ...own];
}

/** What a tap presses. In a puzzle that is swiped, a tap is a slip, unless the game says when it counts. */
export function tappedButton(game: Game): string | undefined {
  const isSlip = game.turns && hasDirections(game) && !game.tapOn;
  return isSlip ? undefined : buttonsOf(game)[0];
}

/**
 * The keys of each of so many players that no pilot plays. A site's keys win over the art's, and
 * those over the defaults. A cursor's keys stand under the directions, `tap` and `secondTap`.
 */
export function keysOf(
  game: Game,
  { controls, art, pilots }: Pick<FullSettings, 'controls' | 'art' | 'pilots'>,
  players: number,
): PlayerKeys[] {
  const humans = humansOf(players, pilots);
  const order: string[] = [...DIRECTIONS, ...buttonsOf(game)];
  const actions = order.filter((action) => hasCursor(game) || action in game.actions);
  const people = humans.map((player): PlayerKeys => ({ player, keys: {} }));
  const used = new Set<string>();

  /** Gives the actions that have no keys yet those that are offered and still free. */
  function deal(offer: (action: string, seat: number) => string | readonly string[] | undefined) {
    for (const [seat, { keys }] of people.entries()) {
      for (const action of actions) {
        const codes = offer(action, seat);
        if (!codes || Object.hasOwn(keys, action)) continue;
        keys[action] = [codes].flat().filter((code) => !used.has(code));
        for (const code of keys[action]) used.add(code);
      }
    }
  }

  deal((action, seat) => [controls.keys].flat()[humans[seat]!]?.[action]);
  deal((action, seat) => (seat ? undefined : art.keys?.[action]));
  deal((action, seat) => {
    const sets = humans.length > 1 ? SETS.slice(seat, seat + 1) : SETS;
    return sets.flatMap((set) => set[order.indexOf(action)] ?? []);
  });
  return people;
}
