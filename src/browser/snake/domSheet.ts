import { elementPool } from '../boards/elementPool.js';
import { cellRect, placeAt } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { div } from '../boards/tileNode.js';
import { setColors } from '../colorProbe.js';
import type { Figure, Patch, Sheet } from './sheet.js';

/** A point on a cell's side is put beyond it: the box's own edge is on whole pixels, and leaves no seam. */
function percent(share: number) {
  const rounded = Math.round(share * 1000) / 10;
  return `${rounded % 100 ? rounded : rounded * 1.04 - 2}%`;
}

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

/** Draws snakes as elements. */
export function domSheet(scene: Scene): Sheet {
  const { layout } = scene;
  const element = div('ga-sprites');
  const bodies = element.appendChild(div('ga-bodies'));
  const showFigures = figurePool(element.appendChild(div('ga-heads')), scene);
  const nodes = new Map<number, HTMLElement>();
  /** The tile and colour of each band's box, which change far less often than its outline. */
  const worn = new WeakMap<HTMLElement, string>();

  function addNode(cell: number, { x, y }: Patch) {
    const node = bodies.appendChild(div('ga-patch'));
    placeAt(node, layout.css, cellRect(layout, x, y));
    nodes.set(cell, node);
    return node;
  }

  /** Each band is a box cut to its outline, so that a site's `background` takes the snake's shape. */
  function dress(node: HTMLElement, patches: Patch[]) {
    const bands = patches.flatMap(({ tile, bands }) =>
      bands.map((band, i) => ({ ...band, tile: i ? undefined : tile })),
    );
    while (node.children.length > bands.length) node.lastChild!.remove();
    bands.forEach(({ fill, outline, tile }, i) => {
      const box = (node.children[i] as HTMLElement | undefined) ?? node.appendChild(div('ga-box'));
      const points = outline.map(({ x, y }) => `${percent(x)} ${percent(y)}`);
      box.style.clipPath = `polygon(${points.join()})`;
      if (worn.get(box) === `${tile} ${fill}`) return;
      worn.set(box, `${tile} ${fill}`);
      setColors(box, { color: scene.color(fill) });
      if (tile) box.dataset.tile = tile;
      else delete box.dataset.tile;
    });
  }

  return {
    element,

    cover() {
      bodies.replaceChildren();
      nodes.clear();
    },

    draw(stale, patchesIn, figures) {
      for (const cell of stale) {
        const patches = patchesIn(cell);
        if (patches[0]) dress(nodes.get(cell) ?? addNode(cell, patches[0]), patches);
        else {
          nodes.get(cell)?.remove();
          nodes.delete(cell);
        }
      }
      showFigures(figures);
    },
  };
}
