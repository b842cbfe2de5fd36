import { integer } from '../../core/options.js';
import { group } from './group.js';

const ticks = (initial: number, min = 0) => integer(initial, min, 1e5);
const percent = (initial: number) => integer(initial, 10, 1000);
const weight = (initial: number) => integer(initial, 0, 100);

export const pace = group({
  /** The first wave's pace at each difficulty, in percent. */
  easy: percent(70),
  normal: percent(100),
  hard: percent(140),
  /** The most that the pace speeds enemies and their bullets up to, in percent. */
  topSpeed: percent(190),
  /** How much faster a boss moves and reloads with each phase, in percent. */
  fury: integer(30, 0, 1000),
});

export const squadrons = group({
  /** Ticks that an enemy takes to fly in. */
  entryTicks: ticks(100, 1),
  /** Ticks between two enemies that fly in. */
  stagger: ticks(9),
  /** Ticks between two dives. */
  diveTicks: ticks(75, 1),
  /** Ticks between two steps of what falls. */
  fallTicks: ticks(10, 1),
  /** How far a formation swings to each side, and in how many ticks it comes back. */
  sway: integer(130, 0, 1000),
  swayTicks: ticks(300, 1),
});

export const safety = group({
  /** Ticks for which nothing harms the plane after a hit. */
  ticks: ticks(150),
  /** The width and height of the part of the plane that can be hit. */
  core: integer(50, 1, 1000),
  /** How much of an enemy's or a bullet's width and height does harm, in percent. */
  threat: integer(60, 1, 100),
  /** No bullet sets out nearer to the plane than this. */
  clearance: integer(120, 0, 10_000),
  /** The most enemy bullets in flight. */
  maxBullets: integer(160, 0, 1000),
});

export const combo = group({
  /** Kills in a row that raise the multiplier by one. */
  kills: integer(6, 1, 1000),
  /** The row ends after so many ticks without a shot that lands. */
  ticks: ticks(120, 1),
});

const odds = {
  spread: weight(6),
  laser: weight(3),
  shield: weight(5),
  bomb: weight(2),
  life: weight(2),
};

/** A kind of power-up, which is also its tile. */
export type PowerUp = keyof typeof odds;

export const powerUps = group({
  /** How often each one comes, against the others. */
  odds: group(odds),
  size: integer(170, 10, 1000),
  speed: integer(11, 1, 10_000),
  points: integer(50, 0, 1e6),
  /** The most pairs of side guns, and how far the first pair's shots drift a tick. */
  maxSpread: integer(2, 0, 5),
  spreadDrift: integer(11, 1, 1000),
  /** Ticks until a pair of side guns wears out, and until the laser does. */
  spreadTicks: ticks(780, 1),
  laserTicks: ticks(300),
  /** Ticks between two hits of a beam on one enemy. */
  burnTicks: ticks(5, 1),
  bombDamage: integer(8, 0, 1e6),
  maxLives: integer(5, 1, 99),
});
