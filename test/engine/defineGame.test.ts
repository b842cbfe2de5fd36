import { readdirSync, readFileSync } from 'node:fs';
import { advance, createGameStore, defineGame, integer, start, toText } from 'grid-arcade/engine';
import { doodle, plane, snake, trustStep, verifyReplay } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';

/** A dot that walks right and drops a crumb on request. */
const walker = {
  id: 'walker',
  actions: { drop: 'held' },
  tiles: { dot: '@', crumb: '*' },
  events: ['drop'],
  options: { columns: integer(4, 2, 9), rows: integer(1, 1, 9), tickMs: integer(100, 1, 999) },
  init: () => ({ x: 0 }),
  step(state, { input, grid, emit }) {
    if (input.pressed.includes('drop')) {
      grid.set(state.x, 0, 'crumb');
      emit('drop');
    }
    state.x++;
  },
  status: ({ x }) => ({ scores: [x] }),
  sprites: ({ x }) => [{ id: 0, tile: 'dot', x: x * 100, y: 0 }],
};
const define = (changes) => defineGame({ ...walker, ...changes });
const many = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`n${n}`, value]));

test('a definition becomes a game that plays', () => {
  const frame = advance(advance(start(define({})), { pressed: ['drop'] }));
  expect(toText(frame)).toBe('*.@.');
  expect(frame.status).toMatchObject({ scores: [2], tickMs: 100, outcome: undefined });
});

test('a tile keeps its text beside its links, and a change of text alone is a change', () => {
  const game = define({
    step(_, { grid, tick }) {
      grid.set(0, 0, 'crumb', { text: '🍩', links: 15 });
      grid.set(1, 0, 'crumb', { text: tick - 1 });
      grid.set(2, 0, 'crumb', tick < 2 ? { text: 'gone' } : 0);
    },
  });
  const first = advance(start(game));
  const { grid } = advance(first);
  const changed = [];
  grid.forEachChange(first.grid, (x) => changed.push(x));
  expect([0, 1, 2].map((x) => first.grid.text(x, 0))).toEqual(['🍩', '0', 'gone']);
  expect([0, 1, 2].map((x) => grid.text(x, 0))).toEqual(['🍩', '1', undefined]);
  expect([changed, grid.get(0, 0), grid.links(0, 0), grid.free]).toEqual([[1, 2], 'crumb', 15, 1]);
});

test('a camera must give a point, and a turn must be a player', () => {
  const { camera } = define({ camera: ({ x }) => ({ x }) });
  expect(() => camera({ x: 1 }, {})).toThrow('walker: camera.y must be a finite number');
  expect(() => start(define({ status: () => ({ scores: [0, 0], turn: 2 }) }))).toThrow(
    'walker: status.turn must be one of 0, 1, but is 2.',
  );
});

test('sprites, events and a state are optional, and a glyph may be an emoji', () => {
  const game = define({
    tiles: { apple: '🍎' },
    events: undefined,
    sprites: undefined,
    init() {},
    step: (_, { grid, tick }) => grid.set(tick, 0, 'apple'),
    status: () => ({ scores: [0] }),
  });
  expect(toText(advance(start(game)))).toBe('.🍎..');
});

describe('a bad definition is refused by name', () => {
  const options = (more) => ({ options: { ...walker.options, ...more } });
  test.each([
    [{ id: '' }, "A game's id must be a name"],
    [{ step: undefined }, 'walker: step must be a function, but is undefined.'],
    [{ turns: 1 }, 'walker: turns must be a boolean, but is 1.'],
    [{ tapOn: 'down' }, 'walker: tapOn must be one of "lift", "land", "drag", but is "down".'],
    [{ secondTap: true }, 'walker: taps must be true with secondTap'],
    [{ sprites: [] }, 'walker: sprites must be a function, but is a list.'],
    [{ sprite: () => [] }, /walker: each key must be one of .*"sprites".*but is "sprite"/],
    [{ actions: ['drop'] }, 'walker: actions must be an object, but is a list.'],
    [{ actions: { drop: true } }, 'walker: action drop must be one of "queued", "held"'],
    [{ actions: many(16, 'held') }, 'the number of actions must be at most 15, but is 16.'],
    [{ tiles: { a: '@', b: '@' } }, 'tile b must be a glyph that tile a does not have, but is "@"'],
    [{ tiles: { a: '.' } }, 'tile a must be a glyph that the empty cell does not have'],
    [{ tiles: { a: 'ab' } }, 'tile a must be one character'],
    [{ tiles: { a: '\n' } }, 'tile a must be one character'],
    [{ tiles: { a: 7 } }, 'tile a must be one character'],
    [{ tiles: { a: { like: 'b' } } }, 'tile a.like must be one of "empty", but is "b".'],
    [{ tiles: { empty: '_' } }, `a tile's name must be another word, but is "empty".`],
    [{ tiles: many(4096, { like: 'empty' }) }, 'the number of tiles must be at most 4095'],
    [{ events: 'drop' }, 'walker: events must be a list'],
    [{ events: [1] }, 'walker: each event must be a string, but is 1.'],
    [options({ rows: undefined }), 'walker: option rows must be declared'],
    [options({ lives: 3 }), 'option lives must be declared, as by integer(20, 2, 100), but is 3.'],
    [options({ lives: integer(0, 1, 9) }), 'the default of lives must be an integer from 1 to 9'],
    [options({ seed: integer(1, 1, 9) }), 'other than seed and preset, but is "seed".'],
    [{ presets: { big: { rows: 99 } } }, 'walker: preset big.rows must be an integer from 1 to 9'],
    [{ presets: { big: { row: 2 } } }, 'walker: preset big.row, given as 2, is unknown'],
  ])('$1', (changes, message) => expect(() => define(changes)).toThrow(message));

  test('none at all', () => expect(() => defineGame()).toThrow("A game's definition must be"));
});

describe('a fault in the rules is refused by name', () => {
  const play = (changes) => () => advance(start(define(changes)));
  const dot = { id: 0, tile: 'dot', x: 0, y: 0 };
  const loop = { next: {} };
  loop.next = loop;

  test.each([
    ['Cell (4, 0) is off the 4×1 board.', (_, { grid }) => grid.set(4, 0, 'crumb')],
    ['Cell (-1, 0) is off', (_, { grid }) => grid.set(-1, 0, 'crumb')],
    ['Cell (0.5, 0) is off', (_, { grid }) => grid.set(0.5, 0, 'crumb')],
    ['one of "dot", "crumb", but is "crum"', (_, { grid }) => grid.set(0, 0, 'crum')],
    ['An event must be one of "drop", but is "dorp"', (_, { emit }) => emit('dorp')],
    ['The count given to random must be', (_, { random }) => random()],
    ['walker: step must edit the state that it is given', ({ x }) => ({ x: x + 1 })],
    ['walker: step must not be async', async () => {}],
  ])('step: %s', (message, step) => expect(play({ step })).toThrow(message));

  test.each([
    ['walker: status must be an object, but is undefined.', undefined],
    ['but is "score"', { score: 1 }],
    ['status.scores must be a list that has one number a player, but is 1.', { scores: 1 }],
    ['status.scores must be a list that has one number a player', { scores: [] }],
    ['status.scores[1] must be a finite number, but is NaN.', { scores: [0, NaN] }],
    ['status.tickMs must be a number above 0, but is 0.', { scores: [0], tickMs: 0 }],
    ['"draw", undefined, but is "over".', { scores: [0], outcome: 'over' }],
    ['status.winners: each must be one of 0, but is 1.', { scores: [0], winners: [1] }],
    ['status.stats.lives must be a finite number', { scores: [0], stats: { lives: '3' } }],
  ])('status: %s', (message, status) => expect(play({ status: () => status })).toThrow(message));

  test.each([
    ['walker: sprites must be a list, but is an object.', dot],
    ['sprites[0] must be an object, but is false.', [false]],
    ['sprites[1].id must be a string or a number that no other sprite has', [dot, dot]],
    ['sprites[0].y must be a finite number, but is NaN.', [{ ...dot, y: NaN }]],
    ['sprites[0]: each key must be one of "id", "tile"', [{ ...dot, angle: 9 }]],
    ['sprites[0].rotation must be a finite number', [{ ...dot, rotation: '9deg' }]],
    ['sprites[0].scale must be a number from 0 up', [{ ...dot, scale: -1 }]],
    ['sprites[0].opacity must be a number from 0 to 1, but is 50.', [{ ...dot, opacity: 50 }]],
    ['sprites[0].text must be a string or a number, but is NaN.', [{ ...dot, text: NaN }]],
    ['sprites[0].facing must be one of', [{ ...dot, facing: 'north' }]],
    ['one of "dot", "crumb", but is "dots"', [{ ...dot, tile: 'dots' }]],
  ])('sprites: %s', (message, list) => expect(play({ sprites: () => list })).toThrow(message));

  test.each([
    ['state.seen must be a plain object, array or value, but is "Set".', { seen: new Set() }],
    ['state.balls.0 must be a plain object', { balls: [new (class Ball {})()] }],
    ['state.next must not lead back to what contains it.', loop],
  ])('init: %s', (message, state) => expect(play({ init: () => state })).toThrow(message));

  test('a step that throws passes its own error on, and spoils no frame', () => {
    const error = new RangeError('No floor here');
    const step = (state, { grid }) => {
      grid.set(state.x++, 0, 'crumb');
      if (state.x === 2) throw error;
    };
    const store = createGameStore(define({ step }));
    store.step();
    expect(store.step).toThrow(error);
    expect(toText(store.getState().frame)).toBe('*@..');
  });

  test('a step may end in an expression whose value is an object', () => {
    expect(play({ step: (state) => (state.last = { x: 1 }) })().state.last).toEqual({ x: 1 });
  });
});

describe('the built-in games use only the public contract', () => {
  test.each([snake, plane, doodle])('$id passes the checks of defineGame', (game) => {
    for (const preset of game.presets ? Object.keys(game.presets) : [undefined]) {
      const options = { seed: 1, preset };
      let [own, checked] = [start(game, options), start(defineGame(game), options)];
      for (let tick = 0; tick < 200; tick++) [own, checked] = [advance(own), advance(checked)];
      expect(toText(checked)).toBe(toText(own));
      expect(checked.status).toEqual(own.status);
    }
  });

  test('all that they import from the core is exported', () => {
    const read = (path) => readFileSync(`src/engine/${path}`, 'utf8');
    const fromCore = (source) =>
      [...source.matchAll(/\{([^{}]*)\} from '[./]*\/core\//g)].flatMap(([, names]) =>
        names.replaceAll(/\btype\s|\sas \w+/g, '').match(/\w+/g),
      );
    const exported = fromCore(read('index.ts'));
    const imported = readdirSync('src/engine/games', { recursive: true })
      .filter((path) => path.endsWith('.ts'))
      .flatMap((path) => fromCore(read(`games/${path}`)));
    expect(imported).toContain('COMPASS');
    expect([...new Set(imported)].filter((name) => !exported.includes(name))).toEqual([]);
  });
});

test('a trusted step is verified on one state, and any other on a copy a tick', () => {
  function statesSeen(vouch) {
    const seen = new Set();
    const game = define({ step: vouch((state) => void seen.add(state)) });
    const replay = { ...createGameStore(game, { seed: 1 }).getReplay(), ticks: 3 };
    verifyReplay(replay, { game, options: { seed: 1 } });
    return seen.size;
  }
  expect([statesSeen(trustStep), statesSeen((step) => step)]).toEqual([1, 3]);
});
