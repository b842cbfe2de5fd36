import type { Direction, Point } from '../../core/directions.js';
import type { ContextOf } from '../../core/game.js';
import type { Outcome } from '../../core/status.js';
import type { AttackName } from './attacks.js';
import type { EnemyKind } from './enemies.js';
import type { Body } from './geometry.js';
import type { PlaneOptions, Rules } from './options.js';
import type { presets } from './presets.js';
import type { Tile } from './tiles.js';
import type { FullSquad } from './waves.js';

export const events = [
  'fire',
  'damage',
  'hit',
  'defeat',
  'escape',
  'wave',
  'alarm',
  'dive',
  'warn',
  'phase',
  'collect',
  'bomb',
  'block',
  'hurt',
  'die',
  'win',
] as const;

/** A shot, an enemy's bullet or a power-up: it flies in a straight line. */
export interface Missile extends Body {
  id: number;
  tile: Tile;
}

export interface Enemy extends Missile {
  kind: EnemyKind;
  mode: 'entering' | 'hovering' | 'loose';
  /** Ticks in this mode. Below 0 it waits for its turn to fly in. */
  age: number;
  entry: Exclude<FullSquad['entry'], 'sides'>;
  /** Its place in the formation. */
  homeX: number;
  homeY: number;
  /** The velocity that it keeps while it is loose. */
  vx: number;
  vy: number;
  health: number;
  fullHealth: number;
  /** Ticks left of the spark from its latest hit. */
  glow: number;
  /** The tick from which a beam can hit it again. */
  coolAt: number;
  /** The attack under way, and how many it has begun in this phase. */
  attack: AttackName | undefined;
  turn: number;
  /** Ticks to the next attack, or to the next burst of this one. */
  wait: number;
  /** Bursts fired of this attack. */
  bursts: number;
}

export interface Plane extends Body {
  /** For how many ticks each direction has been held. */
  held: Record<Direction, number>;
  /** Ticks left: until it can fire, of safety, and of the laser. */
  reload: number;
  safe: number;
  laser: number;
  /** Ticks left of its side guns: each `spreadTicks` of them is one pair. */
  spread: number;
  shield: boolean;
  /** Whether its beam is lit, and whether that beam's latest pulse has yet to land. */
  beam: boolean;
  pulse: boolean;
  /** The spot that it has stayed near, and for how many ticks. */
  spot: Readonly<Point>;
  lingered: number;
}

export interface PlaneState {
  plane: Plane;
  shots: Missile[];
  enemies: Enemy[];
  bullets: Missile[];
  pickups: Missile[];
  nextId: number;
  /** The wave's number, from 1, and its pace in percent. */
  wave: number;
  pace: number;
  /** Ticks left: until the wave flies in, and until the next dive. */
  calm: number;
  nextDive: number;
  score: number;
  lives: number;
  /** Kills in a row, and the ticks left to keep that row going. */
  streak: number;
  streakTicks: number;
  loot: number;
  fired: number;
  landed: number;
  outcome: Outcome | undefined;
}

/** The types of the plane game, as in `Frame<PlaneKinds>`. */
export interface PlaneKinds {
  options: PlaneOptions;
  state: PlaneState;
  action: Direction | 'fire';
  tile: Tile;
  event: (typeof events)[number];
  preset: keyof typeof presets;
}

/** The same types as the rules see them, with every option filled in. */
export interface RuleKinds extends PlaneKinds {
  options: Rules;
}

export type PlaneContext = ContextOf<RuleKinds>;
