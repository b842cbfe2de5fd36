import type { Scene } from '../boards/scene.js';
import { div } from '../boards/tileNode.js';
import { canvasSheet } from './canvasSheet.js';
import { figurePool } from './figurePool.js';
import type { Patch, Sheet } from './sheet.js';
import { skinPool } from './skinPool.js';

const shadingOf = (patch: Patch): Patch => ({ ...patch, bands: patch.bands.slice(1) });

/**
 * Draws snakes' skins and heads as elements. The light and shade between the two are on a canvas:
 * as elements they would be five more outlines a cell to restyle on every frame of a glide.
 */
export function domSheet(scene: Scene): Sheet {
  const element = div('ga-sprites');
  const skins = skinPool(element.appendChild(div('ga-bodies')), scene);
  const shading = canvasSheet(scene);
  element.append(shading.element);
  const showFigures = figurePool(element.appendChild(div('ga-heads')), scene);

  return {
    element,

    cover(area, columns) {
      skins.clear();
      shading.cover(area, columns);
    },

    draw(stale, patchesIn, figures) {
      const patches = new Map([...stale].map((cell) => [cell, patchesIn(cell)]));
      for (const [cell, inCell] of patches) skins.dress(cell, inCell);
      shading.draw(stale, (cell) => patches.get(cell)!.map(shadingOf), []);
      showFigures(figures);
    },
  };
}
