import type { Frame } from '../../engine/core/frame.js';
import type { Kinds } from '../../engine/core/game.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { mainColor } from '../../looks/looks.js';
import type { MovingArt } from '../../looks/movingArt.js';
import type { Place } from '../../looks/theme.js';
import { domBoard } from '../boards/domBoard.js';
import { effectLayer } from '../boards/effectLayer.js';
import type { BoardArt, Layer } from '../boards/layer.js';
import { spriteLayer } from '../boards/spriteLayer.js';
import { backdropLayer, standardLayers } from '../boards/standardLayers.js';
import { div } from '../boards/tileNode.js';
import { setColors } from '../colorProbe.js';
import { movingCanvas } from './movingCanvas.js';
import { groundOf, placesOf, sceneryAt, type MovingStage } from './scenery.js';
import { sceneryLayer } from './sceneryLayer.js';
import { spriteLister, type FacedSprite } from './shownSprites.js';

/** The ground's colour around the board, which is what a shake uncovers. */
function surroundLayer(stage: MovingStage, places: readonly Place[]): Layer {
  const element = div('ga-surround');
  let shown: Place | undefined;
  return {
    element,
    isGround: true,
    paint(frame) {
      const { place } = sceneryAt(stage, places, frame);
      if (place === shown) return;
      shown = place;
      const color = mainColor(groundOf(place) ?? {}) ?? 'transparent';
      setColors(element, { color: stage.scene.color(color) });
    },
  };
}

/** The DOM board's own layers, given the art's scenery, sprites and events. */
function domLayers(stage: MovingStage, places: readonly Place[]): Layer[] {
  const spritesOf = spriteLister(stage, places);
  const spriteFace = (_: Frame, sprite: Sprite) => (sprite as FacedSprite).face;

  function partLayer(part: 0 | 1): Layer {
    const layer = spriteLayer({ ...stage, scene: { ...stage.scene, spriteFace } });
    let last: Frame | undefined;
    return {
      element: layer.element,
      paint(frame, _, area) {
        const shown = { ...frame, sprites: spritesOf(frame)[part] };
        layer.paint?.(shown, last, area);
        last = shown;
      },
    };
  }

  // Blasts are too many and too large to be drawn ahead.
  const effects = effectLayer(stage, false);
  return [
    ...(places.length ? [sceneryLayer(stage, places)] : []),
    domBoard(stage),
    partLayer(0),
    { ...effects, tick: (frame, before) => effects.tick(frame, before, stage.art.events?.(frame)) },
    partLayer(1),
  ];
}

function movingLayers(stage: MovingStage): Layer[] {
  const { scene, theme, renderer } = stage;
  const places = placesOf(stage);
  // Text, squares, blocks and wire show the rules' own sprites, unless their theme brings scenery.
  if ((theme.style ?? 'art') !== 'art' && !places.length) return standardLayers(stage);
  const layers = renderer === 'dom' ? domLayers(stage, places) : [movingCanvas(stage, places)];
  if (places.length) return [surroundLayer(stage, places), ...layers];
  return theme.scenery || scene.showsThrough ? layers : [backdropLayer(stage), ...layers];
}

/** The art of a game that moves freely. It brings scenery, shadows and a canvas that paints every frame. */
export function movingArt<K extends Kinds = Kinds>(art: MovingArt<K>): MovingArt<K> {
  const withLayers: BoardArt<K> = { ...art, layers: movingLayers };
  return withLayers;
}
