import { integer, oneOf, type Declared } from '../../core/options.js';
import { attacks, type AttackName } from './attacks.js';
import { group, list } from './group.js';

/** What one kind of enemy is like. Lengths are in hundredths of a cell. */
export interface Breed {
  width: number;
  height: number;
  /** Hits that it takes at a pace of 100. */
  health: number;
  points: number;
  /** How it moves once it leaves its formation. What does `'fall'` never joins one. */
  motion: 'swoop' | 'ram' | 'patrol' | 'advance' | 'bounce' | 'fall';
  speed: number;
  /** It uses these in turn. Each phase but the last holds one more back, from the end. */
  attacks: readonly AttackName[];
  /** The mean number of ticks between two attacks. */
  reload: number;
  /** For how many ticks it announces an attack or a ram. */
  windUp: number;
  /** More than one makes it a boss. */
  phases: number;
  /** What its end adds towards the next power-up, which comes at 100. */
  loot: number;
}

const fields: Declared<Breed> = {
  width: integer(170, 10, 5000),
  height: integer(170, 10, 5000),
  health: integer(1, 1, 1e6),
  points: integer(10, 0, 1e6),
  motion: oneOf('swoop', 'ram', 'patrol', 'advance', 'bounce', 'fall'),
  speed: integer(16, 2, 10_000),
  attacks: list(oneOf(...(Object.keys(attacks) as [AttackName])), 0, 12),
  reload: integer(300, 1, 1e5),
  windUp: integer(24, 0, 600),
  phases: integer(1, 1, 10),
  loot: integer(5, 0, 100),
};

const breed = (defaults: Partial<Breed>) => group(fields, defaults);

const boss = (health: number, points: number, ...names: AttackName[]) =>
  breed({
    width: 800,
    height: 500,
    health,
    points,
    motion: 'patrol',
    speed: 5,
    attacks: names,
    reload: 100,
    windUp: 60,
    phases: 3,
    loot: 100,
  });

export const enemies = {
  scout: breed({ attacks: ['drop'], reload: 800 }),
  dart: breed({ points: 20, motion: 'ram', speed: 36, windUp: 36 }),
  gunner: breed({
    width: 200,
    height: 200,
    health: 4,
    points: 30,
    motion: 'patrol',
    speed: 7,
    attacks: ['snipe'],
    reload: 300,
    loot: 8,
  }),
  spinner: breed({
    health: 3,
    points: 40,
    motion: 'bounce',
    speed: 14,
    attacks: ['ring'],
    reload: 420,
    loot: 8,
  }),
  tank: breed({
    width: 270,
    height: 270,
    health: 10,
    points: 80,
    motion: 'advance',
    speed: 5,
    attacks: ['fork'],
    reload: 260,
    loot: 20,
  }),
  carrier: boss(90, 1000, 'fan', 'ray', 'volley', 'nova'),
  kraken: boss(110, 2000, 'spiral', 'volley', 'ray', 'fan'),
  fortress: boss(130, 3000, 'trident', 'nova', 'volley', 'spiral'),
  enemy: breed({ width: 100, height: 100, points: 1, motion: 'fall', speed: 100, loot: 0 }),
};

/** A kind of enemy, which is also its tile. `'enemy'` is the one of the classic presets. */
export type EnemyKind = keyof typeof enemies;

export const isBoss = ({ phases }: Breed) => phases > 1;
