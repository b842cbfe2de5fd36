import { cellRect, placeAt } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { div } from '../boards/tileNode.js';
import { setColors } from '../colorProbe.js';
import type { Patch } from './sheet.js';

/** A box, and the outline that it is cut to. */
interface Skin {
  box: HTMLElement;
  cut: string;
}

/** A point on a cell's side is put beyond it: the box's own edge is on whole pixels, and leaves no seam. */
function percent(share: number) {
  const rounded = Math.round(share * 1000) / 10;
  return `${rounded % 100 ? rounded : rounded * 1.04 - 2}%`;
}

const cutOf = ({ bands }: Patch) =>
  `polygon(${bands[0]!.outline.map(({ x, y }) => `${percent(x)} ${percent(y)}`).join()})`;

/** Shows each patch's skin in `host` as a box cut to its outline, so that a site's `background` takes the snake's shape. */
export function skinPool(host: HTMLElement, scene: Scene) {
  const { layout } = scene;
  const skins = new Map<number, Skin[]>();

  function addBox({ x, y, tile, bands }: Patch) {
    const box = host.appendChild(div('ga-box ga-skin'));
    placeAt(box, layout.css, cellRect(layout, x, y));
    setColors(box, { color: scene.color(bands[0]!.fill) });
    box.dataset.tile = tile;
    return box;
  }

  return {
    /** Shows these patches in a cell, in place of those that it had. */
    dress(cell: number, patches: Patch[]) {
      const worn = skins.get(cell) ?? [];
      const next = patches.map((patch, i): Skin => {
        const old = worn[i]?.box.dataset.tile === patch.tile ? worn[i] : undefined;
        const skin = { box: old?.box ?? addBox(patch), cut: cutOf(patch) };
        if (skin.cut !== old?.cut) skin.box.style.clipPath = skin.cut;
        return skin;
      });
      for (const [i, { box }] of worn.entries()) if (box !== next[i]?.box) box.remove();
      if (next.length) skins.set(cell, next);
      else skins.delete(cell);
    },

    clear() {
      host.replaceChildren();
      skins.clear();
    },
  };
}
