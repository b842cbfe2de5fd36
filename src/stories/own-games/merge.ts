import type { Art, Look } from 'grid-arcade';
import { CELL, COMPASS, decimal, defineGame, DIRECTIONS, integer, oneOf } from 'grid-arcade/engine';
import type { BoardOptions, ContextOf, Direction, KindsOf, Point } from 'grid-arcade/engine';

/** One tile a colour, from 2 upwards. Greater numbers share the last. */
const TIERS = {
  t1: '1',
  t2: '2',
  t3: '3',
  t4: '4',
  t5: '5',
  t6: '6',
  t7: '7',
  t8: '8',
  t9: '9',
  t10: 'A',
  t11: 'B',
};

type Tier = keyof typeof TIERS;
type Kinds = KindsOf<typeof merge>;
type Piece = Point & { id: number; value: number };

export const merge = defineGame({
  id: 'merge',
  turns: true,
  undo: true,
  actions: { up: 'queued', right: 'queued', down: 'queued', left: 'queued' },
  tiles: { ...TIERS, slot: '_' },
  events: ['slide', 'merge', 'win', 'die'],
  options: {
    columns: integer(4, 2, 8),
    rows: integer(4, 2, 8),
    tickMs: decimal(250, 20, 5000),
    goal: oneOf(2048, 16, 32, 64, 128, 256, 512, 1024, 4096, 8192),
  },
  init({ grid, random, options }) {
    for (const { x, y } of cellsOf(options)) grid.set(x, y, 'slot');
    const [pieces, merged]: [Piece[], Piece[]] = [[], []];
    for (const id of [1, 2]) pieces.push(newPiece(id, pieces, options, random));
    return { pieces, merged, ids: 2, score: 0, moves: 0 };
  },
  step(state, context) {
    const [direction] = context.input.pressed;
    if (direction && canSlide(state.pieces, direction, context.options)) {
      move(state, direction, context);
    }
  },
  status: ({ pieces, score, moves }, options) => ({
    scores: [score],
    outcome: outcomeOf(pieces, options),
    stats: { moves },
  }),
  // Pieces that have merged stay for one move, to be seen sliding under the one that they made.
  sprites: ({ pieces, merged }) =>
    [...merged, ...pieces].map(({ id, x, y, value }) => ({
      id,
      tile: tierOf(value),
      x: x * CELL,
      y: y * CELL,
      text: value,
      slide: true,
    })),
  // A swipe that moves nothing is not a move.
  ignores: ({ pieces }, direction, _, options) => !canSlide(pieces, direction, options),
});

function tierOf(value: number): Tier {
  const tiers = Object.keys(TIERS) as Tier[];
  return tiers.find((_, n) => 2 << n === value) ?? 't11';
}

function cellsOf({ columns, rows }: BoardOptions): Point[] {
  return Array.from({ length: columns * rows }, (_, n) => ({
    x: n % columns,
    y: Math.floor(n / columns),
  }));
}

function pieceAt(pieces: readonly Piece[], { x, y }: Point) {
  return pieces.find((piece) => piece.x === x && piece.y === y);
}

/** The cell beside another; none at the edge. */
function beside(from: Point, direction: Direction, { columns, rows }: BoardOptions) {
  const [x, y] = [from.x + COMPASS[direction].x, from.y + COMPASS[direction].y];
  return x >= 0 && x < columns && y >= 0 && y < rows ? { x, y } : undefined;
}

function newPiece(
  id: number,
  pieces: Piece[],
  board: BoardOptions,
  random: (count: number) => number,
): Piece {
  const free = cellsOf(board).filter((cell) => !pieceAt(pieces, cell));
  return { id, ...free[random(free.length)]!, value: random(10) ? 2 : 4 };
}

function canSlide(pieces: readonly Piece[], direction: Direction, board: BoardOptions): boolean {
  return pieces.some((piece) => {
    const next = beside(piece, direction, board);
    return next && (pieceAt(pieces, next)?.value ?? piece.value) === piece.value;
  });
}

function outcomeOf(pieces: Piece[], options: BoardOptions & { goal: number }) {
  if (pieces.some(({ value }) => value >= options.goal)) return 'won';
  return DIRECTIONS.some((way) => canSlide(pieces, way, options)) ? undefined : 'lost';
}

/** Slides the pieces, the foremost first. One that has just been made does not merge again. */
function move(
  state: Kinds['state'],
  direction: Direction,
  { options, random, emit }: ContextOf<Kinds>,
) {
  const lead = ({ x, y }: Point) => x * COMPASS[direction].x + y * COMPASS[direction].y;
  const lastOldId = state.ids;
  const placed: Piece[] = [];
  state.merged = [];
  for (let piece of state.pieces.sort((a, b) => lead(b) - lead(a))) {
    let next = beside(piece, direction, options);
    while (next && !pieceAt(placed, next)) {
      piece = { ...piece, ...next };
      next = beside(piece, direction, options);
    }
    const twin = next && pieceAt(placed, next);
    if (twin?.value === piece.value && twin.id <= lastOldId) {
      const value = 2 * twin.value;
      placed[placed.indexOf(twin)] = { ...twin, id: ++state.ids, value };
      state.merged.push(twin, { ...piece, ...next });
      state.score += value;
      emit('merge', { points: value });
    } else placed.push(piece);
  }
  state.pieces = [...placed, newPiece(++state.ids, placed, options, random)];
  state.moves++;
  const outcome = outcomeOf(state.pieces, options);
  if (outcome) emit(outcome === 'won' ? 'win' : 'die');
  else emit('slide');
}

const BOX = { inset: 4, radius: 14 };
const piece = (fill: string, color = '#fff'): Look => ({ ...BOX, fill, color, textSize: 42 });

export const mergeArt: Art<Kinds> = {
  theme: { colors: { board: '#1f2a44', panel: '#141c30' } },
  summary: ['moves'],
  tiles: {
    slot: { ...BOX, fill: 'pattern' },
    t1: piece('#e8f1ff', '#1f2a44'),
    t2: piece('#b9dcff', '#1f2a44'),
    t3: piece('#6fd6c4', '#12332e'),
    t4: piece('#a5dd6b', '#1f3310'),
    t5: piece('#ffd95e', '#3d2f00'),
    t6: piece('#ffa552', '#3d2000'),
    t7: piece('#e2503c'),
    t8: piece('#d6367f'),
    t9: piece('#9b45d9'),
    t10: piece('#4f5fe8'),
    t11: { ...piece('#10162a', '#ffd95e'), outline: '#ffd95e' },
  },
  text: { slot: { text: '·' } },
  transitions: Object.fromEntries(Object.keys(TIERS).map((tier) => [tier, 'pop'])),
  sounds: {
    slide: [{ wave: 'noise', from: 900, to: 300, ms: 70, volume: 0.3 }],
    merge: [{ wave: 'triangle', from: 440, to: 700, ms: 100, delay: 90 }],
  },
  labels: {
    title: 'Merge',
    instructions: 'Slide with the arrows. Two equal numbers become one.',
    touchInstructions: 'Swipe to slide. Two equal numbers become one.',
    moves: 'Moves {value}',
  },
  describe: ({ state, options }) =>
    cellsOf(options)
      .map(
        (cell) =>
          `${pieceAt(state.pieces, cell)?.value ?? 0}${cell.x + 1 < options.columns ? ',' : '.'}`,
      )
      .join(' '),
};
