import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import { muzzleOf } from '../../engine/games/plane/gunnery.js';
import type { Missile } from '../../engine/games/plane/state.js';
import type { ShownSprite } from '../movingArt.js';
import type { Look } from '../theme.js';
import type { PlaneFrame } from './frame.js';
import { fill, look, oval } from './shapes.js';

/** How far a ray's glow reaches to each side, in hundredths of a cell. */
const GLOW = 22;

/** A ray's colours from its rim to its core, each drawn by a path of half its width. */
const inRayColors = (pathOf: (half: number) => string) =>
  look(fill('enemy', pathOf(50)), fill('enemy 45% light', pathOf(25)), fill('light', pathOf(13)));

const rayLooks = {
  rayGlow: { fill: 'enemy 78% transparent' },
  rayEnd: inRayColors((half) => oval(50, 50, half)),
  rayTail: inRayColors((half) => `M${50 - half} 100L50 0L${50 + half} 100Z`),
} satisfies Record<string, Look>;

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

function part(id: string, tile: keyof typeof rayLooks, at: Point, width: number, height: number) {
  const [x, y] = [at.x - width / 2, at.y - height / 2];
  return { id, tile, look: rayLooks[tile], x, y, width, height };
}

/**
 * To the rules a ray is a column of square bullets, which its boss leaves behind once it has fired
 * the last. These give each column a glow, a tip, and a tail that reaches back to the muzzle.
 */
export function rayEnds(frame: PlaneFrame): ShownSprite[] {
  const rays = new Map<number, { first: Missile; last: Missile }>();
  for (const bullet of frame.state.bullets) {
    if (bullet.tile !== 'ray' || bullet.dx) continue;
    rays.set(bullet.x, { first: rays.get(bullet.x)?.first ?? bullet, last: bullet });
  }
  return [...rays].flatMap(([x, { first, last }]) => {
    const { width } = first;
    const top = last.y - last.height / 2 + 5;
    const bottom = first.y + first.height / 2 - 5;
    const parts: ShownSprite[] = [
      part(`${x} glow`, 'rayGlow', { x, y: (top + bottom) / 2 }, width + 2 * GLOW, bottom - top),
      part(`${x} tip`, 'rayEnd', { x, y: bottom }, width, 1.2 * width),
    ];
    const [muzzle] = rayMuzzles(frame).sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
    if (!muzzle || muzzle.y >= top) return parts;
    const angle = Math.atan2(muzzle.x - x, top - muzzle.y);
    // Whole cells keep the number of stamps small.
    const length = CELL * Math.ceil(Math.hypot(muzzle.x - x, top - muzzle.y) / CELL);
    const middle = {
      x: x + (Math.sin(angle) * length) / 2,
      y: top - (Math.cos(angle) * length) / 2,
    };
    return [
      ...parts,
      part(`${x} joint`, 'rayEnd', { x, y: top }, width, width),
      { ...part(`${x} tail`, 'rayTail', middle, width, length), rotation: (angle * 180) / Math.PI },
    ];
  });
}
