import { snake, start } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { board, bodies, cellsOf, eventsOf, picture, play, seeds } from './play.js';

test('foods: that many are on the board, as far as there is room', () => {
  expect(cellsOf(play(board('@*... .....', { foods: 4 }), '.'), 'food')).toHaveLength(4);
  expect(picture(board('@. ..', { foods: 9 }))).toBe('@* **');
});

describe('growth', () => {
  const lane = (growth: number) => board('o@*..... *.......', { growth, foods: 1 });

  test('the tail stays for that many moves', () => {
    expect(picture(play(lane(3), '...'))).toBe('oooo@... *.......');
    expect(picture(play(lane(3), '....'))).toBe('.oooo@.. *.......');
    expect(picture(play(lane(0), '.'))).toBe('.o@..... *.......');
  });

  test('a tail that stays kills', () => {
    const frame = play(board('o@* o*.', { growth: 2, foods: 1 }), 'DL');
    expect(frame.status.outcome).toBe('lost');
  });
});

test('speedUp: each cell adds a share of the first speed, down to minTickMs', () => {
  const frame = board('oooo@****. ..........', { tickMs: 120, speedUp: 50, minTickMs: 50 });
  const times = ['', '.', '..', '...'].map((keys) => play(frame, keys).status.tickMs);
  expect(times).toEqual([120, 80, 60, 50]);
  expect(start(snake, { tickMs: 20, speedUp: 5 }).status.tickMs).toBe(20);
});

describe('the bonus', () => {
  // The only cell left for it is the one below the food.
  const options = { bonusEvery: 1, bonusTicks: 4, bonusPoints: 10, foods: 1, peaceful: true };
  const offered = play(board('@* *.', options), '.');

  test('appears after every so many foods', () => {
    expect(picture(offered)).toBe('o@ *$');
    const frame = board('@***. .....', { bonusEvery: 3 });
    expect(cellsOf(play(frame, '..'), 'bonus')).toHaveLength(0);
    expect(cellsOf(play(frame, '...'), 'bonus')).toHaveLength(1);
  });

  test('is worth more when caught early, and adds no length', () => {
    const caught = ['D', '.D', '..D', '...D'].map((keys) => play(offered, keys));
    expect(caught.map(({ status }) => status.scores[0]! - 1)).toEqual([10, 8, 5, 3]);
    expect(picture(caught[0]!)).toBe('.o *@');
    expect(caught[0]!.events).toEqual([{ type: 'bonus', player: 0, points: 10, x: 150, y: 150 }]);
  });

  test('goes after bonusTicks', () => {
    expect(picture(play(offered, '...'))).toBe('o@ *$');
    expect(picture(play(offered, '....'))).toBe('o@ *.');
  });
});

describe('poison', () => {
  test('takes cells off the tail, and another appears', () => {
    const frame = play(board('ooo@x. *..... ......'), '.');
    expect(bodies(frame)).toBe('...o@. ...... ......');
    expect(cellsOf(frame, 'poison')).toHaveLength(1);
    expect(frame.events).toMatchObject([{ type: 'poison', player: 0, x: 450, y: 50 }]);
  });

  test('kills a snake that has too little to lose, unless the game is peaceful', () => {
    expect(eventsOf(play(board('o@x *..'), '.'))).toEqual(['poison', 'die']);
    expect(eventsOf(play(board('o@x *..', { shrink: 1 }), '.'))).toEqual(['poison']);
    const { status } = play(board('o@x *..', { peaceful: true }), '.');
    expect(status).toMatchObject({ outcome: undefined, stats: { length: 1 } });
  });
});

describe('portals', () => {
  test('lead to the cell beyond the other end, and the body follows', () => {
    const frame = board('oo@1.. *..... .1....');
    expect(picture(play(frame, '.'))).toBe('.oo%.. *..... .%@...');
    expect(play(frame, '.').events).toEqual([{ type: 'portal', player: 0, x: 250, y: 250 }]);
    expect(picture(play(frame, '...'))).toBe('...%.. *..... .%oo@.');
    expect(eventsOf(play(frame, '..'))).toEqual([]);
  });

  test('chain, and kill if a wall is beyond', () => {
    expect(picture(play(board('@1.. 12.* .2..'), '.'))).toBe('.%.. %%.* .%@.');
    expect(play(board('@1. *1#'), '.').status.outcome).toBe('lost');
  });

  test('come in pairs that can be told apart, or not at all where there is no room', () => {
    const { state, grid } = start(snake, { portals: 4 });
    const tiles = state.portals.filter((_, end) => end % 2).map(({ x, y }) => grid.get(x, y));
    expect(tiles).toEqual(['portal', 'portal2', 'portal3', 'portal']);
    expect(picture(board('@.. ... ..*', { portals: 1 }))).toBe('@.. ... ..*');
  });
});

describe('walls that appear', () => {
  test('come after every so many foods, where a snake can go round them', () => {
    const frame = board('@**.. ..... ..#.. ..... ..... ..... .....', { wallEvery: 2, foods: 1 });
    expect(eventsOf(play(frame, '.'))).toEqual(['eat']);
    const second = play(frame, '..');
    expect(eventsOf(second)).toEqual(['eat', 'wall']);
    expect(picture(second)).toMatch(/^(\S{5} ){4}.*#/);
  });

  test('keep clear of the head, as does poison', () => {
    for (const seed of seeds(100)) {
      const level = '....... ....... ..@*... ....... .......';
      const frame = play(board(level, { wallEvery: 1, seed }), '.');
      const poisoned = board(level, { poisons: 5, clearance: 9, seed });
      expect(cellsOf(frame, 'wall').map(({ x, y }) => x === 3 || y === 2)).toEqual([false]);
      expect(cellsOf(poisoned, 'poison').filter(({ x, y }) => x === 2 || y === 2)).toEqual([]);
    }
  });
});

describe('the end', () => {
  const lane = (options: object) => board('@.. ... ..*', { edges: 'wrap', ...options });

  test('lasting until the time limit wins', () => {
    const frame = lane({ timeLimit: 2, tickMs: 500 });
    const left = ['', '.', '..', '...', '....'].map((keys) => play(frame, keys).status);
    expect(left.map(({ stats }) => stats.secondsLeft)).toEqual([2, 2, 1, 1, 0]);
    expect(left.map(({ outcome }) => outcome).join()).toBe(',,,,won');
  });

  test('fractions of a millisecond add up', () => {
    expect(play(lane({ timeLimit: 1, tickMs: 1000 / 60 }), '.'.repeat(99)).tick).toBe(60);
  });

  test('reaching a goal wins, and missing it in time loses', () => {
    expect(play(lane({ goal: 1 }), 'UL').status.outcome).toBe('won');
    expect(play(lane({ goal: 1, timeLimit: 1 }), '.'.repeat(8)).status.outcome).toBe('lost');
  });
});

describe('peaceful', () => {
  test('a blocked snake waits, and can turn any way but into its neck', () => {
    const frame = board('oo@ ... *..', { peaceful: true });
    expect(picture(play(frame, '..UL'))).toBe('oo@ ... *..');
    expect(picture(play(frame, 'UD'))).toBe('.oo ..@ *..');
  });

  test('a snake that is boxed in gives up its tail until it can move', () => {
    const frame = board('.oo@ *###', { peaceful: true });
    expect(picture(play(frame, '.'))).toBe('..o@ *###');
    expect(picture(play(frame, '....L'))).toBe('..@. *###');
  });
});
