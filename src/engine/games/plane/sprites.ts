import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { Sprite } from '../../core/sprite.js';
import { isOnBoard, scale, type Body } from './geometry.js';
import { muzzleOf } from './gunnery.js';
import { hasBoss, waveOf } from './launch.js';
import type { Rules } from './options.js';
import type { Enemy, Missile, PlaneState } from './state.js';
import type { Tile } from './tiles.js';
import { beamOf } from './weapons.js';

function around(id: Sprite['id'], tile: Tile, { x, y }: Point, width: number, height = width) {
  return { id, tile, x: x - (width >> 1), y: y - (height >> 1), width, height };
}

const spriteOf = (body: Missile) => around(body.id, body.tile, body, body.width, body.height);

/** A beam is a sprite a row, so that a theme of text shows a character in each. */
function addBeam(list: Sprite<Tile>[], { x, width, height }: Body): void {
  for (let y = CELL / 2; y < height; y += CELL) {
    list.push(around(`beam${y}`, 'beam', { x, y }, width, CELL));
  }
}

/** What tells the player that an enemy was hit, or is about to ram or fire. */
function addSigns(list: Sprite<Tile>[], enemy: Enemy, options: Rules): void {
  const { id, x, y, height } = enemy;
  const { motion, windUp } = options.enemies[enemy.kind];
  const size = Math.min(3 * CELL, height);
  if (enemy.glow) list.push(around(`spark${id}`, 'spark', { x, y: y + (height >> 2) }, size));
  if (motion === 'ram' && enemy.mode === 'loose' && enemy.age <= windUp) {
    list.push(around(`alert${id}`, 'alert', { x, y: y + height }, scale(size, 80)));
  }
  if (!enemy.attack || enemy.bursts) return;
  const attack = options.attacks[enemy.attack];
  for (let index = 0; index < (attack.spacing ? attack.count : 1); index++) {
    const muzzle = muzzleOf(enemy, attack, index);
    const length = options.rows * CELL - muzzle.y;
    if (attack.bullet === 'ray' && length > 0) {
      const middle = { x: muzzle.x, y: muzzle.y + (length >> 1) };
      list.unshift(around(`lane${id}.${index}`, 'lane', middle, attack.size, length));
    }
    list.push(around(`charge${id}.${index}`, 'charge', muzzle, scale(size, 70)));
  }
}

/** Everything on the board. The plane is drawn over the rest, but for the bullets that it must dodge. */
export function sprites(state: PlaneState, options: Rules): Sprite<Tile>[] {
  const { plane } = state;
  const list: Sprite<Tile>[] = [];
  if (state.calm && hasBoss(waveOf(state.wave, options), options)) {
    const middle = { x: (options.columns * CELL) / 2, y: scale(options.rows * CELL, 30) };
    list.push(around('alarm', 'alert', middle, 5 * CELL));
  }
  if (plane.beam) addBeam(list, beamOf(plane, options));
  for (const enemy of state.enemies) {
    if (!isOnBoard(enemy, options)) continue;
    list.push(spriteOf(enemy));
    addSigns(list, enemy, options);
  }
  for (const pickup of state.pickups) list.push(spriteOf(pickup));
  for (const shot of state.shots) list.push(spriteOf(shot));
  if (state.outcome !== 'lost') {
    list.push(around('plane', plane.safe ? 'ghost' : 'plane', plane, plane.width));
  }
  if (plane.shield) list.push(around('bubble', 'bubble', plane, scale(plane.width, 150)));
  for (const bullet of state.bullets) list.push(spriteOf(bullet));
  return list;
}
