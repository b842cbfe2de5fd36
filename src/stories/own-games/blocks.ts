import { CELL, decimal, defineGame, integer } from 'grid-arcade/engine';
import type { ContextOf, GridView, KindsOf, Point } from 'grid-arcade/engine';

/** The columns right of the well: its wall, and room to show the next piece. */
const SIDE = 5;
const POINTS = [0, 100, 300, 500, 800];
/** In ticks: how long a key is held before it repeats, and how long a landed piece may slide. */
const [REPEAT_AFTER, SLIDE_FOR] = [4, 10];
/** Where a turning piece tries to stand, so that it can turn beside a wall or on the floor. */
const NUDGES = [0, -1, 1, -2, 2].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

/** Each piece as the rows of the square that it turns in. */
const SHAPES = {
  i: ['    ', '####', '    ', '    '],
  o: ['##', '##'],
  t: [' # ', '###', '   '],
  s: [' ##', '## ', '   '],
  z: ['## ', ' ##', '   '],
  j: ['#  ', '###', '   '],
  l: ['  #', '###', '   '],
};

type Shape = keyof typeof SHAPES;
type Piece = Point & { shape: Shape; turns: number };
type State = KindsOf<typeof blocks>['state'];
type Context = ContextOf<KindsOf<typeof blocks>>;

export const blocks = defineGame({
  id: 'blocks',
  actions: { left: 'held', right: 'held', down: 'held', turn: 'held', drop: 'held' },
  tiles: { i: 'I', o: 'O', t: 'T', s: 'S', z: 'Z', j: 'J', l: 'L', shadow: ':', wall: '#' },
  events: ['turn', 'land', 'line', 'die'],
  options: {
    columns: integer(10 + SIDE, 4 + SIDE, 40),
    rows: integer(20, 6, 40),
    tickMs: decimal(40, 10, 200),
    level: integer(1, 1, 15),
  },
  init({ grid, random, options: { columns, rows, level } }) {
    for (let y = 0; y < rows; y++) grid.set(columns - SIDE, y, 'wall');
    const bag = shuffled(random);
    const piece = enter(bag.shift()!, grid);
    const clocks = { held: 0, hung: 0, rested: 0 };
    const shadow = landing(piece, grid);
    return { piece, shadow, bag, ...clocks, pieces: 0, lines: 0, level, score: 0, full: false };
  },
  step(state, context) {
    turn(state, context);
    slide(state, context);
    fall(state, context);
    state.shadow = landing(state.piece, context.grid);
  },
  status: ({ score, full, lines, level }) => ({
    scores: [score],
    outcome: full ? 'lost' : undefined,
    stats: { lines, level },
  }),
  // A new piece gets new ids, so that it does not glide up from where the last one landed.
  sprites: ({ piece, shadow, bag, pieces }, { columns }) => [
    ...spritesOf(shadow, `shadow ${pieces}`, 'shadow'),
    ...spritesOf(piece, `piece ${pieces}`),
    ...spritesOf({ shape: bag[0]!, turns: 0, x: columns - SIDE + 1, y: 1 }, `next ${pieces}`),
  ],
});

function cellsOf({ shape, turns, x: left, y: top }: Piece): Point[] {
  const rows = SHAPES[shape];
  let cells = rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === '#' ? [{ x, y }] : [])));
  for (let n = turns % 4; n--;) cells = cells.map(({ x, y }) => ({ x: rows.length - 1 - y, y: x }));
  return cells.map(({ x, y }) => ({ x: left + x, y: top + y }));
}

function spritesOf(piece: Piece, name: string, tile: Shape | 'shadow' = piece.shape) {
  return cellsOf(piece).map(({ x, y }, n) => ({ id: name + n, tile, x: x * CELL, y: y * CELL }));
}

/** All seven pieces in a random order: no piece keeps a player waiting for long. */
function shuffled(random: (count: number) => number): Shape[] {
  const rest = Object.keys(SHAPES) as Shape[];
  return [...rest].flatMap(() => rest.splice(random(rest.length), 1));
}

function enter(shape: Shape, { columns }: GridView): Piece {
  return { shape, turns: 0, x: (columns - SIDE - SHAPES[shape].length) >> 1, y: 0 };
}

function fits(piece: Piece, grid: GridView) {
  const isFree = ({ x, y }: Point) => grid.has(x, y) && !grid.get(x, y);
  return cellsOf(piece).every((cell) => isFree(cell) && cell.x < grid.columns - SIDE);
}

function moved(piece: Piece, x: number, y: number): Piece {
  return { ...piece, x: piece.x + x, y: piece.y + y };
}

function landing(piece: Piece, grid: GridView): Piece {
  return fits(moved(piece, 0, 1), grid) ? landing(moved(piece, 0, 1), grid) : piece;
}

function turn(state: State, { input, grid, emit }: Context) {
  if (!input.pressed.includes('turn')) return;
  const turned = { ...state.piece, turns: state.piece.turns + 1 };
  const place = NUDGES.map(({ x, y }) => moved(turned, x, y)).find((at) => fits(at, grid));
  if (!place) return;
  state.piece = place;
  emit('turn');
}

function slide(state: State, { input: { pressed, held }, grid }: Context) {
  const wayOf = (down: readonly string[]) => +down.includes('right') - +down.includes('left');
  state.held = wayOf(held) && !wayOf(pressed) ? state.held + 1 : 0;
  const next = moved(state.piece, wayOf(state.held >= REPEAT_AFTER ? held : pressed), 0);
  if (fits(next, grid)) state.piece = next;
}

function fall(state: State, context: Context) {
  const { pressed, held } = context.input;
  const bottom = landing(state.piece, context.grid);
  const height = bottom.y - state.piece.y;
  const hurries = pressed.includes('down') || held.includes('down');
  if (pressed.includes('drop') || (!height && ++state.rested > SLIDE_FOR)) {
    state.score += 2 * height;
    land(bottom, state, context);
  } else if (height && (hurries || ++state.hung >= Math.ceil(30 / (state.level + 1)))) {
    state.piece = moved(state.piece, 0, 1);
    state.score += Number(hurries);
    state.hung = 0;
  }
}

function land(piece: Piece, state: State, context: Context) {
  const { grid, random, emit } = context;
  for (const { x, y } of cellsOf(piece)) grid.set(x, y, piece.shape);
  emit('land');
  clearLines(state, context);
  if (state.bag.length < 2) state.bag.push(...shuffled(random));
  state.piece = enter(state.bag.shift()!, grid);
  state.pieces++;
  state.hung = 0;
  state.rested = 0;
  state.full = !fits(state.piece, grid);
  if (state.full) emit('die', { x: (state.piece.x + 1) * CELL, y: CELL });
}

function clearLines(state: State, { grid, options, emit }: Context) {
  const well = [...Array(grid.columns - SIDE).keys()];
  const lines = [...Array(grid.rows).keys()].filter((y) => well.every((x) => grid.get(x, y)));
  const points = POINTS[lines.length]! * state.level;
  for (const line of lines) {
    // Above the top row is nothing, so that row comes out empty.
    for (let y = line; y >= 0; y--) for (const x of well) grid.set(x, y, grid.get(x, y - 1));
    const centre = { x: (well.length * CELL) / 2, y: line * CELL + CELL / 2 };
    emit('line', line === lines[0] ? { ...centre, points } : centre);
  }
  state.score += points;
  state.lines += lines.length;
  state.level = options.level + Math.floor(state.lines / 4);
}
