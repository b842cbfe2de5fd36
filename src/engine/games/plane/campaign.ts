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
  wave(
    ['scout', 7],
    ['scout', 5, 'vee'],
    ['scout', 6, 'row', 'left'],
    ['scout', 6, 'row', 'right'],
  ),
  wave(['dart', 7, 'vee'], ['scout', 7, 'vee', 'left'], ['scout', 7, 'vee', 'right']),
  wave(['gunner', 3], ['scout', 12, 'zigzag', 'right'], ['dart', 7, 'row', 'left']),
  wave(['tank', 2], ['dart', 7, 'row', 'left'], ['scout', 12, 'ring', 'right']),
  wave(['carrier']),
  wave(['spinner', 5, 'row', 'sides'], ['scout', 12, 'ring', 'left'], ['dart', 7, 'arch', 'right']),
  wave(['gunner', 4], ['dart', 12, 'zigzag', 'left'], ['dart', 9, 'vee', 'right']),
  wave(['tank', 3], ['spinner', 4, 'row', 'sides'], ['scout', 14, 'zigzag', 'left']),
  wave(['gunner', 5], ['dart', 12, 'ring', 'sides'], ['scout', 9, 'vee', 'right']),
  wave(['kraken'], ['scout', 6, 'row', 'sides']),
  wave(['spinner', 7, 'arch'], ['dart', 12, 'zigzag', 'left'], ['scout', 9, 'vee', 'right']),
  wave(['tank', 4], ['gunner', 4, 'row', 'sides'], ['scout', 14, 'zigzag', 'left']),
  wave(['gunner', 5], ['scout', 14, 'ring', 'right'], ['dart', 14, 'zigzag', 'left']),
  wave(['tank', 3], ['gunner', 4], ['spinner', 6, 'row', 'sides'], ['dart', 9, 'vee', 'sides']),
  wave(['fortress'], ['dart', 8, 'row', 'sides']),
];

/** One enemy in the middle, and after it one in a random column. */
export const ONE_BY_ONE = [wave(['enemy']), wave(['enemy', 1, 'scatter'])];
