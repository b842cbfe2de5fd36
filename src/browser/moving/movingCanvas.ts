import type { Frame } from '../../engine/core/frame.js';
import type { Place } from '../../looks/theme.js';
import { between, shareOf } from '../boards/easing.js';
import { drawEffect, effectPlayer, frameLoop } from '../boards/effects.js';
import { waysOf, type Pose } from '../boards/glide.js';
import type { Layer } from '../boards/layer.js';
import { areaRect, coverArea, forEachTile, type Area } from '../boards/layout.js';
import { pieceDrawer } from '../boards/pieces.js';
import { penOf, release } from '../pen.js';
import { sceneryAt, type MovingStage } from './scenery.js';
import { sceneryPainter } from './sceneryPainter.js';
import { spriteLister, type FacedSprite } from './shownSprites.js';
import { turnedStamps } from './turnedStamps.js';

/** A sprite at a share of its way through some poses. */
function along(sprite: FacedSprite, way: Pose[], share: number): FacedSprite {
  const [from, to] = [way[0]!, way.at(-1)!];
  const at = (name: keyof Pose) => between(from[name], to[name], share);
  const [x, y] = [sprite.x + at('dx'), sprite.y + at('dy')];
  return { ...sprite, x, y, rotation: at('rotation'), scale: at('scale'), opacity: at('opacity') };
}

/** Gives sprites at any share of a glide from where they were a tick before. */
function glideOf(sprites: FacedSprite[], before: FacedSprite[], frame: Frame) {
  const olds = new Map(before.map((sprite) => [sprite.id, sprite]));
  const moves = sprites.map((sprite) => {
    const old = olds.get(sprite.id);
    return { sprite, ways: old ? waysOf(old, sprite, 0, 0, frame) : [] };
  });
  return (share: number) =>
    moves.flatMap(({ sprite, ways }) =>
      ways.length ? ways.map((way) => along(sprite, way, share)) : sprite,
    );
}

/** Scenery, cells, sprites and effects on one canvas, which is painted whole for each frame of the screen. */
export function movingCanvas(stage: MovingStage, places: readonly Place[]): Layer {
  const { art, scene } = stage;
  const element = Object.assign(document.createElement('canvas'), { className: 'ga-cells' });
  const isClear = scene.showsThrough || !places.length;
  const pen = penOf(element, { alpha: isClear });
  if (!pen) return { element };
  const { drawCell, drawSprite } = pieceDrawer(pen, scene, turnedStamps());
  const spritesOf = spriteLister(stage, places);
  const effects = effectPlayer(stage, element);
  let covered: Area | undefined;
  let paintScenery: ReturnType<typeof sceneryPainter>;
  /** Draws the latest frame as it looks now. Returns whether a glide or an effect is under way. */
  let draw = () => false;
  let moving = false;

  /** Short ticks paint every frame. Between long ones, and once play stops, motion goes on by itself. */
  const needsFrames = () => stage.glides || !moving;
  const loop = frameLoop(() => needsFrames() && draw());

  const paint = (frame: Frame, last: Frame | undefined, area: Area) => {
    const box = areaRect(scene.layout, area);
    if (area !== covered) {
      covered = area;
      coverArea(pen, scene.layout, area);
      paintScenery = sceneryPainter(stage, box);
    }
    const [since, ms] = [performance.now(), stage.glideMs()];
    const from = ms ? last : undefined;
    const before = from && spritesOf(from);
    const [under, over] = spritesOf(frame).map((sprites, part) =>
      before ? glideOf(sprites, before[part]!, frame) : () => sprites,
    );
    const scenery = places.length ? sceneryAt(stage, places, frame) : undefined;
    const start = from && scenery ? sceneryAt(stage, places, from) : scenery;

    draw = () => {
      const now = performance.now();
      const share = shareOf(now - since, ms);
      const playing = effects.playingAt(now);
      if (isClear) pen.clearRect(box.left, box.top, box.width, box.height);
      if (scenery && start) {
        paintScenery(pen, { ...scenery, seconds: between(start.seconds, scenery.seconds, share) });
      }
      forEachTile(frame.grid, area, (x, y) => drawCell(frame, x, y));
      for (const sprite of under!(share)) drawSprite(sprite, sprite.face);
      for (const effect of playing) drawEffect(pen, effect, now);
      for (const sprite of over!(share)) drawSprite(sprite, sprite.face);
      return share < 1 || playing.length > 0;
    };
    if (ms) loop.start();
    else draw();
  };

  return {
    element,
    // A ghost under this canvas could not be seen.
    isGround: true,
    paint,
    tick(frame, before) {
      if (effects.tick(frame, before, art.events?.(frame)) && needsFrames()) loop.start();
    },
    setMoving(isMoving) {
      if (moving && !isMoving) loop.start();
      moving = isMoving;
    },
    stop() {
      loop.stop();
      release(element);
    },
  };
}
