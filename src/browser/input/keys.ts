import { DIRECTIONS, isDirection } from '../../engine/core/directions.js';
import type { GameSession } from '../../session/gameSession.js';

/** Two sets of keys: the four directions clockwise, then the other actions. One person alone has both. */
const SETS = [
  ['KeyW', 'KeyD', 'KeyS', 'KeyA', 'Space', 'KeyX', 'KeyC', 'KeyV'],
  ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'Slash', 'Period', 'Comma'],
];

/** Whether a key is the page's or the browser's, whatever it is: a shortcut, or one that has been handled. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;

/** A game's actions that are not directions. The first is what a tap or a drag does. */
export const buttonsOf = ({ store }: GameSession): string[] =>
  Object.keys(store.getState().frame.game.actions).filter((action) => !isDirection(action));

/** Whose key this is, and for what. */
export function findKey(
  session: GameSession,
  code: string,
): { player: number; action: string } | undefined {
  const { controls, art } = session.settings();
  const given = [controls.keys].flat();
  const humans = session.humans();
  const order: string[] = [...DIRECTIONS, ...buttonsOf(session)];
  let found;
  for (const [seat, player] of humans.entries()) {
    const sets = humans.length > 1 ? [SETS[seat]] : SETS;
    for (const action in session.store.getState().frame.game.actions) {
      const own = given[player]?.[action];
      const keys =
        own ??
        (seat ? undefined : art.keys?.[action]) ??
        sets.map((set) => set?.[order.indexOf(action)]);
      // A key that a site has given wins over a default.
      if ([keys].flat().includes(code) && (own || !found)) found = { player, action };
    }
  }
  return found;
}
