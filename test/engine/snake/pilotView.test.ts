import { snakeView } from 'grid-arcade/engine';
import { expect, it } from 'vitest';
import { board, play } from './play.js';

const frame = board('oo@1.# x*.... .1.@oo', { players: 2 });
const row = (player: number, y: number) =>
  [0, 1, 2, 3, 4, 5].map((x) => snakeView(frame, player).at({ x, y })).join(' ');

it("describes a player's own snake, and the foods", () => {
  expect(snakeView(frame)).toMatchObject({
    head: { x: 2, y: 0 },
    tail: { x: 0, y: 0 },
    heading: 'right',
    length: 3,
    foods: [{ x: 1, y: 1 }],
  });
  expect(snakeView(frame, 1)).toMatchObject({ head: { x: 3, y: 2 }, heading: 'left' });
});

it('names what is in each cell, as that player sees it', () => {
  expect(row(0, 0)).toBe('body body body portal empty wall');
  expect(row(0, 1)).toBe('poison food empty empty empty empty');
  expect(row(0, 2)).toBe('empty portal empty rival rival rival');
  expect(row(1, 0)).toBe('rival rival rival portal empty wall');
  expect(row(1, 2)).toBe('empty portal empty body body body');
});

it('finds a wall past a solid edge', () => {
  const view = snakeView(frame);
  expect(view.at(view.next('up'))).toBe('wall');
});

it('steps through portals and across wrapping edges', () => {
  expect(snakeView(frame).next('right')).toEqual({ x: 2, y: 2 });
  const wrapped = snakeView(board('@.. ..*', { edges: 'wrap' }));
  expect(wrapped.next('left')).toEqual({ x: 2, y: 0 });
  expect(wrapped.next('down', { x: 1, y: 1 })).toEqual({ x: 1, y: 0 });
});

it('tells of the bonus, and of growth to come', () => {
  const view = snakeView(play(board('@*.. ....', { growth: 3, bonusEvery: 1 }), '.'));
  expect(view.growing).toBe(2);
  expect(view.at(view.bonus!)).toBe('bonus');
});

it('refuses a player or a direction that does not exist', () => {
  expect(() => snakeView(frame, 2)).toThrow('The player must be one of 0, 1, but is 2.');
  expect(() => snakeView(frame).next('north' as never)).toThrow(/direction .*"north"/);
});
