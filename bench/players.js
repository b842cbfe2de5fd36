import { headingAt, sideAt } from './route.js';

const KEEP_ON = {};

/** Like a person, a pilot presses only to turn. */
const turn = (from, to) => (to === from ? KEEP_ON : { pressed: [to] });

/** Keeps a snake on the route. */
export function followRoute({ state, options }) {
  const { head, heading } = state.snakes[0];
  return turn(heading, headingAt(head, options));
}

/** Keeps a snake on a square, with a turn on every sixth tick. */
export const goRound = ({ tick, state }) => turn(state.snakes[0].heading, sideAt(tick));

/** A snake's pilot, pressing a key only to turn. */
export const onlyTurning = (pilot) => (frame, player) => {
  const { pressed = [] } = pilot(frame, player);
  return { pressed: pressed.filter((to) => to !== frame.state.snakes[0].heading) };
};

/** Takes the doodle's pen along the route, which inks every cell in one lap. */
export const fillBoard = ({ state, options }) => turn(state.heading, headingAt(state, options));

const SWEEPS = [{ held: ['left', 'fire'] }, { held: ['right', 'fire'] }];
const SHOT = { pressed: ['fire'] };

/** Flies a plane from side to side, firing. */
export const strafe = ({ tick }) => (tick % 40 ? SWEEPS[Math.floor(tick / 40) % 2] : SHOT);

/** Drags a plane about, firing: a new input on every tick. */
export const drag = ({ tick }) => ({
  held: ['fire'],
  target: {
    x: Math.round(1050 + 900 * Math.sin(tick / 47.3)),
    y: Math.round(2600 + 400 * Math.sin(tick / 71.9)),
  },
});

/** Options that hold the arcade plane at about 300 sprites: 64 enemies that last, and their fire. */
export const CROWDED_PLANE = {
  lives: 0,
  wavePause: 0,
  waves: [{ squads: Array(4).fill({ kind: 'gunner', count: 16 }) }],
  enemies: { gunner: { health: 1000, reload: 60, attacks: ['fork'] } },
  squadrons: { entryTicks: 30, stagger: 1, diveTicks: 1 },
  safety: { maxBullets: 220 },
};
