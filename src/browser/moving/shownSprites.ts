import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import type { ShownSprite } from '../../looks/movingArt.js';
import type { Color, Look, Place } from '../../looks/theme.js';
import type { Face } from '../boards/faces.js';
import { sceneryAt, type MovingStage } from './scenery.js';

const DISC = 'M8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0Z';

/** A sprite with the face to draw it with. */
export interface FacedSprite extends Sprite {
  face: Face;
}

/** What a frame shows, from the back, in two parts between which the effects lie. */
export type ShownSprites = [under: FacedSprite[], over: FacedSprite[]];

/** Gives a look as a face, and always the same one, so that its stamps are found again. */
function facesBy<Key extends Look>(make: (look: Key, tile: string) => Face) {
  const known = new WeakMap<Key, Face>();
  return (look: Key, tile: string): Face => {
    if (!known.has(look)) known.set(look, make(look, tile));
    return known.get(look)!;
  };
}

/** A face's outline in one colour. An image or a character has none that is known, and gets a disc. */
function silhouette({ shapes, fill, inset, radius }: Face, tile: string, color: Color): Face {
  if (fill) return { tile, fill: color, inset, radius };
  const solids = shapes?.filter((shape) => shape.fill && !shape.opacity) ?? [{ path: DISC }];
  return { tile, shapes: solids.map(({ path }) => ({ path, fill: color })) };
}

/** Gives each frame's sprites as the art shows them, with their shadows and flashes. */
export function spriteLister(stage: MovingStage, places: readonly Place[]) {
  const { art, scene, smooth, theme } = stage;
  const ownFace = facesBy((look, tile) => ({ ...look, tile }));
  const shadowFace = facesBy((face: Face, tile) => silhouette(face, tile, 'dark'));
  const flashFace = facesBy((face: Face, tile) => silhouette(face, tile, 'light'));
  const casters = new Set(art.shadows?.tiles);
  const overEffects = new Set(art.overEffects);
  let last: { frame: Frame; sprites: readonly ShownSprite[]; shown: ShownSprites } | undefined;

  function shadowOf(sprite: Sprite, face: Face, darkness: number): FacedSprite {
    const { x, y, scale = 1 } = art.shadows!;
    const { width = CELL, height = CELL, opacity = 1 } = sprite;
    return {
      ...sprite,
      id: `${sprite.id} shadow`,
      face: shadowFace(face, 'shadow'),
      x: sprite.x + x + (1 - scale) * width,
      y: sprite.y + y + (1 - scale) * height,
      width: scale * width,
      height: scale * height,
      opacity: darkness * opacity,
    };
  }

  function spritesOf(frame: Frame): readonly ShownSprite[] {
    const before = last && last.frame.tick < frame.tick ? last.sprites : [];
    return (
      art.sprites?.(frame, {
        smooth,
        theme,
        lookOf: (sprite) => scene.spriteFace(frame, sprite),
        last: (id) => before.find((sprite) => sprite.id === id),
      }) ?? frame.sprites
    );
  }

  return (frame: Frame): ShownSprites => {
    if (frame === last?.frame) return last.shown;
    const sprites = spritesOf(frame);
    const darkness = places.length ? sceneryAt(stage, places, frame).place.shadows : 0;
    const shadows: FacedSprite[] = [];
    const [under, over]: ShownSprites = [[], []];
    for (const sprite of sprites) {
      const { id, tile, look, flash, isShadow } = sprite;
      const face = look ? ownFace(look, tile) : scene.spriteFace(frame, sprite);
      if (!face) continue;
      const part = overEffects.has(tile) ? over : under;
      part.push({ ...sprite, face: isShadow ? shadowFace(face, 'shadow') : face });
      if (flash) {
        part.push({ ...sprite, id: `${id} flash`, face: flashFace(face, 'flash'), opacity: flash });
      }
      if (darkness && !isShadow && casters.has(tile)) {
        shadows.push(shadowOf(sprite, face, darkness));
      }
    }
    last = { frame, sprites, shown: [shadows.concat(under), over] };
    return last.shown;
  };
}
