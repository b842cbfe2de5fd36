import { integer, oneOf, type Option } from '../../core/options.js';
import { refuse } from '../../core/refuse.js';
import { enemies, type EnemyKind } from './enemies.js';
import { group, list } from './group.js';

/** The tiles that stand for a site's own images: slot 1 is the first. */
export const SLOTS = [
  'slot1',
  'slot2',
  'slot3',
  'slot4',
  'slot5',
  'slot6',
  'slot7',
  'slot8',
] as const;

/** Enemies of one kind that fly together. */
export interface Squad {
  /** `'scout'` unless given. */
  kind?: EnemyKind;
  /** From 1 to 16; 1 unless given. */
  count?: number;
  /** `'row'` unless given. */
  formation?: 'row' | 'vee' | 'arch' | 'zigzag' | 'ring' | 'scatter';
  /** Where it flies in from; `'top'` unless given. */
  entry?: 'top' | 'left' | 'right' | 'sides';
  /** The URL of an image to draw its enemies as. The rules and replays keep only a slot for it. */
  image?: string;
  /** From 1 to 8: draws its enemies with the tile `slot1` to `slot8`. */
  slot?: number;
}

/** One wave of enemies. The next comes when none is left. */
export interface Wave {
  /** From 1 to 8 squads, which line up from the top down. */
  squads: readonly Squad[];
  /** The image of each squad that has neither an image nor a slot. */
  image?: string;
}

/** A squad and a wave as the rules know them: complete, and with no URL. */
export type FullSquad = Required<Omit<Squad, 'image'>>;
export type FullWave = { squads: readonly FullSquad[] };

const image: Option<string | undefined> = {
  default: undefined,
  check: (value, name) =>
    typeof value === 'string' && value ? value : refuse(name, value, "an image's URL"),
};

const squad = group<FullSquad & { image: string | undefined }>({
  kind: oneOf(...(Object.keys(enemies) as [EnemyKind])),
  count: integer(1, 1, 16),
  formation: oneOf('row', 'vee', 'arch', 'zigzag', 'ring', 'scatter'),
  entry: oneOf('top', 'left', 'right', 'sides'),
  slot: integer(0, 0, SLOTS.length),
  image,
});

const squads = list(squad, 1, 8);
const waveList = list(group({ squads: { ...squads, default: [] }, image }), 1, 100);

/** Checks waves, and parts them into what the rules play and the slot of each image. */
export function readWaves(value: unknown, name: string) {
  const given = waveList.check(value, name);
  const taken = new Set(given.flatMap((wave) => wave.squads.map(({ slot }) => slot)));
  const slots = new Map<string, number>();

  function slotFor(url: string, path: string): number {
    if (slots.has(url)) return slots.get(url)!;
    const slot = SLOTS.findIndex((_, index) => !taken.has(index + 1)) + 1;
    if (!slot) refuse(path, url, `one of at most ${SLOTS.length} different images`);
    taken.add(slot);
    slots.set(url, slot);
    return slot;
  }

  const waves = given.map((wave, w): FullWave => {
    if (!wave.squads.length) refuse(`${name}[${w}].squads`, undefined, 'a list');
    return {
      squads: wave.squads.map(({ image: own, ...rest }, s) => {
        const path = `${name}[${w}]${own ? `.squads[${s}]` : ''}.image`;
        if (own && rest.slot) refuse(path, own, 'left out of a squad that has a slot');
        const url = own ?? wave.image;
        return { ...rest, slot: rest.slot || (url ? slotFor(url, path) : 0) };
      }),
    };
  });
  return { waves, slots };
}
