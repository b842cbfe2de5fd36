import type { Art } from 'grid-arcade';
import { CELL, decimal, defineGame, integer } from 'grid-arcade/engine';
import type { BoardOptions, ContextOf, KindsOf, Sprite } from 'grid-arcade/engine';

// Lengths are in hundredths of a cell, and speeds in those a tick.
const BIRD = { x: 250, size: 124, reach: 36 };
const GATE = { width: 150, spacing: 520, margin: 140, maxShift: 330 };
const [GRAVITY, FLAP, MAX_FALL, PACE] = [0.75, -14, 22, 5];
const HILL_WIDTH = 600;

type Kinds = KindsOf<typeof flyer>;
type State = Kinds['state'];
type Tile = 'bird' | 'flapping' | 'post' | 'cap' | 'cloud' | 'hill' | 'ground';
/** `x` is its left edge along the whole flight; the gap runs from `top` to `bottom`. */
type Gate = { id: number; x: number; top: number; bottom: number };

export const flyer = defineGame({
  id: 'flyer',
  tapOn: 'land',
  actions: { flap: 'held' },
  tiles: {
    bird: '>',
    flapping: { like: 'bird' },
    post: '|',
    cap: '=',
    cloud: '~',
    hill: '^',
    ground: '#',
  },
  events: ['flap', 'pass', 'die'],
  options: {
    columns: integer(10, 6, 30),
    rows: integer(14, 9, 20),
    tickMs: decimal(1000 / 60, 4, 100),
    gap: integer(400, 320, 500),
  },
  init({ grid, options: { columns, rows } }) {
    for (let x = 0; x < columns; x++) grid.set(x, rows - 1, 'ground');
    return { y: (rows * CELL) / 2, fall: 0, flown: 0, gates: [] as Gate[], score: 0, down: false };
  },
  step(state, context) {
    const flaps = context.input.pressed.includes('flap');
    if (!flaps && !state.flown) return;
    if (flaps) context.emit('flap');
    state.fall = flaps ? FLAP : Math.min(state.fall + GRAVITY, MAX_FALL);
    state.y = Math.max(state.y + state.fall, BIRD.reach);
    state.flown += PACE;
    addGate(state, context);
    meetGates(state, context);
  },
  // The bird hovers, and no clock runs, until its first flap.
  status: ({ score, down, flown }) => ({
    scores: [score],
    outcome: down ? 'lost' : undefined,
    waiting: !flown,
  }),
  sprites: ({ y, fall, flown, gates }, options) => [
    ...scenery(flown, options),
    ...gates.flatMap((gate) => posts(gate, flown, options)),
    {
      ...box(
        'bird',
        fall < -4 ? 'flapping' : 'bird',
        BIRD.x - BIRD.size / 2,
        y - BIRD.size / 2,
        BIRD.size,
        BIRD.size,
      ),
      rotation: fall * (fall < 0 ? 1.8 : 3),
    },
  ],
});

const groundOf = ({ rows }: BoardOptions) => (rows - 1) * CELL;

/** Each gap is within reach of the last, and they narrow over the first twenty. */
function addGate(state: State, { options, random }: ContextOf<Kinds>) {
  const last = state.gates.at(-1);
  const x = last ? last.x + GATE.spacing : options.columns * CELL;
  if (x > state.flown + options.columns * CELL) return;
  const id = (last?.id ?? 0) + 1;
  const gap = options.gap - 4 * Math.min(id, 20);
  const near = last?.top ?? (groundOf(options) - gap) >> 1;
  const highest = Math.max(GATE.margin, near - GATE.maxShift);
  const lowest = Math.min(groundOf(options) - GATE.margin - gap, near + GATE.maxShift);
  const top = highest + random(lowest - highest + 1);
  state.gates = [
    ...state.gates.filter((gate) => gate.x + GATE.width > state.flown),
    { id, x, top, bottom: top + gap },
  ];
}

function meetGates(state: State, { options, emit }: ContextOf<Kinds>) {
  const [x, y] = [state.flown + BIRD.x, state.y];
  const gate = state.gates.find(({ id }) => id > state.score);
  const isInGate = gate && x + BIRD.reach > gate.x;
  const [top, bottom] = isInGate ? [gate.top, gate.bottom] : [0, groundOf(options)];
  state.down = y - BIRD.reach < top || y + BIRD.reach > bottom;
  if (state.down) emit('die', { x: BIRD.x, y });
  else if (isInGate && x - BIRD.reach > gate.x + GATE.width) {
    state.score++;
    emit('pass', { x: BIRD.x, y, points: 1 });
  }
}

function box(
  id: string,
  tile: Tile,
  x: number,
  y: number,
  width: number,
  height: number,
): Sprite<Tile> {
  return { id, tile, x, y, width, height };
}

function posts({ id, x, top, bottom }: Gate, flown: number, board: BoardOptions) {
  const left = x - flown;
  return [
    box(`upper ${id}`, 'post', left + 12, 0, GATE.width - 24, top),
    box(`lower ${id}`, 'post', left + 12, bottom, GATE.width - 24, groundOf(board) - bottom),
    box(`upper cap ${id}`, 'cap', left, top - 50, GATE.width, 50),
    box(`lower cap ${id}`, 'cap', left, bottom, GATE.width, 50),
  ];
}

/** What is further away drifts more slowly. */
function scenery(flown: number, board: BoardOptions) {
  const row = (drift: number, place: (n: number, x: number) => Sprite<Tile>) =>
    Array.from({ length: Math.ceil((board.columns * CELL) / HILL_WIDTH) + 1 }, (_, i) => {
      const n = Math.floor(drift / HILL_WIDTH) + i;
      return place(n, n * HILL_WIDTH - drift);
    });
  return [
    ...row(flown / 8, (n, x) =>
      box(`cloud ${n}`, 'cloud', x + 90, 110 + ((n * 230) % 410), 300, 150),
    ),
    ...row(flown / 3, (n, x) =>
      box(`hill ${n}`, 'hill', x, groundOf(board) - 260, HILL_WIDTH + 4, 260),
    ),
  ];
}

const bird = (wing: string) => ({
  shapes: [
    { path: 'M14 52a36 33 0 1 1 72 0a36 33 0 1 1-72 0M20 42L1 32L6 56L18 60Z', fill: '#ffc933' },
    { path: 'M26 72Q56 58 82 64Q72 85 50 85Q35 85 26 72Z', fill: '#fff1c2' },
    { path: 'M80 44L100 53L80 62Q76 53 80 44Z', fill: '#f2622e' },
    { path: 'M66 40h.1', stroke: '#fff', width: 21 },
    { path: 'M69 40h.1', stroke: '#22303c', width: 10 },
    { path: wing, fill: '#ee9a16' },
  ],
});

export const flyerArt: Art<Kinds> = {
  theme: { colors: { board: '#8fd3f4' }, background: 'linear-gradient(#5cb8ee, #d8f3fb)' },
  tiles: {
    bird: bird('M52 54Q44 28 18 30Q16 60 52 54Z'),
    flapping: bird('M52 52Q48 80 22 82Q16 52 52 52Z'),
    post: {
      fill: '#d9694a',
      shapes: [
        { path: 'M12 0H26V100H12Z', fill: '#ec8d6c' },
        { path: 'M76 0H100V100H76Z', fill: '#b8503a' },
      ],
    },
    cap: { fill: '#7c3a35', radius: 24 },
    cloud: {
      shapes: [
        {
          path: 'M16 90a14 26 0 0 1 2-52a20 36 0 0 1 38-10a15 28 0 0 1 26 14a13 24 0 0 1 2 48z',
          fill: '#f2fbff',
        },
      ],
    },
    hill: {
      shapes: [
        {
          path: 'M0 100V56C14 56 16 6 32 6S48 62 60 62S68 32 78 32S90 56 100 56V100Z',
          fill: '#7cc79c',
        },
      ],
    },
    ground: {
      fill: '#c99a5b',
      shapes: [{ path: 'M0 0H100V30H0Z', fill: '#3f9e56' }],
    },
  },
  effects: { pass: { color: '#fff', size: 1 }, die: { color: '#ffc933', size: 3, shake: true } },
  sounds: { flap: [{ wave: 'sine', from: 320, to: 620, ms: 80, volume: 0.5 }] },
  labels: {
    title: 'Flyer',
    instructions: 'Press Space or click to flap. Fly through the gaps.',
    touchInstructions: 'Tap to flap. Fly through the gaps.',
    flap: 'Flap',
  },
};
