import type { GameEvent } from '../../engine/core/status.js';
import { isBoss } from '../../engine/games/plane/enemies.js';
import type { PlaneKinds } from '../../engine/games/plane/state.js';
import { SLOTS } from '../../engine/games/plane/waves.js';
import { planeLooks } from '../../looks/plane/art.js';
import type { PlaneFrame } from '../../looks/plane/frame.js';
import { planeScenery } from '../../looks/plane/scenery.js';
import { calmPassed, shownSprites } from '../../looks/plane/shownSprites.js';
import { movingArt } from '../moving/movingArt.js';

const SMALL_ENEMIES = ['enemy', 'scout', 'dart', 'gunner', 'spinner', 'tank'] as const;
const BOSSES = ['carrier', 'kraken', 'fortress'] as const;

/** A tick's events, with a place for a win, and one more for a boss that has flown in. */
function eventsOf({ events, state, options }: PlaneFrame): readonly GameEvent[] {
  const boss = state.enemies.find(
    ({ kind, mode, age }) => mode === 'loose' && !age && isBoss(options.enemies[kind]),
  );
  if (boss) return [...events, { type: 'alarm', x: boss.x, y: boss.y }];
  const { x, y } = state.plane;
  return state.outcome === 'won' ? events.map((event) => ({ x, y, ...event })) : events;
}

/** How the plane game looks, sounds and speaks, for `<Replay>` and for layouts of your own. */
export const planeArt = /* @__PURE__ */ movingArt<PlaneKinds>({
  ...planeLooks,
  scenery: planeScenery,
  scroll: { to: 'down', speed: 2.4 },
  // The next place fades in during the calm before its wave.
  wave: (frame: PlaneFrame) => Math.max(frame.state.wave - 1 + calmPassed(frame), 1),
  shadows: {
    tiles: ['plane', 'ghost', ...SMALL_ENEMIES, ...BOSSES, ...SLOTS],
    x: 65,
    y: 140,
    scale: 0.7,
  },
  overEffects: ['orb', 'bolt'],
  sprites: shownSprites,
  events: eventsOf,
});
