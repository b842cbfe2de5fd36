import { DIRECTIONS } from '../engine/core/directions.js';
import type { Game } from '../engine/core/game.js';
import type { Label } from '../looks/labels/labels.js';
import {
  buttonsOf,
  hasDirections,
  isDragged,
  keyName,
  keysOf,
  tappedButton,
  type PlayerKeys,
} from './keys.js';
import type { FullSettings } from './settings.js';

/** As people read them on a keyboard: W A S D. */
const READING_ORDER = ['up', 'left', 'down', 'right'];

/** The first key of each of a person's directions. */
export function steeringKeys({ keys }: PlayerKeys): string[] {
  return READING_ORDER.flatMap((direction) => keys[direction]?.slice(0, 1) ?? []).map(keyName);
}

/** A key's name. One that is a word, such as Space, is also a label. */
const wordKey = (label: Label, code: string) => (code === 'Space' ? label('space') : keyName(code));

/**
 * How to play by keyboard, with the keys that are really in force. The label `instructions` may name
 * them as `{steer}`, by action as in `{fire}`, or all together as `{keys}`.
 */
export function instructionsOf(game: Game, settings: FullSettings, players: number, label: Label) {
  const people = keysOf(game, settings, players);
  const [first] = people;
  if (!first) return '';
  const ofPlayer = (person: PlayerKeys) =>
    label('playerKeys', { player: person.player + 1, keys: steeringKeys(person).join(' ') });

  const isUsual = DIRECTIONS.every((to) => !first.keys[to] || first.keys[to].length === 2);
  const isRemapped = DIRECTIONS.some((to) => [settings.controls.keys].flat()[first.player]?.[to]);
  const alone = isUsual && !isRemapped ? label('usualKeys') : steeringKeys(first).join(' ');
  const steer = people.length > 1 ? people.map(ofPlayer).join(', ') : alone;
  const buttons = buttonsOf(game).flatMap((action) => {
    const code = first.keys[action]?.[0];
    return code ? [[action, wordKey(label, code)] as const] : [];
  });
  const all = [...(steeringKeys(first).length ? [steer] : []), ...buttons.map(([, key]) => key)];
  return label('instructions', { ...Object.fromEntries(buttons), steer, keys: all.join(', ') });
}

/** The label that says what a finger can do in a game. */
function gesturesOf(game: Game): string {
  if (isDragged(game)) return 'byDrag';
  if (!hasDirections(game)) return 'byTap';
  return game.taps || tappedButton(game) ? 'bySwipeOrTap' : 'bySwipe';
}

/** How to play by touch. The label `touchInstructions` may name the gestures that work as `{gestures}`. */
export function touchInstructionsOf(game: Game, label: Label): string {
  return label('touchInstructions', { gestures: label(gesturesOf(game)) });
}
