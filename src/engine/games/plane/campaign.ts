import type { EnemyKind } from './enemies.js';
import type { FullSquad, FullWave } from './waves.js';

type Line = [EnemyKind, number?, FullSquad['formation']?, FullSquad['entry']?];

const wave = (...lines: Line[]): FullWave => ({
  squads: lines.map(([kind, count = 1, formation = 'row', entry = 'top']) => ({
    kind,
    count,
    formation,
    entry,
    slot: 0,
  })),
});

/** The arcade's waves. The early ones bring one new kind each, and every fifth is a boss. */
export const CAMPAIGN = [
  wave(['scout', 7, 'row', 'left'], ['scout', 7, 'row', 'right']),
  wave(['dart', 5, 'vee'], ['scout', 7, 'vee', 'left'], ['scout', 7, 'row', 'right']),
  wave(['gunner', 3], ['scout', 7, 'zigzag', 'right'], ['dart', 4, 'row', 'left']),
  wave(['tank', 2], ['scout', 7, 'arch', 'left'], ['scout', 6, 'row', 'right']),
  wave(['carrier']),
  wave(['spinner', 4, 'row', 'sides'], ['scout', 10, 'ring', 'left']),
  wave(['gunner', 4], ['dart', 7, 'vee', 'left'], ['dart', 7, 'vee', 'right']),
  wave(['tank', 3], ['spinner', 4, 'row', 'sides'], ['scout', 7, 'zigzag', 'left']),
  wave(['gunner', 5], ['dart', 8, 'ring', 'sides'], ['scout', 7, 'row', 'right']),
  wave(['kraken'], ['scout', 4, 'row', 'sides']),
  wave(['spinner', 6, 'arch', 'sides'], ['dart', 7, 'row', 'left'], ['scout', 7, 'vee', 'right']),
  wave(['tank', 4], ['gunner', 4, 'row', 'sides'], ['scout', 7, 'arch', 'left']),
  wave(['gunner', 5], ['scout', 12, 'ring', 'right'], ['dart', 7, 'zigzag', 'left']),
  wave(['tank', 3], ['gunner', 4], ['spinner', 5, 'row', 'sides'], ['dart', 7, 'vee', 'sides']),
  wave(['fortress'], ['dart', 6, 'row', 'sides']),
];

/** One enemy in the middle, and after it one in a random column. */
export const ONE_BY_ONE = [wave(['enemy']), wave(['enemy', 1, 'scatter'])];
