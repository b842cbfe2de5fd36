import { glider } from './glide.js';
import type { Face } from './faces.js';
import type { Scene } from './scene.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';
import type { Shown } from './transitions.js';

/** A face at a size in device pixels, before it is turned. */
export type Piece = [face: Face, width: number, height: number, links: number];

/** One element of a pool, which can rest or glide. */
export interface PooledElement extends ReturnType<typeof glider> {
  node: HTMLElement;
  template?: HTMLElement;
  shown?: Shown;
}

/** Positioned elements by id, which are reused from frame to frame and touched only where they differ. */
export function elementPool(host: HTMLElement, scene: Scene) {
  const { css } = scene.layout;
  const templateOf = tileTemplates(scene);
  let unused = new Map<string | number, PooledElement>();
  let used: typeof unused = new Map();

  function create(): PooledElement {
    const node = div('ga-sprite');
    return { node, ...glider(node) };
  }

  return {
    /** Keeps an element for this frame, over those before it, with a piece in it. `onChange` hears if that is a new one. */
    take(
      id: string | number,
      piece: Piece,
      onChange?: (next: Shown, old?: Shown) => void,
    ): PooledElement {
      const pooled = unused.get(id) ?? create();
      const template = templateOf(...piece);
      unused.delete(id);
      used.set(id, pooled);
      if (template !== pooled.template) {
        const [face, width, height] = piece;
        const old = pooled.shown;
        pooled.shown = { face, node: cloneTile(template) };
        pooled.template = template;
        pooled.node.replaceChildren(pooled.shown.node);
        Object.assign(pooled.node.style, { width: css(width), height: css(height) });
        onChange?.(pooled.shown, old);
      }
      return pooled;
    },

    /** Ends a frame: removes what was not taken, and moves only elements that are out of order. */
    flush(): void {
      for (const pooled of unused.values()) {
        pooled.rest({ transform: '' });
        pooled.node.remove();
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
