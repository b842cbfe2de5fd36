import { CELL, type Frame, type Sprite } from '../../engine/core/frame.js';
import { cellRect, spriteRect } from './layout.js';
import { spriteLinks, turnsOf, type Paint, type Scene } from './picture.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';

/** A sprite that moves further than this in one tick has jumped, and does not glide. */
const MAX_GLIDE = 1.5 * CELL;

/** An element that shows one tile at a time. */
interface Slot {
  node: HTMLElement;
  template?: HTMLElement;
  transform?: string;
  animation?: Animation;
  sprite?: Sprite;
  turns?: number;
}

/** The short way from one position to another on a board that may wrap. */
const shortest = (distance: number, span: number) => distance - Math.round(distance / span) * span;

/**
 * Paints sprites as elements. While `glideMs` is above 0 they glide from the last frame to this one
 * by transform animations, which the compositor runs without the main thread.
 */
export function spriteLayer(host: HTMLElement, scene: Scene, glideMs: () => number): Paint {
  const { layout } = scene;
  const { css, cell } = layout;
  const templateOf = tileTemplates(scene);
  let slots = new Map<Sprite['id'], Slot>();
  let kept: typeof slots;
  host.replaceChildren();

  const pose = (left: number, top: number, turns: number) =>
    `translate(${css(left)},${css(top)}) rotate(${turns * 90}deg)`;

  /** Keeps an element for this frame, and puts a tile in it. */
  function place(
    id: Sprite['id'],
    tile: string,
    width: number,
    height: number,
    links: number,
    transform: string,
    className = 'ga-sprite',
  ) {
    const slot = slots.get(id) ?? { node: div(className) };
    const { node } = slot;
    const template = templateOf(tile, width, height, links);
    slots.delete(id);
    kept.set(id, slot);
    slot.animation?.cancel();
    if (template !== slot.template) {
      node.replaceChildren(template ? cloneTile(template, tile) : '');
      Object.assign(node.style, { width: css(width), height: css(height) });
    }
    if (transform !== slot.transform) node.style.transform = transform;
    slot.template = template;
    slot.transform = transform;
    return slot;
  }

  /** For the first half of a glide, the cell ahead keeps its old look: food waits for the head. */
  function linger({ id, x, y }: Sprite, { grid }: Frame, last: Frame, duration: number) {
    const [column, row] = [x / CELL, y / CELL];
    const tile = last.grid.get(column, row);
    const links = last.grid.links(column, row);
    if (!tile || (tile === grid.get(column, row) && links === grid.links(column, row))) return;
    const [left, top, width, height] = cellRect(layout, column, row);
    const slot = place(
      `${id} under`,
      tile,
      width,
      height,
      links,
      pose(left, top, 0),
      'ga-sprite ga-linger',
    );
    slot.animation = slot.node.animate({ opacity: [1, 1] }, duration * 0.6);
  }

  function show(sprite: Sprite, frame: Frame, last: Frame | undefined, duration: number) {
    const { id, tile, facing } = sprite;
    const { sprite: from, turns: oldTurns = 0 } = slots.get(id) ?? {};
    const turns = turnsOf(scene.look(tile), facing);
    let [left, top, width, height] = spriteRect(layout, sprite);
    if (turns % 2) {
      const shift = (width - height) / 2;
      [left, top, width, height] = [left + shift, top - shift, height, width];
    }
    const at = (dx: number, dy: number, turns: number) =>
      pose(left + (dx * cell) / CELL, top + (dy * cell) / CELL, turns);
    const put = (id: Sprite['id'], transform: string) =>
      place(id, tile, width, height, spriteLinks(facing), transform);
    const slot = Object.assign(put(id, pose(left, top, turns)), { sprite, turns });
    if (!duration || !from || !last) return;

    const [dx, dy] = [sprite.x - from.x, sprite.y - from.y];
    const x = shortest(dx, frame.grid.columns * CELL);
    const y = shortest(dy, frame.grid.rows * CELL);
    if (!(x || y) || Math.abs(x) > MAX_GLIDE || Math.abs(y) > MAX_GLIDE) return;
    const startTurns = turns - shortest(turns - oldTurns, 4);
    const glide = (slot: Slot, endX: number, endY: number) => {
      const transform = [at(endX - x, endY - y, startTurns), at(endX, endY, turns)];
      slot.animation = slot.node.animate({ transform }, duration);
    };
    glide(slot, 0, 0);
    // Across a wrapping edge, a twin leaves on one side while the sprite enters on the other.
    if (x !== dx || y !== dy) glide(put(`${id} twin`, at(x - dx, y - dy, turns)), x - dx, y - dy);
    linger(sprite, frame, last, duration);
  }

  return (frame, last) => {
    const duration = last?.tick === frame.tick - 1 ? glideMs() : 0;
    kept = new Map();
    for (const sprite of frame.sprites) show(sprite, frame, last, duration);
    for (const { node } of slots.values()) node.remove();
    // Later sprites lie over earlier ones. Only an element that is out of order is moved.
    let next = host.firstChild;
    for (const { node } of kept.values()) {
      if (node === next) next = node.nextSibling;
      else host.insertBefore(node, next);
    }
    slots = kept;
  };
}
