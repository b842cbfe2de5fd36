import { elementPool } from '../boards/elementPool.js';
import type { Scene } from '../boards/scene.js';
import type { Figure } from './sheet.js';

/** Shows figures as elements in `host`, in place of those that it showed last. */
export function figurePool(host: HTMLElement, scene: Scene) {
  const { css, cell, edge } = scene.layout;
  const pool = elementPool(host, scene);
  return (figures: Figure[]): void => {
    const counts = new Map<string, number>();
    for (const { face, x, y, size, angle = 0, scale = 1, stretch = 1 } of figures) {
      const side = edge(size);
      const corner = [x, y].map((centre) => css(centre * cell - side / 2)).join();
      counts.set(face.tile, (counts.get(face.tile) ?? 0) + 1);
      pool.take(`${face.tile} ${counts.get(face.tile)}`, [face, side, side, 0]).rest({
        transform: `translate(${corner}) rotate(${angle}rad) scale(${scale * stretch},${scale})`,
      });
    }
    pool.flush();
  };
}
