import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import { muzzleOf } from '../../engine/games/plane/gunnery.js';
import type { Missile } from '../../engine/games/plane/state.js';
import type { Scene } from '../boards/scene.js';
import type { PlaneFrame } from './frame.js';

/** How far a ray's glow reaches to each side, in hundredths of a cell. */
const GLOW = 22;

/** Every place from which an enemy on the board could fire a ray. */
function rayMuzzles({ state, options }: PlaneFrame): Point[] {
  return state.enemies.flatMap((enemy) =>
    options.enemies[enemy.kind].attacks
      .map((name) => options.attacks[name])
      .filter(({ bullet }) => bullet === 'ray')
      .flatMap((attack) =>
        Array.from({ length: attack.count }, (_, index) => muzzleOf(enemy, attack, index)),
      ),
  );
}

/**
 * To the rules a ray is a column of square bullets, which its boss leaves behind once it has fired
 * the last. This gives the column a glow, a tip, and a tail that reaches back to the muzzle, as
 * they are `lag` of a tick before the frame.
 */
export function drawRayEnds(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  frame: PlaneFrame,
  lag: number,
) {
  const rays = new Map<number, { first: Missile; last: Missile }>();
  for (const bullet of frame.state.bullets) {
    if (bullet.tile !== 'ray' || bullet.dx) continue;
    rays.set(bullet.x, { first: rays.get(bullet.x)?.first ?? bullet, last: bullet });
  }
  if (!rays.size) return;
  const muzzles = rayMuzzles(frame);
  pen.save();
  pen.scale(scene.layout.cell / CELL, scene.layout.cell / CELL);
  for (const [x, { first, last }] of rays) {
    const [muzzle] = muzzles.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
    const top = last.y - lag * last.dy - last.height / 2 + 5;
    const bottom = first.y - lag * first.dy + first.height / 2 - 5;
    pen.fillStyle = scene.color('enemy 78% transparent');
    pen.fillRect(x - first.width / 2 - GLOW, top, first.width + 2 * GLOW, bottom - top);
    for (const [color, share] of [
      ['enemy', 0.5],
      ['enemy 45% light', 0.25],
      ['light', 0.13],
    ] as const) {
      const half = share * first.width;
      pen.fillStyle = scene.color(color);
      pen.beginPath();
      pen.ellipse(x, bottom, half, 1.2 * half, 0, 0, Math.PI);
      if (muzzle && muzzle.y < top) {
        const bend = top - Math.min((top - muzzle.y) / 2, first.width);
        pen.moveTo(x - half, top);
        pen.quadraticCurveTo(x - half / 4, bend, muzzle.x, muzzle.y);
        pen.quadraticCurveTo(x + half / 4, bend, x + half, top);
      }
      pen.fill();
    }
  }
  pen.restore();
}
