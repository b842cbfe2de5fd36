import fc from 'fast-check';
import { advance, COMPASS, DIRECTIONS, snake, start, toText } from 'grid-arcade/engine';
import { islandsLevel, roomsLevel, type Point } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { neighbour } from '../../../src/engine/games/snake/body.js';
import { isOpen } from '../../../src/engine/games/snake/cells.js';
import { cellsOf, type Options, type SnakeFrame } from './play.js';

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const smallLevels = ['.1..#.\n.@..##\n...@.1\nx.....', '@.2..\n1...1\n..2.@', '@..\n...\n..@'];

const boards = fc.oneof(
  fc.record({ columns: upTo(10, 4), rows: upTo(10, 4), length: upTo(6, 1) }),
  fc.record({ level: fc.constantFrom(islandsLevel, roomsLevel, ...smallLevels) }),
);
const modes = fc.record(
  {
    seed: fc.integer(),
    players: fc.constantFrom(1, 2),
    heading: fc.constantFrom(...DIRECTIONS),
    edges: fc.constantFrom('solid', 'wrap'),
    reversible: fc.boolean(),
    peaceful: fc.boolean(),
    foodMargin: upTo(2),
    foods: upTo(12, 1),
    growth: upTo(3),
    speedUp: upTo(20),
    bonusEvery: upTo(3),
    bonusTicks: upTo(12, 1),
    poisons: upTo(3),
    shrink: upTo(3),
    portals: upTo(2),
    wallEvery: upTo(2),
    clearance: upTo(3),
    timeLimit: upTo(20),
    goal: upTo(60),
  },
  { requiredKeys: ['seed'] },
);
const games = fc.tuple(boards, modes).map(([a, b]): Options => ({ ...a, ...b, fitLength: true }));
const dice = fc.array(upTo(999), { minLength: 150, maxLength: 150 });

const key = ({ x, y }: Point) => `${x},${y}`;

/** Plays at random, but mostly into open cells, so that games last. */
function playOut(options: Options, rolls: number[]) {
  const frames = [start(snake, options)];
  const texts = [JSON.stringify([toText(frames[0]!), frames[0]!.state])];
  for (const roll of rolls) {
    const frame = frames.at(-1)!;
    if (frame.status.outcome) break;
    const { snakes, portals } = frame.state;
    const inputs = snakes.map(({ head, player }) => {
      const open = DIRECTIONS.filter((to) =>
        isOpen(frame.grid, neighbour(frame.options, head, to, portals)),
      );
      const ways = open.length && roll % 29 ? open : DIRECTIONS;
      return { pressed: [ways[(roll >> (player * 3)) % ways.length]!] };
    });
    const next = advance(frame, ...inputs);
    frames.push(next);
    texts.push(JSON.stringify([toText(next), next.state]));
  }
  return { frames, texts };
}

function forAllGames(check: (game: ReturnType<typeof playOut>, rolls: number[]) => void) {
  const property = fc.property(games, dice, (options, rolls) =>
    check(playOut(options, rolls), rolls),
  );
  fc.assert(property, { seed: 5, numRuns: 200, endOnFailure: true });
}

/** A snake's cells from tail to head, by their links. */
function walk({ grid, options, state }: SnakeFrame, player: number) {
  const cells = [state.snakes[player]!.tail];
  for (let back = 0; cells.length <= grid.columns * grid.rows;) {
    const cell = cells.at(-1)!;
    const to = DIRECTIONS.find((to) => grid.links(cell.x, cell.y) & ~back & COMPASS[to].link);
    if (!to) break;
    back = COMPASS[COMPASS[to].opposite].link;
    cells.push(neighbour(options, cell, to, state.portals));
  }
  return cells;
}

test('the resolved options, as JSON, and the same inputs give the same frames', () => {
  forAllGames(({ frames: [first], texts }, rolls) => {
    const stored = JSON.parse(JSON.stringify(first!.options));
    const again = playOut({ ...stored, seed: first!.seed }, rolls);
    expect(again.frames[0]!.options).toEqual(first!.options);
    expect(again.texts).toEqual(texts);
  });
});

test('old frames never change', () => {
  forAllGames(({ frames, texts }) => {
    for (const frame of frames) advance(frame, { pressed: ['up'] });
    expect(frames.map((frame) => JSON.stringify([toText(frame), frame.state]))).toEqual(texts);
  });
});

test('each snake is one chain from tail to head, and the grid holds no other snake cell', () => {
  forAllGames(({ frames }) => {
    for (const frame of frames) {
      const { snakes } = frame.state;
      const chains = snakes.map(({ player }) => walk(frame, player).map(key));
      expect(chains.map((chain) => [chain.length, chain.at(-1)])).toEqual(
        snakes.map(({ length, head }) => [length, key(head)]),
      );
      const onGrid = cellsOf(frame, 'body', 'rivalBody', 'underHead').map(key);
      expect(chains.flat().sort()).toEqual(onGrid.sort());
    }
  });
});

test('length and score match what a snake ate', () => {
  forAllGames(({ frames }) => {
    frames.slice(1).forEach(({ state, events, options }, tick) => {
      for (const { player, length, growing, score } of state.snakes) {
        const before = frames[tick]!.state.snakes[player]!;
        const own = events.filter((event) => event.player === player);
        const ate = (type: string) => +own.some((event) => event.type === type);
        const lost =
          before.length + before.growing + ate('eat') * options.growth - length - growing;
        if (ate('poison')) expect(length === 1 || lost === options.shrink).toBe(true);
        else expect(options.peaceful ? [0, 1] : [0]).toContain(lost);
        expect(score).toBe(own.reduce((sum, { points = 0 }) => sum + points, before.score));
      }
    });
  });
});

test('food, bonus and poison are where the state says, and nothing lands on anything', () => {
  forAllGames(({ frames }) => {
    frames.forEach((frame, tick) => {
      const { foods, bonus, poisons, portals } = frame.state;
      const at = (...tiles: string[]) =>
        cellsOf(frame, ...tiles)
          .map(key)
          .sort();
      expect([at('food'), at('bonus'), at('poison').length]).toEqual([
        foods.map(key).sort(),
        bonus ? [key(bonus)] : [],
        poisons,
      ]);
      expect(at('portal', 'portal2', 'portal3')).toEqual(portals.map(key).sort());
      const walls = cellsOf(frames[Math.max(0, tick - 1)]!, 'wall');
      expect(walls.every(({ x, y }) => frame.grid.get(x, y) === 'wall')).toBe(true);
    });
  });
});

test('walls and portals never seal off a cell', () => {
  forAllGames(({ frames }) => {
    const last = frames.at(-1)!;
    const { grid, options, state } = last;
    const reached = new Map(state.snakes.map(({ head }) => [key(head), head]));
    for (const cell of reached.values()) {
      for (const to of DIRECTIONS) {
        const next = neighbour(options, cell, to, state.portals);
        if (grid.has(next.x, next.y) && grid.get(next.x, next.y) !== 'wall')
          reached.set(key(next), next);
      }
    }
    const closed = cellsOf(last, 'wall', 'unreachable').length + state.portals.length;
    expect(reached.size + closed).toBe(grid.columns * grid.rows);
  });
});
