import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { snakeLooks } from '../../looks/snake/art.js';
import { breeds } from '../../looks/snake/breeds.js';
import { consoleTheme } from '../../looks/themes/console.js';
import { outlineTheme } from '../../looks/themes/outline.js';
import { canvasBoard } from '../boards/canvasBoard.js';
import { domBoard } from '../boards/domBoard.js';
import { effectLayer } from '../boards/effectLayer.js';
import type { BoardArt, Stage } from '../boards/layer.js';
import { onlyTiles } from '../boards/scene.js';
import { backdropLayer, pieceLayers, standardLayers } from '../boards/standardLayers.js';
import { canvasCreatures } from './canvasCreatures.js';
import { isBody } from './creatures.js';
import { domCreatures } from './domCreatures.js';
import { fenceLayer } from './fenceLayer.js';
import { signsLayer } from './signsLayer.js';

/** In cells of fewer device pixels than this, a face and a taper are only a blur. */
const MIN_CREATURE = 10;

const isInArt = ({ theme: { style = 'art' } }: Stage) => style === 'art';

/** Whether snakes are creatures. Where a theme gives them a body or a tail, they are made of tiles. */
const hasCreatures = (stage: Stage) =>
  isInArt(stage) &&
  stage.scene.layout.cell >= MIN_CREATURE &&
  !breeds.some(({ body, tail }) => stage.theme.tiles?.[body] ?? stage.theme.tiles?.[tail]);

const creatureLayer = (stage: Stage) =>
  stage.renderer === 'dom' ? domCreatures(stage) : canvasCreatures(stage);

function layersOn(stage: Stage) {
  if (!isInArt(stage)) return standardLayers(stage);
  // A site that has turned the pattern off wants a bare field.
  const isBare = !stage.scene.channels('pattern')[3];
  const ground = isBare ? [] : [backdropLayer(stage), fenceLayer(stage, hasCreatures(stage))];
  if (!hasCreatures(stage)) {
    return [...ground, ...pieceLayers(stage), signsLayer(stage), effectLayer(stage)];
  }
  const others = { ...stage, scene: onlyTiles(stage.scene, (tile) => !isBody(tile)) };
  const items = stage.renderer === 'dom' ? domBoard(others) : canvasBoard(others, false);
  return [...ground, items, signsLayer(stage), creatureLayer(stage), effectLayer(stage)];
}

/** How the snake game looks and speaks, for `<Replay>` and for layouts of your own. */
export const snakeArt: BoardArt<SnakeKinds> = {
  ...snakeLooks,
  layers: layersOn,
  ghostLayers: (stage) => (hasCreatures(stage) ? [creatureLayer(stage)] : pieceLayers(stage)),
};

/** The look of preset `console`. */
export const textArt: BoardArt<SnakeKinds> = {
  ...snakeArt,
  theme: consoleTheme,
  labels: { ...snakeArt.labels, againHint: 'Play again? (Y/N)' },
};

/** The look of presets `easyx` and `train`, where even the food is a square. */
export const squaresArt: BoardArt<SnakeKinds> = {
  ...snakeArt,
  theme: outlineTheme,
  view: 'whole',
  squares: { ...snakeArt.squares, food: 'food' },
};
