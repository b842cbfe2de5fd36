import { cloneTile, div, tileTemplates } from './tileNode.js';
import type { Scene } from './picture.js';

/** A tile at a size in device pixels, before it is turned. */
export type Piece = [tile: string, width: number, height: number, links: number];

interface Slot {
  node: HTMLElement;
  template?: HTMLElement;
  transform?: string;
  animation?: Animation;
}

/** Positioned elements by id, which are reused from frame to frame and touched only where they differ. */
export function elementPool(host: HTMLElement, scene: Scene) {
  const { css } = scene.layout;
  const templateOf = tileTemplates(scene);
  let unused = new Map<string | number, Slot>();
  let used: typeof unused = new Map();
  host.replaceChildren();

  return {
    /** Shows a piece in this frame, over those put before it. */
    put(id: string | number, piece: Piece, transform: string, className = 'ga-sprite'): Slot {
      const slot = unused.get(id) ?? { node: div(className) };
      const { node } = slot;
      const [tile, width, height] = piece;
      const template = templateOf(...piece);
      unused.delete(id);
      used.set(id, slot);
      slot.animation?.cancel();
      if (template !== slot.template) {
        node.replaceChildren(template ? cloneTile(template, tile) : '');
        Object.assign(node.style, { width: css(width), height: css(height) });
      }
      if (transform !== slot.transform) node.style.transform = transform;
      slot.template = template;
      slot.transform = transform;
      slot.animation = undefined;
      return slot;
    },

    /** Ends a frame: removes what was not put, and moves only elements that are out of order. */
    flush(): void {
      for (const { node } of unused.values()) node.remove();
      let next = host.firstChild;
      for (const { node } of used.values()) {
        if (node === next) next = node.nextSibling;
        else host.insertBefore(node, next);
      }
      unused = used;
      used = new Map();
    },
  };
}
