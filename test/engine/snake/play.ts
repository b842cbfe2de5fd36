import { advance, snake, start, toText } from 'grid-arcade/engine';
import type { Direction, Frame, SnakeKinds, StartOptions } from 'grid-arcade/engine';

export type SnakeFrame = Frame<SnakeKinds>;
export type Options = StartOptions<SnakeKinds>;

const KEYS: Record<string, Direction> = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** Plays one string a player and one letter a tick: U, R, D, L, or a dot for no key. */
export function play(frame: SnakeFrame, ...players: string[]) {
  for (let tick = 0; tick < players[0]!.length; tick++) {
    const keys = players.map((letters) => KEYS[letters[tick]!]);
    frame = advance(frame, ...keys.map((key) => ({ pressed: key ? [key] : [] })));
  }
  return frame;
}

/** Starts a level whose rows are parted by spaces. A head with no body drawn has length 1. */
export const board = (rows: string, options: Options = {}) =>
  start(snake, { level: rows.replaceAll(' ', '\n'), length: 1, ...options });

/** A frame's rows, parted by spaces. */
export const picture = (frame: SnakeFrame) => toText(frame).replaceAll('\n', ' ');

/** As `picture`, without what lands at random. */
export const bodies = (frame: SnakeFrame) => picture(frame).replace(/[*$x]/g, '.');

export const eventsOf = (frame: SnakeFrame) => frame.events.map(({ type }) => type);

export function cellsOf(frame: SnakeFrame, ...tiles: string[]) {
  const cells: { x: number; y: number }[] = [];
  frame.grid.forEach((x, y) => tiles.includes(frame.grid.get(x, y)!) && cells.push({ x, y }));
  return cells;
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
