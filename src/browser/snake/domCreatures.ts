import type { Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { isAt } from '../../engine/games/snake/cells.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { domBoard } from '../boards/domBoard.js';
import type { Layer, Stage } from '../boards/layer.js';
import { onlyTiles } from '../boards/scene.js';
import { div } from '../boards/tileNode.js';
import { creaturesOf, isBody, type Creature } from './creatures.js';
import { domHeads } from './domHeads.js';
import { domTails, tailOf } from './domTails.js';

/**
 * The snakes as elements. Their bodies are cells with rounded joints, which lie still. Only heads
 * and tails glide, by animations that need no frame of the main thread.
 */
export function domCreatures(stage: Stage): Layer<SnakeKinds> {
  const element = div('ga-creatures');
  let creatures: Creature[] = [];
  /** The cells that tails draw, in place of the body there. */
  let underTails: Point[] = [];

  const scene = onlyTiles(stage.scene, isBody);
  const cellFace = (frame: Frame, x: number, y: number) =>
    underTails.some((cell) => isAt(cell, { x, y })) ? undefined : scene.cellFace(frame, x, y);
  const bodies = domBoard({ ...stage, scene: { ...scene, cellFace } });
  element.append(bodies.element);
  const showTails = domTails(element.appendChild(div('ga-tails')), stage.scene);
  const showHeads = domHeads(element.appendChild(div('ga-heads')), stage.scene);

  return {
    element,
    paint(frame, last, area) {
      if (frame === last) return bodies.paint(frame as Frame, last as Frame, area);
      const before = underTails;
      creatures = creaturesOf(stage, frame, last, creatures);
      const tails = creatures.map((creature) => tailOf(frame, creature));
      underTails = tails.flatMap(({ base, tip }) => [base, tip]);
      bodies.paint(frame as Frame, last as Frame | undefined, area);
      for (const cell of [...before, ...underTails]) bodies.repaint(frame as Frame, cell);
      showTails(frame, tails);
      showHeads(frame, creatures);
    },
  };
}
