import type { Frame } from '../../engine/core/frame.js';
import type { Kinds } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';
import type { Label } from '../../looks/labels/labels.js';
import type { Theme } from '../../looks/theme.js';
import type { Area } from './layout.js';
import type { Scene } from './scene.js';

/** What layers are made from. A change of size, colours, images or fonts makes new layers on a new stage. */
export interface Stage {
  scene: Scene;
  art: Art;
  theme: Theme;
  label: Label;
  renderer: 'canvas' | 'dom';
  /** Whether anything may move between ticks. Without it, layers show a still version. */
  smooth: boolean;
  /** Whether sprites glide: the board is smooth, and the ticks are long enough to need it. */
  glides: boolean;
  /** How long a glide to the present frame takes; 0 unless `glides`. */
  glideMs(): number;
}

/** One layer of a board. Its element covers all cells, and moves with the camera. */
export interface Layer<K extends Kinds = Kinds> {
  element: HTMLElement;
  /** Whether it lies under a ghost, as the ground does. */
  isGround?: boolean;
  /**
   * Paints what differs from `last`, the frame painted before, if any. Only `area` needs paint: it
   * is the whole grid or, under a camera, what is seen and a margin. It stays the same object until
   * the camera leaves it. A canvas must cover no more than that: see `coverArea`.
   */
  paint?(frame: Frame<K>, last: Frame<K> | undefined, area: Area): void;
  /** Called for each tick that is played, whether or not its frame is painted. */
  tick?(frame: Frame<K>, before: Frame<K>): void;
  /** Told whether the game is running, so that nothing moves while it rests or is unseen. */
  setMoving?(moving: boolean): void;
  /** Undoes whatever removing the element does not. */
  stop?(): void;
}

/** Art that brings layers of its own, so that no other game's page carries them. */
export interface BoardArt<K extends Kinds = Kinds> extends Art<K> {
  /** All layers from the back, in place of `standardLayers`. */
  layers?(stage: Stage): (Layer | Layer<K>)[];
  /** A ghost's layers, in place of `pieceLayers`. Their scene has faces for `playerTiles` alone. */
  ghostLayers?(stage: Stage): (Layer | Layer<K>)[];
}
