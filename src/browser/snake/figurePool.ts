import { elementPool } from '../boards/elementPool.js';
import { centreAt } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import type { Figure } from './shot.js';

/** Shows figures as elements in `host`, in place of those that it showed last. */
export function figurePool(host: HTMLElement, scene: Scene) {
  const { layout } = scene;
  const pool = elementPool(host, scene);
  return (figures: Figure[]): void => {
    const counts = new Map<string, number>();
    for (const { face, x, y, size, angle = 0, scale = 1, stretch = 1, links = 0 } of figures) {
      const side = layout.edge(size);
      counts.set(face.tile, (counts.get(face.tile) ?? 0) + 1);
      pool.take(`${face.tile} ${counts.get(face.tile)}`, [face, side, side, links]).rest({
        transform: `${centreAt(layout, x, y, side, side)} rotate(${angle}rad) scale(${scale * stretch},${scale})`,
      });
    }
    pool.flush();
  };
}
