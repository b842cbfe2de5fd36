import fc from 'fast-check';
import { advance, plane, snake, snakePilot, start } from 'grid-arcade/engine';
import { orchardLevel, roomsLevel, spiralLevel, switchbackLevel } from 'grid-arcade/engine';
import { describe, expect, it } from 'vitest';
import { board, eventsOf, seeds, type Options, type SnakeFrame } from './play.js';

const pilot = snakePilot();
const lengthOf = (frame: SnakeFrame) => frame.state.snakes[0]!.length;

/** Lets pilots play, one a player, until the game ends or for so many ticks. */
function fly(frame: SnakeFrame, ticks = 50_000, pilots = [pilot]) {
  while (!frame.status.outcome && ticks--) {
    frame = advance(frame, ...pilots.map((each, player) => each(frame, player)));
  }
  return frame;
}

/** Plays up to the first event of a kind; nothing if it does not come in so many ticks. */
function until(event: string, frame: SnakeFrame, ticks = 200) {
  while (ticks--) if (eventsOf((frame = fly(frame, 1))).includes(event as never)) return frame;
  return undefined;
}

const ending = (options: Options) => fly(start(snake, options)).status.outcome;

describe('on an open board', () => {
  it('fills every size from 2×2 to 9×9', () => {
    for (let columns = 2; columns < 10; columns++) {
      for (let rows = 2; rows < 10; rows++) {
        for (const seed of seeds(4)) {
          expect(ending({ columns, rows, length: 1, seed }), `${columns}×${rows}`).toBe('won');
        }
      }
    }
  });

  it('fills the default board, and goes straight for its first foods', () => {
    const early = fly(start(snake, { seed: 1 }), 400);
    // Two cells of this board are 13 moves apart on average.
    expect(early.status.scores[0]).toBeGreaterThan(400 / 20);
    expect(lengthOf(fly(early))).toBe(400);
  });

  it('fills 10×10 in under half the steps of a fixed tour', () => {
    const steps = seeds(20).map(
      (seed) => fly(start(snake, { columns: 10, rows: 10, length: 1, seed })).tick,
    );
    expect(steps.reduce((sum, each) => sum + each) / 20).toBeLessThan(2500 / 2);
  });

  it('fills a board with an even side under any rules that put nothing in its way', () => {
    const rules = fc.record({
      columns: fc.constantFrom(6, 8, 10),
      rows: fc.integer({ min: 5, max: 10 }),
      length: fc.integer({ min: 1, max: 3 }),
      heading: fc.constantFrom('up', 'right', 'down', 'left'),
      edges: fc.constantFrom('solid', 'wrap'),
      reversible: fc.boolean(),
      foods: fc.integer({ min: 1, max: 4 }),
      growth: fc.integer({ min: 1, max: 5 }),
      bonusEvery: fc.nat(3),
      foodMargin: fc.nat(2),
      seed: fc.nat(),
    });
    const fills = fc.property(rules, fc.boolean(), ({ columns, rows, ...rest }, isTurned) => {
      const sides = isTurned ? { columns: rows, rows: columns } : { columns, rows };
      expect(ending({ ...sides, ...rest })).toBe('won');
    });
    fc.assert(fills, { seed: 1, numRuns: 200 });
  });

  it.each(['solid', 'wrap'] as const)('finds food far out of sight, with %s edges', (edges) => {
    const frame = fly(start(snake, { columns: 200, rows: 150, edges, seed: 3 }), 1500);
    expect(frame.status.scores[0]).toBeGreaterThan(7);
  });
});

describe('from any frame', () => {
  it('moves as a fresh pilot would, whatever it was shown before', () => {
    let games = [
      { columns: 8, rows: 8 },
      { preset: 'duel' as const },
      { preset: 'arcade' as const },
    ].map((options) => start(snake, options));
    for (let tick = 0; tick < 300; tick++) {
      games = games.map((frame) => {
        const inputs = frame.status.scores.map((_, player) => pilot(frame, player));
        expect(inputs).toEqual(inputs.map((_, player) => snakePilot()(frame, player)));
        return advance(frame, ...inputs);
      });
    }
  });

  it('neither reads the random state nor changes the frame', () => {
    const frame = fly(start(snake, { preset: 'arcade' }), 200);
    const before = JSON.stringify(frame);
    const blind = Object.defineProperty({ ...frame }, 'random', {
      get: () => expect.unreachable(),
    });
    expect(pilot(blind, 0)).toEqual(pilot(frame, 0));
    expect(JSON.stringify(frame)).toBe(before);
  });

  it('takes over a game that somebody else began, and fills the board', () => {
    const novice = snakePilot({ strength: 'medium' });
    for (const seed of seeds(10)) {
      const begun = fly(start(snake, { columns: 10, rows: 10, seed }), 150, [novice]);
      expect(lengthOf(begun)).toBeGreaterThan(12);
      expect(fly(begun).status.outcome).toBe('won');
    }
  });

  it('waits in a closed room until its tail opens it', () => {
    expect(ending({ columns: 10, rows: 10, length: 45 })).toBe('won');
  });

  it('gives a valid input under any rules', () => {
    const rules = fc.record({
      columns: fc.integer({ min: 2, max: 12 }),
      rows: fc.integer({ min: 3, max: 12 }),
      length: fc.integer({ min: 1, max: 12 }),
      players: fc.constantFrom(1, 2),
      edges: fc.constantFrom('solid', 'wrap'),
      reversible: fc.boolean(),
      peaceful: fc.boolean(),
      growth: fc.nat(3),
      poisons: fc.nat(2),
      portals: fc.nat(2),
      wallEvery: fc.nat(2),
      seed: fc.nat(),
    });
    const strength = fc.constantFrom('easy', 'medium', 'hard');
    const plays = fc.property(rules, strength, (options, strength) => {
      fc.pre(options.columns * options.rows > 2 * options.length + 10);
      const pilots = Array(options.players).fill(snakePilot({ strength }));
      const first = start(snake, { ...options, fitLength: true });
      expect(() => fly(first, 150, pilots)).not.toThrow();
    });
    fc.assert(plays, { seed: 1, numRuns: 200 });
  });
});

describe('among obstacles', () => {
  it('leaves food that lies in a dead end', () => {
    const frame = fly(board('.....## oo@...* .....##'), 300);
    expect(frame.status).toMatchObject({ outcome: undefined, scores: [0] });
  });

  it('ends a game in which no food is ever safe', () => {
    expect(fly(board('.....## oo@...* .....##')).status.outcome).toBe('lost');
  });

  it('takes a portal or a wrapping edge where that is shorter', () => {
    expect(until('eat', board('.......... o@1....1*. ..........'))?.tick).toBe(1);
    const wrapped = board('...#.... @o.....* ........', { edges: 'wrap' });
    expect(until('eat', wrapped)?.tick).toBe(1);
  });

  it('goes round poison, and through it when there is no other way', () => {
    expect(lengthOf(until('eat', board('....... ooo@x*. .......'))!)).toBe(5);
    expect(lengthOf(until('eat', board('....#... ooo@x.*. ....#...'))!)).toBe(3);
  });

  it('catches a bonus', () => {
    expect(until('bonus', start(snake, { preset: 'arcade', bonusEvery: 1 }), 80)).toBeDefined();
  });

  it('swaps ends to leave a dead end, where the rules allow it', () => {
    const trapped = board('.*.### ..ooo@ ...###', { reversible: true });
    expect(until('eat', trapped)).toBeDefined();
  });

  it('fills half of a level', () => {
    const frame = fly(start(snake, { level: roomsLevel }), 6000);
    expect(lengthOf(frame)).toBeGreaterThan(frame.grid.free);
  });

  it('reads only a small part of the largest board', () => {
    const frame = start(snake, { columns: 1000, rows: 1000, length: 20_000, players: 2 });
    let reads = 0;
    const grid = Object.create(frame.grid);
    for (const method of ['get', 'links'] as const) {
      grid[method] = (x: number, y: number) => (reads++, frame.grid[method](x, y));
    }
    pilot({ ...frame, grid }, 0);
    expect(reads).toBeGreaterThan(0);
    expect(reads).toBeLessThan(15_000);
  });
});

describe('it eats, or ends the game, within a minute', () => {
  const walledOff = '#########\n#o@.....#\n#.......#\n#....xxx#\n#....x*x#\n#########';

  it.each([
    ['in the orchard', 'hard', { level: orchardLevel }],
    ['in the spiral', 'hard', { level: spiralLevel }],
    ['in the arcade', 'hard', { preset: 'arcade' }],
    ['in the spiral', 'medium', { level: spiralLevel }],
    ['in the switchback', 'easy', { level: switchbackLevel }],
    ['when poison guards the only food', 'hard', { level: walledOff }],
  ] as const)('%s, as %s', (_, strength, options) => {
    const pilots = [snakePilot({ strength })];
    let frame = start(snake, { ...options, seed: 1 });
    let hungryMs = 0;
    while (!frame.status.outcome && hungryMs <= 60_000) {
      if (eventsOf(frame).includes('eat')) hungryMs = 0;
      hungryMs += frame.status.tickMs;
      frame = fly(frame, 1, pilots);
    }
    expect(hungryMs).toBeLessThanOrEqual(60_000);
  });
});

describe('against a rival', () => {
  it('does not meet it head-on for a food', () => {
    const frame = board('....... ....... o@.*.@o ....... .......', { players: 2 });
    expect(fly(frame, 4, [pilot, pilot]).status.outcome).toBeUndefined();
  });

  it('takes a food that a waiting rival is nearer to', () => {
    const frame = board('o@....... ......... ......*.. .......o@', { players: 2, peaceful: true });
    expect(fly(frame, 40).status.scores[0]).toBeGreaterThan(0);
  });

  it.each([
    ['hard', 'medium'],
    ['medium', 'easy'],
  ] as const)('wins most duels as %s against %s', (stronger, weaker) => {
    const pair = [snakePilot({ strength: stronger }), snakePilot({ strength: weaker })];
    const wins = seeds(12).filter((seed) => {
      const seat = seed % 2;
      const end = fly(
        start(snake, { preset: 'duel', seed }),
        3000,
        seat ? pair.toReversed() : pair,
      );
      return end.status.winners[0] === seat;
    });
    expect(wins.length).toBeGreaterThan(8);
  });
});

it('refuses bad input by name', () => {
  expect(() => snakePilot({ strength: 'expert' } as never)).toThrow(
    'snakePilot\'s strength must be one of "hard", "medium", "easy", but is "expert".',
  );
  expect(() => snakePilot({ level: 'easy' } as never)).toThrow(/level, .*Known are: strength/);
  expect(() => snakePilot(start(snake) as never)).toThrow('write snakePilot(), with the call');
  expect(() => snakePilot('easy' as never)).toThrow(/options must be an object/);
  expect(() => pilot(start(snake), 1)).toThrow('The player must be one of 0, but is 1.');
  expect(() => pilot(start(plane) as never, 0)).toThrow(/must be a frame of snake/);
});
