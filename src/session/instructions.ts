import { DIRECTIONS } from '../engine/core/directions.js';
import type { Frame } from '../engine/core/frame.js';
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

/** A label's name, with the variant that a game's rules call for. */
function variantOf(name: string, { options }: Frame, { art }: FullSettings): string {
  const variant = art.variant?.(options);
  return variant ? `${name}.${variant}` : name;
}

/**
 * How to play by keyboard, with the keys that are really in force. The label `instructions` may name
 * them as `{steer}`, by action as in `{fire}`, or all together as `{keys}`.
 */
export function instructionsOf(frame: Frame, settings: FullSettings, label: Label) {
  const { game, status } = frame;
  const people = keysOf(game, settings, status.scores.length);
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
  const values = { ...Object.fromEntries(buttons), steer, keys: all.join(', ') };
  return label(variantOf('instructions', frame, settings), values);
}

/** The label that says what a finger can do in a game. */
function gesturesOf(game: Game): string {
  if (isDragged(game)) return 'byDrag';
  if (!hasDirections(game)) return 'byTap';
  return game.taps || tappedButton(game) ? 'bySwipeOrTap' : 'bySwipe';
}

/** How to play by touch. The label `touchInstructions` may name the gestures that work as `{gestures}`. */
export function touchInstructionsOf(frame: Frame, settings: FullSettings, label: Label): string {
  const gestures = label(gesturesOf(frame.game));
  return label(variantOf('touchInstructions', frame, settings), { gestures });
}
