import type { Point } from '../engine/core/directions.js';
import { CELL, type Frame } from '../engine/core/frame.js';
import type { Art } from './art.js';

/** From where to where something reaches down the board, as shares of the height that is seen. */
type Span = readonly [top: number, bottom: number];

/** The rows that are seen, which under a camera are not all. */
interface Rows {
  top: number;
  bottom: number;
}

/** A strip across the board in which a card hides nothing that matters, and its share of the height. */
interface Band {
  place: 'top' | 'middle' | 'bottom';
  share: number;
}

/** The middle of the board is the best place, if at least this share of its height is clear there. */
const ROOMY = 0.6;
/** No card fits in less than this share. */
const CRAMPED = 0.3;
/** The share that the card of a puzzle keeps to. */
const STRIP = 0.2;

const wider = (a: Band, b: Band) => (b.share > a.share ? b : a);

/** The span of what reaches from one height to another, in hundredths of a cell. */
function spanOf(from: number, to: number, { top, bottom }: Rows): Span {
  const share = (y: number) => (y / CELL - top) / (bottom - top);
  return [share(from), share(to)];
}

const around = (points: readonly Pick<Point, 'y'>[], reach: number, rows: Rows) =>
  points.map(({ y }) => spanOf(y - reach, y + reach, rows));

function bandsBeside(spans: Span[]): [top: Band, middle: Band, bottom: Band] {
  const gaps = spans.map(([top, bottom]) => Math.max(top - 0.5, 0.5 - bottom, 0));
  return [
    { place: 'top', share: Math.min(1, ...spans.map(([top]) => top)) },
    { place: 'middle', share: Math.min(1, 2 * Math.min(...gaps)) },
    { place: 'bottom', share: 1 - Math.max(0, ...spans.map(([, bottom]) => bottom)) },
  ];
}

function bestBand(spans: Span[]): Band {
  const [top, middle, bottom] = bandsBeside(spans);
  return middle.share >= ROOMY ? middle : [top, middle, bottom].reduce(wider);
}

/** Where a card or a hint stands before a game moves. */
export interface StartBand {
  /** `upper` is the second strip from the top. */
  place: Band['place'] | 'upper';
  tenths: number;
  /** The edge of the board that is further from the players, if one is. */
  edge?: Band['place'];
  /** Whether the players stand about halfway down, with a band to either side of them. */
  isHalved?: boolean;
  /** Whether the whole board is in play, so that the card must be as slim as it can. */
  isPuzzle?: boolean;
}

/** Where a card or a hint hides no player and, if there is room, nothing that the art wants kept clear. */
export function startBand(frame: Frame, { playerTiles, keepClear }: Art): StartBand {
  const rows = { top: 0, bottom: frame.grid.rows };
  const wanted = around(keepClear?.(frame) ?? [], CELL / 2, rows);
  const isAlone = frame.status.scores.length === 1;
  const players = frame.sprites
    .filter(({ tile }) => !isAlone || (playerTiles?.includes(tile) ?? true))
    .map(({ y, height = CELL }) => spanOf(y, y + height, rows));
  if (!players.length && (frame.game.turns || frame.game.taps)) {
    const place = wanted.some(([top]) => top < STRIP / 2) ? 'upper' : 'top';
    return { place, tenths: STRIP * 10, isPuzzle: true };
  }
  const forAll = bestBand([...players, ...wanted]);
  const { place, share } = forAll.share > CRAMPED - 0.01 ? forAll : bestBand(players);
  const [top, middle, bottom] = bandsBeside(players);
  return {
    place,
    tenths: Math.floor(share * 10 + 0.01),
    edge: top.share === bottom.share ? middle.place : wider(top, bottom).place,
    isHalved: share < ROOMY && place !== middle.place,
  };
}

/** Where the end card hides nothing of the last thing that happened, such as a crash, if that has a place. */
export function endPlace({ events, grid }: Frame, rows: Rows = { top: 0, bottom: grid.rows }) {
  const placed = events.flatMap(({ type, y }) => (y === undefined ? [] : { type, y }));
  const last = placed.filter(({ type }) => type === placed.at(-1)?.type);
  if (!last.length) return undefined;
  const [top, middle, bottom] = bandsBeside(around(last, 1.5 * CELL, rows));
  const fromThumb = [bottom, middle, top];
  return (fromThumb.find(({ share }) => share >= ROOMY) ?? fromThumb.reduce(wider)).place;
}
