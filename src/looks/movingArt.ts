import type { Frame } from '../engine/core/frame.js';
import type { Kinds } from '../engine/core/game.js';
import type { Sprite } from '../engine/core/sprite.js';
import type { GameEvent } from '../engine/core/status.js';
import type { Art } from './art.js';
import type { Look, Scenery, Theme } from './theme.js';

/** A sprite as it is shown, which may be one that the rules know nothing of. */
export interface ShownSprite extends Sprite {
  /** Drawn in place of its tile's look, so `tile` may be any name. Use the same object on every tick. */
  readonly look?: Look;
  /** How pale it is, from 0 to 1, as after a hit. */
  readonly flash?: number;
  /** Whether only its dark silhouette is drawn. */
  readonly isShadow?: boolean;
}

/** What the art's `sprites` may ask about the board. */
export interface SpriteContext {
  /** False under reduced motion and with `smooth={false}`. Decoration should then stand still. */
  smooth: boolean;
  theme: Theme;
  /** The look that a sprite has under that theme. */
  lookOf(this: void, sprite: Sprite): Look | undefined;
  /** A sprite as it was last shown in this game, to ease on from. */
  last(this: void, id: Sprite['id']): ShownSprite | undefined;
}

/** The art of a game that moves freely, for `movingArt`. All of it is optional. */
export interface MovingArt<K extends Kinds = Kinds> extends Art<K> {
  /** The game's own scenery. It gives way to a site's scenery, board colour or background. */
  scenery?: Scenery;
  /** Scenery in mixes of the theme's colours, for a board whose colour a site has chosen. */
  tintedScenery?: Scenery;
  /** The way that scenery passes, which is down unless given, and the ground's speed in cells a second. */
  scroll?: { to: 'down' | 'left'; speed?: number };
  /** For how many seconds the scenery has moved; the time played unless given. */
  sceneryTime?(frame: Frame<K>): number;
  /** The wave, from 1, which chooses the scenery's place. At 2.4, wave 3's has faded in by 40%. */
  wave?(frame: Frame<K>): number;
  /**
   * The tiles that cast a shadow where the scenery has `shadows`. A shadow's bottom right lies `x` and
   * `y` hundredths of a cell from its sprite's, and its size is `scale` times the sprite's.
   */
  shadows?: { tiles: readonly K['tile'][]; x: number; y: number; scale?: number };
  /** Tiles that no effect may hide, such as an enemy's bullets. */
  overEffects?: readonly K['tile'][];
  /** What is shown in place of the frame's sprites, from the back: tilted, say, or with a flame added. */
  sprites?(frame: Frame<K>, context: SpriteContext): readonly ShownSprite[];
  /** The events that `effects` are played for, in place of the frame's. */
  events?(frame: Frame<K>): readonly GameEvent[];
}
