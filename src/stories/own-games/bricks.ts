import { CELL, clamp, COMPASS, decimal, defineGame, integer } from 'grid-arcade/engine';
import type { ContextOf, Grid, KindsOf, Point } from 'grid-arcade/engine';

const BALL = 60;
const PADDLE = { width: 4 * CELL, height: 60, pace: 34 };

/** One wall a level, and one character a brick: `=` is plain, `#` tough, and `?` holds a gift. */
const WALLS = [
  ['==?===?==', '=========', '=?==?==?='],
  ['   ###   ', '  =?=?=  ', ' ======= ', '=?==#==?='],
  ['#=#=#=#=#', '=?=====?=', '== =?= ==', '#=?###?=#'],
];
const BRICKS: Record<string, Tile> = { '=': 'brick', '#': 'tough', '?': 'prize' };

type Tile = 'brick' | 'tough' | 'prize' | 'gift' | 'ball' | 'paddle';
type Body = { id: number; x: number; y: number; dx: number; dy: number };
type State = KindsOf<typeof bricks>['state'];
type Context = ContextOf<KindsOf<typeof bricks>>;

export const bricks = defineGame({
  id: 'bricks',
  actions: { left: 'held', right: 'held', serve: 'held' },
  drag: true,
  tiles: { brick: '=', tough: '#', prize: '?', gift: '+', ball: 'o', paddle: '-' },
  events: ['bounce', 'hit', 'gift', 'die', 'win'],
  options: {
    columns: integer(18, 6, 18),
    rows: integer(22, 8, 40),
    tickMs: decimal(1000 / 60, 4, 100),
    lives: integer(3, 1, 9),
    pace: integer(22, 5, 40),
  },
  presets: { normal: {}, hard: { lives: 1, pace: 30 } },
  init({ grid, options: { columns, rows, lives } }) {
    buildWall(grid, 0);
    const paddle = { x: (columns * CELL) / 2, y: (rows - 2) * CELL + CELL / 2 };
    const [balls, gifts]: [Body[], Body[]] = [[], []];
    return { paddle, balls, gifts, lives, level: 0, score: 0, combo: 0, rally: 0, ids: 0 };
  },
  step(state, context) {
    movePaddle(state, context);
    if (!state.balls.length && context.input.pressed.includes('serve')) launch(state, context);
    for (const ball of state.balls) moveBall(ball, state, context);
    dropGifts(state, context);
    endRound(state, context);
  },
  status: ({ score, lives, level }) => ({
    scores: [score],
    outcome: outcomeOf(level, lives),
    stats: { lives, level: Math.min(level + 1, WALLS.length) },
  }),
  sprites: ({ paddle, balls, gifts }) => [
    sprite('paddle', { id: -1, ...paddle }, PADDLE.width, PADDLE.height),
    ...gifts.map((gift) => sprite('gift', gift, CELL)),
    ...(balls.length ? balls : [onPaddle(paddle, 0)]).map((ball) => sprite('ball', ball, BALL)),
  ],
});

function outcomeOf(level: number, lives: number) {
  if (level === WALLS.length) return 'won';
  return lives ? undefined : 'lost';
}

/** The state keeps centres, but a sprite is placed by its top left. */
function sprite(tile: Tile, { id, x, y }: Point & { id: number }, width: number, height = width) {
  return { id, tile, x: x - width / 2, y: y - height / 2, width, height };
}

function onPaddle(paddle: Point, id: number): Body {
  return { id, x: paddle.x, y: paddle.y - (PADDLE.height + BALL) / 2, dx: 0, dy: 0 };
}

/** A brick is two cells wide. Their links let the art join them. */
function setBrick(grid: Grid<Tile>, x: number, y: number, tile?: Tile) {
  const left = x - (x % 2);
  grid.set(left, y, tile, COMPASS.right.link);
  if (grid.has(left + 1, y)) grid.set(left + 1, y, tile, COMPASS.left.link);
}

function buildWall(grid: Grid<Tile>, level: number) {
  WALLS[level]?.forEach((row, y) => {
    for (let x = 0; x < grid.columns; x += 2) setBrick(grid, x, y + 2, BRICKS[row.charAt(x / 2)]);
  });
}

function movePaddle({ paddle }: State, { input: { held, target }, options }: Context) {
  const way = Number(held.includes('right')) - Number(held.includes('left'));
  const wanted = target ? target.x : paddle.x + way * PADDLE.pace;
  const half = PADDLE.width / 2;
  paddle.x = clamp(wanted, half, options.columns * CELL - half);
}

/** Sends a ball up, at a `slant` from −1 to 1. A long rally and a high level make it faster. */
function sendUp(ball: Body, slant: number, { level, rally }: State, { options }: Context) {
  const pace = options.pace + 2 * level + Math.min(rally >> 1, 10);
  ball.dx = Math.round(pace * slant * 0.8);
  ball.dy = -Math.round(Math.sqrt(pace * pace - ball.dx * ball.dx));
}

function launch(state: State, context: Context) {
  const ball = onPaddle(state.paddle, ++state.ids);
  sendUp(ball, [-0.5, -0.3, 0.3, 0.5][context.random(4)]!, state, context);
  state.balls.push(ball);
  return ball;
}

function touches(paddle: Point, { x, y }: Body) {
  const isLevel = Math.abs(y - paddle.y) <= (PADDLE.height + BALL) / 2;
  return isLevel && Math.abs(x - paddle.x) <= (PADDLE.width + BALL) / 2;
}

/** One axis at a time, so that the ball knows which side of a brick it has met. */
function moveBall(ball: Body, state: State, context: Context) {
  const ahead = (from: number, by: number) => from + by + (Math.sign(by) * BALL) / 2;
  if (strike(ahead(ball.x, ball.dx), ball.y, state, context)) ball.dx *= -1;
  else ball.x += ball.dx;
  if (strike(ball.x, ahead(ball.y, ball.dy), state, context)) ball.dy *= -1;
  else ball.y += ball.dy;
  if (ball.dy < 0 || !touches(state.paddle, ball)) return;
  state.combo = 0;
  state.rally++;
  sendUp(ball, (2 * (ball.x - state.paddle.x)) / (PADDLE.width + BALL), state, context);
  context.emit('bounce');
}

/** Hits whatever is at a position, and says whether there was something. */
function strike(x: number, y: number, state: State, { grid, emit }: Context) {
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  const tile = grid.get(column, row);
  if (!tile) return row < 0 || !grid.has(column, 0);
  setBrick(grid, column, row, tile === 'tough' ? 'brick' : undefined);
  if (tile === 'prize') state.gifts.push({ id: ++state.ids, x, y, dx: 0, dy: 12 });
  const points = 10 * ++state.combo;
  state.score += points;
  emit('hit', { x, y, points });
  return true;
}

/** A gift that is caught becomes two more balls, one to each side. */
function dropGifts(state: State, context: Context) {
  state.gifts = state.gifts.filter((gift) => {
    gift.y += gift.dy;
    if (!touches(state.paddle, gift)) return gift.y < context.options.rows * CELL;
    const ball = launch(state, context);
    state.balls.push({ ...ball, id: ++state.ids, dx: -ball.dx });
    context.emit('gift', { x: gift.x, y: gift.y });
    return false;
  });
}

/** A round ends with the last brick, or with the last ball. */
function endRound(state: State, { grid, emit }: Context) {
  const [first] = state.balls;
  state.balls = state.balls.filter((ball) => ball.y < grid.rows * CELL);
  if (grid.free === grid.columns * grid.rows) {
    buildWall(grid, ++state.level);
    emit('win');
  } else if (first && !state.balls.length) {
    state.lives--;
    emit('die', { x: first.x, y: first.y });
  } else return;
  Object.assign(state, { balls: [], gifts: [], combo: 0, rally: 0 });
}
