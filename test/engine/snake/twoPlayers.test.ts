import { snake, start } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { board, bodies, cellsOf, eventsOf, picture, play, type Options } from './play.js';

const duel = (level: string, options: Options = {}) => board(level, { players: 2, ...options });

test('the rival starts a half turn round the board, in tiles of its own', () => {
  const frame = start(snake, { players: 2, columns: 6, rows: 4, length: 5 });
  expect(bodies(frame)).toBe('.....o ..@ooo ooo@.. o.....');
  expect(frame.sprites.map(({ tile }) => tile)).toEqual(['tail', 'head', 'rivalTail', 'rivalHead']);
  expect(cellsOf(frame, 'rivalBody')).toHaveLength(4);
  expect(frame.status.stats.length).toBeUndefined();
  expect(picture(duel('@.. .*. ...'))).toBe('@.. .*. ..@');
});

test('each player steers and scores for one snake', () => {
  const frame = play(duel('o@..@o ....*.'), '.', 'D');
  expect(bodies(frame)).toBe('.o@.oo ....@.');
  expect(frame.status.scores).toEqual([0, 1]);
});

test.each([
  ['into one cell', 'o@.@o ..*..'],
  ['onto one food', 'o@*@o .....'],
  ['into each other', 'o@@o .*..'],
  ['swapping cells at length 1', '.@@. .*..'],
  ['through a portal', '@1.1@ ..*..'],
])('head-on %s is a draw', (_, level) => {
  const frame = play(duel(level), '.', '.');
  expect(frame.status).toMatchObject({ outcome: 'draw', winners: [], scores: [0, 0] });
  expect(eventsOf(frame)).toEqual(['die', 'die']);
});

test('the survivor wins, whichever player it is, and two crashes draw', () => {
  const frame = duel('o@...@o ...*...');
  expect(play(frame, 'U', '.').status).toMatchObject({ outcome: 'won', winners: [1] });
  expect(play(frame, '.', 'U').status).toMatchObject({ outcome: 'won', winners: [0] });
  expect(play(frame, 'U', 'U').status.outcome).toBe('draw');
});

/** The first snake turns down into the tail of the second, which has `ahead` in front of it. */
const chase = (ahead: string) => play(duel(`o@.. .o@${ahead} *...`), 'D', '.');

test('a head may follow the other tail, unless that snake grows', () => {
  expect(picture(chase('.'))).toBe('.o.. .@o@ *...');
  expect(chase('.').status.outcome).toBeUndefined();
  expect(chase('*').status).toMatchObject({ winners: [1], scores: [0, 1] });
});

test('following the tail of a snake that crashes is no crash', () => {
  expect(chase('#').status.winners).toEqual([0]);
});

test('at the time limit the higher score wins', () => {
  const frame = duel('@..@ ...*', { timeLimit: 1, tickMs: 1000 });
  expect(play(frame, 'D', 'D').status).toMatchObject({ outcome: 'won', winners: [1] });
  expect(play(frame, 'D', '.').status.outcome).toBe('draw');
});

test('in a peaceful game both wait', () => {
  const frame = play(duel('o@.@o ..*..', { peaceful: true }), '..', '..');
  expect(picture(frame)).toBe('o@.@o ..*..');
  expect(frame.status.outcome).toBeUndefined();
});

test('peaceful snakes that meet in a corridor shrink until they can turn back', () => {
  const frame = duel('*o@.@o. #######', { peaceful: true, growth: 0 });
  expect(bodies(play(frame, '.L', '.R'))).toBe('.@...@. #######');
});
