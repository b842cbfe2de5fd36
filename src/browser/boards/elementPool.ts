import type { Scene } from './picture.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';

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

  /** Keeps an element for this frame, over those before it, with a piece in it. */
  function take(id: string | number, piece: Piece): Slot {
    const slot = unused.get(id) ?? { node: div('ga-sprite') };
    const template = templateOf(...piece);
    unused.delete(id);
    used.set(id, slot);
    if (template !== slot.template) {
      const [tile, width, height] = piece;
      slot.template = template;
      slot.node.replaceChildren(template ? cloneTile(template, tile) : '');
      Object.assign(slot.node.style, { width: css(width), height: css(height) });
    }
    return slot;
  }

  return {
    /** Shows a piece at rest. */
    put(id: string | number, piece: Piece, transform: string): void {
      const slot = take(id, piece);
      slot.animation?.cancel();
      slot.animation = undefined;
      if (transform !== slot.transform) slot.node.style.transform = slot.transform = transform;
    },

    /** Shows a piece in motion, which keeps its last keyframe. Rewinding is cheaper than a new animation. */
    animate(
      id: string | number,
      piece: Piece,
      keyframes: PropertyIndexedKeyframes,
      duration: number,
    ): void {
      const slot = take(id, piece);
      const animation = (slot.animation ??= slot.node.animate(null, { fill: 'forwards' }));
      const effect = animation.effect as KeyframeEffect;
      effect.setKeyframes(keyframes);
      effect.updateTiming({ duration });
      animation.currentTime = 0;
    },

    /** Ends a frame: removes what was not shown, and moves only elements that are out of order. */
    flush(): void {
      for (const { node, animation } of unused.values()) {
        animation?.cancel();
        node.remove();
      }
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
