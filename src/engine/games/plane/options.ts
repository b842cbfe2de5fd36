import { decimal, flag, integer, MAX_SIDE, oneOf, type Declared } from '../../core/options.js';
import { attacks, type Attack, type AttackName } from './attacks.js';
import { CAMPAIGN } from './campaign.js';
import { enemies, type Breed, type EnemyKind } from './enemies.js';
import { group } from './group.js';
import { combo, pace, powerUps, safety, squadrons } from './tuning.js';
import { readWaves, type FullWave, type Wave } from './waves.js';

interface SingleOptions {
  /** The board's width in cells. */
  columns: number;
  /** The board's height in cells. */
  rows: number;
  /** Milliseconds a tick. */
  tickMs: number;
  /** Sets the first wave's pace: how fast, how tough and how eager to fire its enemies are. */
  difficulty: 'normal' | 'easy' | 'hard';
  /** What each wave adds to the pace, in percent. */
  growth: number;
  /** Lives at the start. With 0 nothing harms the plane. */
  lives: number;
  /** The score that wins the game; 0 for none. */
  goal: number;
  /** The number of the wave that comes again after the last. */
  repeatFrom: number;
  /** How many squads of the first wave are in formation from the start, with no calm before them. */
  standing: number;
  /** Ticks of calm before a wave. */
  wavePause: number;
  /** Whether armed enemies take aim at a plane that stays in one spot, or hides above them. */
  snipers: boolean;
  /** The highest score multiplier. */
  maxCombo: number;
  /** Whether the status has the wave, the combo, a boss's health and the accuracy. */
  showStats: boolean;
  /** The plane's width and height, in hundredths of a cell like every length. */
  planeSize: number;
  /** How far a key moves the plane a tick. */
  planeSpeed: number;
  /** How far down the board the plane starts, in percent. */
  startDepth: number;
  /** A held direction moves the plane from this tick of holding on. */
  holdTicks: number;
  /** How far a drag moves the plane a tick. */
  dragSpeed: number;
  /** How far above the finger the plane flies. */
  dragLift: number;
  /** Whether a drag leads to the middle of a cell. */
  snap: boolean;
  /** Whether the plane fires while `fire` is held, all the time, or once a press. */
  trigger: 'hold' | 'auto' | 'press';
  /** What the plane fires: shots, or a beam up its whole column. */
  weapon: 'gun' | 'beam';
  /** Ticks between two shots. */
  reload: number;
  /** The most shots in flight. A new one replaces the oldest. */
  maxShots: number;
  shotSpeed: number;
  /** A shot's width and height, and a beam's width. */
  shotSize: number;
}

interface Groups {
  /** The pace at each difficulty, and its limits. */
  pace: typeof pace.default;
  /** How formations fly in, sway and dive. */
  squadrons: typeof squadrons.default;
  /** Hit boxes, and what else keeps the game fair. */
  safety: typeof safety.default;
  /** How the score multiplier rises and ends. */
  combo: typeof combo.default;
  /** How often power-ups come, and what they do. */
  powerUps: typeof powerUps.default;
  /** Each kind of enemy. */
  enemies: Record<EnemyKind, Breed>;
  /** Each pattern of enemy fire. */
  attacks: Record<AttackName, Attack>;
}

type Some<Value> = Value extends readonly unknown[]
  ? Value
  : { [Name in keyof Value]?: Some<Value[Name]> };

/** The rules of a plane game. A group needs only the numbers that are to change. */
export interface PlaneOptions extends SingleOptions, Some<Groups> {
  /** From 1 to 100 waves, in order. */
  waves: readonly Wave[];
}

/** The options once they are checked: nothing is left out. */
export interface Rules extends SingleOptions, Groups {
  waves: readonly FullWave[];
}

export const options: Declared<Rules> = {
  columns: integer(21, 1, MAX_SIDE),
  rows: integer(32, 2, MAX_SIDE),
  tickMs: decimal(1000 / 60, 1, 60_000),
  difficulty: oneOf('normal', 'easy', 'hard'),
  growth: integer(5, 0, 100),
  lives: integer(3, 0, 99),
  goal: integer(0, 0, 1e9),
  waves: { default: CAMPAIGN, check: (value, name) => readWaves(value, name).waves },
  repeatFrom: integer(1, 1, 100),
  standing: integer(2, 0, 8),
  wavePause: integer(90, 0, 1e4),
  snipers: { ...flag(true), former: false },
  maxCombo: integer(8, 1, 100),
  showStats: flag(true),
  planeSize: integer(220, 10, 1000),
  planeSpeed: integer(24, 1, 10_000),
  startDepth: integer(85, 50, 99),
  holdTicks: integer(1, 1, 1000),
  dragSpeed: integer(110, 1, 10_000),
  dragLift: integer(300, 0, 1000),
  snap: flag(false),
  trigger: oneOf('hold', 'auto', 'press'),
  weapon: oneOf('gun', 'beam'),
  reload: integer(10, 1, 1000),
  maxShots: integer(48, 1, 200),
  shotSpeed: integer(64, 1, 10_000),
  shotSize: integer(90, 10, 1000),
  pace,
  squadrons,
  safety,
  combo,
  powerUps,
  enemies: group(enemies),
  attacks: group(attacks),
};
