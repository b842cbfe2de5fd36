import { glider } from './glide.js';
import type { Face } from './faces.js';
import type { Scene } from './scene.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';
import type { Shown } from './transitions.js';

/** A face at a size in device pixels, before it is turned. */
export type Piece = [face: Face, width: number, height: number, links: number];

/** One element of a pool, which can rest or glide. */
export interface Slot extends ReturnType<typeof glider> {
  node: HTMLElement;
  template?: HTMLElement;
  shown?: Shown;
}

/** Positioned elements by id, which are reused from frame to frame and touched only where they differ. */
export function elementPool(host: HTMLElement, scene: Scene) {
  const { css } = scene.layout;
  const templateOf = tileTemplates(scene);
  let unused = new Map<string | number, Slot>();
  let used: typeof unused = new Map();

  function newSlot(): Slot {
    const node = div('ga-sprite');
    return { node, ...glider(node) };
  }

  return {
    /** Keeps an element for this frame, over those before it, with a piece in it. `onChange` hears if that is a new one. */
    take(id: string | number, piece: Piece, onChange?: (next: Shown, old?: Shown) => void): Slot {
      const slot = unused.get(id) ?? newSlot();
      const template = templateOf(...piece);
      unused.delete(id);
      used.set(id, slot);
      if (template !== slot.template) {
        const [face, width, height] = piece;
        const old = slot.shown;
        slot.shown = { face, node: cloneTile(template) };
        slot.template = template;
        slot.node.replaceChildren(slot.shown.node);
        Object.assign(slot.node.style, { width: css(width), height: css(height) });
        onChange?.(slot.shown, old);
      }
      return slot;
    },

    /** Ends a frame: removes what was not taken, and moves only elements that are out of order. */
    flush(): void {
      for (const slot of unused.values()) {
        slot.rest({ transform: '' });
        slot.node.remove();
      }
      let next = host.firstChild;
      for (const { node } of used.values()) {
        if (node === next) next = node.nextSibling;
        else host.insertBefore(node, next);
      }
      unused.clear();
      [unused, used] = [used, unused];
    },
  };
}
