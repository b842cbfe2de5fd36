import type { Frame } from '../../engine/core/frame.js';
import { spriteRect } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { tileStamps } from '../boards/stamp.js';
import type { Actor } from './cast.js';

/** A stamp turned and scaled about its centre, on a canvas with the same margin on opposite sides. */
function posed(stamp: HTMLCanvasElement, rotation: number, scale: number): HTMLCanvasElement {
  const { width, height } = stamp;
  const angle = (rotation * Math.PI) / 180;
  const [cos, sin] = [scale * Math.abs(Math.cos(angle)), scale * Math.abs(Math.sin(angle))];
  const copy = document.createElement('canvas');
  copy.width = width + 2 * Math.ceil((cos * width + sin * height - width) / 2);
  copy.height = height + 2 * Math.ceil((sin * width + cos * height - height) / 2);
  const pen = copy.getContext('2d')!;
  pen.translate(copy.width / 2, copy.height / 2);
  pen.rotate(angle);
  pen.scale(scale, scale);
  pen.drawImage(stamp, -width / 2, -height / 2);
  return copy;
}

/**
 * Draws actors with a pen. Without a GPU, a turned picture costs many times a plain copy, so each
 * pose is drawn once and kept. The cast takes care that there are few of them.
 */
export function actorDrawer(pen: CanvasRenderingContext2D, scene: Scene) {
  const stampOf = tileStamps(scene);
  const poses = new WeakMap<HTMLCanvasElement, Map<string, HTMLCanvasElement>>();

  function inPose(stamp: HTMLCanvasElement, { rotation = 0, scale = 1 }: Actor) {
    if (!rotation && scale === 1) return stamp;
    if (!poses.has(stamp)) poses.set(stamp, new Map());
    const known = poses.get(stamp)!;
    const key = `${rotation} ${scale}`;
    if (!known.has(key)) known.set(key, posed(stamp, rotation, scale));
    return known.get(key)!;
  }

  return (frame: Frame, actor: Actor): void => {
    const face = scene.spriteFace(frame, actor);
    if (!face) return;
    const { left, top, width, height } = spriteRect(scene.layout, actor);
    const upright = stampOf(face, width, height);
    const stamp = inPose(upright, actor);
    const { opacity = 1 } = actor;
    if (opacity < 1) pen.globalAlpha = opacity;
    if (stamp === upright) pen.drawImage(stamp, left, top);
    else pen.drawImage(stamp, left + (width - stamp.width) / 2, top + (height - stamp.height) / 2);
    if (opacity < 1) pen.globalAlpha = 1;
  };
}
