const enemy = { like: 'enemy' } as const;

export const tiles = {
  plane: '*',
  /** The plane while nothing can harm it. */
  ghost: { like: 'plane' },
  /** The shield around the plane. */
  bubble: { like: 'plane' },
  bullet: '|',
  beam: { like: 'bullet' },

  enemy: '@',
  scout: enemy,
  dart: enemy,
  gunner: enemy,
  spinner: enemy,
  tank: enemy,
  carrier: enemy,
  kraken: enemy,
  fortress: enemy,
  slot1: enemy,
  slot2: enemy,
  slot3: enemy,
  slot4: enemy,
  slot5: enemy,
  slot6: enemy,
  slot7: enemy,
  slot8: enemy,
  /** On an enemy that has just been hit. */
  spark: enemy,

  orb: 'o',
  bolt: { like: 'orb' },
  ray: '#',
  /** Before a boss, and on an enemy that is about to ram. */
  alert: '!',
  /** On an enemy that is about to fire. */
  charge: { like: 'alert' },
  /** Where a ray is about to come. */
  lane: ':',

  spread: 'W',
  laser: 'L',
  shield: 'S',
  bomb: 'B',
  life: '+',
} as const;

export type Tile = keyof typeof tiles;
